package review

import (
	"cmp"
	"context"
	"time"

	"tablee/internal/ai/coach"
	"tablee/internal/game"
	"tablee/internal/jobs"
	"tablee/internal/table"
)

// BestLine is one of the best few moves on an analysis board, and how play would go on.
type BestLine struct {
	Suggestion
	Then []LineAction `json:"then" doc:"The next few actions, up to the first thing that the seat cannot know."`
}

// LineAction is an action of a line.
type LineAction struct {
	table.Advice
	Seat game.Seat `json:"seat"`
	View any       `json:"view" doc:"What its seat would see just before, in the game's View schema. Other seats' secrets are made up."`
}

// Lines gives the best few lines of a seat that is to act, on what that seat knows.
func (c *Coach) Lines(ctx context.Context, match game.Match, seat game.Seat) ([]BestLine, error) {
	lines := []BestLine{}
	if err := game.MayAct(match.State, seat); err != nil {
		return nil, err
	}
	err := c.analyse(ctx, table.MaxBotBudget.Time, func(ctx context.Context) {
		for _, found := range c.Suggest(ctx, match, seat, 1, game.Seed{}) {
			line := BestLine{Suggestion: suggestionOf(match.State, seat, found), Then: []LineAction{}}
			for _, next := range coach.Follow(ctx, match.State, seat, found.Move) {
				advice := table.AdviceOf(next.Before, next.Seat, next.Move)
				line.Then = append(line.Then, LineAction{advice, next.Seat, next.Before.View(next.Seat)})
			}
			lines = append(lines, line)
		}
	})
	return lines, err
}

// gradeLimit lets a slow phone finish the search, which takes a server a fraction of a second.
const gradeLimit = 15 * time.Second

// Grade says whether a guess is as good as the better move of a mistake.
func (c *Coach) Grade(ctx context.Context, s game.State, seat game.Seat, guess, better, played string) (grade coach.Grade, err error) {
	fault := c.analyse(ctx, gradeLimit, func(ctx context.Context) { grade, err = coach.GradeGuess(ctx, s, seat, guess, better, played) })
	return grade, cmp.Or(fault, err)
}

// analyse runs a search on one core, behind the bots and the hints of games in progress.
func (c *Coach) analyse(ctx context.Context, limit time.Duration, search func(context.Context)) error {
	if c.acquireCore(ctx, c.analysisQueue, jobs.Background) != nil {
		return game.Errorf("busy", "the bots are too busy to analyse a position; ask again in a moment")
	}
	defer c.Bots.Cores.Release(1)
	return c.Bots.Think(ctx, limit, false, func(ctx context.Context, _ int) { search(ctx) })
}
