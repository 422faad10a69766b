package pairing

import (
	"math"
	"math/rand/v2"
	"slices"
)

// swapsForEachRound is how many changes of seats are tried, for each round of the schedule.
const swapsForEachRound = 1000

// Duplicate is [RoundRobin] for a league that compares the players who have the same seat. The seats are changed by hill climbing,
// so that no two players are compared much more often than others. Who plays whom limits how even that can be.
func Duplicate(players, size, most int) []Round {
	rounds := RoundRobin(players, size, most)
	s := newSeating(rounds, players)
	random := rand.New(rand.NewPCG(uint64(players), uint64(size)))
	for range swapsForEachRound * len(rounds) {
		seats := random.Perm(size)
		cycle, before := s.cycle(Player(random.IntN(players)), seats[0], seats[1], random), s.cost
		if s.swap(cycle, seats[0], seats[1]); s.cost > before {
			s.swap(cycle, seats[0], seats[1])
		}
	}
	return rounds
}

// seating is a schedule whose seats are being changed.
type seating struct {
	// compared counts the rounds in which two players have the same seat.
	compared [][]int
	// mean is the mean of those counts, rounded. Cost grows as they stray from it.
	mean, cost int
	byPlayer   [][]scheduledTable
}

type scheduledTable struct {
	players []Player
	round   *Round
}

func newSeating(rounds []Round, players int) *seating {
	tables, size := len(rounds[0].Tables), len(rounds[0].Tables[0])
	mean := float64(len(rounds)*size*tables*(tables-1)) / float64(players*(players-1))
	s := &seating{byPlayer: make([][]scheduledTable, players), mean: int(math.Round(mean))}
	for range players {
		s.compared = append(s.compared, make([]int, players))
	}
	for r, round := range rounds {
		for i, seated := range round.Tables {
			table := scheduledTable{seated, &rounds[r]}
			for seat, player := range seated {
				s.byPlayer[player] = append(s.byPlayer[player], table)
				s.count(round.Tables[:i], player, seat, 1)
			}
		}
	}
	return s
}

// count adds to the comparisons of a player with those who have a seat at some tables.
func (s *seating) count(tables [][]Player, player Player, seat, change int) {
	for _, seated := range tables {
		if other := seated[seat]; other != player {
			times := &s.compared[min(player, other)][max(player, other)]
			s.cost += s.costOf(*times+change) - s.costOf(*times)
			*times += change
		}
	}
}

// costOf is a fourth power, so that one pair far from the mean counts for more than several near it.
func (s *seating) costOf(times int) int {
	square := (times - s.mean) * (times - s.mean)
	return square * square
}

// cycle walks at random from a player, through a table where they have one seat, to whoever has the other seat there. It returns
// the tables of the first loop that it makes, if any. Swapping those seats all round a loop leaves each player the seats that they had.
func (s *seating) cycle(player Player, from, to int, random *rand.Rand) (tables []scheduledTable) {
	var visited []Player
	for !slices.Contains(visited, player) {
		choices := slices.DeleteFunc(slices.Clone(s.byPlayer[player]), func(t scheduledTable) bool { return t.players[from] != player })
		if len(choices) == 0 {
			return nil
		}
		next := choices[random.IntN(len(choices))]
		visited, tables, player = append(visited, player), append(tables, next), next.players[to]
	}
	return tables[slices.Index(visited, player):]
}

func (s *seating) swap(tables []scheduledTable, a, b int) {
	for _, t := range tables {
		s.count(t.round.Tables, t.players[a], a, -1)
		s.count(t.round.Tables, t.players[b], b, -1)
		t.players[a], t.players[b] = t.players[b], t.players[a]
		s.count(t.round.Tables, t.players[a], a, 1)
		s.count(t.round.Tables, t.players[b], b, 1)
	}
}
