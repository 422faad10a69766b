package gametest

import (
	"errors"
	"fmt"
	"strings"

	"tablee/internal/game"
)

// Edit is a text in a saved state, what replaces it, and words of the reason for which Load must then refuse.
type Edit [3]string

// CheckEdits checks that a saved state loads, and that each edit of it is refused with its reason.
func CheckEdits(g *game.Definition, setup game.Setup, saved []byte, edits []Edit) error {
	_, failure := g.Load(setup, g.Info.Version, saved)
	for _, edit := range edits {
		from, to, reason := edit[0], edit[1], edit[2]
		_, err := g.Load(setup, g.Info.Version, []byte(strings.Replace(string(saved), from, to, 1)))
		if err == nil || !strings.Contains(err.Error(), reason) {
			failure = errors.Join(failure, fmt.Errorf("with %s: got %s, want %q", to, fmt.Sprint(err), reason))
		}
	}
	return failure
}

// AtEachKind returns a visitor for [PlayRandom] that hands over the first saved
// state of each kind, such as each decision. They seed a fuzz target for Load.
func AtEachKind[Kind comparable](kindOf func(game.State) Kind, keep func(saved []byte)) func(game.State) {
	seen := map[Kind]bool{}
	return func(s game.State) {
		if kind := kindOf(s); !seen[kind] {
			seen[kind] = true
			keep(saved(s))
		}
	}
}

// PlayIfLoads checks that a position, if it loads at all, can be shown and
// played to the end. It is the body of a game's fuzz target for Load.
func PlayIfLoads(g *game.Definition, setup game.Setup, saved []byte) error {
	match, refusal := game.Library{g}.Load(game.Position{Setup: setup, Version: g.Info.Version, State: saved})
	if refusal != nil {
		return nil
	}
	return NewReferee(match, "a loaded position", 16).playToEnd(game.Seed{}, nil)
}
