package bot

import (
	"sync"
	"testing"

	"tablee/internal/game"
)

// priorityProbe is a strategy that notes the priority at which it was run.
type priorityProbe struct{ low bool }

func (p *priorityProbe) rate(game.State, game.Seat, []game.Plan, *budgetTracker) []rating {
	p.low = hasLowPriority()
	return nil
}

func TestEveryCoreOfASearchHasItsCallersPriority(t *testing.T) {
	if hasLowPriority() {
		t.Skip("the tests themselves run at a low priority")
	}
	// The normal search comes after the low ones, so it would meet any thread that they left behind.
	for _, low := range []bool{true, true, true, false, false} {
		var player Player
		for range MaxCores {
			player.searchers = append(player.searchers, &priorityProbe{low: !low})
		}
		var caller sync.WaitGroup
		caller.Go(func() {
			if low {
				LowerPriority()
			}
			player.search(0, nil, trackBudget(t.Context(), Budget{Iterations: 1}))
		})
		caller.Wait()
		for core, probe := range player.searchers {
			if got := probe.(*priorityProbe).low; got != low {
				t.Errorf("core %d: low priority is %v, and its caller's is %v", core, got, low)
			}
		}
	}
}
