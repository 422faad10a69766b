package jobs

import (
	"context"
	"slices"
	"sync"
	"time"
)

// Priority is how long a piece of work lets later work go ahead of it. So work of a low priority is delayed, but never starved.
type Priority time.Duration

// The priorities.
const (
	// Foreground is for what a person is waiting for.
	Foreground Priority = 0
	// Background is for reviews, and games between bots.
	Background = Priority(3 * time.Second)
)

// Pool is a fixed number of workers, such as the cores on which bots think.
type Pool struct {
	mu      sync.Mutex
	idle    int
	waiting []*waiter // in the order in which they will be served
}

type waiter struct {
	turn  time.Time
	ready chan struct{}
}

// NewPool returns a pool of at least one worker.
func NewPool(workers int) *Pool { return &Pool{idle: max(workers, 1)} }

// Acquire waits for a worker, which must then be released.
func (p *Pool) Acquire(ctx context.Context, priority Priority) error {
	w := &waiter{turn: time.Now().Add(time.Duration(priority)), ready: make(chan struct{})}
	p.mu.Lock()
	p.waiting = append(p.waiting, w)
	slices.SortStableFunc(p.waiting, func(a, b *waiter) int { return a.turn.Compare(b.turn) })
	p.dispatch()
	p.mu.Unlock()
	select {
	case <-w.ready:
		return nil
	case <-ctx.Done():
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if i := slices.Index(p.waiting, w); i >= 0 {
		p.waiting = slices.Delete(p.waiting, i, i+1)
	} else { // it was served just as it gave up
		p.idle++
		p.dispatch()
	}
	return ctx.Err()
}

// Borrow takes up to so many idle workers without waiting, and says how many must be released.
func (p *Pool) Borrow(most int) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	taken := min(most, p.idle)
	p.idle -= taken
	return taken
}

// Release gives workers back.
func (p *Pool) Release(workers int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle += workers
	p.dispatch()
}

// dispatch hands idle workers to those who wait. The caller holds the lock.
func (p *Pool) dispatch() {
	for ; p.idle > 0 && len(p.waiting) > 0; p.idle-- {
		close(p.waiting[0].ready)
		p.waiting = p.waiting[1:]
	}
}
