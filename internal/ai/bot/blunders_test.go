package bot

import (
	"encoding/json"
	"os"
	"regexp"
	"testing"

	"tablee/internal/ai/eval"
	"tablee/internal/game"
	"tablee/internal/games"
)

func loadPosition(t *testing.T, name string) game.State {
	t.Helper()
	var position game.Position
	text, err := os.ReadFile("testdata/" + name + ".json")
	if err == nil {
		err = json.Unmarshal(text, &position)
	}
	if err != nil {
		t.Fatal(err)
	}
	match, err := games.All().Load(position)
	if err != nil {
		t.Fatal(err)
	}
	return match.State
}

// finishTurn has a bot play for every seat until the turn ends, and returns the moves.
func finishTurn(t *testing.T, s game.State, player *Player) (played string) {
	t.Helper()
	for turn := s.Turn(); s.Turn() == turn && s.ToAct() != 0; {
		seat := s.ToAct().First()
		plan := player.Choose(t.Context(), s, seat)
		played += game.Names(s, plan.Moves()) + "; "
		play(s, seat, &plan)
	}
	return played
}

func TestNoBotHandsOverTheWinningPoint(t *testing.T) {
	for _, position := range []string{"twister-fireballs-own-warrior", "twister-hopeless-attack"} {
		for _, name := range []string{"easy", "normal", "expert:5000"} {
			for seed := range game.SeedNumber(3) {
				s := loadPosition(t, position)
				before := s.Score(1)
				if played := finishTurn(t, s, must(name).Player(seed.Seed())); s.Score(1) != before {
					t.Errorf("%s, seed %d: %s plays %s", position, seed, name, played)
				}
			}
		}
	}
}

func TestTheExpertTakesASurePoint(t *testing.T) {
	for seed := range game.SeedNumber(3) {
		s := loadPosition(t, "twister-declines-free-kill")
		before := s.Score(0)
		if played := finishTurn(t, s, must("expert:5000").Player(seed.Seed())); s.Score(0) == before {
			t.Errorf("seed %d: it plays %s", seed, played)
		}
	}
}

func TestTheExpertChoosesWell(t *testing.T) {
	for position, good := range map[string]string{
		// In 300 play-outs each, drawing one lord won 18%, two 30% and three 36%.
		"conspiracy-draws-one": `^draw [23]$`,
		// The enemy's Wizard stands on 0,7.
		"twister-gives-wand": `^place blue-\S+ [45],\d+$`,
	} {
		for seed := range game.SeedNumber(3) {
			s := loadPosition(t, position)
			plan := must("expert:20000").Player(seed.Seed()).Choose(t.Context(), s, 1) // a fifth of what it gets at a table
			if move := game.Names(s, plan.Moves()); !regexp.MustCompile(good).MatchString(move) {
				t.Errorf("%s, seed %d: it plays %s", position, seed, move)
			}
		}
	}
}

func TestAPlansChanceIsSearchedForTheWholeBudget(t *testing.T) {
	const budget = 2 * minIterationsToStop
	s, player := loadPosition(t, "conspiracy-draws-one"), Bot{Expert, Budget{Iterations: budget}}.Player(game.Seed{})
	if player.WinChances(t.Context(), s, 1, player.Candidates(s, 1)[0]); player.Effort().Iterations != budget {
		t.Errorf("it stopped after %d iterations", player.Effort().Iterations)
	}
}

func TestABotThatCannotWinPlaysForItsPlace(t *testing.T) {
	ev := newEvaluator(loadPosition(t, "conspiracy-draws-one"), nil, game.Seed{})
	second := eval.Forecast{Sides: 4, Points: [game.MaxSeats]float32{70, 50, 49, 49}, Chances: [game.MaxSeats]float32{1}}
	last := eval.Forecast{Sides: 4, Points: [game.MaxSeats]float32{68, 51, 52, 52}, Chances: [game.MaxSeats]float32{1}}
	if last.Lead(1) <= second.Lead(1) || ev.valueOfForecast(&last)[1] >= ev.valueOfForecast(&second)[1] {
		t.Error("it would rather come last, a little nearer the winner, than second")
	}
}
