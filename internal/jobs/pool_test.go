package jobs

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestPeopleGoFirstButBackgroundWorkIsNotStarved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, served := NewPool(1), make(chan string, 3)
		pool.Borrow(1)
		queue := func(name string, priority Priority) {
			go func() {
				if pool.Acquire(t.Context(), priority) == nil {
					served <- name
					pool.Release(1)
				}
			}()
			time.Sleep(time.Duration(Background) * 2 / 3)
		}
		queue("review", Background)
		queue("early hint", Foreground)
		queue("late hint", Foreground)
		pool.Release(1)
		if got := []string{<-served, <-served, <-served}; !slices.Equal(got, []string{"early hint", "review", "late hint"}) {
			t.Errorf("got %q", got)
		}
	})
}

func TestAWaiterThatGivesUpTakesNoWorker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := NewPool(2)
		taken := pool.Borrow(5)
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if err := pool.Acquire(ctx, Foreground); err == nil || taken != 2 {
			t.Fatalf("a pool of 2 lent %d, and then gave %v", taken, err)
		}
		pool.Release(2)
		for range 100 { // served and cancelled at once, it may go either way
			if pool.Acquire(ctx, Foreground) == nil {
				pool.Release(1)
			}
		}
		if idle := pool.Borrow(5); idle != 2 {
			t.Errorf("%d workers are left", idle)
		}
	})
}
