package record

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"

	"github.com/klauspost/compress/gzip"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tablee/internal/game"
	"tablee/internal/sheet"
)

const (
	// maxValue bounds one step or other member, as it is written.
	maxValue = 2 * game.MaxStateSize
	// maxMembers is more than any version of the format has.
	maxMembers = 16
	// maxCompressed bounds the memory that the steps take while a record is being read. Real ones shrink thirtyfold.
	maxCompressed = 16 << 20
)

// File is a record whose steps are decoded one at a time, so that a long one never stands whole in memory.
type File struct {
	// Record has all but the steps.
	Record
	// compressed holds the steps' text, since they may come before the members that say how to read them.
	compressed bytes.Buffer
}

// Read reads a record as an editor may have saved it, or as gzip packed it. It stops early if ctx ends.
func Read(ctx context.Context, source io.Reader) (*File, error) {
	text := bufio.NewReader(source)
	source = text
	if start, _ := text.Peek(2); bytes.Equal(start, []byte{0x1f, 0x8b}) {
		var err error
		if source, err = gzip.NewReader(text); err != nil {
			return nil, Damaged("it cannot be unpacked: %v", err).With(foreign)
		}
	}
	whole := &io.LimitedReader{R: source, N: MaxSize}
	r := jsonReader{ctx: ctx, value: &io.LimitedReader{R: transform.NewReader(whole, unicode.BOMOverride(transform.Nop)), N: maxValue}}
	r.Decoder = json.NewDecoder(r.value)
	f := new(File)
	members, err := r.members(&f.compressed)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case errors.Is(err, errTooLarge), err != nil && (whole.N <= 0 || r.value.N <= 0):
		return nil, errTooLarge
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return nil, Damaged("it is cut short").With(game.Args{"fault": "cut"})
	case err != nil:
		return nil, Damaged("it cannot be read as a JSON object: %v", err).With(foreign)
	}
	return f, f.readMembers(members)
}

var errTooLarge = game.Errorf("too-large", "the record is larger than any game: the limits are %d steps, %d KB a step and %d MB in all",
	MaxSteps, maxValue>>10, MaxSize>>20)

// jsonReader reads a JSON object one value at a time.
type jsonReader struct {
	*json.Decoder
	ctx   context.Context
	value *io.LimitedReader
}

func (r jsonReader) next() (text json.RawMessage, err error) {
	err = cmp.Or(r.ctx.Err(), r.Decode(&text))
	if err == nil {
		r.value.N = maxValue
	}
	return json.RawMessage(sheet.Decode(text)), err
}

func (r jsonReader) expect(delimiter json.Delim) error {
	token, err := r.Token()
	if err == nil && token != delimiter {
		err = fmt.Errorf("%v is expected at byte %d", delimiter, r.InputOffset())
	}
	return err
}

// members returns all of them but the steps, which it compresses.
func (r jsonReader) members(steps *bytes.Buffer) (map[string]json.RawMessage, error) {
	members, err := map[string]json.RawMessage{}, r.expect('{')
	for count := 0; err == nil && r.More(); count++ {
		var token json.Token
		token, err = r.Token()
		switch name, _ := token.(string); {
		case count > maxMembers:
			err = errTooLarge
		case err == nil && name == "steps":
			err = r.steps(steps)
		case err == nil:
			members[name], err = r.next()
		}
	}
	if err = cmp.Or(err, r.expect('}')); err != nil {
		return nil, err
	}
	if _, err := r.Token(); !errors.Is(err, io.EOF) {
		return nil, cmp.Or(err, errors.New("there is text after it"))
	}
	return members, nil
}

func (r jsonReader) steps(into *bytes.Buffer) error {
	const rewinds = 1000 // the steps that an operator may add to a table that has reached its limit
	into.Reset()
	packer, err := gzip.NewWriter(into), r.expect('[')
	for count := Seq(0); err == nil && r.More(); count++ {
		if count > MaxSteps+rewinds || into.Len() > maxCompressed {
			return errTooLarge
		}
		var step json.RawMessage
		if step, err = r.next(); err == nil {
			_, err = packer.Write(append(step, '\n'))
		}
	}
	return cmp.Or(err, r.expect(']'), packer.Close())
}

func (f *File) readMembers(members map[string]json.RawMessage) error {
	if string(members["format"]) != strconv.Quote(Format) {
		return Damaged(`its "format" is not %q`, Format).With(foreign)
	}
	// The version comes first: a newer record may have members that this version does not know.
	if version, err := strconv.ParseFloat(string(members["version"]), 64); err == nil && version > Version {
		return game.Errorf("record-version", "the record has format version %v, and this Tablée reads versions 1 to %d", version, Version)
	}
	switch err := game.Decode(compact(members), &f.Record); {
	case err != nil:
		return Damaged("%v", err)
	case f.Version < 1:
		return Damaged("it has no format version")
	case f.Players < 1 || f.Players > game.MaxSeats || len(f.Seats) != f.Players:
		return Damaged("it names %d seats for %d players", len(f.Seats), f.Players)
	}
	return nil
}

// All yields the steps, and stops with an error at the first that is out of place. It does not load their positions.
func (f *File) All() iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		text, err := gzip.NewReader(bytes.NewReader(f.compressed.Bytes()))
		decoder := json.NewDecoder(text)
		if err != nil || !decoder.More() {
			yield(Step{}, errNoStart)
			return
		}
		for first, i := Seq(0), Seq(0); decoder.More(); i++ {
			var raw json.RawMessage
			var step Step
			if err = decoder.Decode(&raw); err == nil {
				err = game.Decode(raw, &step)
			}
			if i == 0 {
				first = step.Seq
			}
			if err != nil {
				err = DamagedAt(first+i, "step %d: %v", first+i, err)
			} else {
				err = f.check(step, first, first+i)
			}
			if !yield(step, err) || err != nil {
				return
			}
		}
	}
}

var errNoStart error = Damaged("its first step is not the start")

func (r *Record) check(step Step, first, expected Seq) error {
	unseated := step.Kind.ByServer() || step.Kind == Abandon && step.Seat == game.Spectator // the host of a game between bots
	switch {
	case expected == first && step.Kind != Start:
		return errNoStart
	case step.Seq != expected:
		return Damaged("step %d stands where step %d should", step.Seq, expected).
			With(game.Args{"fault": "order", "found": step.Seq, "step": expected})
	case step.Position == nil:
		return DamagedAt(step.Seq, "step %d has no position", step.Seq)
	case !step.Position.AgreesWith(r.Setup):
		return DamagedAt(step.Seq, "the position of step %d belongs to another game", step.Seq)
	case expected == first:
	case step.Kind != Move && !step.Kind.Rewinds() && !step.Kind.KeepsPosition():
		return DamagedAt(step.Seq, "step %d is of the kind %s, which no game has after its start",
			step.Seq, game.Quote(string(step.Kind)))
	case (step.Kind == Propose || step.Kind == Accept || step.Kind == Decline) != slices.Contains(Topics, step.Topic):
		return DamagedAt(step.Seq, "step %d cannot have the topic %s", step.Seq, game.Quote(string(step.Topic)))
	case unseated && step.Seat != game.Spectator:
		return DamagedAt(step.Seq, "step %d is of a kind that no seat plays", step.Seq)
	case !unseated && !r.Setup.Seats().Has(step.Seat):
		return DamagedAt(step.Seq, "step %d is played by seat %d, which does not exist", step.Seq, step.Seat)
	case step.Kind.Rewinds() && (step.Undoes <= first || step.Undoes >= step.Seq):
		return DamagedAt(step.Seq, "step %d undoes step %d, which is not an earlier move", step.Seq, step.Undoes)
	}
	return nil
}

// Parse reads a whole record into memory.
func Parse(source io.Reader) (*Record, error) {
	f, err := Read(context.Background(), source)
	if err != nil {
		return nil, err
	}
	f.Steps, err = Collect(f.All())
	return &f.Record, err
}

// Collect reads steps to their end, or to the first error.
func Collect[S any](steps iter.Seq2[S, error]) (all []S, err error) {
	for step, err := range steps {
		if err != nil {
			return all, err
		}
		all = append(all, step)
	}
	return all, nil
}

// Damaged refuses a record, with the reason.
func Damaged(format string, args ...any) *game.Error {
	return game.Errorf("bad-record", "not a usable record: "+format, args...)
}

// DamagedAt refuses a record for one of its steps, which the args name.
func DamagedAt(step Seq, format string, args ...any) error {
	return Damaged(format, args...).With(game.Args{"fault": "step", "step": step})
}

// foreign is the args of a file that is no record at all.
var foreign = game.Args{"fault": "foreign"}
