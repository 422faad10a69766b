package bot

import (
	"context"
	"reflect"
	"strings"
	"testing"
	"time"

	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/gametest"
	"tablee/internal/gametest/duel"
)

func must(text string) Bot {
	b, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return b
}

func TestParse(t *testing.T) {
	for text, want := range map[string]Bot{
		"random":       {Name: Random},
		"Expert:2000":  {Expert, Budget{Iterations: 2000}},
		"ismcts:100ms": {ISMCTS, Budget{Time: 100 * time.Millisecond}},
	} {
		if got := must(text); got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
	for _, text := range []string{
		"", "wizard", "greedy:10", "expert:", "expert:0", "expert:-5", "expert:-1s", "expert:soon", "expert:2h", "expert:99999999999",
	} {
		if _, err := Parse(text); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("expert:20ms")
	f.Fuzz(func(t *testing.T, text string) {
		b, err := Parse(text)
		if _, searches := levels[b.Name]; err == nil && searches && (b.Budget.Iterations > 0) == (b.Budget.Time > 0) {
			t.Errorf("%q gives the budget %v", text, b.Budget)
		}
	})
}

func TestEveryBotPlaysLegallyAndAlikeWhateverTheSecrets(t *testing.T) {
	for _, g := range append(games.All(), duel.Definition()) {
		setups := gametest.Setups(g)
		for _, setup := range []game.Setup{setups[0], setups[len(setups)-1]} {
			moves, differing := 0, 0
			_, err := gametest.PlaySampled(g, setup, 5, 1000, func(s game.State) {
				if moves++; moves%max(5, moves/100*20) != 0 || s.ToAct() == 0 { // ever more seldom, in a long game
					return
				}
				seat, twin := s.ToAct().First(), s.Clone()
				twin.Resample(seat, game.SeedNumber(moves).Seed())
				if !reflect.DeepEqual(s.View(seat), twin.View(seat)) {
					t.Fatalf("%s: the seat can tell the two positions apart", setup)
				}
				if !reflect.DeepEqual(s.Save(), twin.Save()) {
					differing++
				}
				for _, name := range []string{"random", "greedy", "ismcts:10", "easy", "normal:10", "expert:200"} {
					plan := must(name).Player(game.Seed{}).Choose(t.Context(), s, seat)
					if _, err := game.Play(s, seat, game.Names(s, plan.Moves())); err != nil {
						t.Fatalf("%s, %s: %v", setup, name, err)
					}
					if other := must(name).Player(game.Seed{}).Choose(t.Context(), twin, seat); !reflect.DeepEqual(plan, other) {
						t.Fatalf("%s, %s: its move depends on a secret", setup, name)
					}
				}
			})
			if err != nil || differing == 0 {
				t.Fatalf("%s: %v, and %d pairs of positions differed", setup, err, differing)
			}
		}
	}
}

func TestSkillShowsInEveryGame(t *testing.T) {
	const played, wanted = 30, 21 // the fewest wins whose 95% interval lies above one half
	for _, g := range games.All() {
		wins := 0.0
		for n := range game.SeedNumber(played) {
			match, _ := games.All().Start(game.Setup{Game: g.Info.ID, Players: 2}, n.Seed())
			s, skilled := match.State, game.Seat(n%2)
			players := map[game.Seat]*Player{skilled: must("normal:20").Player(n.Seed()), 1 - skilled: must("random").Player(n.Seed())}
			for seat := s.ToAct().First(); seat != game.Spectator; seat = s.ToAct().First() {
				plan := players[seat].Choose(t.Context(), s, seat)
				for _, move := range plan.Moves() {
					s.Apply(seat, move, nil)
				}
			}
			wins += s.Winners().Share(skilled)
		}
		if wins < wanted {
			t.Errorf("%s: %v wins in %d games against random", g.Info.ID, wins, played)
		}
	}
}

func TestSearchFindsTheDominantMove(t *testing.T) {
	s, _ := duel.Definition().New(game.Setup{}, game.Seed{})
	for _, name := range []string{"ismcts:3000", "normal"} {
		plan := must(name).Player(game.Seed{}).Choose(t.Context(), s, 1)
		if got := game.Names(s, plan.Moves()); got != "pick 3" {
			t.Errorf("%s plays %q, and the highest card never loses", name, got)
		}
	}
}

func TestACancelledSearchStillAnswers(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, g := range games.All() {
		const narrowestBeam = 2000 // iterations, generously
		s, seat := midgame(g, 3)
		player := must("expert:1m").Player(game.Seed{})
		plan := player.Choose(ctx, s, seat)
		if _, err := game.Play(s, seat, game.Names(s, plan.Moves())); err != nil || player.Effort().Iterations > narrowestBeam {
			t.Errorf("%s: got %v after %d iterations", g.Info.ID, err, player.Effort().Iterations)
		}
	}
}

func TestARefusedBudgetNamesTheCallersLimits(t *testing.T) {
	limit := Budget{Iterations: 50_000, Time: 2 * time.Second}
	for _, text := range []string{"expert:1h", "expert:3s", "expert:50001", "expert:0", "expert:soon"} {
		_, err := ParseWithin(text, limit)
		if err == nil || !strings.Contains(err.Error(), "1 to 50000 iterations") || !strings.Contains(err.Error(), "up to 2s") {
			t.Errorf("%s: %v", text, err)
		}
	}
	for _, text := range []string{"expert", "expert:2s", "expert:50000", "random"} {
		if _, err := ParseWithin(text, limit); err != nil {
			t.Errorf("%s: %v", text, err)
		}
	}
}
