package study

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"

	"github.com/klauspost/compress/gzip"

	"tablee/internal/eventloop"
	"tablee/internal/game"
)

// Code is a whole study as text that fits in a link, for a device that has no server to keep it on.
type Code string

const (
	// MaxCode is the longest code, in characters.
	MaxCode = 60_000
	// maxCodeText bounds a code once it is unpacked, in bytes.
	maxCodeText = 1 << 20
)

var (
	errLongCode = game.Errorf("study-too-long", "the study does not fit in a link; send it as a file")
	errBadCode  = game.Errorf("bad-study-code", "the code of this study is cut short or damaged")
)

// coded is what a code holds, as JSON compressed with gzip, in base64. It is a stored format, of the study's version.
type coded struct {
	Study
	Steps []codedStep `json:"steps"`
}

// codedStep leaves out all that its place in the list, or playing its move, gives back.
type codedStep struct {
	// Skip is how many steps lie between its parent and itself.
	Skip       int         `json:"skip,omitempty"`
	Seat       game.Seat   `json:"seat,omitempty"`
	Move       string      `json:"move,omitempty"`
	Note       string      `json:"note,omitempty"`
	Played     bool        `json:"played,omitempty"`
	DealtFor   *game.Seat  `json:"dealt_for,omitempty"`
	Transition *Transition `json:"transition,omitempty"`
}

// Encode gives the code of a study that [Parse] has read. A code numbers its steps from 1, so Encode also gives the new id of
// the step that the link is to show. That step keeps its position, which a corrected rule then cannot change.
func Encode(ctx context.Context, games game.Library, s Study, shown StepID) (Code, StepID, error) {
	short, places := coded{Study: s}, map[StepID]int{}
	for i, step := range s.Steps {
		if eventloop.Yield(); ctx.Err() != nil {
			return "", 0, ctx.Err()
		}
		next := codedStep{Note: step.Note, Played: step.Played, DealtFor: step.DealtFor, Transition: &step.Transition}
		if places[step.ID] = i; i > 0 {
			next.Skip = i - 1 - places[step.Parent]
			replayed, err := replay(games, s.Content, s.Steps[places[step.Parent]], step)
			if err == nil && step.ID != shown && bytes.Equal(replayed.Position.State, step.Position.State) {
				next.Seat, next.Move, next.Transition = step.Seat, step.Move, nil
			}
		}
		short.Steps = append(short.Steps, next)
	}
	text, err := json.Marshal(short)
	code := Code(base64.RawURLEncoding.EncodeToString(compress(text)))
	if err == nil && (len(text) > maxCodeText || len(code) > MaxCode) {
		err = errLongCode
	}
	return code, StepID(places[shown] + 1), err
}

// replay plays a step's move on its parent, as the analysis board did.
func replay(games game.Library, content game.Content, parent, step StudyStep) (Transition, error) {
	dealtFor := step.DealtFor
	if dealtFor != nil && parent.DealtFor != nil && *dealtFor == *parent.DealtFor {
		dealtFor = nil
	}
	parent.Position.Content = content
	at, err := Open(games, parent.Position, step.Seat, dealtFor)
	if err != nil {
		return Transition{}, err
	}
	return at.Play(step.Move)
}

// Decode reads a code, and checks its study as [Parse] does.
func Decode(ctx context.Context, games game.Library, code Code) (Study, error) {
	short, err := code.unpack()
	switch {
	case short.Version > Version:
		return Study{}, errNewer(short.Version)
	case err != nil || len(short.Steps) > MaxSteps:
		return Study{}, errBadCode
	}
	s, size := short.Study, 0
	for i, next := range short.Steps {
		eventloop.Yield()
		step, err := next.expand(games, s, StepID(i+1))
		if err != nil {
			err = newerOr(err, errBadCode)
		} else if size += len(step.Position.State); size > MaxSize {
			err = errTooLarge
		}
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return Study{}, err
		}
		s.Steps = append(s.Steps, step)
	}
	text, err := json.Marshal(s)
	if err == nil {
		s, err = Parse(ctx, games, text)
	}
	if err != nil {
		return Study{}, cmp.Or(ctx.Err(), newerOr(err, errBadCode))
	}
	return s, nil
}

func (c Code) unpack() (short coded, err error) {
	packed, err := base64.RawURLEncoding.DecodeString(string(c))
	if err != nil {
		return short, err
	}
	source, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return short, err
	}
	text, err := io.ReadAll(io.LimitReader(source, maxCodeText+1))
	if err != nil {
		return short, err
	}
	return short, json.Unmarshal(text, &short)
}

// expand gives the step that follows those of a study.
func (c codedStep) expand(games game.Library, s Study, id StepID) (step StudyStep, err error) {
	step = StudyStep{ID: id, Parent: id - 1 - StepID(c.Skip), Note: c.Note, Played: c.Played, DealtFor: c.DealtFor}
	switch {
	case c.Transition != nil:
		step.Transition = *c.Transition
	case step.Parent < 1 || step.Parent >= id:
		err = errors.New("a move has no parent")
	default:
		step.Seat, step.Move = c.Seat, c.Move
		step.Transition, err = replay(games, s.Content, s.Steps[step.Parent-1], step)
	}
	return step, err
}
