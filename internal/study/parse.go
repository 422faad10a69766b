package study

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/klauspost/compress/gzip"

	"tablee/internal/ai/bot"
	"tablee/internal/eventloop"
	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/sheet"
	"tablee/internal/usertext"
)

// maxPart bounds one step, and all that is not a step. Decoded, a list of empty objects takes many times its size.
const maxPart = 2 * game.MaxStateSize

var errTooLarge = game.Errorf("too-large", "a study has at most %d steps and %d MB", MaxSteps, MaxSize>>20)

func errNewer(version int) error {
	return game.Errorf("study-version", "the study has format version %d, and this Tablée reads up to %d", version, Version)
}

// refuse refuses a file. The fault is a stable code, for a client to put into words.
func refuse(fault, format string, args ...any) *game.Error {
	return game.Errorf("bad-study", "this is no study that can be opened: "+format, args...).With(game.Args{"fault": fault})
}

// ReadAll receives a file for [Parse].
func ReadAll(source io.Reader) ([]byte, error) {
	file, err := io.ReadAll(io.LimitReader(source, MaxSize+1))
	if len(file) > MaxSize {
		return nil, errTooLarge
	}
	if err != nil {
		return nil, refuse("cut", "it stops short: %v", err)
	}
	return file, nil
}

// Parse reads a study or a lone position, which gzip may have packed. It refuses a study of which any step could not be
// shown, and keeps only what Tablée itself would have written. It plays no move, so a corrected rule breaks no study.
func Parse(ctx context.Context, games game.Library, file []byte) (Study, error) {
	text, err := unpack(file)
	if err != nil {
		return Study{}, err
	}
	var outline struct {
		Format       string
		Version      int
		Steps, State json.RawMessage
	}
	err = json.Unmarshal(text, &outline)
	switch {
	case outline.Format == record.Format:
		return Study{}, refuse("record", "it is a game's record")
	case outline.Format == Format && outline.Version > Version:
		return Study{}, errNewer(outline.Version)
	case err != nil && bytes.Contains(text[:min(len(text), 100)], []byte(Format)):
		return Study{}, refuse("cut", "%v", err)
	case err != nil, outline.Format != Format && outline.State == nil:
		return Study{}, refuse("foreign", "it is neither a study nor a position")
	case len(text)-len(outline.Steps) > maxPart:
		return Study{}, errTooLarge
	case outline.Format != Format:
		return parsePosition(games, text)
	}
	return parseStudy(ctx, games, text)
}

func unpack(file []byte) ([]byte, error) {
	if bytes.HasPrefix(file, []byte{0x1f, 0x8b}) {
		packed, err := gzip.NewReader(bytes.NewReader(file))
		if err != nil {
			return nil, refuse("cut", "it cannot be unpacked: %v", err)
		}
		if file, err = ReadAll(packed); err != nil {
			return nil, err
		}
	}
	return ReadAll(sheet.NewReader(file))
}

func parsePosition(games game.Library, text []byte) (Study, error) {
	var position game.Position
	if err := json.Unmarshal(text, &position); err != nil {
		return Study{}, refuse("position", "%v", err)
	}
	match, err := games.Load(position)
	if err != nil {
		return Study{}, newerOr(err, refuse("position", "%v", err))
	}
	return startingAt(match, make([]record.Player, match.Setup.Players)), nil
}

// newerOr keeps an error that says to upgrade Tablée, and replaces any other.
func newerOr(err, other error) error {
	if refusal, ok := errors.AsType[*game.Error](err); ok && refusal.Code == "position-version" {
		return err
	}
	return other
}

func parseStudy(ctx context.Context, games game.Library, text []byte) (Study, error) {
	var file struct {
		Study
		Steps json.RawMessage `json:"steps"`
	}
	if err := json.Unmarshal(text, &file); err != nil || file.Version < 1 {
		return Study{}, refuse("damaged", "its head cannot be read")
	}
	s, err := checkHead(games, file.Study)
	if err != nil {
		return Study{}, err
	}
	list, met := json.NewDecoder(bytes.NewReader(file.Steps)), map[StepID]bool{}
	if open, _ := list.Token(); open != json.Delim('[') || !list.More() {
		return Study{}, refuse("damaged", "it has no step")
	}
	for list.More() {
		eventloop.Yield()
		var raw json.RawMessage
		if _ = list.Decode(&raw); len(s.Steps) == MaxSteps || len(raw) > maxPart { // the whole is known to be JSON
			return Study{}, errTooLarge
		}
		step, err := checkStep(games, s.Setup, raw, met)
		if err != nil {
			err = newerOr(err, refuse("damaged", "its step %d: %v", len(s.Steps)+1, err))
		}
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return Study{}, err
		}
		s.Steps, met[step.ID] = append(s.Steps, step), true
	}
	return s, nil
}

func checkHead(games game.Library, head Study) (Study, error) {
	_, setup, err := games.Setup(head.Setup)
	if err != nil || len(head.Seats) != head.Players {
		return Study{}, refuse("damaged", "its game cannot be set up: %v", cmp.Or(err, errors.New("it lacks a seat")))
	}
	s := empty(setup, head.Seats)
	s.Title, err = optionalLine(head.Title, "title", MaxTitle)
	for i := 0; err == nil && i < len(s.Seats); i++ {
		player := &s.Seats[i]
		if player.Name, err = optionalLine(player.Name, "name", usertext.MaxName); err == nil && player.Bot != "" {
			_, err = bot.Parse(player.Bot)
		}
	}
	if err != nil {
		return Study{}, refuse("damaged", "%v", err)
	}
	return s, nil
}

func optionalLine(text, noun string, longest int) (string, error) {
	if !usertext.Visible(text) {
		return "", nil
	}
	return usertext.Line(text, noun, longest)
}

// cleanNote cleans each line of a note, and drops the blank ones.
func cleanNote(note string) (string, error) {
	var lines []string
	for typed := range strings.Lines(note) {
		line, err := optionalLine(typed, "note", MaxNote)
		if err != nil {
			return "", err
		}
		if line != "" {
			lines = append(lines, line)
		}
	}
	if note = strings.Join(lines, "\n"); utf8.RuneCountInString(note) > MaxNote {
		return "", fmt.Errorf("its note has over %d characters", MaxNote)
	}
	return note, nil
}

// checkStep reads a step that follows those already met, and writes its position and events again as the game does.
func checkStep(games game.Library, setup game.Setup, raw []byte, met map[StepID]bool) (step StudyStep, err error) {
	if err := json.Unmarshal(raw, &step); err != nil {
		return step, err
	}
	start, seats := len(met) == 0, setup.Seats()
	switch {
	case step.ID < 1 || step.ID > 1<<31-1 || met[step.ID]:
		return step, errors.New("its id is missing, too large or taken")
	case start && step.Parent != 0, !start && !met[step.Parent]:
		return step, errors.New("its parent does not come before it")
	case !start && !seats.Has(step.Seat), step.DealtFor != nil && !seats.Has(*step.DealtFor):
		return step, errors.New("it names a seat that the game lacks")
	case len(step.Move) > 2*game.MaxStepText || !step.Position.AgreesWith(setup):
		return step, errors.New("its move is longer than any, or its position is of another game")
	case start:
		step.Seat, step.Move = game.Spectator, ""
	}
	match, err := games.LoadWith(setup.Content, step.Position)
	if err != nil {
		return step, err
	}
	events, err := record.CleanEvents(step.Events, match.Game)
	if err == nil {
		step.Note, err = cleanNote(step.Note)
	}
	step.Transition = transitionTo(match, step.Seat, step.Move, events)
	return step, err
}
