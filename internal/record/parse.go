package record

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"io"
	"slices"
	"strconv"

	"tablee/internal/game"
	"tablee/internal/sheet"
)

// maxParts is three times what a real record of the largest size has. Two bytes
// of text can become a whole step in memory, so the size alone is no bound.
const maxParts = 1_000_000

// Parse reads a record as an editor may have saved it, or as gzip packed it, and
// checks its frame. Its positions are checked only when they are loaded.
func Parse(raw []byte) (*Record, error) {
	raw, err := unpack(raw)
	if err != nil {
		return nil, err
	}
	text := []byte(sheet.Decode(raw))
	if start := bytes.TrimSpace(text); !bytes.HasPrefix(start, []byte("{")) || !json.Valid(text) {
		return nil, Damaged("it is not a JSON object: %v", game.Decode(text, new(struct{})))
	}
	var head struct{ Format, Version json.RawMessage }
	_ = json.Unmarshal(text, &head) // it is an object
	if string(head.Format) != strconv.Quote(Format) {
		return nil, Damaged(`its "format" is not %q`, Format)
	}
	// The version comes first: a newer record may have members that this version does not know.
	if version, err := strconv.ParseFloat(string(head.Version), 64); err == nil && version > Version {
		return nil, game.Errorf("record-version", "the record has format version %v, and this Tablée reads versions 1 to %d", version, Version)
	}
	if parts(text) > maxParts {
		return nil, game.Errorf("too-large", "the record has more steps, events or members than any game")
	}
	var r Record
	if err := game.Decode(text, &r); err != nil {
		return nil, Damaged("%v", err)
	}
	return &r, r.check()
}

// parts counts the items of valid JSON, down to the depth at which a record leaves them to the game.
func parts(text []byte) (count int) {
	const deepest = 5
	depth, quoted := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '[', c == '{':
			depth++
		case c == ']', c == '}':
			depth--
		case c == ',' && depth <= deepest:
			count++
		}
	}
	return count
}

func unpack(raw []byte) ([]byte, error) {
	if len(raw) > MaxSize {
		return nil, Damaged("it is larger than the limit of %d MB", MaxSize>>20)
	}
	if !bytes.HasPrefix(raw, []byte{0x1f, 0x8b}) {
		return raw, nil
	}
	packed, err := gzip.NewReader(bytes.NewReader(raw))
	if err == nil {
		raw, err = io.ReadAll(io.LimitReader(packed, MaxSize+1))
	}
	switch {
	case err != nil:
		return nil, Damaged("it cannot be unpacked: %v", err)
	case len(raw) > MaxSize:
		return nil, game.Errorf("too-large", "unpacked, the record is larger than the limit of %d MB", MaxSize>>20)
	}
	return raw, nil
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
		case step.Kind.seatless() && step.Seat != game.Spectator:
			return Damaged("step %d is of a kind that no seat plays", step.Seq)
		case !step.Kind.seatless() && !r.Setup.Seats().Has(step.Seat):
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
