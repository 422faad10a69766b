// Package duel is a whole game, small enough to read at once. docs/adding-a-game.md walks through it, and the tests
// of the server play it.
//
// In each of three rounds, two seats secretly pick a card from 1 to 3 and lock it in. When both have, the higher card
// wins the round's face-down prize.
package duel

import (
	"encoding/json"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// Definition returns the duel as the rest of the program sees it.
func Definition() *game.Definition {
	return &game.Definition{
		Info:    game.Info{ID: "duel", Name: "Duel", MinPlayers: 2, MaxPlayers: 2, Version: 1, MaxMoves: 4 * rounds},
		New:     newGame,
		Load:    loadGame,
		Catalog: func() any { return struct{}{} },
		Shapes:  game.Shapes{View: View{}, Detail: struct{}{}, Catalog: struct{}{}, Events: []game.Event{Picked{}, Settled{}}},
	}
}

func newGame(_ game.Setup, seed game.Seed) (game.State, error) {
	s, rng := &State{Prizes: [rounds]int{1, 2, 4}}, gamekit.NewRand(seed)
	gamekit.Shuffle(&rng, s.Prizes[:])
	return s, nil
}

func loadGame(_ game.Setup, _ game.Version, saved json.RawMessage) (game.State, error) {
	s := new(State)
	if err := game.Decode(saved, s); err != nil {
		return nil, err
	}
	return s, s.Check()
}
