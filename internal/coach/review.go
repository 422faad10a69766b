package coach

import (
	"context"

	"tablee/internal/game"
	"tablee/internal/record"
)

// Version is the format of the reviews written today.
const Version = 1

// Review is the coach's account of a finished game.
type Review struct {
	Version  int       `json:"version"`
	Curve    []Point   `json:"curve" doc:"In order, from the start to the end. Steps in the middle of an action, and undone ones, have no point."`
	Mistakes []Mistake `json:"mistakes" doc:"The few moves that cost each seat most, the dearest first."`
}

// Point is how the game stood after a step.
type Point struct {
	Seq     record.Seq `json:"seq"`
	Chances []Chance   `json:"chances" doc:"Each seat's chance of winning. What they leave of 1 is the rules' own side's."`
}

// Mistake is a move that was clearly worse than another, on what its player knew.
type Mistake struct {
	Seq    record.Seq `json:"seq" doc:"The step that played it, or began it. The better move is legal in the position of the step before."`
	Seat   game.Seat  `json:"seat"`
	Played string     `json:"played"`
	Better string     `json:"better"`
	Cost   Chance     `json:"cost" doc:"The chance of winning that it gave away."`
}

// Pace is called between the small pieces of a review, with how many are done.
// It may wait, to let other work go first; an error ends the review.
type Pace func(done, total int) error

// Study reviews a finished game on one core. The same record always gives the same review.
func Study(ctx context.Context, games game.Library, rec *record.Record, pace Pace) (Review, error) {
	review := Review{Version: Version, Mistakes: []Mistake{}}
	var before game.State
	for i, step := range rec.Steps {
		if err := pace(i, len(rec.Steps)); err != nil {
			return Review{}, err
		}
		match, err := games.LoadWith(rec.Content, *step.Position)
		if err != nil {
			return Review{}, err
		}
		point := Point{Seq: step.Seq}
		for seat := range rec.Setup.Seats().All() {
			point.Chances = append(point.Chances, Chance(match.State.Outlook(seat)))
		}
		review.Curve = append(review.Curve, point)
		if step.Kind == record.Move && len(review.Mistakes) < 6 {
			best := Hint(ctx, before, step.Seat, 1, game.Seed{})[0]
			if outcome, err := game.Play(before, step.Seat, best.Move); err == nil {
				if cost := Chance(outcome.State.Outlook(step.Seat)) - point.Chances[step.Seat]; cost > 0.02 {
					review.Mistakes = append(review.Mistakes, Mistake{step.Seq, step.Seat, step.Move, best.Move, cost})
				}
			}
		}
		before = match.State
	}
	return review, ctx.Err()
}
