package club

import (
	"fmt"
	"math/bits"
	"slices"
	"time"

	"tablee/internal/club/pairing"
	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/table"
)

// leagueChange is a draft, with the copy of a league that it changes.
type leagueChange struct {
	*draft
	league *League
	tables *live.Tables
}

// begin draws the order of the entrants, plans all the rounds that can be planned, and opens the first.
func (r leagueChange) begin() error {
	l := r.league
	l.Status, l.Starts, l.Entrants = table.Playing, r.now, l.stillIn(r.before, l.Entrants)
	shuffle(l.Entrants, r.tables.Seeds([]byte(l.Name)))
	if entrants := len(l.Entrants); l.Format != Swiss {
		schedule := pairing.RoundRobin
		if l.Format == Duplicate {
			schedule = pairing.Duplicate
		}
		rounds := schedule(entrants, l.Players, l.Rounds)
		for i, planned := range rounds {
			l.add(i+1, planned)
		}
		l.Rounds = len(rounds)
	} else if l.Rounds = min(l.Rounds, entrants-1); l.Rounds == 0 {
		l.Rounds = bits.Len(uint(entrants - 1)) // after so many, only one player can have won every game
	}
	return r.openNext()
}

func (l *League) add(number int, planned pairing.Round) {
	for _, seated := range planned.Tables {
		p := Pairing{Round: number}
		for _, player := range seated {
			p.Players = append(p.Players, l.Entrants[player])
		}
		l.Pairings = append(l.Pairings, p)
	}
	for _, player := range planned.Byes {
		l.Byes = append(l.Byes, Bye{number, l.Entrants[player]})
	}
}

// opens is when a round of a league with a calendar opens, and so when the one before is due. It is zero with no calendar.
func (l *League) opens(number int) time.Time {
	if l.RoundDays == 0 || l.Starts.IsZero() {
		return time.Time{}
	}
	return l.Starts.AddDate(0, 0, (number-1)*l.RoundDays)
}

// isSettled reports whether every pairing up to a round has a result, which nobody disputes if it must be final.
func (r leagueChange) isSettled(upTo int, final bool) bool {
	return !slices.ContainsFunc(r.league.Pairings, func(p Pairing) bool {
		return p.Round <= upTo && (p.Result == 0 || final && len(r.result(p.Result).Disputes) > 0)
	})
}

// openDue opens the rounds whose time has come, and ends a league that has none left. A dispute holds up only what
// depends on the points: the pairings of a Swiss round, and the end.
func (r leagueChange) openDue() error {
	l := r.league
	for l.Status == table.Playing && l.Round < l.Rounds {
		if opens := l.opens(l.Round + 1); opens.After(r.now) || opens.IsZero() && !r.isSettled(l.Round, l.Format == Swiss) {
			break
		}
		if err := r.openNext(); err != nil {
			return err
		}
	}
	if l.Status == table.Playing && r.isSettled(l.Rounds, true) &&
		(l.Round == l.Rounds || l.Format != Swiss) { // cardboard may have settled the last rounds before their dates
		l.Status, l.Round = table.Over, l.Rounds
	}
	return nil
}

// openNext makes the tables of the next round. Its seed is stored nowhere but in those tables.
func (r leagueChange) openNext() error {
	l := r.league
	if l.Format == Swiss {
		if len(l.stillIn(r.before, l.Entrants)) < l.Players {
			l.Rounds = l.Round
			return nil
		}
		l.add(l.Round+1, r.pairSwiss())
	}
	l.Round++
	var seed game.Seed
	for i := range l.Pairings {
		p := &l.Pairings[i]
		if p.Round != l.Round || p.Result != 0 {
			continue
		}
		if seed == (game.Seed{}) || l.Format != Duplicate {
			seed = r.tables.Seeds(fmt.Append(nil, l.Name, i))
		}
		if err := r.open(p, seed); err != nil {
			return err
		}
	}
	return nil
}

// open makes a pairing's table for those of its players who are still in. If they are too few for one, they have a walkover.
func (r leagueChange) open(p *Pairing, seed game.Seed) error {
	l := r.league
	seated := l.stillIn(r.before, p.Players)
	described, err := l.describe(r.tables.Games, r.before, seated, l.Rated)
	if len(seated) < len(p.Players) && (err != nil || l.Format == Duplicate) {
		result := l.blankResult(*p, FromWalkover, r.now)
		for i, id := range p.Players {
			result.Players[i].Forfeit = !slices.Contains(seated, id)
		}
		rankForfeitsLast(result.Players)
		p.Result = r.addResult(&result)
		return nil
	}
	if err != nil {
		return err
	}
	described.Progress.Terms.League, described.Progress.Terms.Sealed = string(l.ID), l.Format == Duplicate
	described.Title = l.Name
	made, err := live.Prepare(r.tables, described, seed)
	p.Table, r.change.Tables = made.Table.ID, append(r.change.Tables, made)
	return err
}

func (r leagueChange) pairSwiss() pairing.Round {
	l, s := r.league, r.before.with(r.change) // with the results that have just come in
	index := l.indexOfEntrants()
	past := make([]pairing.Round, l.Round)
	for _, p := range l.Pairings {
		var seated []pairing.Player
		for _, id := range p.Players {
			seated = append(seated, pairing.Player(index[id]))
		}
		past[p.Round-1].Tables = append(past[p.Round-1].Tables, seated)
	}
	for _, bye := range l.Byes {
		past[bye.Round-1].Byes = append(past[bye.Round-1].Byes, pairing.Player(index[bye.Member]))
	}
	var ranked []pairing.Player
	points := make([]float64, len(l.Entrants))
	for _, row := range l.standings(s) {
		if points[row.Player] = row.Points; !l.isOut(s, l.Entrants[row.Player]) {
			ranked = append(ranked, pairing.Player(row.Player))
		}
	}
	return pairing.Swiss(ranked, points, l.Players, past)
}
