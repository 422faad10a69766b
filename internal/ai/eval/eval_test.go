package eval

import (
	"bytes"
	"math"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/games"
)

func toyLore() (*game.Lore, *game.Trait) {
	lore := &game.Lore{Spread: 10}
	return lore, lore.Trait("gems", 2, 1)
}

func sidesOf(gems *game.Trait, a, b float64) []game.Profile {
	sides := make([]game.Profile, 2)
	sides[0].Put(gems, 0, a)
	sides[1].Put(gems, 0, b)
	return sides
}

func TestGuessesCountInPointsAndChancesAddUp(t *testing.T) {
	lore, gems := toyLore()
	sides := sidesOf(gems, 3, 0)
	sides[1].Score = 1
	f := Guess(lore).Forecast(sides)
	if lead, sum := f.Lead(0), f.Chances[0]+f.Chances[1]; math.Abs(float64(lead-2)) > 1e-4 || math.Abs(float64(sum-1)) > 1e-6 || f.Chances[0] <= 0.5 {
		t.Errorf("got %+v, want a lead of 2", f)
	}
}

func TestAPupilLearnsWhatATraitIsWorth(t *testing.T) {
	lore, gems := toyLore()
	pupil, rng := NewPupil(lore), gamekit.NewRand(game.Seed{})
	var model *Model
	for range 3 {
		for range 10_000 {
			a, b := 2*rng.Float64(), 2*rng.Float64()
			lead := float32(4 * (a - b))
			pupil.Learn(sidesOf(gems, a, b), &Forecast{Sides: 2, Points: [game.MaxSeats]float32{lead / 2, -lead / 2}, Chances: [game.MaxSeats]float32{0.5, 0.5}})
		}
		model, _ = pupil.Graduate()
	}
	if f := model.Forecast(sidesOf(gems, 1.5, 0.5)); math.Abs(float64(f.Lead(0)-4)) > 0.2 {
		t.Errorf("a gem is worth %v, want 4", f.Lead(0))
	}
}

func TestWeightsForOtherTraitsAreRefused(t *testing.T) {
	lore, _ := toyLore()
	file := Guess(lore).Encode(lore)
	lore.Traits[0].Name = "pearls"
	if _, err := Decode(lore, file); err == nil {
		t.Error("they are accepted")
	}
}

func TestEveryGameEmbedsWeightsFittedForItsTraits(t *testing.T) {
	for _, g := range games.All() {
		match, _ := games.All().Start(game.Setup{Game: g.Info.ID, Players: 2}, game.Seed{})
		lore := match.State.Adviser().Lore()
		if _, err := Decode(lore, lore.Fitted); err != nil || len(lore.Fitted) > 64<<10 {
			t.Errorf("%s, %d bytes: %v", g.Info.ID, len(lore.Fitted), err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	lore, _ := toyLore()
	f.Add(Guess(lore).Encode(lore))
	f.Fuzz(func(t *testing.T, file []byte) {
		if m, err := Decode(lore, file); err == nil && !bytes.Equal(m.Encode(lore), file) {
			t.Error("the weights change when written again")
		}
	})
}
