package history

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"tablee/internal/ai/bot"
	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/table"
	"tablee/internal/usertext"
)

// Quota bounds one guest's imports.
type Quota struct {
	Tables int
	Bytes  int // as they are stored, compressed
}

// ImportQuota leaves room for the longest table several times over.
var ImportQuota = Quota{Tables: 500, Bytes: 32 << 20}

// Import keeps a record as a finished table of the guest's, at which nobody has a seat. It refuses a record of which
// any step could not be shown, and keeps only what the game itself would have written.
func (h *History) Import(ctx context.Context, guest table.GuestID, file *record.File) (table.ID, error) {
	_, setup, err := h.Tables.Games.Setup(file.Setup)
	if err != nil {
		return "", err
	}
	id := h.Tables.IDPrefix + live.NewID()
	t := &table.Table{ID: id, Setup: setup, Host: guest, Status: table.Over, Origin: table.Imported, Result: file.Result}
	t.Created, t.Updated, t.Progress.Marks.Hinted = time.Now(), time.Now(), file.Hinted&setup.Seats()
	if t.Seats, err = seatsOf(file.Seats); err != nil {
		return "", record.Damaged("%v", err)
	}
	err = h.Store.Import(ctx, t, func(yield func(table.Step, error) bool) {
		var last loaded
		for step, err := range mapSteps(file.All(), func(step record.Step) (loaded, error) { return h.checkStep(ctx, setup, step) }) {
			if err != nil {
				yield(table.Step{}, err)
				return
			}
			t.Seq++
			last, t.Progress.Marks, t.Progress.Abandoned = step, t.Progress.Marks.After(step.Step), step.Kind == record.Abandon
			state := step.match.State
			if !yield(table.Step{Step: renumbered(step.Step, t.Seq), ToAct: state.ToAct(), Turn: state.Turn().Number, At: t.Created}, nil) {
				return
			}
		}
		if err := checkResult(t, last); err != nil {
			refusal := record.Damaged("%v", err)
			if errors.Is(err, errUnfinished) {
				refusal.Args = game.Args{"fault": "unfinished"}
			}
			yield(table.Step{}, refusal)
		}
	}, ImportQuota)
	if errors.Is(err, dberr.ErrConflict) {
		err = game.Errorf("too-many-imports", "your imported games have reached the limit of %d games or %d MB",
			ImportQuota.Tables, ImportQuota.Bytes>>20).With(game.Args{"limit": ImportQuota.Tables, "megabytes": ImportQuota.Bytes >> 20})
	}
	return t.ID, err
}

// renumbered counts a step from the deal, which need not have been its table's first step.
func renumbered(step record.Step, seq record.Seq) record.Step {
	if step.Undoes -= step.Seq - seq; !step.Kind.Rewinds() && (step.Kind != record.Propose || step.Undoes < 1) {
		step.Undoes = 0
	}
	if step.Seq = seq; seq == 1 {
		step.Seat, step.Topic = game.Spectator, ""
	}
	return step
}

func seatsOf(players []record.Player) (seats table.Seating, err error) {
	for seat, player := range players {
		o := table.Occupant{Kind: table.Human}
		if player.Bot != "" {
			o = table.Occupant{Kind: table.Bot, Bot: strings.TrimSpace(player.Bot)}
			_, err = bot.Parse(player.Bot)
		} else if usertext.Visible(player.Name) {
			o.Name, err = usertext.Name(player.Name)
		}
		if err != nil {
			return nil, fmt.Errorf("seat %d: %w", seat, err)
		}
		seats = append(seats, o)
	}
	return seats, nil
}

// checkStep loads a step's position, and writes that and its events again as the game does.
func (h *History) checkStep(ctx context.Context, setup game.Setup, step record.Step) (loaded, error) {
	match, err := h.Tables.Games.LoadWith(setup.Content, *step.Position)
	if refusal, ok := errors.AsType[*game.Error](err); ctx.Err() != nil || ok && refusal.Code == "position-version" {
		return loaded{}, cmp.Or(ctx.Err(), err)
	}
	if err == nil && (len(step.Move) > 2*game.MaxStepText || step.Kind == record.Move && step.Move == "") {
		err = errors.New("its move is empty, or longer than any")
	}
	if err == nil {
		step.Events, err = record.CleanEvents(step.Events, match.Game)
	}
	if err != nil {
		return loaded{}, record.DamagedAt(step.Seq, "step %d: %v", step.Seq, err)
	}
	step.Position = match.StepPosition()
	return loaded{step, match}, nil
}

// checkResult wants a result that fits the last position. Its figures stand, since a rule may have been corrected since.
func checkResult(t *table.Table, last loaded) error {
	today, result := game.ResultOf(last.match.State), t.Result
	switch {
	case result == nil && today != nil:
		return errors.New("its game is over, but it has no result")
	case result == nil && !t.Progress.Abandoned:
		return errUnfinished
	case result == nil:
		return nil
	case today == nil && !last.Damaged:
		return errors.New("it has a result, but its steps stop before the end of the game")
	}
	sides := len(last.match.State.Scores())
	noSuchSeat := slices.ContainsFunc(result.Winners, func(seat game.Seat) bool { return !t.Setup.Seats().Has(seat) })
	if noSuchSeat || result.Winners == nil || len(result.Winners) > sides || len(result.Scores) != sides ||
		result.Places != nil && len(result.Places) != sides {
		return errors.New("its result does not fit its seats")
	}
	return nil
}

var errUnfinished = errors.New("its steps stop before the end of the game, which was not abandoned")
