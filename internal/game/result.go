package game

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

// Result is how a game ended.
type Result struct {
	Scores    []int  `json:"scores" doc:"By seat, then any side that the rules play themselves."`
	Winners   []Seat `json:"winners" doc:"Empty when the rules' own side won."`
	Places    []int  `json:"places,omitempty" doc:"One for each score: 1 is first, and ties share a place. Absent from the oldest results."`
	Forfeited Seats  `json:"forfeited,omitempty" doc:"The seats ranked last whatever their score, since their players did not finish."`
}

// ResultOf returns the result, or nil while the game is on.
func ResultOf(s State) *Result {
	if s.ToAct() != 0 {
		return nil
	}
	return &Result{Scores: s.Scores(), Winners: s.Winners().List(), Places: s.Places()}
}

// RankLast puts the seats behind all others, and keeps the game's order within each of the two groups.
// The result must come from [ResultOf], for a game in which every side has a seat.
func (r Result) RankLast(seats Seats) Result {
	if seats == 0 {
		return r
	}
	standings := make([]int, len(r.Places))
	for side, place := range r.Places {
		if seats.Has(Seat(side)) {
			place += len(r.Places)
		}
		standings[side] = -place
	}
	r.Forfeited, r.Places = seats, Rank(standings, cmp.Compare)
	r.Winners = firstPlace(r.Places).List()
	return r
}

// Rank gives each side's place from its standing: its score, and whatever breaks a tie. The greatest standing is first.
// Tied sides share a place and the next is skipped, as in 1, 2, 2, 4.
func Rank[Standing any](standings []Standing, compare func(a, b Standing) int) []int {
	places := make([]int, len(standings))
	for side, standing := range standings {
		places[side] = 1
		for _, other := range standings {
			if compare(other, standing) > 0 {
				places[side]++
			}
		}
	}
	return places
}

func firstPlace(places []int) (sides Seats) {
	for side, place := range places {
		if place == 1 {
			sides |= Only(Seat(side))
		}
	}
	return sides
}

// ScoresOf lists the totals of a game in which every side has a seat.
func ScoresOf(s State, players Seat) []int {
	scores := make([]int, players)
	for seat := range players {
		scores[seat] = s.Score(seat)
	}
	return scores
}

// Leaders gives the seats that [Rank] would put first. It allocates nothing, so search can call it.
func Leaders[Standing any](standings []Standing, compare func(a, b Standing) int) (seats Seats) {
	best := slices.MaxFunc(standings, compare)
	for seat, standing := range standings {
		if compare(standing, best) == 0 {
			seats |= Only(Seat(seat))
		}
	}
	return seats
}

// Part is one line of a score.
type Part struct {
	Name   string `json:"name"`
	Points int    `json:"points"`
}

// Tally is a score part by part, in the order that the rules count them.
type Tally []Part

// Total adds up the parts.
func (t Tally) Total() int {
	total := 0
	for _, part := range t {
		total += part.Points
	}
	return total
}

// MarshalJSON writes {"total", "parts": {…}} with the parts in order.
func (t Tally) MarshalJSON() ([]byte, error) {
	out := fmt.Appendf(nil, `{"total":%d,"parts":{`, t.Total())
	for i, part := range t {
		if i > 0 {
			out = append(out, ',')
		}
		out = fmt.Appendf(out, "%s:%d", strconv.Quote(part.Name), part.Points)
	}
	return append(out, "}}"...), nil
}
