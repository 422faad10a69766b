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

// Standing is one line of a day's ranking.
type Standing struct {
	Place int    `json:"place" doc:"Ties share a place."`
	Name  string `json:"name,omitempty"`
	Mine  bool   `json:"mine,omitempty"`
	table.Outcome
}

// Ranking is a day's first attempts, the best first.
type Ranking struct {
	Players   int        `json:"players" doc:"How many are ranked."`
	Standings []Standing `json:"standings" doc:"The first 50, then the caller's if it is not among them."`
}

const listedStandings = 50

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

// Ranking ranks the first attempts that count and were played to the end. The caller may be empty.
func (ds *Dailies) Ranking(ctx context.Context, d Daily, caller table.GuestID) (Ranking, error) {
	tables, err := ds.Store.OnDeal(ctx, d.Deal)
	slices.SortFunc(tables, earliestFirst)
	all, seen := []Standing{}, map[table.GuestID]bool{}
	for i := range tables {
		t := &tables[i]
		if t.Origin == table.ByExpert {
			continue
		}
		if a := d.attemptAt(t, t.Host); !seen[t.Host] && a.Counts && a.Outcome != nil {
			all = append(all, Standing{Name: t.Seats[0].Name, Mine: t.Host == caller, Outcome: *a.Outcome})
		}
		seen[t.Host] = true
		for _, o := range t.Seats {
			seen[o.Guest] = true
		}
	}
	return rank(all), err
}

// bestFirst puts play without help first, then wins, then the widest margin, then the highest score.
func bestFirst(a, b Standing) int {
	class := func(s Standing) (n int) {
		if s.Helped {
			n += 2
		}
		if !s.Won {
			n++
		}
		return n
	}
	return cmp.Or(class(a)-class(b), b.Margin-a.Margin, b.Score-a.Score)
}

func rank(all []Standing) Ranking {
	slices.SortStableFunc(all, bestFirst)
	ranking := Ranking{Players: len(all), Standings: []Standing{}}
	for i := range all {
		if all[i].Place = i + 1; i > 0 && bestFirst(all[i-1], all[i]) == 0 {
			all[i].Place = all[i-1].Place
		}
		if i < listedStandings || all[i].Mine {
			ranking.Standings = append(ranking.Standings, all[i])
		}
	}
	return ranking
}
