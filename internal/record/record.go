// Package record is one whole game as a document: its steps, each with the position
// after it. Reading a record never plays its moves again, so a corrected rule
// breaks no stored game.
package record

import (
	"slices"

	"tablee/internal/game"
)

const (
	// Format marks a JSON document as a record.
	Format = "tablee-record"
	// Version is the format that is written. All older ones are read too.
	Version = 4
	// MaxSteps is where a table is stopped. No game from a real deal comes near it.
	MaxSteps Seq = 50_000
	// MaxSize is the largest record that is read, in bytes. It leaves room for MaxSteps of the largest game.
	MaxSize = 512 << 20
)

// Seq numbers the steps of a table, from 1.
type Seq int

// Record is a whole game, with its secrets.
type Record struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	game.Setup
	Seats  []Player     `json:"seats"`
	Hinted game.Seats   `json:"hinted,omitempty" doc:"The seats that were given a hint."`
	Result *game.Result `json:"result,omitempty"`
	Steps  []Step       `json:"steps,omitzero"`
}

// Player is who sat in a seat.
type Player struct {
	Name string `json:"name,omitempty"`
	Bot  string `json:"bot,omitempty"`
}

// Step is one thing that happened.
type Step struct {
	Seq  Seq       `json:"seq"`
	Kind Kind      `json:"kind"`
	Seat game.Seat `json:"seat"`
	Move string    `json:"move,omitempty"`
	// Undoes is the earliest move that is taken back.
	Undoes Seq `json:"undoes,omitempty"`
	// Topic is what is proposed, accepted or declined.
	Topic    Topic          `json:"topic,omitempty"`
	Events   []game.Entry   `json:"events"`
	Position *game.Position `json:"position,omitempty"`
	// Damaged is set if the step's own events or position were lost in storage. A record then repeats the position before it.
	Damaged bool `json:"damaged,omitempty"`
}

// New returns a record with no step.
func New(setup game.Setup, seats []Player) *Record {
	return &Record{Format: Format, Version: Version, Setup: setup, Seats: seats}
}

// MainLine returns the game without whatever was taken back: the start, and the moves that stand.
func (r *Record) MainLine() (line []Step) {
	for _, step := range r.Steps {
		line = Follow(line, step)
	}
	return line
}

// Follow returns a main line as it is after one more step.
func Follow(line []Step, step Step) []Step {
	switch {
	case step.Kind == Start, step.Kind == Move:
		return append(line, step)
	case step.Kind.Rewinds():
		return slices.DeleteFunc(line, func(earlier Step) bool { return earlier.Seq >= step.Undoes })
	}
	return line
}
