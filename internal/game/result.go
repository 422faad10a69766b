package game

import (
	"fmt"
	"slices"
	"strconv"
)

// Result is how a game ended.
type Result struct {
	Scores  []int  `json:"scores" doc:"By seat, then any side that the rules play themselves."`
	Winners []Seat `json:"winners" doc:"Empty when the rules' own side won."`
}

// ResultOf returns the result, or nil while the game is on.
func ResultOf(s State) *Result {
	if s.ToAct() != 0 {
		return nil
	}
	return &Result{Scores: s.Scores(), Winners: s.Winners().List()}
}

// ScoresOf lists the totals of a game in which every side has a seat.
func ScoresOf(s State, players Seat) []int {
	scores := make([]int, players)
	for seat := range players {
		scores[seat] = s.Score(seat)
	}
	return scores
}

// Leaders gives the seats in first place, from a standing for each seat: its
// score, and whatever breaks a tie.
func Leaders[Standing any](standings []Standing, compare func(a, b Standing) int) (seats Seats) {
	best := slices.MaxFunc(standings, compare)
	for seat, standing := range standings {
		if compare(standing, best) == 0 {
			seats |= Only(Seat(seat))
		}
	}
	return seats
}

// WinShare is the seat's part of the victory: 1 alone, a fraction if shared.
func WinShare(s State, seat Seat) float64 {
	if winners := s.Winners(); winners.Has(seat) {
		return 1 / float64(winners.Len())
	}
	return 0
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
