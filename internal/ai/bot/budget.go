package bot

import (
	"context"
	"time"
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

// used is the share of the budget that is gone: 1 or more when the search must end.
func (m *budgetTracker) used() float64 {
	switch {
	case m.ctx.Err() != nil:
		return 1
	case m.budget.Time > 0:
		return float64(time.Since(m.start)) / float64(m.budget.Time)
	}
	return float64(m.iterations) / float64(m.budget.Iterations)
}

// split returns a tracker for one of n equal parts of what is left.
func (m *budgetTracker) split(n int) *budgetTracker {
	part := Budget{Iterations: max(1, (m.budget.Iterations-m.iterations)/n)}
	if m.budget.Time > 0 {
		part = Budget{Time: max(1, (m.budget.Time-time.Since(m.start))/time.Duration(n))}
	}
	return trackBudget(m.ctx, part)
}
