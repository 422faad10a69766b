package pairing

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// RoundRobin returns rounds in which every player meets every other: exactly once at tables of two, and at least once at
// larger ones. If most is not 0, it stops after that many rounds. There must be enough players for one table.
//
// Two players' byes differ by one at most, and so do the times that a player has any two seats.
func RoundRobin(players, size, most int) []Round {
	most = cmp.Or(most, math.MaxInt)
	var rounds []Round
	if size == 2 {
		rounds = circle(players)
		rounds = rounds[:min(most, len(rounds))]
	} else {
		rounds = shortestCover(players, size, most)
	}
	balanceSeats(rounds, players, size)
	return rounds
}

// circle is the circle method. The player who has no opposite on the circle meets the one at its centre, or has a bye.
func circle(players int) []Round {
	around := players - 1 + players%2
	rounds := make([]Round, around)
	for r := range rounds {
		if players == around {
			rounds[r].Byes = []Player{Player(r)}
		} else {
			rounds[r].Tables = [][]Player{{Player(r), Player(around)}}
		}
		for step := 1; step <= around/2; step++ {
			rounds[r].Tables = append(rounds[r].Tables, []Player{Player((r + step) % around), Player((r - step + around) % around)})
		}
	}
	return rounds
}

// No formula gives the shortest schedule for larger tables, so several are tried, and several rounds for each round.
const schedulesTried, roundsTried = 12, 12

// shortestCover takes a longer schedule only if the shorter has two players meet too often. Six players at tables of three can
// all meet in four rounds, but two of them then never part.
func shortestCover(players, size, mostRounds int) (best []Round) {
	random := rand.New(rand.NewPCG(uint64(players), uint64(size)))
	var least int
	for try := range schedulesTried {
		rounds := cover(players, size, mostRounds, firstMeetingGains[try%len(firstMeetingGains)], random)
		most := slices.Max(slices.Concat(newHistory(players, size, rounds...).met...))
		if best == nil || cmp.Or(max(most, size)-max(least, size), len(rounds)-len(best), most-least) < 0 {
			best, least = rounds, most
		}
	}
	return best
}

// firstMeetingGains are weighed against a repeated meeting, which costs the square of the earlier ones.
// The larger gives shorter schedules, and the smaller more even ones.
var firstMeetingGains = []int{8, 2}

// cover adds rounds until everyone has met, or there are enough.
func cover(players, size, mostRounds, firstMeetingGain int, random *rand.Rand) (rounds []Round) {
	h, order := newHistory(players, size), make([]Player, players)
	for i := range order {
		order[i] = Player(i)
	}
	cost := func(a, b Player) int {
		if met := h.met[a][b]; met > 0 {
			return met * met
		}
		return -firstMeetingGain
	}
	for !h.allHaveMet() && len(rounds) < mostRounds {
		var best Round
		var lowest int
		for range roundsTried {
			random.Shuffle(players, func(i, j int) { order[i], order[j] = order[j], order[i] })
			seated, byes := h.takeByes(order, size)
			round := Round{Tables: group(seated, size, cost), Byes: byes}
			if total := round.cost(cost); best.Tables == nil || total < lowest {
				best, lowest = round, total
			}
		}
		h.add(best)
		rounds = append(rounds, best)
	}
	return rounds
}

func (r Round) cost(ofPair func(a, b Player) int) (total int) {
	for _, table := range r.Tables {
		for seat, player := range table {
			for _, other := range table[:seat] {
				total += ofPair(player, other)
			}
		}
	}
	return total
}

func (h *history) allHaveMet() bool {
	for player, met := range h.met {
		if slices.Contains(met[:player], 0) {
			return false
		}
	}
	return true
}

// balanceSeats reorders each table so that, in each run of as many games as there are seats, a player has every seat once.
//
// Runs and tables are the two sides of a bipartite graph whose edges are games, so by Kőnig's theorem its edges can be
// coloured with the seats. This is the usual proof: a clash is cleared by swapping two seats along an alternating path.
func balanceSeats(rounds []Round, players, size int) {
	// A vertex holds, for each seat, the vertex that it is joined to by that seat.
	type vertex struct {
		player Player
		joined []*vertex
	}
	runs, games := make([]*vertex, players), make([]int, players)
	var tables []*vertex
	for _, round := range rounds {
		for _, seated := range round.Tables {
			table := &vertex{joined: make([]*vertex, size)}
			tables = append(tables, table)
			for _, player := range seated {
				if games[player]%size == 0 {
					runs[player] = &vertex{player, make([]*vertex, size)}
				}
				games[player]++
				run := runs[player]
				wanted, free := slices.Index(run.joined, nil), slices.Index(table.joined, nil)
				for at, seat := table, wanted; at != nil; seat = wanted + free - seat {
					next := at.joined[seat]
					at.joined[wanted], at.joined[free] = at.joined[free], at.joined[wanted]
					at = next
				}
				run.joined[wanted], table.joined[wanted] = table, run
			}
		}
	}
	for _, round := range rounds {
		for _, seated := range round.Tables {
			for seat, run := range tables[0].joined {
				seated[seat] = run.player
			}
			tables = tables[1:]
		}
	}
}
