// Package conspiracy is the rules of Conspiracy: Abyss Universe, for two to four players or for one against a legendary
// opponent. Each player fills an inverted pyramid of 15 lords; pairs of keys earn locations; most influence points wins.
// Rule ids such as CON-11 refer to docs/rules/conspiracy.md.
//
// The rules:
//
//	state, turn, move, legal, refusal   the state, and the moves that change it
//	lord, location, chamber, slot, pile components; their printed figures are in data/
//	recruit, reveal, keys, score        lords' powers, locations' powers, and scoring
//	solo*                               the legendary opponents and the Replay token
//	view, event, describe, plan         what a seat is shown and offered, worked out with preview
//	resample, save, check, catalog      the rest of the contract
//
// Around them:
//
//	bot_*        what the bots search and evaluate with
//	pad*         the score pad, and the sheets typed into it
//	companion*   the solo opponent, for a game played on cardboard
//	factors      what the coach explains a move with
//	lessons*     the tutorials
package conspiracy

import (
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

const (
	optionOpponent game.OptionID = "opponent"
	optionBonus    game.OptionID = "bonus-locations"

	randomOpponent = "random"
	maxSides       = 4
)

// Definition returns Conspiracy as the rest of the program sees it.
func Definition() *game.Definition {
	return &game.Definition{
		Info:      info(),
		New:       newGame,
		Load:      loadGame,
		Catalog:   newCatalog,
		Shapes:    game.Shapes{View: View{}, Detail: Detail{}, Catalog: Catalog{}, Events: allEvents},
		FullView:  fullView,
		Factors:   factors,
		Lessons:   lessons,
		Pad:       &game.PadSpec{ScoreSheet: scoreSheet, SampleSheet: sampleSheet, Score: scorePad, Shape: PadDetail{}},
		Automa:    automa,
		Tally:     func(s game.State, side int) game.Tally { return s.(*State).tally(Side(side)).parts() },
		Companion: &game.CompanionSpec{Run: runCompanion, Shape: CompanionStanding{}},
	}
}

func info() game.Info {
	return game.Info{
		ID:         "conspiracy",
		Name:       "Conspiracy",
		MinPlayers: 1,
		MaxPlayers: maxSides,
		Options: []game.Option{
			{
				ID: optionOpponent, Values: append([]string{randomOpponent}, opponentEnum.IDs()...),
				Default: randomOpponent, Players: []int{1},
			},
			game.Switch(optionBonus),
		},
		Version: 1,
		// A lord costs at most a recruit, a keep, two location choices and a
		// word about the Replay token.
		MaxMoves: 5 * lordCount,
	}
}

// newGame follows CON-6, CON-8, CON-38.
func newGame(setup game.Setup, seed game.Seed) (game.State, error) {
	s := emptyState(setup)
	s.rng = gamekit.NewRand(seed)
	s.lordDeck = allLords
	for location := range s.locationsInBox().all() {
		s.locationDeck.Push(location)
	}
	s.lordDeck.Shuffle(&s.rng)
	s.locationDeck.Shuffle(&s.rng)
	s.display.add(s.locationDeck.Pop())

	if setup.Players > 1 {
		s.turn = Side(s.rng.IntN(setup.Players))
	} else if named, ok := opponentEnum.Find(setup.Options[optionOpponent]); ok {
		s.opponent = named
	} else {
		s.opponent = firstOpponent + Opponent(s.rng.IntN(opponentCount))
	}
	s.turnNumber, s.decision = 1, Recruit
	return s, nil
}
