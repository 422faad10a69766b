package table

import "sync"

// crew lends goroutines whose stacks are already deep. Reading the store and
// encoding a view take tens of KB of stack, which a watcher that did so itself
// would keep for as long as it waits.
type crew struct {
	mu   sync.Mutex
	idle []chan func() // the latest to finish goes first, being still in the processor's cache
}

// maxIdle is how many of them stay once their work is done.
const maxIdle = 64

// start runs a job at once, and never waits for another's.
func (c *crew) start(job func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if last := len(c.idle) - 1; last >= 0 {
		c.idle[last] <- job
		c.idle = c.idle[:last]
		return
	}
	go c.serve(job)
}

func (c *crew) serve(job func()) {
	next := make(chan func(), 1)
	for job(); c.rest(next); {
		(<-next)()
	}
}

func (c *crew) rest(next chan func()) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.idle) == maxIdle {
		return false
	}
	c.idle = append(c.idle, next)
	return true
}

// await returns once a job has run.
func (c *crew) await(job func()) {
	done := make(chan struct{})
	c.start(func() {
		defer close(done)
		job()
	})
	<-done
}
