package twister

import (
	"fmt"
	"slices"
	"testing"

	"tablee/internal/game"
)

func TestRefusalsNameTheirRule(t *testing.T) {
	g := given(t, `
		1,2  . a|b
		1,3  c O d`, "a blue-troll blue-sword, b yellow-goblin, c blue-thief* blue-armor, d blue-cleric", noJumpCard())
	for moves, wanted := range map[string]string{
		"card 2":                                  "wrong-decision TWI-20",
		"move yellow-goblin":                      "not-yours TWI-22",
		"move blue-thief":                         "wounded TWI-51",
		"jump blue-troll":                         "no-jump-card TWI-47",
		"heal blue-troll":                         "impossible-action TWI-103",
		"attack blue-cleric; to 1,1":              "bad-target TWI-60",
		"move blue-troll; stop":                   "cannot-stop TWI-46",
		"move blue-troll; step e":                 "way-shut TWI-6",
		"move blue-troll; step s":                 "cannot-enter TWI-43",
		"move blue-troll; step n blue-rope":       "bad-load TWI-42",
		"move blue-troll; step n; step e; step e": "no-steps-left TWI-40",
		"move blue-troll; step w blue-sword; step s blue-sword": "dead-end TWI-171",
		"attack blue-cleric; target yellow-goblin; fight 7":     "card-not-in-hand TWI-63",
	} {
		why := g.refusalOf(moves)
		g.want(moves, fmt.Sprint(why.Code, " ", why.Rule), wanted)
	}
}

func TestARefusalTellsNothingOfAFaceDownToken(t *testing.T) { // TWI-16
	refusal := func(hidden string) error {
		_, err := game.Play(given(t, "2,2  a", "a blue-goblin", faceDownIn("d2", hidden)).State, Blue, "move yellow-wizard")
		return err
	}
	if there, absent := refusal("yellow-wizard"), refusal("yellow-prophet"); there == nil || fmt.Sprint(there) != fmt.Sprint(absent) {
		t.Errorf("got %v, then %v", there, absent)
	}
}

// FuzzParse checks that a name which parses has one spelling, and is played or refused at any decision.
func FuzzParse(f *testing.F) {
	states := oneOfEachDecision(f)
	for _, s := range states {
		if s.decision != Over {
			f.Add(game.MoveNames(s, s.ToAct().First())[0])
		}
	}
	for _, name := range []string{
		"", "step n blue-rope green-troll", "turn d4 ccw", "object white-speed-potion 21,21", "pair 65535",
		"card 127", "marker line", "move white-charm-scroll",
	} {
		f.Add(name)
	}
	f.Fuzz(func(t *testing.T, name string) {
		m, ok := states[0].Parse(name)
		if !ok {
			return
		}
		if again, ok := states[0].Parse(states[0].Name(m)); !ok || again != m {
			t.Fatalf("%q is named %q, which is another move", name, states[0].Name(m))
		}
		for _, s := range states {
			for seat := range s.ToAct().All() {
				if !slices.Contains(s.Moves(seat, nil), m) && s.Refusal(seat, m).Rule == "" {
					t.Fatalf("the refusal of %q cites no rule", name)
				}
			}
		}
	})
}
