package pairing

import (
	"cmp"
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") } // the command line may give another

func everyone(players int) (all []Player) {
	for player := range Player(players) {
		all = append(all, player)
	}
	return all
}

func spread(counts []int) int { return slices.Max(counts) - slices.Min(counts) }

// checkRound wants each player once, at a full table or with a bye that could not be avoided.
func checkRound(t *rapid.T, round Round, players []Player, size int) {
	placed := slices.Concat(slices.Concat(round.Tables...), round.Byes)
	short := slices.ContainsFunc(round.Tables, func(table []Player) bool { return len(table) != size })
	if short || len(round.Byes) >= size || !slices.Equal(slices.Sorted(slices.Values(placed)), slices.Sorted(slices.Values(players))) {
		t.Fatalf("%v is no round for %v", round, players)
	}
}

func TestARoundRobinHasEveryoneMeetWithSeatsAndByesBalanced(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(2, 5).Draw(t, "size")
		players := rapid.IntRange(size, map[bool]int{true: 40, false: 18}[size == 2]).Draw(t, "players")
		most := rapid.SampledFrom([]int{0, 0, 0, 1, 3, 6}).Draw(t, "most")
		schedule := RoundRobin
		if rapid.Bool().Draw(t, "duplicate") {
			schedule = Duplicate
		}
		rounds := schedule(players, size, most)
		for _, round := range rounds {
			checkRound(t, round, everyone(players), size)
		}
		h := newHistory(players, size, rounds...)
		if most == 0 && !h.allHaveMet() || most > 0 && len(rounds) > most || len(rounds) > players || spread(h.byes) > 1 {
			t.Fatalf("%d rounds, with meetings %v and byes %v", len(rounds), h.met, h.byes)
		}
		for player := range players {
			others := slices.Delete(slices.Clone(h.met[player]), player, player+1)
			if spread(h.seats[player]) > 1 || size == 2 && slices.Max(others) > 1 || spread(others) > size-1 {
				t.Fatalf("player %d has the seats %v and the meetings %v", player, h.seats[player], others)
			}
		}
	})
}

// comparisons counts, for each pair of players, the rounds in which they have the same seat.
func comparisons(rounds []Round, players int) (counts []int) {
	for a := range Player(players) {
		for b := range a {
			times := 0
			for _, round := range rounds {
				seatOf := func(player Player) (seat int) {
					for _, table := range round.Tables {
						seat += 1 + slices.Index(table, player)
					}
					return seat
				}
				if seatOf(a) != 0 && seatOf(a) == seatOf(b) {
					times++
				}
			}
			counts = append(counts, times)
		}
	}
	return counts
}

// With a round robin's own seats, some players share one in all rounds but one, and others never.
func TestDuplicateComparesEveryPairAndNoneInOverThreeRoundsOfFour(t *testing.T) {
	for _, players := range []int{8, 9, 12, 20, 40} {
		rounds := Duplicate(players, 2, 0)
		if counts := comparisons(rounds, players); slices.Min(counts) == 0 || 4*slices.Max(counts) > 3*len(rounds) {
			t.Errorf("%d players, %d rounds: compared from %d to %d times", players, len(rounds), slices.Min(counts), slices.Max(counts))
		}
	}
}

func TestAPerfectScheduleIsFoundForNineInThreesAndSixteenInFours(t *testing.T) {
	if nine, sixteen := len(RoundRobin(9, 3, 0)), len(RoundRobin(16, 4, 0)); nine != 4 || sixteen != 5 {
		t.Errorf("they take %d and %d rounds", nine, sixteen)
	}
}

func TestSwissRoundsAvoidRepeatsAndShareOutSeatsAndByes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(2, 5).Draw(t, "size")
		players := rapid.IntRange(size, 60).Draw(t, "players")
		ranked, points := everyone(players), make([]float64, players)
		var past []Round
		for range min(9, players/size) {
			round := Swiss(ranked, points, size, past)
			checkRound(t, round, ranked, size)
			past = append(past, round)
			for _, table := range round.Tables {
				for beaten, player := range rapid.Permutation(table).Draw(t, "result") {
					points[player] += float64(beaten)
				}
			}
			slices.SortStableFunc(ranked, func(a, b Player) int { return cmp.Compare(points[b], points[a]) })
		}
		h := newHistory(players, size, past...)
		for player := range players {
			if most := slices.Max(h.met[player]); most > min(size-1, 2) || spread(h.seats[player]) > 3 || spread(h.byes) > 1 {
				t.Fatalf("player %d meets someone %d times, with the seats %v; byes are %v", player, most, h.seats[player], h.byes)
			}
		}
	})
}

func TestSwissPairsWinnersTogetherAndLeavesOutWhoHasWithdrawn(t *testing.T) {
	first := Round{Tables: [][]Player{{0, 1}, {2, 3}, {4, 5}}}
	next := Swiss([]Player{0, 3, 1, 2, 5}, []float64{1, 0, 0, 1, 1, 0}, 2, []Round{first})
	if !slices.EqualFunc(next.Tables, [][]Player{{3, 0}, {1, 2}}, slices.Equal) || !slices.Equal(next.Byes, []Player{5}) {
		t.Errorf("got %v", next)
	}
}
