// Package study is the analysis board, and the studies saved from it.
//
// An analysis is no table. Its client holds a tree of positions, and sends one to be shown or played on; nothing is stored
// until the tree is saved as a study.
package study

import (
	"tablee/internal/game"
	"tablee/internal/record"
)

const (
	// Format marks a JSON document as a study.
	Format = "tablee-study"
	// Version is the format that is written. All older ones are read too.
	Version = 1
	// MaxSteps is the most steps of a study, in all its branches.
	MaxSteps = 3000
	// MaxSize is the largest study that is read, in bytes, both as it is sent and once it is unpacked.
	MaxSize = 16 << 20
	// MaxTitle and MaxNote are in characters.
	MaxTitle, MaxNote = 80, 1000
)

// Study is a tree of steps, each with the position after it, so that it opens whatever becomes of the rules.
// Its JSON form is a stored format.
type Study struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	Title   string `json:"title,omitempty"`
	game.Setup
	Seats []record.Player `json:"seats"`
	Steps []StudyStep     `json:"steps,omitzero" doc:"The start, then each step after its parent. A step's first child is its main line."`
}

// StepID names a step within its study, from 1. A step of a real game has its seq.
type StepID int

// StudyStep is a move of a study, or its start.
type StudyStep struct {
	ID     StepID `json:"id"`
	Parent StepID `json:"parent,omitempty" doc:"Absent from the start alone."`
	Note   string `json:"note,omitempty"`
	Played bool   `json:"played,omitempty" doc:"It was played in the game that the study comes from."`
	// DealtFor is inherited by the steps that follow.
	DealtFor *game.Seat `json:"dealt_for,omitempty" doc:"All that this seat could not know was dealt at random, here or earlier."`
	Transition
}

// Transition is a move, and where it leads.
type Transition struct {
	Seat     game.Seat     `json:"seat" doc:"Who moved; -1 at the start."`
	Move     string        `json:"move,omitempty"`
	Events   []game.Entry  `json:"events"`
	Turn     game.Turn     `json:"turn"`
	ToAct    game.Seats    `json:"to_act"`
	Position game.Position `json:"position" doc:"Without the content, which the study holds once."`
}

func transitionTo(after game.Match, seat game.Seat, move string, events []game.Entry) Transition {
	return Transition{
		Seat: seat, Move: move, Events: append([]game.Entry{}, events...),
		Turn: after.State.Turn(), ToAct: after.State.ToAct(), Position: *after.StepPosition(),
	}
}

// empty returns a study with no step.
func empty(setup game.Setup, seats []record.Player) Study {
	return Study{Format: Format, Version: Version, Setup: setup, Seats: seats}
}

// startingAt returns a study of one position.
func startingAt(match game.Match, seats []record.Player) Study {
	s := empty(match.Setup, seats)
	s.Steps = []StudyStep{{ID: 1, Transition: transitionTo(match, game.Spectator, "", nil)}}
	return s
}
