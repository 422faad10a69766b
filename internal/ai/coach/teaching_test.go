package coach

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/record"
)

// choices yields some states of a game between bots at which a seat has several candidates.
func choices(t *testing.T, g *game.Definition, most int, visit func(s game.State, seat game.Seat, plans []game.Plan)) {
	_, states := played(t, g, 16, "expert:20", "expert:20")
	player := expert(bot.Budget{Iterations: 1}, game.Seed{})
	states = slices.DeleteFunc(states, func(s game.State) bool {
		return s.ToAct() == 0 || s.Turn().Number == 0 || len(player.Candidates(s, s.ToAct().First())) < 2
	})
	for i := range min(most, len(states)) {
		s := states[i*len(states)/min(most, len(states))]
		visit(s, s.ToAct().First(), player.Candidates(s, s.ToAct().First()))
	}
}

// The coach never sees the real deal, and finishes an action at random. Here the real deal is played, and a bot finishes.
func TestEachReasonComesTrueInTheRealGame(t *testing.T) {
	for _, g := range games.All() {
		t.Run(string(g.Info.ID), func(t *testing.T) {
			t.Parallel()
			given, finisher := 0, expert(bot.Budget{Iterations: 10}, game.Seed{})
			choices(t, g, 24, func(s game.State, seat game.Seat, plans []game.Plan) {
				plans = []game.Plan{plans[0], plans[len(plans)/2]}
				before := factorsOf(g, s, seat)
				for i, why := range explainRanking(t.Context(), game.Match{Game: g, State: s}, seat, plans) {
					if why == nil {
						continue
					}
					given++
					outcome, err := game.Play(s, seat, game.Names(s, plans[i].Moves()))
					for after := outcome.State; err == nil && !s.Heuristics().IsQuiet(after); after = outcome.State {
						next := finisher.Choose(t.Context(), after, after.ToAct().First())
						outcome, err = game.Play(after, after.ToAct().First(), game.Names(after, next.Moves()))
					}
					if err != nil {
						t.Fatal(err)
					}
					after := factorsOf(g, outcome.State, seat)
					if after.Count(why.FactorID) != why.Count || before.Count(why.FactorID) != why.Before || i == 0 && !why.Good {
						t.Errorf("%s is given %+v, but leads from %v to %v", game.Names(s, plans[i].Moves()), *why, before, after)
					}
				}
			})
			if given < 4 {
				t.Errorf("only %d reasons were given", given)
			}
		})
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

func TestAGuessIsAsGoodIfItDoesTheSameAndWorseIfItIsTheMistake(t *testing.T) {
	match, err := games.All().Start(game.Setup{Game: "twister", Players: 2, Options: game.Options{"setup": "quick"}}, game.Seed{})
	if err != nil {
		t.Fatal(err)
	}
	seat := match.State.ToAct().First()
	opened, _ := game.Play(match.State, seat, "card 2")
	s := opened.State
	// Any character on the starting line reveals a room to the same effect.
	ways := map[game.Move][]string{}
	var room game.Move
	for _, plan := range s.Plans(seat, nil) {
		if moves := plan.Moves(); strings.HasPrefix(s.Name(moves[0]), "reveal") {
			room, ways[moves[1]] = moves[1], append(ways[moves[1]], game.Names(s, moves))
		}
	}
	better, same := ways[room][0], ways[room][1]
	plan := func(text string) game.Plan {
		plan, err := game.PlanOf(s, seat, text)
		if err != nil {
			t.Fatal(err)
		}
		return plan
	}
	begun, _, _ := strings.Cut(same, ";")
	for guess, want := range map[string]Grade{better: AsGood, same: AsGood, "end": Worse, begun: Unfinished} {
		if got, err := newReviewer(0.3).grade(t.Context(), s, seat, plan(guess), plan(better), plan("end")); got != want {
			t.Errorf("%q is graded %q, want %q: %v", guess, got, want, err)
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

func TestTheSecondLookFindsAMistakeThatTheFirstReadingMissed(t *testing.T) {
	rec, _ := played(t, games.All()[0], 100, "random", "expert:300")
	r := gameReview{reviewer: newReviewer(0.2), games: games.All(), rec: rec, progress: unhurried}
	if err := r.readThrough(t.Context(), rec.MainLine()); err != nil || len(r.Mistakes) == 0 {
		t.Fatalf("got %+v, %v", r.Mistakes, err)
	}
	missed := costliest(r.Mistakes)[0]
	r.Mistakes, r.Curve = nil, []Point{{missed.Seq - 1, []Chance{0.5, 0.5}}, {missed.Seq, []Chance{0.5, 0.5}}}
	r.Curve[1].Chances[missed.Seat] = 0
	if err := r.examineFalls(t.Context()); err != nil || len(r.Mistakes) != 1 || r.Mistakes[0].Seat != missed.Seat ||
		len(r.Mistakes[0].Falls) != 1 {
		t.Errorf("before the fall at step %d, it finds %+v, %v", missed.Seq, r.Mistakes, err)
	}
}
