package record

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"

	"tablee/internal/game"
)

// Difference is the first step that today's rules would not have played as
// recorded.
type Difference struct {
	Step  Step
	Cause error
}

func (d *Difference) Error() string {
	what := string(d.Step.Kind)
	if d.Step.Kind == Move {
		what = game.Quote(d.Step.Move)
	}
	return fmt.Sprintf("step %d (%s) differs: %v", d.Step.Seq, what, d.Cause)
}

// Verify plays the record again from its first position under today's rules.
// It returns a [*Difference] for the first step that differs.
func (r *Record) Verify(games game.Library) error {
	states := make([]game.Match, len(r.Steps))
	for i, step := range r.Steps {
		recorded, err := games.LoadWith(r.Content, *step.Position)
		if err == nil && i > 0 && !step.Damaged && !r.Steps[i-1].Damaged {
			err = r.verifyStep(step, states[:i], recorded)
		}
		if err != nil {
			return &Difference{Step: step, Cause: err}
		}
		states[i] = recorded
	}
	today := game.ResultOf(states[len(states)-1].State)
	if today != nil && r.Result != nil {
		*today = today.RankLast(r.Result.Forfeited)
		if r.Result.Places == nil { // the first release recorded none
			today.Places = nil
		}
	}
	if !reflect.DeepEqual(today, r.Result) {
		cause := fmt.Errorf("the result is %s today, and was recorded as %s", compact(today), compact(r.Result))
		return &Difference{Step: r.Steps[len(r.Steps)-1], Cause: cause}
	}
	return nil
}

func (r *Record) verifyStep(step Step, earlier []game.Match, recorded game.Match) error {
	if step.Kind.Rewinds() {
		if restored := step.Undoes - 1 - r.Steps[0].Seq; !r.Steps[restored].Damaged && !samePosition(earlier[restored], recorded) {
			return fmt.Errorf("it does not restore the position before step %d", step.Undoes)
		}
		return nil
	}
	before := earlier[len(earlier)-1]
	if step.Kind.KeepsPosition() {
		if !samePosition(before, recorded) {
			return errors.New("it changes the position")
		}
		return nil
	}
	outcome, err := game.Play(before.State, step.Seat, step.Move)
	switch {
	case err != nil:
		return fmt.Errorf("the move is refused: %w", err)
	case !samePosition(before.At(outcome.State), recorded):
		return errors.New("the move leads to another position")
	case !sameJSON(outcome.Events, step.Events):
		return errors.New("the move gives other events")
	}
	return nil
}

func samePosition(a, b game.Match) bool {
	return bytes.Equal(a.Position().State, b.Position().State)
}

// sameJSON ignores spacing and the order of members, which editors change.
func sameJSON(a, b any) bool {
	var x, y any
	return json.Unmarshal(compact(a), &x) == nil && json.Unmarshal(compact(b), &y) == nil && reflect.DeepEqual(x, y)
}

func compact(value any) []byte {
	text, _ := json.Marshal(value) // only values that were read from or made for JSON
	return text
}
