// Package record is the story of one game: its steps, each with the position
// after it. Reading a record never plays its moves again, so a corrected rule
// breaks no stored game.
package record

import (
	"slices"

	"tablee/internal/game"
	"tablee/internal/sheet"
)

const (
	// Format marks a JSON document as a record.
	Format = "tablee-record"
	// Version is the newest record format.
	Version = 2
	// MaxSize is the largest record that is read, in bytes.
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
	if r.Steps = append(r.Steps, step); step.Kind != Start && step.Kind != Move && step.Kind != Undo {
		r.Version = max(r.Version, 2)
	}
}

// Parse reads a record as an editor may have saved it, and checks its frame.
// Its positions are checked only when they are loaded.
func Parse(raw []byte) (*Record, error) {
	if len(raw) > MaxSize {
		return nil, Damaged("it is larger than the limit of %d MB", MaxSize>>20)
	}
	text := []byte(sheet.Decode(raw))
	var head map[string]any
	if err := game.Decode(text, &head); err != nil {
		return nil, Damaged("it is not a JSON object: %v", err)
	}
	if head["format"] != Format {
		return nil, Damaged(`its "format" is not %q`, Format)
	}
	// The version comes first: a newer record may have members that this version does not know.
	if version, isNumber := head["version"].(float64); isNumber && version > Version {
		return nil, game.Errorf("record-version", "the record has format version %v, and this Tablée reads versions 1 to %d", version, Version)
	}
	var r Record
	if err := game.Decode(text, &r); err != nil {
		return nil, Damaged("%v", err)
	}
	return &r, r.check()
}

func (r *Record) check() error {
	if r.Version < 1 {
		return Damaged("it has no format version")
	}
	if r.Players < 1 || r.Players > game.MaxSeats || len(r.Seats) != r.Players {
		return Damaged("it names %d seats for %d players", len(r.Seats), r.Players)
	}
	if len(r.Steps) == 0 || r.Steps[0].Kind != Start {
		return Damaged("its first step is not the start")
	}
	first := r.Steps[0].Seq
	for i, step := range r.Steps {
		switch {
		case step.Seq != first+Seq(i):
			return Damaged("step %d stands where step %d should", step.Seq, first+Seq(i))
		case step.Position == nil:
			return Damaged("step %d has no position", step.Seq)
		case !step.Position.AgreesWith(r.Setup):
			return Damaged("the position of step %d belongs to another game", step.Seq)
		case i == 0:
		case step.Kind != Move && !step.Kind.Rewinds() && !step.Kind.Aside():
			return Damaged("step %d is of the kind %s, which no game has after its start", step.Seq, game.Quote(string(step.Kind)))
		case (step.Kind == Propose || step.Kind == Accept || step.Kind == Decline) != slices.Contains(Topics, step.Topic):
			return Damaged("step %d cannot have the topic %s", step.Seq, game.Quote(string(step.Topic)))
		case !r.Setup.Seats().Has(step.Seat):
			return Damaged("step %d is played by seat %d, which does not exist", step.Seq, step.Seat)
		case step.Kind.Rewinds() && (step.Undoes <= first || step.Undoes >= step.Seq):
			return Damaged("step %d undoes step %d, which is not an earlier move", step.Seq, step.Undoes)
		}
	}
	return nil
}

// Damaged refuses a record, with the reason.
func Damaged(format string, args ...any) error {
	return game.Errorf("bad-record", "not a usable record: "+format, args...)
}
