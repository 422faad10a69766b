package gametest

import (
	"errors"
	"fmt"

	"tablee/internal/game"
)

// These serve the tests of single rules, which each game sets up in its own notation.

// Situation gives the position and a seat's legal moves, for a test that has failed.
func Situation(s game.State, seat game.Seat) string {
	return fmt.Sprintf("position: %s\nlegal: %q", saved(s), game.MoveNames(s, seat))
}

// CheckRefused checks that a move is refused with this code and rule, and with the valid choices.
func CheckRefused(s game.State, seat game.Seat, move string, code game.Code, rule game.RuleID) error {
	_, err := game.Play(s, seat, move)
	if refusal, ok := errors.AsType[*game.Error](err); !ok || refusal.Code != code || refusal.Rule != rule || len(refusal.Choices) == 0 {
		return fmt.Errorf("%q: got %s, want %s (%s) with the valid choices", move, fmt.Sprint(err), code, rule)
	}
	return nil
}
