// Package twister is the rules of Dungeon Twister, for two to four players. Each
// leads eight characters through a labyrinth of rooms that turn, and scores by
// killing enemies and by walking out through an opponent's starting line.
//
// Rule ids such as TWI-40 refer to docs/rules/twister.md, and those such as
// ROOM-12 to docs/rules/twister-rooms.md.
package twister

import (
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

const (
	optionScenario    game.OptionID = "scenario"
	optionArmy        game.OptionID = "army"
	optionRooms       game.OptionID = "rooms"
	optionSetup       game.OptionID = "setup"
	optionRamp        game.OptionID = "ramp"
	optionWoundedCard game.OptionID = "wounded-card"
	optionFinishTurn  game.OptionID = "finish-turn"
	optionTarget      game.OptionID = "target"

	minPlayers = 2
	maxPlayers = 4

	charactersInArmy = 8 // TWI-2
	objectsInArmy    = 6
	scrollsInLibrary = 2  // TWI-151
	idleRounds       = 12 // TWI-82
)

var allOptions = [...]game.OptionID{optionScenario, optionArmy, optionRooms, optionSetup, optionRamp, optionWoundedCard, optionFinishTurn, optionTarget}

// The ways of choosing rooms, beside naming a set (TWI-13).
const (
	presetRooms = "preset"
	randomRooms = "random"
	pickedRooms = "picked"
)

// Definition returns Dungeon Twister as the rest of the program sees it.
func Definition() *game.Definition {
	return &game.Definition{
		Info:     info(),
		New:      newGame,
		Load:     loadGame,
		Catalog:  newCatalog,
		Shapes:   game.Shapes{View: View{}, Detail: Detail{}, Catalog: Catalog{}, Events: allEvents},
		FullView: fullView,
		Lessons:  lessons,
		Facts:    facts,
		Content: &game.ContentSpec{
			House: houseFiles, Inventory: inventory, InventoryShape: Inventory{}, Unbox: unbox,
			Implied: impliedOptions, Captions: captions,
		},
	}
}

// info follows TWI-3.
func info() game.Info {
	// Each kind of progress can happen only so often: rooms, characters, Jump and Combat cards (TWI-82).
	const mostProgress, longestTurn = 12 + maxPlayers*(charactersInArmy+2+jumpCards+8), 1000
	choice := func(id game.OptionID, values ...string) game.Option {
		return game.Option{ID: id, Values: values, Default: values[0]}
	}
	var armyIDs []string
	for _, a := range armies {
		armyIDs = append(armyIDs, string(a.id))
	}
	rooms := choice(optionRooms, roomChoices(houseBox())...)
	scenario := choice(optionScenario, append([]string{noScenario}, houseScenarioIDs...)...)
	rooms.Open, scenario.Open = true, true
	return game.Info{
		ID: "twister", Name: "Dungeon Twister", MinPlayers: minPlayers, MaxPlayers: maxPlayers,
		Options: []game.Option{
			scenario, choice(optionArmy, append(armyIDs, string(freeArmies))...), rooms, choice(optionSetup, "secret", "quick"),
			choice(optionRamp, "on", "off"), game.Switch(optionWoundedCard), game.Switch(optionFinishTurn), choice(optionTarget, "auto", "5", "6", "7", "8"),
		},
		Version: 1, MaxMoves: (mostProgress + 1) * idleRounds * maxPlayers * longestTurn,
	}
}

func roomChoices(b *box) []string {
	return append([]string{presetRooms, randomRooms, pickedRooms}, b.sets()...)
}

// newGame follows TWI-10.
func newGame(setup game.Setup, seed game.Seed) (game.State, error) {
	t, err := termsOf(setup)
	if err != nil {
		return nil, err
	}
	s := emptyTable(t)
	s.rng = gamekit.NewRand(seed)
	for kind := RepulsionRing; kind <= lastKind; kind++ {
		if kind.of(neutral).isNeutralScroll() {
			s.scrolls.Push(kind.of(neutral))
		}
	}
	s.scrolls.Shuffle(&s.rng)
	s.beginSetUp()
	return s, nil
}
