// Package record is the story of one game: its steps, each with the position
// after it. Reading a record never plays its moves again, so a corrected rule
// breaks no stored game.
package record

import (
	"tablee/internal/game"
	"tablee/internal/sheet"
)

const (
	// Format marks a JSON document as a record.
	Format = "tablee-record"
	// Version is the record format written today.
	Version = 1
	// MaxSize is the largest record that is read, in bytes.
	MaxSize = 16 << 20
)

// Seq numbers the steps of a table, from 1.
type Seq int

// Kind says what a step did.
type Kind string

// The kinds of step.
const (
	Join  Kind = "join"  // someone sat down and seats are still open; never in a record
	Start Kind = "start" // the deal
	Move  Kind = "move"
	Undo  Kind = "undo"
	Stop  Kind = "stop" // the table met an internal fault; never in a record
)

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
	// Undoes is the move that an undo took back.
	Undoes   Seq            `json:"undoes,omitempty"`
	Events   []game.Entry   `json:"events"`
	Position *game.Position `json:"position,omitempty"`
}

// New returns a record with no step.
func New(setup game.Setup, seats []Player) *Record {
	return &Record{Format: Format, Version: Version, Setup: setup, Seats: seats}
}

// Parse reads a record as an editor may have saved it, and checks its frame.
// Its positions are checked only when they are loaded.
func Parse(raw []byte) (*Record, error) {
	if len(raw) > MaxSize {
		return nil, bad("it is larger than the limit of %d MB", MaxSize>>20)
	}
	text := []byte(sheet.Decode(raw))
	var head map[string]any
	if err := game.Decode(text, &head); err != nil {
		return nil, bad("it is not a JSON object: %v", err)
	}
	if head["format"] != Format {
		return nil, bad(`its "format" is not %q`, Format)
	}
	// The version comes first: a newer record may have members that this version does not know.
	if version, isNumber := head["version"].(float64); isNumber && version > Version {
		return nil, game.Errorf("record-version", "the record has format version %v, and this Tablée reads versions 1 to %d", version, Version)
	}
	var r Record
	if err := game.Decode(text, &r); err != nil {
		return nil, bad("%v", err)
	}
	return &r, r.check()
}

func (r *Record) check() error {
	if r.Version < 1 {
		return bad("it has no format version")
	}
	if r.Players < 1 || r.Players > game.MaxSeats || len(r.Seats) != r.Players {
		return bad("it names %d seats for %d players", len(r.Seats), r.Players)
	}
	if len(r.Steps) == 0 || r.Steps[0].Kind != Start {
		return bad("its first step is not the start")
	}
	first := r.Steps[0].Seq
	for i, step := range r.Steps {
		switch {
		case step.Seq != first+Seq(i):
			return bad("step %d stands where step %d should", step.Seq, first+Seq(i))
		case step.Position == nil:
			return bad("step %d has no position", step.Seq)
		case step.Position.String() != r.String():
			return bad("the position of step %d belongs to another game", step.Seq)
		case i == 0:
		case step.Kind != Move && step.Kind != Undo:
			return bad("step %d is neither a move nor an undo", step.Seq)
		case !r.Setup.Seats().Has(step.Seat):
			return bad("step %d is played by seat %d, which does not exist", step.Seq, step.Seat)
		case step.Kind == Undo && (step.Undoes <= first || step.Undoes >= step.Seq):
			return bad("step %d undoes step %d, which is not an earlier move", step.Seq, step.Undoes)
		}
	}
	return nil
}

func bad(format string, args ...any) error {
	return game.Errorf("bad-record", "not a usable record: "+format, args...)
}
