package daily

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tablee/internal/game"
	"tablee/internal/table"
)

// Standing is one line of a day's ranking.
type Standing struct {
	Place int    `json:"place" doc:"Ties share a place."`
	Name  string `json:"name,omitempty"`
	Mine  bool   `json:"mine,omitempty"`
	table.Outcome

	guest table.GuestID
}

// Ranking is a day's first attempts, the best first.
type Ranking struct {
	Players   int        `json:"players" doc:"How many are ranked."`
	Standings []Standing `json:"standings" doc:"The first 50, then the caller's if it is not among them."`
}

const listedStandings = 50

// reading is a whole ranking. One is made at a time, since a busy day takes a tenth of a second, and it serves
// all the requests for its deal that were waiting when it was begun.
type reading struct {
	begun     time.Time
	standings []Standing
}

const (
	// keptReadings is two days of each game.
	keptReadings = 8
	// readingWait is how long a request waits for its turn.
	readingWait = 5 * time.Second
)

// Ranking ranks the first attempts that count and were played to the end. The caller may be empty.
func (ds *Dailies) Ranking(ctx context.Context, d Daily, caller table.GuestID) (Ranking, error) {
	all, err := ds.standings(ctx, d)
	ranking := Ranking{Players: len(all), Standings: []Standing{}}
	for i, standing := range all {
		if standing.Mine = standing.guest == caller; i < listedStandings || standing.Mine {
			ranking.Standings = append(ranking.Standings, standing)
		}
	}
	return ranking, err
}

// standings gives a list that is shared, and must not be changed.
func (ds *Dailies) standings(ctx context.Context, d Daily) ([]Standing, error) {
	asked := time.Now()
	waiting, cancel := context.WithTimeout(ctx, readingWait)
	defer cancel()
	if ds.reader.Acquire(waiting, 1) != nil {
		return nil, game.Errorf("busy", "the server is reading other rankings; ask again in a moment")
	}
	defer ds.reader.Release(1)
	if latest, _ := ds.readings.Get(d.Deal); latest.begun.After(asked) {
		return latest.standings, nil
	}
	begun := time.Now()
	tables, err := ds.Store.OnDeal(ctx, d.Deal)
	if err != nil {
		return nil, err
	}
	standings := d.rank(tables)
	ds.readings.Add(d.Deal, reading{begun, standings})
	return standings, nil
}

func (d Daily) rank(tables []table.Table) (all []Standing) {
	slices.SortFunc(tables, earliestFirst)
	seen := map[table.GuestID]bool{}
	for i := range tables {
		t := &tables[i]
		if t.Origin == table.ByExpert {
			continue
		}
		if a := d.attemptAt(t, t.Host); !seen[t.Host] && a.Counts && a.Outcome != nil {
			all = append(all, Standing{Name: t.Seats[0].Name, Outcome: *a.Outcome, guest: t.Host})
		}
		seen[t.Host] = true
		for _, o := range t.Seats {
			seen[o.Guest] = true
		}
	}
	slices.SortStableFunc(all, bestFirst)
	for i := range all {
		if all[i].Place = i + 1; i > 0 && bestFirst(all[i-1], all[i]) == 0 {
			all[i].Place = all[i-1].Place
		}
	}
	return all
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
