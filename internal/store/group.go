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
	queue chan queued[Call]
	wait  *groupWait
	// lastSize is the size of the latest group. A worker takes it to gather the next, so that only one gathers at a time.
	lastSize chan int
	running  atomic.Int32
	workers  sync.WaitGroup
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

// startGrouper runs up to so many groups at once. Run gives the outcome of each call.
func startGrouper[Call any](atOnce int, wait *groupWait, run func([]Call) []error) *grouper[Call] {
	g := &grouper[Call]{queue: make(chan queued[Call], maxGroup), wait: wait, lastSize: make(chan int, 1)}
	g.lastSize <- 0
	for range atOnce {
		g.workers.Go(func() {
			for calls, done := g.gather(); calls != nil; calls, done = g.gather() {
				outcomes := run(calls)
				g.running.Add(-1)
				for i, outcome := range outcomes {
					done[i] <- outcome
				}
			}
		})
	}
	return g
}

// gather waits for a call and then, while calls come close together, for more. It returns none once the grouper is closed.
func (g *grouper[Call]) gather() (calls []Call, done []chan error) {
	lastSize := <-g.lastSize
	defer func() { g.lastSize <- len(calls) }()
	first, open := <-g.queue
	if !open {
		return nil, nil
	}
	if others := g.running.Add(1) - 1; others > 0 || lastSize > 1 || len(g.queue) > 0 {
		time.Sleep(time.Duration(g.wait.Load()))
	}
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
	g.workers.Wait()
}
