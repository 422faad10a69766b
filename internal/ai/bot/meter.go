package bot

import (
	"context"
	"time"
)

// meter says how much of a budget a search has used.
type meter struct {
	ctx        context.Context
	budget     Budget
	start      time.Time
	iterations int
}

func newMeter(ctx context.Context, budget Budget) *meter {
	return &meter{ctx: ctx, budget: budget, start: time.Now()}
}

// used is the share of the budget that is gone: 1 or more when the search must end.
func (m *meter) used() float64 {
	switch {
	case m.ctx.Err() != nil:
		return 1
	case m.budget.Time > 0:
		return float64(time.Since(m.start)) / float64(m.budget.Time)
	}
	return float64(m.iterations) / float64(m.budget.Iterations)
}

// share returns a meter for one of n equal parts of what is left.
func (m *meter) share(n int) *meter {
	part := Budget{Iterations: max(1, (m.budget.Iterations-m.iterations)/n)}
	if m.budget.Time > 0 {
		part = Budget{Time: max(1, (m.budget.Time-time.Since(m.start))/time.Duration(n))}
	}
	return newMeter(m.ctx, part)
}
