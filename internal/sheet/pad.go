package sheet

import (
	"errors"

	"tablee/internal/game"
)

// Refusal puts a mistake in a typed text into the form in which the API refuses it. Any other error is left alone.
func Refusal(code game.Code, err error) error {
	mistake, typed := errors.AsType[*Error](err)
	if !typed {
		return err
	}
	return game.Errorf(code, "%v", mistake).With(game.Args{"line": mistake.Line, "fault": mistake.Kind})
}

// OnPad is [Refusal] for one of the sheets of a score pad.
func OnPad(side int, err error) error {
	refusal, ok := errors.AsType[*game.Error](Refusal("bad-sheet", err))
	if !ok {
		return err
	}
	refusal.Args["side"] = side
	return game.Errorf(refusal.Code, "sheet %d: %s", side+1, refusal.Reason).With(refusal.Args)
}

// CheckPad refuses a pad with no sheet, or with more than the game has sides.
func CheckPad(sheets [][]byte, most int) error {
	if len(sheets) == 0 || len(sheets) > most {
		return game.Errorf("player-count", "a pad of this game takes 1 to %d sheets, not %d", most, len(sheets))
	}
	return nil
}
