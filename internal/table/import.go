package table

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
	"tablee/internal/record"
)

// Import keeps a record as a finished table of the guest's, at which nobody has
// a seat. It refuses a record of which any step could not be shown.
func (s *Service) Import(ctx context.Context, guest Guest, rec *record.Record) (Update, error) {
	_, setup, err := s.Games.Setup(rec.Setup)
	if err != nil {
		return Update{}, err
	}
	t := newTable(guest, setup)
	t.Status, t.Origin, t.Result = Over, Imported, rec.Result
	if t.Seats, err = occupantsOf(rec); err != nil {
		return Update{}, record.Damaged("%v", err)
	}
	var (
		steps []Step
		match game.Match
	)
	for _, step := range rec.Steps {
		if match, err = s.readable(setup, step); err != nil {
			if refusal, ok := errors.AsType[*game.Error](err); ok && refusal.Code == "position-version" {
				return Update{}, err
			}
			return Update{}, record.Damaged("step %d: %v", step.Seq, err)
		}
		step = renumbered(step, rec.Steps[0].Seq)
		t.Course.Marks, t.Course.Abandoned = t.Course.Marks.After(step), step.Kind == record.Abandon
		steps = append(steps, Step{Step: step, ToAct: match.State.ToAct(), Turn: match.State.Turn().Number, At: t.Created})
	}
	if err := checkResult(rec.Result, match); err != nil {
		return Update{}, record.Damaged("%v", err)
	}
	if rec.Result == nil && !t.Course.Abandoned {
		return Update{}, record.Damaged("its steps stop before the end of the game, which was not abandoned")
	}
	t.Seq = record.Seq(len(steps))
	if err := s.Store.Create(ctx, t, steps); err != nil {
		return Update{}, err
	}
	return s.Get(ctx, t.ID, Caller{Guest: guest.ID})
}

// renumbered counts a step from the deal, which need not have been its table's first.
func renumbered(step record.Step, first record.Seq) record.Step {
	if step.Seq -= first - 1; step.Seq == 1 {
		step.Seat, step.Topic = game.Spectator, ""
	}
	if step.Undoes -= first - 1; !step.Kind.Rewinds() && (step.Kind != record.Propose || step.Undoes < 1) {
		step.Undoes = 0
	}
	if step.Events == nil {
		step.Events = []game.Entry{}
	}
	return step
}

func occupantsOf(rec *record.Record) (seats []Occupant, err error) {
	for seat, player := range rec.Seats {
		o := Occupant{Kind: Human}
		if player.Bot != "" {
			o = Occupant{Kind: Bot, Bot: player.Bot}
			_, err = bot.Parse(player.Bot)
		} else if player.Name != "" {
			o.Name, err = CleanName(player.Name)
		}
		if err != nil {
			return nil, fmt.Errorf("seat %d: %w", seat, err)
		}
		seats = append(seats, o)
	}
	return seats, nil
}

// readable loads a step's position, and checks that its events are the game's.
func (s *Service) readable(setup game.Setup, step record.Step) (game.Match, error) {
	match, err := s.Games.LoadWith(setup.Content, *step.Position)
	if err != nil {
		return match, err
	}
	if len(step.Move) > game.MaxStepText || step.Kind == record.Move && step.Move == "" {
		return match, fmt.Errorf("its move is empty, or longer than %d bytes", game.MaxStepText)
	}
	known := match.Game.Shapes.Events
	for i, entry := range step.Events {
		forms := []json.RawMessage{entry.Public}
		if entry.Secret != nil || entry.SeenBy != 0 {
			forms = append(forms, entry.Secret)
		}
		for _, form := range forms {
			if err := checkEvent(form, known); err != nil {
				return match, fmt.Errorf("its event %d %w", i+1, err)
			}
		}
	}
	return match, nil
}

// checkEvent wants a kind of event that the game has, with each member that is never left out.
func checkEvent(form json.RawMessage, known []game.Event) error {
	var members map[string]any
	_ = json.Unmarshal(form, &members) // anything but an object has no type
	kind := slices.IndexFunc(known, func(e game.Event) bool { return members["type"] == string(e.Type()) })
	if kind < 0 {
		return errors.New("is none that this game has")
	}
	for _, field := range reflect.VisibleFields(reflect.TypeOf(known[kind])) {
		name, omission, _ := strings.Cut(field.Tag.Get("json"), ",")
		if _, present := members[name]; !present && name != "" && name != "-" && omission == "" {
			return fmt.Errorf("lacks its %q", name)
		}
	}
	return nil
}

// checkResult wants a result of the last position's shape. Its figures stand, since a rule may have been corrected since.
func checkResult(result *game.Result, last game.Match) error {
	switch today := game.ResultOf(last.State); {
	case today == nil && result == nil:
		return nil
	case today == nil:
		return errors.New("it has a result, but its steps stop before the end of the game")
	case result == nil:
		return errors.New("its game is over, but it has no result")
	case len(result.Scores) != len(today.Scores), result.Winners == nil,
		slices.ContainsFunc(result.Winners, func(seat game.Seat) bool { return !last.Setup.Seats().Has(seat) }):
		return errors.New("its result does not fit its seats")
	}
	return nil
}
