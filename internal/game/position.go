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
	Game  *Definition
	Setup Setup
	State State
}

// At returns the same game at another state.
func (m Match) At(state State) Match {
	m.State = state
	return m
}

// Position saves the match.
func (m Match) Position() Position {
	state, err := json.Marshal(m.State.Save())
	if err != nil {
		panic(fmt.Errorf("save %s: %w", m.Setup.Game, err))
	}
	return Position{Setup: m.Setup, Version: m.Game.Info.Version, State: state}
}

// StepPosition saves the match for a step, without its content.
func (m Match) StepPosition() *Position {
	m.Setup = m.Setup.WithoutContent()
	return new(m.Position())
}
