package pairing

import (
	"iter"
	"math"
	"slices"
)

// What a Swiss round avoids, the worst first. A difference in points costs its square, in tenths.
const (
	repeatCost     = 1 << 40
	sameSeatsCost  = 1 << 24
	sameSeatNuance = 10
)

// Swiss returns the round that follows some others. Ranked lists those who still play, the best first, and points is by player.
//
// The byes go to the lowest of those who have had the fewest. Players then meet those nearest to them in points, unless they
// have met, or both need the same seat. At tables of two, nobody meets twice in as many rounds as there are tables.
func Swiss(ranked []Player, points []float64, size int, past []Round) Round {
	h := newHistory(len(points), size, past...)
	seated, byes := h.takeByes(ranked, size)
	tables := group(seated, size, func(a, b Player) int {
		gap, met := int(math.Round(10*(points[a]-points[b]))), h.met[a][b]
		return repeatCost*met*met + h.seatClash(a, b) + gap*gap
	})
	for _, table := range tables {
		h.seat(table)
	}
	return Round{Tables: tables, Byes: byes}
}

// seatClash is the cost of pairing two players who have both had the same seat more often. A larger table has seats enough for both.
func (h *history) seatClash(a, b Player) int {
	if len(h.seats[a]) > 2 {
		return 0
	}
	leanA, leanB := h.seats[a][0]-h.seats[a][1], h.seats[b][0]-h.seats[b][1]
	switch {
	case leanA*leanB <= 0:
		return 0
	case min(leanA*leanA, leanB*leanB) == 1:
		return sameSeatNuance
	}
	return sameSeatsCost
}

// seat puts a table in the order that gives its players the seats that they have had least.
func (h *history) seat(table []Player) {
	lowest := math.MaxInt
	for order := range permutations(slices.Clone(table)) {
		cost := 0
		for seat, player := range order {
			excess := h.seats[player][seat] - slices.Min(h.seats[player])
			cost += excess * excess
		}
		if cost < lowest {
			lowest = cost
			copy(table, order)
		}
	}
}

// permutations yields every order of some players, in the same slice.
func permutations(players []Player) iter.Seq[[]Player] {
	return func(yield func([]Player) bool) {
		var from func(first int) bool
		from = func(first int) bool {
			if first == len(players) {
				return yield(players)
			}
			for i := first; i < len(players); i++ {
				players[first], players[i] = players[i], players[first]
				if !from(first + 1) {
					return false
				}
				players[first], players[i] = players[i], players[first]
			}
			return true
		}
		from(0)
	}
}
