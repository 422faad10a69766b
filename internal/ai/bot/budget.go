package bot

import (
	"context"
	"time"

	"tablee/internal/eventloop"
)

// budgetTracker says how much of its budget a search has used.
type budgetTracker struct {
	ctx        context.Context
	budget     Budget
	start      time.Time
	iterations int
}

func trackBudget(ctx context.Context, budget Budget) *budgetTracker {
	return &budgetTracker{ctx: ctx, budget: budget, start: time.Now()}
}

// used is the share of the budget that is gone: 1 or more when the search must end. Every search asks often, so this is
// where one in a browser lets requests be answered.
func (t *budgetTracker) used() float64 {
	eventloop.Yield()
	switch {
	case t.ctx.Err() != nil:
		return 1
	case t.budget.Time > 0:
		return float64(time.Since(t.start)) / float64(t.budget.Time)
	}
	return float64(t.iterations) / float64(t.budget.Iterations)
}

// split returns a tracker for one of n equal parts of what is left.
func (t *budgetTracker) split(n int) *budgetTracker {
	part := Budget{Iterations: max(1, (t.budget.Iterations-t.iterations)/n)}
	if t.budget.Time > 0 {
		part = Budget{Time: max(1, (t.budget.Time-time.Since(t.start))/time.Duration(n))}
	}
	return trackBudget(t.ctx, part)
}
