package sim

import (
	"maps"
	"math"
	"slices"
	"time"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
)

// Report is the outcome of a run.
type Report struct {
	Games    int `json:"games"`
	Finished int `json:"finished"`
	// Decisions counts the games' own moves that had two or more choices.
	Decisions  int        `json:"decisions"`
	CPUSeconds float64    `json:"cpu_seconds"`
	Bots       []Standing `json:"bots"`
	// Seats is by seat, whichever bot sat there.
	Seats []Performance `json:"seats"`
	Turns Length        `json:"turns"`
	Facts []Fact        `json:"facts"`
	// Verdict is set if the run had a margin to test.
	Verdict Verdict `json:"verdict,omitempty"`
}

// Performance is how some players fared. A shared win counts as its fraction.
type Performance struct {
	WinRate   float64    `json:"win_rate"`
	CI95      [2]float64 `json:"ci95"`
	MeanScore float64    `json:"mean_score"`
}

// Standing is how one entrant fared.
type Standing struct {
	Name string `json:"name"`
	Performance
	// Iterations is the mean over the decisions that it searched.
	Iterations float64 `json:"iterations_per_decision,omitempty"`
	// LuckAdjusted is its share of the wins less its luck, if that was measured.
	LuckAdjusted *Estimate `json:"luck_adjusted,omitempty"`
}

// Estimate is a share of the wins, with its 95% interval.
type Estimate struct {
	WinRate float64    `json:"win_rate"`
	CI95    [2]float64 `json:"ci95"`
}

// Length sums up how long the games were.
type Length struct {
	Mean     float64 `json:"mean"`
	Shortest int     `json:"shortest"`
	Longest  int     `json:"longest"`
}

// Fact is something that was true at the end of some games.
type Fact struct {
	Fact string `json:"fact"`
	// Rate is how many times a game, on average.
	Rate float64 `json:"rate"`
	// Seats is how the seats of which it was true fared. A fact about the whole game has none.
	Seats *Performance `json:"seats,omitempty"`
}

// wholeWin divides by any number of winners, so that sums stay exact and their
// order does not matter.
const wholeWin = 60

// tally counts the results of some players.
type tally struct{ games, wins, score int }

func (t *tally) add(s game.State, seat game.Seat) {
	if t.games++; seat != game.Spectator {
		t.wins += int(math.Round(wholeWin * s.Winners().Share(seat)))
		t.score += s.Score(seat)
	}
}

func (t *tally) performance() Performance {
	n := float64(max(t.games, 1))
	rate := float64(t.wins) / wholeWin / n
	return Performance{WinRate: rate, CI95: Wilson(rate, n), MeanScore: float64(t.score) / n}
}

// totals is what a run has gathered, from all its jobs.
type totals struct {
	*Config
	finished, decisions      int
	turns, shortest, longest int
	entrants, seats          [game.MaxSeats]tally
	efforts                  [game.MaxSeats]bot.Effort
	facts                    map[string]*factTally
	// By entrant: the wins in each deal, as they fell and less their luck.
	deals, adjusted [game.MaxSeats]dealShares
}

type factTally struct {
	tally
	ofSeats bool
}

// add counts the next game.
func (t *totals) add(finished finishedGame) {
	g, s, seats := t.Game, finished.state, finished.seats
	turns := s.Turn().Number
	if t.finished++; t.finished == 1 {
		t.shortest = turns
	}
	t.decisions += finished.decisions
	t.turns, t.shortest, t.longest = t.turns+turns, min(t.shortest, turns), max(t.longest, turns)
	for i, seat := range seats {
		t.entrants[i].add(s, seat)
		t.seats[seat].add(s, seat)
		t.efforts[i].Searches += finished.efforts[i].Searches
		t.efforts[i].Iterations += finished.efforts[i].Iterations
		t.deals[i].addGame(s.Winners().Share(seat), t.gamesPerDeal())
		if t.Luck {
			t.adjusted[i].addGame(s.Winners().Share(seat)-float64(finished.luck.Chances[seat]), t.gamesPerDeal())
		}
	}
	for seat := game.Spectator; g.Facts != nil && int(seat) < len(seats); seat++ {
		for _, fact := range g.Facts(s, seat) {
			if t.facts[fact] == nil {
				t.facts[fact] = &factTally{ofSeats: seat != game.Spectator}
			}
			t.facts[fact].add(s, seat)
		}
	}
}

func (t *totals) verdict() Verdict {
	if t.Margin == 0 {
		return ""
	}
	return t.deals[0].verdict(1/float64(len(t.Entrants)), t.Margin)
}

func (t *totals) report(cpu time.Duration) Report {
	n := float64(max(t.finished, 1))
	r := Report{
		Games: t.Games, Finished: t.finished, Decisions: t.decisions, CPUSeconds: cpu.Seconds(),
		Turns: Length{float64(t.turns) / n, t.shortest, t.longest}, Facts: []Fact{}, Verdict: t.verdict(),
	}
	for i, entrant := range t.Entrants {
		effort, performance := t.efforts[i], t.entrants[i].performance()
		if t.Paired {
			performance.CI95 = Wilson(performance.WinRate, t.deals[i].effectiveGames())
		}
		iterations := float64(effort.Iterations) / float64(max(effort.Searches, 1))
		r.Bots = append(r.Bots, Standing{entrant.Name, performance, iterations, t.adjusted[i].estimate()})
		r.Seats = append(r.Seats, t.seats[i].performance())
	}
	for _, name := range slices.Sorted(maps.Keys(t.facts)) {
		fact := Fact{Fact: name, Rate: float64(t.facts[name].games) / n}
		if t.facts[name].ofSeats {
			fact.Seats = new(t.facts[name].performance())
		}
		r.Facts = append(r.Facts, fact)
	}
	return r
}
