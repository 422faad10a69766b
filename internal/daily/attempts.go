package daily

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tablee/internal/game"
	"tablee/internal/table"
)

// Attempt is the first table at which someone met a day's deal.
type Attempt struct {
	Date    game.Day       `json:"date"`
	Table   table.ID       `json:"table"`
	Started time.Time      `json:"started"`
	Over    bool           `json:"over"`
	Counts  bool           `json:"counts" doc:"It was started on its day, with that day's options and seats."`
	Outcome *table.Outcome `json:"outcome,omitempty" doc:"Absent until the player has played it to the end."`
}

func (d Daily) attemptAt(t *table.Table, guest table.GuestID) Attempt {
	a := Attempt{Date: d.Date, Table: t.ID, Started: t.Created.UTC().Truncate(time.Millisecond), Over: t.Status == table.Over}
	a.Counts = game.DayOf(t.Created) == d.Date && d.isPlayedAt(t)
	if outcome, played := t.OutcomeOf(guest); played && !outcome.Left {
		a.Outcome = &outcome
	}
	return a
}

func earliestFirst(a, b table.Table) int {
	return cmp.Or(a.Created.Compare(b.Created), cmp.Compare(a.ID, b.ID))
}

// Attempts lists a guest's first attempt at each daily deal of a game, the latest day first.
func (ds *Dailies) Attempts(ctx context.Context, guest table.GuestID, rules *game.Definition) ([]Attempt, error) {
	tables, err := ds.Store.OnKnownDeals(ctx, guest, rules.Info.ID)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(tables, earliestFirst)
	attempts, tried := []Attempt{}, map[game.Day]bool{}
	for i := range tables {
		_, day := tables[i].Deal.Daily()
		if day == "" || tried[day] {
			continue
		}
		d, err := Of(rules, day)
		if err != nil {
			return nil, err
		}
		attempts, tried[day] = append(attempts, d.attemptAt(&tables[i], guest)), true
	}
	slices.SortFunc(attempts, func(a, b Attempt) int { return cmp.Compare(b.Date, a.Date) })
	return attempts, nil
}
