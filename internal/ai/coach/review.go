package coach

import (
	"cmp"
	"context"
	"slices"

	"tablee/internal/eventloop"
	"tablee/internal/game"
	"tablee/internal/record"
)

// Version is the format of the reviews written today.
const Version = 1

const maxMistakesPerSeat = 5

// Review is the coach's analysis of a finished game.
type Review struct {
	Curve []Point
	// Mistakes holds the few moves that cost each seat most, the dearest first.
	Mistakes []Mistake
}

// Point is how the game stood after a step.
type Point struct {
	Seq     record.Seq `json:"seq"`
	Chances []Chance   `json:"chances" doc:"Each seat's chance of winning. What they leave of 1 is the rules' own side's."`
}

// Mistake is a move that was clearly worse than another, on what its player knew.
type Mistake struct {
	// Seq is the step that played it, or began it.
	Seq  record.Seq
	Seat game.Seat
	// Turn is the game's turn number. A solo player's own turns are counted instead, without the automa's.
	Turn           int
	Before         game.State
	Played, Better string
	// Cost is the chance of winning that it gave away.
	Cost Chance
}

// Progress is called between the small pieces of a review, with how many are done.
// It may wait, to let other work go first; an error ends the review.
type Progress func(done, total int) error

// ReviewGame reviews a finished game on one core, leaving out what was
// taken back. The same record always gives the same review.
func ReviewGame(ctx context.Context, games game.Library, rec *record.Record, progress Progress) (Review, error) {
	review, reviewer, line := Review{}, newReviewer(1), rec.MainLine()
	var before game.State
	var turns turnCounter
	reviewed := 0 // the first step that is not part of an action already reviewed
	for i, step := range line {
		eventloop.Yield()
		if err := cmp.Or(ctx.Err(), progress(i, len(line))); err != nil {
			return Review{}, err
		}
		match, err := games.LoadWith(rec.Content, *step.Position)
		if err != nil {
			return Review{}, err
		}
		if chances, quiet := reviewer.ranker.StaticChances(match.State); quiet {
			point := Point{Seq: step.Seq}
			for seat := range rec.Setup.Seats().All() {
				point.Chances = append(point.Chances, chanceOf(chances[seat]))
			}
			review.Curve = append(review.Curve, point)
		}
		if step.Kind == record.Move && i >= reviewed {
			played, steps := reviewer.action(before, line[i:])
			if reviewed = i + steps; steps > 0 {
				if better, cost, found := reviewer.findMistake(ctx, before, step.Seat, played); found {
					review.Mistakes = append(review.Mistakes,
						Mistake{step.Seq, step.Seat, turns.shown, before, game.Names(before, played.Moves()), better, cost})
				}
			}
		}
		before = match.State
		turns.follow(before.Turn(), rec.Players == 1)
	}
	review.Mistakes = costliest(review.Mistakes)
	return review, ctx.Err()
}

// turnCounter numbers turns as a review shows them.
type turnCounter struct{ shown, latest int }

func (c *turnCounter) follow(turn game.Turn, solo bool) {
	switch {
	case !solo:
		c.shown = turn.Number
	case turn.Seat != game.Spectator && turn.Number != c.latest:
		c.shown, c.latest = c.shown+1, turn.Number
	}
}

// action joins the first steps into one whole action, since a player may send a
// walk or a payment piece by piece. It takes no step that today's rules refuse.
func (r *reviewer) action(before game.State, steps []record.Step) (played game.Plan, taken int) {
	seat, text := steps[0].Seat, ""
	if game.MayAct(before, seat) != nil {
		return played, 0
	}
	options := r.ranker.Candidates(before, seat)
	for ; taken < len(steps) && steps[taken].Seat == seat; taken++ {
		text += steps[taken].Move + "; "
		longer, err := game.PlanOf(before, seat, text)
		if err != nil {
			break
		}
		played = longer
		after, _ := game.Play(before, seat, text) // PlanOf has accepted it
		if _, quiet := r.ranker.Features(after.State); quiet ||
			slices.ContainsFunc(options, func(option game.Plan) bool { return hasPrefix(played, option) }) {
			return played, taken + 1
		}
	}
	return played, taken
}

func costliest(mistakes []Mistake) []Mistake {
	slices.SortStableFunc(mistakes, func(a, b Mistake) int { return cmp.Compare(b.Cost, a.Cost) })
	var counts [game.MaxSeats]int
	return slices.DeleteFunc(mistakes, func(m Mistake) bool {
		counts[m.Seat]++
		return counts[m.Seat] > maxMistakesPerSeat
	})
}
