package coach

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/record"
)

// choices yields some states of a random game at which a seat has several candidates.
func choices(t *testing.T, g *game.Definition, most int, visit func(s game.State, seat game.Seat, plans []game.Plan)) {
	_, states := played(t, g, 30, "random", "random")
	states = slices.DeleteFunc(states, func(s game.State) bool {
		return s.ToAct() == 0 || s.Turn().Number == 0 || len(candidatesOf(s, s.ToAct().First())) < 2
	})
	for i := range min(most, len(states)) {
		s := states[i*len(states)/min(most, len(states))]
		visit(s, s.ToAct().First(), candidatesOf(s, s.ToAct().First()))
	}
}

// reallyPlay plays a plan on the real deal, and finishes its action with the last legal moves. It reports whether the
// position reached was the only one possible.
func reallyPlay(t *testing.T, s game.State, seat game.Seat, plan game.Plan) (after game.State, certain bool) {
	outcome, err := game.Play(s, seat, game.Names(s, plan.Moves()))
	if err != nil {
		t.Fatal(err)
	}
	after, certain = outcome.State, outcome.Finality != game.Revealing
	for !s.Heuristics().IsQuiet(after) {
		next := after.ToAct().First()
		moves := after.Moves(next, nil)
		certain = after.Apply(next, moves[len(moves)-1], nil) != game.Revealing && len(moves) == 1 && certain
	}
	return after, certain
}

// The coach never sees the real deal, and finishes an action at random. Here the real deal is played.
func TestEachReasonComesTrueInTheRealGame(t *testing.T) {
	given, compared := map[game.ID]int{}, 0
	for _, g := range games.All() {
		choices(t, g, 60, func(s game.State, seat game.Seat, plans []game.Plan) {
			plans = []game.Plan{plans[0], plans[len(plans)/2]}
			before := factorsOf(g, s, seat)
			for i, why := range explainRanking(t.Context(), game.Match{Game: g, State: s}, seat, plans) {
				if why == nil {
					continue
				}
				given[g.Info.ID]++
				reached, _ := reallyPlay(t, s, seat, plans[i])
				name, after := game.Names(s, plans[i].Moves()), factorsOf(g, reached, seat)
				if after.Count(why.FactorID) != why.Count || before.Count(why.FactorID) != why.Before || i == 0 && !why.Good {
					t.Errorf("%s is given %+v, but leads from %v to %v", name, *why, before, after)
				}
				if otherwise, certain := reallyPlay(t, s, seat, plans[1-i]); certain {
					compared++
					others := factorsOf(g, otherwise, seat)
					if count := others.Count(why.FactorID); count == why.Count || why.Higher != (why.Count > count) {
						t.Errorf("%s is given %+v, but the other move leads to %v", name, *why, others)
					}
				}
			}
		})
		if given[g.Info.ID] < 4 {
			t.Errorf("%s: only %d reasons were given", g.Info.ID, given[g.Info.ID])
		}
	}
	if compared < 10 {
		t.Errorf("only %d reasons were checked against the other move", compared)
	}
}

func TestAMoveHasNoReasonBesideItself(t *testing.T) {
	for _, g := range games.All() {
		choices(t, g, 6, func(s game.State, seat game.Seat, plans []game.Plan) {
			if why := explainMistake(t.Context(), game.Match{Game: g, State: s}, seat, plans[0], plans[0]); why != nil {
				t.Errorf("%s: %s is given %+v", g.Info.ID, game.Names(s, plans[0].Moves()), *why)
			}
		})
	}
}

func TestALineCanBePlayedAndRestsOnNoSecret(t *testing.T) {
	words := func(line []Action) (moves []string) {
		for _, action := range line {
			moves = append(moves, action.Move)
		}
		return moves
	}
	followed := 0
	for _, g := range games.All() {
		choices(t, g, 8, func(s game.State, seat game.Seat, plans []game.Plan) {
			twin, move := s.Clone(), game.Names(s, plans[0].Moves())
			twin.Resample(seat, game.SeedNumber(7).Seed())
			line := Follow(t.Context(), s, seat, move)
			if other := Follow(t.Context(), twin, seat, move); !slices.Equal(words(line), words(other)) {
				t.Errorf("%s: %s is followed by %q, and with other secrets by %q", g.Info.ID, move, words(line), words(other))
			}
			for _, action := range line {
				if _, err := game.Play(action.Before, action.Seat, action.Move); err != nil {
					t.Error(err)
				}
			}
			followed += len(line)
		})
	}
	if followed == 0 {
		t.Error("no move was followed")
	}
}

func TestAGuessIsAsGoodIfItCostsLittleAndIsNearerTheBetterMove(t *testing.T) {
	match, err := games.All().Start(game.Setup{Game: "twister", Players: 2, Options: game.Options{"setup": "quick"}}, game.Seed{})
	if err != nil {
		t.Fatal(err)
	}
	seat := match.State.ToAct().First()
	opened, _ := game.Play(match.State, seat, "card 2")
	s := opened.State
	// Several characters on the starting line can reveal one room.
	ways := map[game.Move][]string{}
	var room game.Move
	for _, plan := range s.Plans(seat, nil) {
		if moves := plan.Moves(); strings.HasPrefix(s.Name(moves[0]), "reveal") {
			room, ways[moves[1]] = moves[1], append(ways[moves[1]], game.Names(s, moves))
		}
	}
	better, other := ways[room][0], ways[room][1]
	plan := func(text string) game.Plan {
		plan, err := game.PlanOf(s, seat, text)
		if err != nil {
			t.Fatal(err)
		}
		return plan
	}
	begun, _, _ := strings.Cut(other, ";")
	for _, c := range []struct {
		guess              string
		ofGuess, ofMistake float64 // the better move has 0.6
		want               Grade
	}{
		{better, 0.6, 0.3, AsGood}, {"end", 0.3, 0.3, Worse}, {begun, 0.6, 0.3, Unfinished},
		{other, 0.7, 0.3, AsGood}, {other, 0.57, 0.3, AsGood}, {other, 0.55, 0.3, Worse},
		{other, 0.58, 0.55, AsGood}, {other, 0.57, 0.55, Worse},
	} {
		by := byName(map[string]float64{other: c.ofGuess, better: 0.6, "end": c.ofMistake}).reviewer()
		if got, err := by.grade(t.Context(), s, seat, plan(c.guess), plan(better), plan("end")); got != c.want {
			t.Errorf("%+v is graded %q: %v", c, got, err)
		}
	}
	if _, err := GradeGuess(t.Context(), s, seat, "card 5", better, "end"); err == nil {
		t.Error("an illegal guess was graded")
	}
}

func TestTheDeepestAndTheSteepestFallsAreListed(t *testing.T) {
	curve := func(chances ...Chance) (points []Point) {
		for i, chance := range chances {
			points = append(points, Point{record.Seq(10 * (i + 1)), []Chance{chance, 1 - chance}})
		}
		return points
	}
	for _, c := range []struct {
		curve []Point
		want  []Fall
	}{
		{curve(0.5, 0.3, 0.7, 0.2, 0), []Fall{{0, 30, 50, 0.7, 0.5}, {1, 20, 30, 0.4, 0.4}}},
		{curve(0.5, 0.55, 0.2), []Fall{{0, 20, 30, 0.35, 0.35}}},
		{curve(0.5, 0.52, 0.49), []Fall{{0, 20, 30, 0.03, 0.03}}},
		// An Abyss game: three bad turns in a row, then a steeper one.
		{curve(0.45, 0.36, 0.24, 0.13, 0.22, 0.06, 0.03), []Fall{{0, 10, 40, 0.32, 0.12}, {0, 50, 60, 0.16, 0.16}}},
		{curve(0.5, 0.5), nil},
		{nil, nil},
	} {
		if got := Falls(c.curve); !reflect.DeepEqual(got, c.want) {
			t.Errorf("%v: got %v, want %v", c.curve, got, c.want)
		}
	}
}

func TestNoCurveHidesItsLargestDrop(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var curve []Point
		var largest Chance
		for i, percent := range rapid.SliceOfN(rapid.IntRange(0, 100), 1, 30).Draw(t, "curve") {
			chance := Chance(percent) / 100
			if i > 0 {
				largest = max(largest, chanceOf(math.Abs(float64(curve[i-1].Chances[0]-chance))))
			}
			curve = append(curve, Point{record.Seq(i + 1), []Chance{chance, 1 - chance}})
		}
		if falls := Falls(curve); largest > 0 && !slices.ContainsFunc(falls, func(f Fall) bool { return f.steepest == largest }) {
			t.Fatalf("%v lacks the drop of %v", falls, largest)
		}
	})
}

func TestAFallIsTracedToItsSeatsDecisionsWithinItAndInTheTurnBefore(t *testing.T) {
	var decisions []decision
	for i, turn := range []int{1, 2, 3, 3, 4, 5, 5, 6, 7} {
		decisions = append(decisions, decision{seq: record.Seq(i + 1), seat: game.Seat(1 - turn%2), turn: turn})
	}
	for fall, want := range map[Fall][]record.Seq{
		{From: 4, To: 5}: {3, 4}, {From: 5, To: 7}: {3, 4, 6, 7}, {From: 0, To: 1}: {1}, {Seat: 1, From: 0, To: 1}: nil,
	} {
		var got []record.Seq
		for _, d := range leadingTo(fall, decisions) {
			got = append(got, d.seq)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%+v: got %v, want %v", fall, got, want)
		}
	}
}

func TestTheMistakeBeforeTheBiggestFallIsListedThoughFiveOthersCostMore(t *testing.T) {
	abyss, _ := games.All().Find("abyss")
	rec, states := played(t, abyss, 60, "random", "random")
	// Each turn of the first seat that had a choice is a mistake, as anything else was better.
	opening, last := map[int]game.Move{}, 0
	for i, s := range states[:len(states)-1] {
		if number := s.Turn().Number; s.ToAct() == game.Only(0) && s.Heuristics().IsQuiet(s) && len(candidatesOf(s, 0)) > 1 {
			plan, _ := game.PlanOf(s, 0, rec.Steps[i+1].Move)
			opening[number], last = plan.Moves()[0], number
		}
	}
	withLastCosting := func(cost float64) fixedSearcher {
		return fixedSearcher{
			chance: func(s game.State, plan game.Plan) float64 {
				switch move, faulty := opening[s.Turn().Number]; {
				case !faulty || !s.Heuristics().IsQuiet(s) || plan.Moves()[0] != move:
					return 0.5
				case s.Turn().Number == last:
					return 0.5 - cost
				}
				return 0.2
			},
			curve: func(s game.State) float32 {
				if s.Turn().Number > last {
					return 0.1
				}
				return 0.7
			},
		}
	}
	// The short search that ranks each decision does not see the last mistake.
	by := &reviewer{ranker: withLastCosting(-0.1), comparer: withLastCosting(0.1), confirmer: withLastCosting(0.1)}
	review, err := reviewGame(t.Context(), by, games.All(), rec, unhurried)
	falls := Falls(review.Curve)
	if err != nil || len(opening) <= maxMistakesPerSeat || len(review.Mistakes) != maxMistakesPerSeat || len(falls) != 1 {
		t.Fatalf("got the falls %v and the mistakes %+v, %v", falls, review.Mistakes, err)
	}
	if m := review.Mistakes[maxMistakesPerSeat-1]; m.Turn != last || m.Cost != 0.1 || !slices.Equal(m.Falls, []record.Seq{falls[0].To}) {
		t.Errorf("the fall %v follows turn %d, but the cheapest mistake is %+v", falls[0], last, m)
	}
}
