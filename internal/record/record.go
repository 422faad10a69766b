// Package record is the story of one game: its steps, each with the position
// after it. Reading a record never plays its moves again, so a corrected rule
// breaks no stored game.
package record

import "tablee/internal/game"

const (
	// Format marks a JSON document as a record.
	Format = "tablee-record"
	// Version is the newest record format.
	Version = 3
	// MaxSize is the largest record that is read, in bytes, both as it comes and unpacked.
	MaxSize = 16 << 20
)

// Seq numbers the steps of a table, from 1.
type Seq int

// Record is a whole game, with its secrets.
type Record struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
	game.Setup
	Seats  []Player     `json:"seats"`
	Steps  []Step       `json:"steps"`
	Result *game.Result `json:"result,omitempty"`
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
}

// New returns a record with no step.
func New(setup game.Setup, seats []Player) *Record {
	return &Record{Format: Format, Version: 1, Setup: setup, Seats: seats}
}

// Add appends a step. A record has the oldest format that can hold its steps,
// so that programs written for that one still read it.
func (r *Record) Add(step Step) {
	r.Steps, r.Version = append(r.Steps, step), max(r.Version, step.Kind.version())
}
