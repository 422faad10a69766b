// Package review puts the coach to work at tables: hints during a game, and a review after it.
package review

import (
	"context"
	"time"

	"tablee/internal/ai/coach"
	"tablee/internal/game"
	"tablee/internal/jobs"
	"tablee/internal/record"
	"tablee/internal/table"
)

// hintWait is how long a hint may wait for a core.
const hintWait = 10 * time.Second

// Hints is the coach's answer for one decision.
type Hints struct {
	Seq         record.Seq   `json:"seq"`
	Seat        game.Seat    `json:"seat"`
	Suggestions []Suggestion `json:"suggestions" doc:"Up to three, the best first."`
}

// Suggestion is one of the best few moves.
type Suggestion struct {
	table.Advice
	Chance coach.Chance  `json:"chance" doc:"The seat's chance of winning after it, from 0 to 1, on what the seat knows."`
	Margin coach.Margin  `json:"margin" doc:"The lead in points with which it may then expect to finish."`
	Why    *coach.Reason `json:"why,omitempty" doc:"What is certain to set it apart from the best move, or the best from the next."`
}

func suggestionOf(s game.State, seat game.Seat, found coach.Suggestion) Suggestion {
	return Suggestion{table.AdviceOf(s, seat, found.Move), found.Chance, found.Margin, found.Why}
}

// Hint suggests moves for the caller's present decision, and marks their seat as having had a hint.
func (c *Coach) Hint(ctx context.Context, id table.ID, caller table.Caller) (Hints, error) {
	s, err := c.Tables.Get(ctx, id)
	if err != nil {
		return Hints{}, err
	}
	seat, err := s.HintSeat(caller)
	if err != nil {
		return Hints{}, err
	}
	if c.acquireCore(ctx, c.hintQueue, jobs.Foreground) != nil {
		return Hints{}, game.Errorf("busy", "the bots are too busy to give a hint; ask again in a moment")
	}
	hints := Hints{Seq: s.Seq, Seat: seat, Suggestions: []Suggestion{}}
	err = c.Bots.Think(ctx, table.MaxBotBudget.Time, true, func(ctx context.Context, cores int) {
		for _, found := range c.Suggest(ctx, s.Match, seat, cores, c.Tables.Seed(s)) {
			hints.Suggestions = append(hints.Suggestions, suggestionOf(s.Match.State, seat, found))
		}
	})
	if c.Bots.Cores.Release(1); err == nil {
		_, err = c.Tables.Apply(ctx, id, table.NoteHint{Seat: seat})
	}
	return hints, err
}

// acquireCore lets one request of a queue at a time wait for a core, so that a crowd of them cannot stand ahead of a bot.
func (c *Coach) acquireCore(ctx context.Context, queue *jobs.Pool, priority jobs.Priority) error {
	ctx, cancel := context.WithTimeout(ctx, hintWait)
	defer cancel()
	if err := queue.Acquire(ctx, jobs.Foreground); err != nil {
		return err
	}
	defer queue.Release(1)
	return c.Bots.Cores.Acquire(ctx, priority)
}
