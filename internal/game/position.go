package game

import (
	"encoding/json"
	"fmt"
)

// Position is a whole state as it is saved, with all that is needed to load it.
type Position struct {
	Setup
	Version Version         `json:"version"`
	State   json.RawMessage `json:"state"`
}

// MaxStateSize is the largest saved state that is loaded, in bytes: many times a real one, however it is indented.
const MaxStateSize = 512 << 10

// Match is a game in progress: its rules, what was agreed, and where it stands.
type Match struct {
	Game  Game
	Setup Setup
	State State
}

// Setup finds a game and checks a request to play it.
func (l Library) Setup(asked Setup) (Game, Setup, error) {
	g, err := l.Find(asked.Game)
	if err != nil {
		return nil, Setup{}, err
	}
	setup, err := g.Info().Setup(asked.Players, chosenOptions(g, asked))
	if err == nil {
		setup.Content, err = furnish(g, setup, asked.Content)
	}
	return g, setup, err
}

// Start checks a setup and deals a game.
func (l Library) Start(asked Setup, seed Seed) (Match, error) {
	g, setup, err := l.Setup(asked)
	if err != nil {
		return Match{}, err
	}
	state, err := g.New(setup, seed)
	return Match{Game: g, Setup: setup, State: state}, err
}

// Load opens a position, or refuses it with the reason.
func (l Library) Load(position Position) (Match, error) {
	g, setup, err := l.Setup(position.Setup)
	if err != nil {
		return Match{}, err
	}
	if latest := g.Info().Version; position.Version < 1 || position.Version > latest {
		return Match{}, Errorf("position-version", "the position has format version %d, and this Tablée reads %s positions from version 1 to %d", position.Version, setup.Game, latest)
	}
	if len(position.State) > MaxStateSize {
		return Match{}, Errorf("bad-position", "a position's state is at most %d KB, and this one has %d", MaxStateSize>>10, len(position.State)>>10)
	}
	state, err := g.Load(setup, position.Version, position.State)
	if err != nil {
		return Match{}, Errorf("bad-position", "impossible position: %v", err)
	}
	return Match{Game: g, Setup: setup, State: state}, nil
}

// LoadWith opens the position of a step, whose table or record holds the content.
func (l Library) LoadWith(content Content, position Position) (Match, error) {
	position.Content = content
	return l.Load(position)
}

// At returns the same game at another state.
func (m Match) At(state State) Match {
	m.State = state
	return m
}

// Position saves the match.
func (m Match) Position() Position {
	state, err := Marshal(m.State.Save())
	if err != nil {
		panic(fmt.Errorf("save %s: %w", m.Setup.Game, err))
	}
	return Position{Setup: m.Setup, Version: m.Game.Info().Version, State: state}
}

// StepPosition saves the match for a step, without its content.
func (m Match) StepPosition() *Position {
	m.Setup = m.Setup.Bare()
	return new(m.Position())
}
