package coach

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/gametest"
	"tablee/internal/record"
)

// played records up to so many turns between two bots, move by move as a person might send them.
func played(t *testing.T, g *game.Definition, turns int, names ...string) (*record.Record, []game.State) {
	t.Helper()
	match, err := games.All().Start(game.Setup{Game: g.Info.ID, Players: len(names)}, game.SeedNumber(3).Seed())
	if err != nil {
		t.Fatal(err)
	}
	s, rec := match.State, record.New(match.Setup, make([]record.Player, len(names)))
	var states []game.State
	note := func(kind record.Kind, seat game.Seat, move string) {
		rec.Steps = append(rec.Steps, record.Step{
			Seq: record.Seq(len(rec.Steps) + 1), Kind: kind, Seat: seat, Move: move, Position: new(match.Position()),
		})
		states = append(states, s.Clone())
	}
	note(record.Start, game.Spectator, "")
	for seat := s.ToAct().First(); seat != game.Spectator && s.Turn().Number <= turns; seat = s.ToAct().First() {
		b, _ := bot.Parse(names[seat])
		plan := b.Player(game.SeedNumber(len(states)).Seed()).Choose(t.Context(), s, seat)
		for _, move := range plan.Moves() {
			name := s.Name(move)
			s.Apply(seat, move, nil)
			note(record.Move, seat, name)
		}
	}
	return rec, states
}

func unhurried(int, int) error { return nil }

func TestAReviewBlamesTheBlundererAndShowsALegalBetterMove(t *testing.T) {
	for _, g := range games.All() {
		t.Run(string(g.Info.ID), func(t *testing.T) {
			t.Parallel()
			rec, states := played(t, g, 8, "random", "expert:1500")
			review, err := ReviewGame(t.Context(), games.All(), rec, unhurried)
			if err != nil {
				t.Fatal(err)
			}
			var costs [2]Chance
			for _, m := range review.Mistakes {
				costs[m.Seat] += m.Cost
				if !reflect.DeepEqual(m.Before.Save(), states[m.Seq-2].Save()) {
					t.Errorf("the mistake of step %d does not hold the state before it", m.Seq)
				}
				for _, text := range []string{m.Played, m.Better} {
					if _, err := game.Play(states[m.Seq-2], m.Seat, text); err != nil || m.Cost < minCost || m.Played == m.Better {
						t.Errorf("%+v: %v", m, err)
					}
				}
			}
			if last := review.Curve[len(review.Curve)-1]; costs[0] <= 2*costs[1] || last.Chances[0] >= last.Chances[1] {
				t.Errorf("the curve ends at %v, with the mistakes %+v", last, review.Mistakes)
			}
		})
	}
}

func TestAReviewEndsOnTheResultAndIsAlwaysTheSame(t *testing.T) {
	rec, states := played(t, games.All()[0], 100, "easy")
	review, err := ReviewGame(t.Context(), games.All(), rec, unhurried)
	again, _ := ReviewGame(t.Context(), games.All(), rec, unhurried)
	if err != nil || !reflect.DeepEqual(review, again) {
		t.Fatalf("%v, or the reviews differ", err)
	}
	want := Point{Seq: record.Seq(len(states)), Chances: []Chance{Chance(states[len(states)-1].Winners().Share(0))}}
	if got := review.Curve[len(review.Curve)-1]; !reflect.DeepEqual(got, want) || review.Curve[0].Seq != 1 {
		t.Errorf("the curve ends at %v, want %v", got, want)
	}
}

func TestASoloReviewCountsOnlyThePlayersTurns(t *testing.T) {
	rec, states := played(t, games.All()[0], 100, "random")
	review, err := reviewGame(t.Context(), byName(map[string]float64{"draw 3": 0.9}).reviewer(), games.All(), rec, unhurried)
	if err != nil || len(review.Mistakes) == 0 {
		t.Fatalf("got %+v, %v", review, err)
	}
	for _, m := range review.Mistakes {
		own := map[int]bool{}
		for _, s := range states[:m.Seq-1] {
			if s.Turn().Seat == 0 {
				own[s.Turn().Number] = true
			}
		}
		if all := m.Before.Turn().Number; m.Turn != len(own) || all > 3 && m.Turn >= all {
			t.Errorf("the player's turn %d, which is turn %d of the game, is numbered %d", len(own), all, m.Turn)
		}
	}
}

func TestAReviewLeavesOutWhatWasTakenBackAndKeepsTheStepsNumbers(t *testing.T) {
	rec, _ := played(t, games.All()[0], 6, "random", "random")
	by := byName(map[string]float64{"draw 3": 0.9}).reviewer()
	want, _ := reviewGame(t.Context(), by, games.All(), rec, unhurried)
	undo := record.Step{Kind: record.Undo, Undoes: 2, Position: rec.Steps[0].Position}
	rec.Steps = slices.Insert(rec.Steps, 1, rec.Steps[1], undo)
	for i := range rec.Steps {
		rec.Steps[i].Seq = record.Seq(i + 1)
	}
	for i := 1; i < len(want.Curve); i++ {
		want.Curve[i].Seq += 2
	}
	for i := range want.Mistakes {
		want.Mistakes[i].Seq += 2
		for j := range want.Mistakes[i].Falls {
			want.Mistakes[i].Falls[j] += 2
		}
	}
	got, err := reviewGame(t.Context(), by, games.All(), rec, unhurried)
	if err != nil || len(got.Curve) < 2 || len(got.Mistakes) == 0 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestProgressCanEndAReview(t *testing.T) {
	rec, _ := played(t, games.All()[0], 2, "random")
	enough := errors.New("enough")
	if _, err := ReviewGame(t.Context(), games.All(), rec, func(int, int) error { return enough }); !errors.Is(err, enough) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyAGapBeyondTheNoiseIsAMistake(t *testing.T) {
	for _, c := range []struct {
		gaps []float64
		want bool
	}{
		{[]float64{0.10, 0.12, 0.09, 0.11, 0.10}, true},
		{[]float64{0.30, -0.05, 0.20, 0.01, 0.04}, false},
		{[]float64{0.03, 0.03, 0.03, 0.03, 0.03}, false},
	} {
		if got := isSignificant(c.gaps); got != c.want {
			t.Errorf("%v: got %v", c.gaps, got)
		}
	}
}

func TestHintsAndVerdictsAreLegalAndRestOnNoSecret(t *testing.T) {
	small := func() *bot.Player { return expert(bot.Budget{Iterations: 30}, game.Seed{}) }
	for _, g := range games.All() {
		setups, moves := gametest.Setups(g), 0
		_, err := gametest.PlaySampled(g, setups[len(setups)-1], 2, 1000, func(s game.State) {
			if moves++; moves%max(7, moves/100*30) != 0 || s.ToAct() == 0 {
				return
			}
			seat, twin := s.ToAct().First(), s.Clone()
			twin.Resample(seat, game.SeedNumber(moves).Seed())
			hints := suggest(t.Context(), game.Match{Game: g, State: s}, seat, small(), small())
			if other := suggest(t.Context(), game.Match{Game: g, State: twin}, seat, small(), small()); len(hints) == 0 ||
				len(hints) > 3 || !reflect.DeepEqual(hints, other) {
				t.Fatalf("%s: %v, and with other secrets %v", g.Info.ID, hints, other)
			}
			for i, hint := range hints {
				if _, err := game.Play(s, seat, hint.Move); err != nil || hint.Chance < 0 ||
					hint.Chance > 1 || i > 0 && hint.Chance > hints[i-1].Chance {
					t.Fatalf("%s: %v: %v", g.Info.ID, hints, err)
				}
			}
			first := game.Plan{}.Then(s.Moves(seat, nil)[0])
			better, cost, _ := newReviewer(0.01).findMistake(t.Context(), s, seat, first)
			if other, otherCost, _ := newReviewer(0.01).findMistake(t.Context(), twin, seat, first); better != other || cost != otherCost {
				t.Fatalf("%s: the verdict depends on a secret", g.Info.ID)
			}
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestOneDeedIsSuggestedOnceWhoeverDoesIt(t *testing.T) {
	match, err := games.All().Start(game.Setup{Game: "twister", Players: 2, Options: game.Options{"setup": "quick"}}, game.Seed{})
	if err != nil {
		t.Fatal(err)
	}
	seat := match.State.ToAct().First()
	opened, err := game.Play(match.State, seat, "card 2")
	if err != nil {
		t.Fatal(err)
	}
	s := opened.State
	reveals := slices.DeleteFunc(s.Plans(seat, nil), func(plan game.Plan) bool {
		return !strings.HasPrefix(s.Name(plan.Moves()[0]), "reveal")
	})
	if kept := firstDistinct(s, seat, reveals, len(reveals)); len(reveals) != 8 || len(kept) != 2 {
		t.Fatalf("of the %d ways to reveal the two rooms along a line, %d are kept", len(reveals), len(kept))
	}
}

// Against an automa, drawing one lord and drawing two often end alike on a given deal.
func TestEachNumberOfLordsToDrawIsSuggestedApart(t *testing.T) {
	for seed := range game.SeedNumber(40) {
		match, err := games.All().Start(game.Setup{Game: "conspiracy", Players: 1}, seed.Seed())
		if err != nil {
			t.Fatal(err)
		}
		if kept := firstDistinct(match.State, 0, candidatesOf(match.State, 0), 3); len(kept) != 3 {
			t.Errorf("seed %d: %d of the three draws are kept", seed, len(kept))
		}
	}
}

func TestAWastefulPaymentIsAMistakeEvenInTheBatchOfAGoodRecruit(t *testing.T) {
	abyss, _ := games.All().Find("abyss")
	_, states := played(t, abyss, 60, "random", "random")
	thrifty := fixedSearcher{chance: func(s game.State, plan game.Plan) float64 {
		name := game.Names(s, plan.Moves())
		return 0.5 + 0.4*float64(strings.Count(name, "recruit")) - 0.05*float64(strings.Count(name, "pay"))
	}}
	for _, s := range states {
		seat := s.ToAct().First()
		if seat == game.Spectator || !s.Heuristics().IsQuiet(s) {
			continue
		}
		plan := thrifty.Rank(t.Context(), s, seat)[0]
		recruit, paying := game.Names(s, plan.Moves()), s.Clone()
		if !strings.HasPrefix(recruit, "recruit") {
			continue
		}
		// Pay with every card that may be added.
		for last := plan.Moves()[0]; !paying.Apply(seat, last, nil).Final() && s.Name(last) != "done" && len(plan.Moves()) < game.MaxPlan; {
			last = paying.Moves(seat, nil)[0]
			for _, move := range paying.Moves(seat, nil) {
				if strings.HasPrefix(s.Name(move), "pay") {
					last = move
				}
			}
			plan = plan.Then(last)
		}
		better, _, found := thrifty.reviewer().findMistake(t.Context(), s, seat, plan)
		if found && strings.HasPrefix(better, recruit+"; pay") {
			if _, err := game.Play(s, seat, better); err != nil {
				t.Error(err)
			}
			return
		}
	}
	t.Error("no payment was faulted")
}
