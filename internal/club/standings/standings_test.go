package standings

import (
	"flag"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") } // the command line may give another

func beats(winner, loser int) Game {
	return Game{{Player: winner, Place: 1}, {Player: loser, Place: 2}}
}

func order(rows []Row) (players, ranks []int) {
	for _, row := range rows {
		players, ranks = append(players, row.Player), append(ranks, row.Rank)
	}
	return players, ranks
}

func TestEachTieBreakDecidesInTurn(t *testing.T) {
	draw := func(a, b int) Game { return Game{{Player: a, Place: 1}, {Player: b, Place: 1}} }
	for name, c := range map[string]struct {
		games        []Game
		order, ranks []int
	}{
		"a win is worth more than two draws": {[]Game{draw(0, 2), draw(0, 3), beats(1, 3)}, []int{1, 0, 3, 2}, []int{1, 2, 3, 4}},
		"then the game between them": {
			[]Game{beats(1, 0), beats(0, 2), beats(3, 1), beats(3, 2)}, []int{3, 1, 0, 2}, []int{1, 2, 3, 4},
		},
		"then the opponents' points": {
			[]Game{beats(0, 3), beats(1, 2), draw(2, 3), draw(2, 3), draw(2, 4)}, []int{2, 1, 0, 3, 4}, []int{1, 2, 3, 4, 5},
		},
		"a circle stays tied": {[]Game{beats(0, 1), beats(1, 2), beats(2, 0)}, []int{0, 1, 2}, []int{1, 1, 1}},
	} {
		l := League{Withdrawn: make([]bool, len(c.order)), Size: 2}
		for _, g := range c.games {
			l.Rounds = append(l.Rounds, Round{Games: []Game{g}})
		}
		if players, ranks := order(l.Rank()); !slices.Equal(players, c.order) || !slices.Equal(ranks, c.ranks) {
			t.Errorf("%s: got %v, ranked %v", name, players, ranks)
		}
	}
}

// scored is a game that the first of two players wins.
func scored(first, score, other int) Game {
	return Game{{Player: first, Place: 1, Score: score}, {Player: first + 1, Place: 2, Score: other}}
}

func pointsOf(l League) []float64 {
	points := make([]float64, len(l.Withdrawn))
	for _, row := range l.Rank() {
		points[row.Player] = row.Points
	}
	return points
}

func TestADuplicateRoundRewardsTheBestUseOfABadSeat(t *testing.T) {
	l := League{Withdrawn: make([]bool, 7), Size: 2, Duplicate: true}
	l.Rounds = []Round{{Games: []Game{scored(0, 80, 40), scored(2, 70, 50), scored(4, 61, 60)}, Byes: []int{6}}}
	if points, want := pointsOf(l), []float64{1, 0, 0.5, 0.5, 0, 1, 0.5}; !slices.Equal(points, want) {
		t.Errorf("got %v, want %v", points, want)
	}
}

func TestADuplicateWalkoverScoresAHalfAndIsComparedWithNobody(t *testing.T) {
	walkover := Game{{Player: 4, Place: 1, Unplayed: true}, {Player: 5, Place: 2, Unplayed: true, Forfeit: true}}
	l := League{Withdrawn: make([]bool, 6), Size: 2, Duplicate: true}
	l.Rounds = []Round{{Games: []Game{scored(0, 50, 40), scored(2, 45, 44), walkover}}}
	if got, want := pointsOf(l), []float64{1, 0, 0, 1, 0.5, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWinningFromTheGoodSeatBreaksNoDuplicateTie(t *testing.T) {
	l := League{Withdrawn: make([]bool, 4), Size: 2, Duplicate: true}
	l.Rounds = []Round{{Games: []Game{scored(0, 50, 40), scored(2, 45, 44)}}}
	rows := l.Rank()
	if players, ranks := order(rows); !slices.Equal(players, []int{0, 3, 1, 2}) || !slices.Equal(ranks, []int{1, 1, 3, 3}) {
		t.Errorf("got %v, ranked %v", players, ranks)
	}
	if against := rows[1].Against; len(against) != 1 || against[1] != 1 {
		t.Errorf("player 3 took %v", against)
	}
}

func TestPointsAreConservedAndForfeitsScoreNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size, tables := rapid.IntRange(2, 5).Draw(t, "size"), rapid.IntRange(1, 4).Draw(t, "tables")
		l := League{Size: size, Duplicate: rapid.Bool().Draw(t, "duplicate")}
		l.Withdrawn = rapid.SliceOfN(rapid.Bool(), size*tables+1, size*tables+1).Draw(t, "withdrawn")
		var players []int
		for player := range l.Withdrawn {
			players = append(players, player)
		}
		quitter := rapid.IntRange(-1, 0).Draw(t, "who forfeits")
		for range rapid.IntRange(1, 6).Draw(t, "rounds") {
			seated := rapid.Permutation(players).Draw(t, "seats")
			round := Round{Byes: seated[:1]}
			for table := range slices.Chunk(seated[1:], size) {
				var g Game
				for _, player := range table {
					score := rapid.IntRange(0, 4).Draw(t, "score")
					g = append(g, Seat{Player: player, Place: 5 - score, Score: score, Forfeit: player == quitter})
				}
				round.Games = append(round.Games, g)
			}
			l.Rounds = append(l.Rounds, round)
		}
		half, total, rows := float64(size-1)/2, 0.0, l.Rank()
		if l.Duplicate {
			half = 0.5
		}
		for i, row := range rows {
			if total += row.Points; row.Player == quitter && (row.Points != half*float64(row.Byes) || row.Wins > 0) {
				t.Fatalf("forfeits gave %+v", row)
			}
			above := rows[max(0, i-1)]
			if alike := l.Withdrawn[above.Player] == l.Withdrawn[row.Player]; alike && above.Points < row.Points ||
				!alike && l.Withdrawn[above.Player] || row.Played+row.Byes != len(l.Rounds) {
				t.Fatalf("%+v comes after %+v", row, above)
			}
		}
		uncompared := l.Duplicate && tables == 1 && quitter == 0 // nobody gains what the forfeit loses
		if want := half * float64(len(players)*len(l.Rounds)); math.Abs(total-want) > 1e-6 && !uncompared {
			t.Fatalf("the points add up to %v, not %v", total, want)
		}
	})
}
