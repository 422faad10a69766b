package table

import "sync"

// crew lends goroutines whose stacks are already deep. Reading the store and
// encoding a view take tens of KB of stack, which a watcher that did so itself
// would keep for as long as it waits.
//
// Whoever has finished a job takes the next, so a few goroutines serve a whole
// commit's watchers. While any job waits, one more is on the way, in case they all block.
type crew struct {
	mu     sync.Mutex
	jobs   []func()
	next   int             // the first of jobs that nobody has taken
	called bool            // someone is on the way
	idle   []chan struct{} // the latest to finish goes first, being still in the processor's cache
}

// maxIdle is how many of them stay once their work is done.
const maxIdle = 64

// start has a job run, which never waits for another that is blocked.
func (c *crew) start(job func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.next > len(c.jobs)/2 {
		left := copy(c.jobs, c.jobs[c.next:])
		clear(c.jobs[left:])
		c.jobs, c.next = c.jobs[:left], 0
	}
	c.jobs = append(c.jobs, job)
	c.call()
}

func (c *crew) call() {
	if c.called || c.next == len(c.jobs) {
		return
	}
	c.called = true
	if last := len(c.idle) - 1; last >= 0 {
		c.idle[last] <- struct{}{}
		c.idle = c.idle[:last]
		return
	}
	go c.serve()
}

func (c *crew) serve() {
	bell := make(chan struct{}, 1)
	for arriving := true; ; {
		job, stays := c.take(arriving, bell)
		switch arriving = job == nil; {
		case job != nil:
			job()
		case stays:
			<-bell
		default:
			return
		}
	}
}

// take gives the next job. If there is none, it says whether the bell will ring for a later one.
func (c *crew) take(arriving bool, bell chan struct{}) (job func(), stays bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.called = c.called && !arriving
	if c.next < len(c.jobs) {
		job, c.jobs[c.next] = c.jobs[c.next], nil
		c.next++
		c.call()
		return job, true
	}
	if stays = len(c.idle) < maxIdle; stays {
		c.idle = append(c.idle, bell)
	}
	return nil, stays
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
