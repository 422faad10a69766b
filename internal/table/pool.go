package table

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"golang.org/x/sync/semaphore"

	"tablee/internal/ai/bot"
)

// pool is the cores on which bots and hints think. Workers go to those who
// wait, in order, before anyone may borrow one.
type pool struct {
	workers *semaphore.Weighted
	// hintGate lets one hint at a time queue for a worker, so that a crowd of
	// them cannot stand ahead of a bot.
	hintGate *semaphore.Weighted
}

func newPool(size int) pool {
	return pool{workers: semaphore.NewWeighted(int64(max(size, 1))), hintGate: semaphore.NewWeighted(1)}
}

func (p pool) take(ctx context.Context) error { return p.workers.Acquire(ctx, 1) }
func (p pool) give(workers int)               { p.workers.Release(int64(workers)) }

func (p pool) takeForHint(ctx context.Context) error {
	if err := p.hintGate.Acquire(ctx, 1); err != nil {
		return err
	}
	defer p.hintGate.Release(1)
	return p.take(ctx)
}

// withIdleWorkers runs one search for the holder of a worker, on that one and
// as many idle ones as it can use. It borrows none while another table is due, so whoever
// falls due during the search waits for that search alone.
func (s *Service) withIdleWorkers(ctx context.Context, search func(cores int)) {
	borrowed := 0
	if !s.anyDue(ctx) {
		for 1+borrowed < bot.MaxCores && s.pool.workers.TryAcquire(1) {
			borrowed++
		}
	}
	defer s.pool.give(borrowed)
	meekly(func() { search(1 + borrowed) })
}

func (s *Service) anyDue(ctx context.Context) bool {
	due, err := s.Store.NextDue(ctx)
	return err == nil && !due.At.After(time.Now())
}

// yieldTime is how often background work looks whether the pool has room again.
const yieldTime = 50 * time.Millisecond

// yield returns once a worker is idle and nobody wants it. It takes none, so
// background work never keeps a live game waiting.
func (s *Service) yield(ctx context.Context) error {
	for ctx.Err() == nil {
		if s.pool.workers.TryAcquire(1) {
			s.pool.give(1)
			return nil
		}
		sleep(ctx, yieldTime, nil)
	}
	return ctx.Err()
}

// sleep waits for so long, or until it is woken or ctx ends.
func sleep(ctx context.Context, wait time.Duration, wake <-chan struct{}) {
	select {
	case <-ctx.Done():
	case <-wake:
	case <-time.After(wait):
	}
}

// alarm wakes a loop that sleeps until something is due.
type alarm chan struct{}

func newAlarm() alarm { return make(alarm, 1) }

func (a alarm) ring() {
	select {
	case a <- struct{}{}:
	default:
	}
}

// awaitDue returns the first table of a queue in the store, once its time has come.
func (s *Service) awaitDue(ctx context.Context, next func(context.Context) (Due, error), wake alarm) (Due, bool) {
	for ctx.Err() == nil {
		wait := poll
		due, err := next(ctx)
		if err == nil {
			wait = min(wait, time.Until(due.At))
		}
		if wait <= 0 {
			return due, true
		}
		s.complain(ctx, "what is due cannot be read", ignore(err, ErrNotFound))
		sleep(ctx, wait, wake)
	}
	return Due{}, false
}

// complain logs a failure of background work, unless the server is stopping.
func (s *Service) complain(ctx context.Context, what string, err error) {
	if err != nil && ctx.Err() == nil {
		s.Log.Error(what, "error", err)
	}
}

// meekly runs a long computation on a thread that gives way to people's moves. It
// must take no lock that they need. A panic comes back to the caller.
func meekly(compute func()) {
	done := make(chan any)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				done <- fmt.Sprintf("%v\n%s", cause, debug.Stack())
			}
			close(done)
		}()
		giveWay()
		compute()
	}()
	if cause := <-done; cause != nil {
		panic(cause)
	}
}
