package coach

import (
	"context"
	"reflect"
	"slices"

	"tablee/internal/game"
)

// Grade is what the coach makes of a guess at a better move.
type Grade string

// The grades.
const (
	// Unfinished is for the start of an action, which is judged once it is whole.
	Unfinished Grade = "unfinished"
	AsGood     Grade = "as-good"
	Worse      Grade = "worse"
)

// GradeGuess compares a guess with the two moves of a mistake. It is as good as the better one if a review would not
// fault it, and it is nearer to that move than to the one played. Its search is seeded and counts iterations, so a
// phone gives the same grade as a server.
func GradeGuess(ctx context.Context, s game.State, seat game.Seat, guess, better, played string) (Grade, error) {
	var plans [3]game.Plan
	for i, text := range []string{guess, better, played} {
		var err error
		if plans[i], err = game.PlanOf(s, seat, text); err != nil {
			return "", err
		}
	}
	return newReviewer(1).grade(ctx, s, seat, plans[0], plans[1], plans[2])
}

func (r *reviewer) grade(ctx context.Context, s game.State, seat game.Seat, guess, better, played game.Plan) (Grade, error) {
	switch {
	case guess == better:
		return AsGood, nil
	case guess == played:
		return Worse, nil
	case r.goesOn(s, seat, guess, hasPrefix(better, guess) && hasPrefix(played, guess)):
		return Unfinished, nil
	case leadAlike(s, seat, guess, better):
		return AsGood, nil
	case leadAlike(s, seat, guess, played):
		return Worse, nil
	}
	var gaps, costs []float64
	for range trials {
		chances := r.comparer.WinChances(ctx, s, seat, better, guess, played)
		if ctx.Err() != nil { // a trial that was cut short is unfair to the last plans
			break
		}
		gaps, costs = append(gaps, chances[0]-chances[1]), append(costs, chances[0]-chances[2])
	}
	if len(gaps) == 0 {
		return "", game.Errorf("busy", "the coach had no time to judge this move; ask again in a moment")
	}
	if mean(gaps) < min(minCost, max(mean(costs), minCost)/2) {
		return AsGood, nil
	}
	return Worse, nil
}

// leadAlike reports whether two plans that reveal nothing lead to the same position, as two paths to one square do.
func leadAlike(s game.State, seat game.Seat, a, b game.Plan) bool {
	first, _ := game.Play(s, seat, game.Names(s, a.Moves())) // PlanOf has accepted both
	second, _ := game.Play(s, seat, game.Names(s, b.Moves()))
	return first.Finality != game.Revealing && reflect.DeepEqual(first.State.Save(), second.State.Save())
}

// goesOn reports whether the seat has more to decide before a guess can be judged. One that both moves start with
// has not yet reached the choice.
func (r *reviewer) goesOn(s game.State, seat game.Seat, guess game.Plan, shared bool) bool {
	after, _ := game.Play(s, seat, game.Names(s, guess.Moves())) // PlanOf has accepted it
	if after.Finality.Final() || after.State.ToAct() != s.ToAct() || len(guess.Moves()) == game.MaxPlan {
		return false
	}
	return shared || !isWhole(after.State, guess, r.ranker.Candidates(s, seat))
}

// isWhole reports whether some moves, which led to a state, make an action that a search can rate.
func isWhole(after game.State, moves game.Plan, options []game.Plan) bool {
	quiet := after.Heuristics().IsQuiet(after)
	return quiet || slices.ContainsFunc(options, func(option game.Plan) bool { return hasPrefix(moves, option) })
}
