// Package gametest checks that a game keeps the promises of the contract.
// Like testing/fstest it returns errors, so that the sim command can use it too.
package gametest

import (
	"errors"
	"fmt"
	"reflect"

	"tablee/internal/game"
)

// TestGame plays seeded random games of every setup that [Setups] lists, with
// every check after every move. It returns the first [*Failure].
func TestGame(g game.Game, gamesPerSetup int) error {
	for _, setup := range Setups(g) {
		for n := range game.SeedNumber(gamesPerSetup) {
			if _, err := PlayRandom(g, setup, n, nil); err != nil {
				return err
			}
		}
	}
	return nil
}

// PlayRandom plays one seeded random game under a referee that checks
// everything. If visit is not nil, it sees each state from the deal to the end.
func PlayRandom(g game.Game, setup game.Setup, seed game.SeedNumber, visit func(game.State)) (*Referee, error) {
	match, err := game.Library{g}.Start(setup, seed.Seed())
	if err != nil {
		return nil, err
	}
	referee := NewReferee(match, fmt.Sprint("seed ", seed), 1)
	rng, s := game.NewRand(seed.Seed().Branch(1)), match.State
	for err = referee.Inspect(); err == nil; {
		if visit != nil {
			visit(s)
		}
		if s.ToAct() == 0 {
			break
		}
		seat := game.Pick(&rng, s.ToAct().List())
		err = referee.Play(seat, game.Pick(&rng, s.Moves(seat, nil)))
	}
	return referee, err
}

// Setups lists, for each player count: the defaults, each option at each other
// value, and every option at its last value. It leaves out what New refuses.
func Setups(g game.Game) []game.Setup {
	info := g.Info()
	var setups []game.Setup
	seen := map[string]bool{}
	for players := info.MinPlayers; players <= info.MaxPlayers; players++ {
		everything := game.Options{}
		choices := []game.Options{nil}
		for _, option := range info.Options {
			for _, value := range option.Values {
				if option.AppliesTo(players) {
					choices = append(choices, game.Options{option.ID: value})
					everything[option.ID] = value
				}
			}
		}
		for _, options := range append(choices, everything) {
			match, err := game.Library{g}.Start(game.Setup{Game: info.ID, Players: players, Options: options}, game.Seed{})
			if err == nil && !seen[match.Setup.String()] {
				seen[match.Setup.String()] = true
				setups = append(setups, match.Setup)
			}
		}
	}
	return setups
}

// Varies checks that resampling for a seat really changes a secret, which the
// function reads from a state. A game calls it for each kind of secret.
func Varies(s game.State, seat game.Seat, secret func(game.State) any) error {
	const deals = 64
	for n := range game.SeedNumber(deals) {
		if !reflect.DeepEqual(secret(resampled(s, seat, n.Seed())), secret(s)) {
			return nil
		}
	}
	return errors.New("the secret stayed the same through every resampling")
}

func resampled(s game.State, seat game.Seat, seed game.Seed) game.State {
	s = s.Clone()
	s.Resample(seat, seed)
	return s
}
