package bot

import (
	"math"
	"slices"
	"strings"
	"testing"

	"tablee/internal/ai/eval"
	"tablee/internal/game"
	"tablee/internal/games"
)

func TestTheMarginOfAMoveThatEndsTheGameIsTheDifferenceInScore(t *testing.T) {
	match, err := games.All().Start(game.Setup{Game: "conspiracy", Players: 2}, game.Seed{})
	if err != nil {
		t.Fatal(err)
	}
	s, before, seat, last := match.State, match.State.Clone(), game.Spectator, game.Move(0)
	for s.ToAct() != 0 {
		before.CopyFrom(s)
		seat = s.ToAct().First()
		last = s.Moves(seat, nil)[0]
		s.Apply(seat, last, nil)
	}
	player, plan, want := Bot{Expert, Budget{Iterations: 1}}.Player(game.Seed{}), game.Plan{}.Then(last), 0.0
	got := player.Margins(t.Context(), before, seat, plan)[0]
	// The move may draw a card, so the margin is that of one of the deals.
	for deal := range game.SeedNumber(200) {
		s.CopyFrom(before)
		s.Resample(seat, deal.Seed())
		s.Apply(seat, last, nil)
		if want = float64(s.Score(seat) - s.Score(1-seat)); s.ToAct() == 0 && math.Abs(got-want) < 0.01 {
			return
		}
	}
	t.Errorf("got a margin of %.2f, where a deal gives %.0f", got, want)
}

func TestAChanceHoldsNoneOfTheBonusesThatSteerABot(t *testing.T) {
	s, seat := midgame(find("twister"), 1)
	indifferent := *s.Heuristics().EvalSpec()
	indifferent.Features = slices.Clone(indifferent.Features)
	for i := range indifferent.Features {
		indifferent.Features[i].InitialWeight = 0
	}
	player, reveals := must("expert:1").Player(game.Seed{}).WithModel(eval.Untrained(&indifferent)), 0
	for _, plan := range player.Candidates(s, seat) {
		if name := game.Names(s, plan.Moves()); strings.HasPrefix(name, "reveal") {
			reveals++
			if chance := player.WinChances(t.Context(), s, seat, plan)[0]; math.Abs(chance-0.5) > 0.001 {
				t.Errorf("%s has a chance of %.3f, by a network that counts only the score", name, chance)
			}
		}
	}
	if reveals == 0 {
		t.Error("no room can be revealed")
	}
}
