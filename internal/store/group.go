package store

import (
	"sync"
	"sync/atomic"
	"time"

	"tablee/internal/dberr"
)

// maxGroup is the most calls that run together.
const maxGroup = 256

// grouper runs the calls that arrive at about the same time together, since a commit or a round trip to the database
// costs as much as several calls. A call that finds the grouper idle runs at once.
type grouper[Call any] struct {
	queue  chan queued[Call]
	closed chan struct{}
	// open is held to add to the queue, and taken for good to close it.
	open sync.RWMutex
}

// groupWait is how long a busy server gathers calls for one commit or query, in nanoseconds.
type groupWait = atomic.Int64

// SetGroupWait changes how long a busy server gathers calls. A test in virtual time sets it to 0, so that no write moves its clock.
func (s *Store) SetGroupWait(wait time.Duration) { s.groupWait.Store(int64(wait)) }

type queued[Call any] struct {
	call Call
	done chan error
}

// startGrouper runs up to so many groups at once. While calls come close together, each group first waits for more.
// Run gives the outcome of each call.
func startGrouper[Call any](atOnce int, wait *groupWait, run func([]Call) []error) *grouper[Call] {
	g := &grouper[Call]{queue: make(chan queued[Call], maxGroup), closed: make(chan struct{})}
	go func() {
		defer close(g.closed)
		var groups sync.WaitGroup
		defer groups.Wait()
		running, lastSize := make(chan struct{}, atOnce), 0
		for first := range g.queue {
			if lastSize > 1 || len(running) > 0 {
				time.Sleep(time.Duration(wait.Load()))
			}
			running <- struct{}{}
			calls, done := g.gather(first)
			lastSize = len(calls)
			groups.Go(func() {
				outcomes := run(calls)
				<-running
				for i, outcome := range outcomes {
					done[i] <- outcome
				}
			})
		}
	}()
	return g
}

func (g *grouper[Call]) gather(first queued[Call]) (calls []Call, done []chan error) {
	calls, done = append(calls, first.call), append(done, first.done)
	for len(calls) < maxGroup && len(g.queue) > 0 {
		next := <-g.queue
		calls, done = append(calls, next.call), append(done, next.done)
	}
	return calls, done
}

// call returns once the call's group has run.
func (g *grouper[Call]) call(call Call) error {
	if !g.open.TryRLock() {
		return dberr.ErrUnavailable
	}
	done := make(chan error, 1)
	g.queue <- queued[Call]{call, done}
	g.open.RUnlock()
	return <-done
}

// close returns once the calls under way have run. Later ones fail.
func (g *grouper[Call]) close() {
	g.open.Lock()
	close(g.queue)
	<-g.closed
}
