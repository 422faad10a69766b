// Package gametest checks that a game keeps the promises of the contract.
// Like testing/fstest it returns errors, so that the sim command can use it too.
package gametest

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"reflect"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// TestGame plays seeded random games of every setup that [Setups] lists, with
// every check after every move. It returns the first [*Failure].
func TestGame(g *game.Definition, gamesPerSetup int) error {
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
func PlayRandom(g *game.Definition, setup game.Setup, seed game.SeedNumber, visit func(game.State)) (*Referee, error) {
	return PlaySampled(g, setup, seed, 1, visit)
}

// PlaySampled is [PlayRandom] for long games: conservation and liveness are
// checked after every move, and the rest after one move in every.
func PlaySampled(g *game.Definition, setup game.Setup, seed game.SeedNumber, every int, visit func(game.State)) (*Referee, error) {
	match, err := game.Library{g}.Start(setup, seed.Seed())
	if err != nil {
		return nil, err
	}
	referee := NewReferee(match, fmt.Sprint("seed ", seed), every)
	return referee, referee.playToEnd(seed.Seed().Branch(1), visit)
}

// playToEnd plays random moves until the game ends or a check fails.
func (r *Referee) playToEnd(seed game.Seed, visit func(game.State)) (err error) {
	rng, s := gamekit.NewRand(seed), r.match.State
	for err = r.guard(r.checkBasics, r.checkState); err == nil; {
		if visit != nil {
			visit(s)
		}
		if s.ToAct() == 0 {
			break
		}
		seat := gamekit.Pick(&rng, s.ToAct().List())
		err = r.Play(seat, gamekit.Pick(&rng, s.Moves(seat, nil)))
	}
	return err
}

// CompareTranscript plays one seeded random game and compares its transcript
// with a committed file, which it first rewrites if update is set.
func CompareTranscript(g *game.Definition, setup game.Setup, path string, update bool) error {
	referee, err := PlaySampled(g, setup, 7, 64, nil)
	if err == nil && update {
		err = os.WriteFile(path, []byte(referee.Transcript()), 0o644)
	}
	if err != nil {
		return err
	}
	committed, err := os.ReadFile(path)
	if err == nil && string(committed) != referee.Transcript() {
		err = fmt.Errorf("%s differs: if the rules changed on purpose, run `make generate` and read the diff", path)
	}
	return err
}

// Setups lists, for each player count: the defaults, each option at each other
// value, and every option at its last value. It leaves out what New refuses, and
// from that last setup the first option that makes New refuse it.
func Setups(g *game.Definition) []game.Setup {
	info := g.Info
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
		start := func(options game.Options) (game.Match, error) {
			return game.Library{g}.Start(game.Setup{Game: info.ID, Players: players, Options: options}, game.Seed{})
		}
		for _, leftOut := range append([]game.Option{{}}, info.Options...) {
			most := maps.Clone(everything)
			delete(most, leftOut.ID)
			if _, err := start(most); err == nil {
				choices = append(choices, most)
				break
			}
		}
		for _, options := range choices {
			match, err := start(options)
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
