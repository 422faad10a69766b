// Package twister is the rules of Dungeon Twister, for two to four players. Each leads eight characters through a
// labyrinth of rooms that turn, and scores by killing enemies and by walking out through an opponent's starting line. Rule
// ids such as TWI-40 refer to docs/rules/twister.md, ROOM-12 to twister-rooms.md and SCN-4 to twister-scenarios.md.
//
// The rules:
//
//	state, config, setup*, turn            the state, what was agreed, and the order of play
//	token, pile, powers, magic             characters and objects: figures in data/, abilities in powers
//	board*                                 squares, rooms, terrain, stacking and line of sight
//	action*, walk*, combat*                each kind of action; the table in action.go lists them all
//	settle                                 what follows every action: falls, deaths and points
//	move*, legal, refusal                  moves
//	view*, event, describe, plan           what a seat is shown and offered
//	resample, save, load, check*, catalog  the rest of the contract
//
// Around them:
//
//	bot_*       what the bots search and evaluate with
//	content_*   files of rooms and scenarios
//	factors     what the coach explains a move with
//	lessons*    the tutorials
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

var allOptions = [...]game.OptionID{
	optionScenario, optionArmy, optionRooms, optionSetup, optionRamp, optionWoundedCard, optionFinishTurn, optionTarget,
}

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
		Factors:  factors,
		Lessons:  lessons,
		Facts:    facts,
		Tally:    tally,
		Content: &game.ContentSpec{
			House: houseFiles, Inventory: inventory, InventoryShape: Inventory{}, FilesForSetup: filesForSetup,
			Implied: impliedOptions, Captions: captions,
		},
		Lineups:      map[string]func([]string) error{"army": checkArmy, "starters": checkStarters},
		DailyOptions: game.Options{optionSetup: "quick", optionRamp: "off"}, // the player aid's rules, as a new table has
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
	rooms := choice(optionRooms, roomChoices(houseSets)...)
	scenario := choice(optionScenario, append([]string{noScenario}, houseScenarioIDs...)...)
	rooms.Open, scenario.Open = true, true
	return game.Info{
		ID: "twister", Name: "Dungeon Twister", MinPlayers: minPlayers, MaxPlayers: maxPlayers,
		Options: []game.Option{
			scenario, choice(optionArmy, append(armyIDs, string(freeArmies))...), rooms, choice(optionSetup, "secret", "quick"),
			choice(optionRamp, "on", "off"), game.Switch(optionWoundedCard), game.Switch(optionFinishTurn),
			choice(optionTarget, "auto", "5", "6", "7", "8"),
		},
		Version: 1, MaxMoves: (mostProgress + 1) * idleRounds * maxPlayers * longestTurn,
	}
}

func roomChoices(sets []string) []string {
	return append([]string{presetRooms, randomRooms, pickedRooms}, sets...)
}

// newGame follows TWI-10.
func newGame(setup game.Setup, seed game.Seed) (game.State, error) {
	t, err := configOf(setup)
	if err != nil {
		return nil, err
	}
	s := emptyState(t)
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

// tally tells a seat's escapes and pentacles from the rest of its points, which come from kills.
func tally(state game.State, side int) game.Tally {
	p := &state.(*State).seats[side]
	return game.Tally{
		{Name: "escapes", Points: int(p.escapes)}, {Name: "kills", Points: int(p.points - p.escapes)},
		{Name: "pentacle", Points: int(p.pentacles)},
	}
}

// facts gives how the game ended.
func facts(state game.State, seat game.Seat) []string {
	s := state.(*State)
	if seat != game.Spectator {
		return nil
	}
	return []string{"ends by " + string(s.ending())}
}
