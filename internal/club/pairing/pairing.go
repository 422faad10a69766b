// Package pairing says who plays whom in a league, and in which seats. It is pure: the same request gives the same rounds.
package pairing

import "slices"

// Player is an index among a league's entrants.
type Player int

// Round is one game for each player, but for those who have a bye because they would not fill a table.
type Round struct {
	// Tables lists each table's players by seat.
	Tables [][]Player
	Byes   []Player
}

// history counts what some rounds have given each player.
type history struct {
	met   [][]int // by player and opponent
	seats [][]int // by player and seat
	byes  []int
}

func newHistory(players, size int, rounds ...Round) *history {
	h := &history{byes: make([]int, players)}
	for range players {
		h.met, h.seats = append(h.met, make([]int, players)), append(h.seats, make([]int, size))
	}
	for _, round := range rounds {
		h.add(round)
	}
	return h
}

func (h *history) add(round Round) {
	for _, player := range round.Byes {
		h.byes[player]++
	}
	for _, table := range round.Tables {
		for seat, player := range table {
			h.seats[player][seat]++
			for _, other := range table {
				if other != player {
					h.met[player][other]++
				}
			}
		}
	}
}

// takeByes splits players into those who fill tables and the rest, who are the last among those who have had the fewest byes.
func (h *history) takeByes(players []Player, size int) (seated, byes []Player) {
	byNeed := slices.Clone(players)
	slices.SortStableFunc(byNeed, func(a, b Player) int { return h.byes[b] - h.byes[a] })
	byes = byNeed[len(players)-len(players)%size:]
	return slices.DeleteFunc(slices.Clone(players), func(p Player) bool { return slices.Contains(byes, p) }), byes
}

// group fills tables in the order given, then swaps players for as long as that lowers the cost of the pairs who share a table.
func group(players []Player, size int, cost func(a, b Player) int) [][]Player {
	players = slices.Clone(players)
	costAt := func(place int, player Player) (sum int) {
		for other := place - place%size; other < place-place%size+size; other++ {
			if other != place {
				sum += cost(player, players[other])
			}
		}
		return sum
	}
	for improved := true; improved; {
		improved = false
		for i := range players {
			for j := i - i%size + size; j < len(players); j++ {
				if a, b := players[i], players[j]; costAt(i, b)+costAt(j, a) < costAt(i, a)+costAt(j, b) {
					players[i], players[j], improved = b, a, true
				}
			}
		}
	}
	return slices.Collect(slices.Chunk(players, size))
}
