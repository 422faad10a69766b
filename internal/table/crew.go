package table

import "time"

// crew lends goroutines whose stacks are already deep. Reading the store and
// encoding a view take tens of KB of stack, which a watcher that did so itself
// would keep for as long as it waits.
type crew chan func()

// crewRest is how long one of them waits for more work.
const crewRest = time.Second

// start runs a job at once, and never waits for another's.
func (c crew) start(job func()) {
	select {
	case c <- job:
	default:
		go c.serve(job)
	}
}

// await returns once a job has run.
func (c crew) await(job func()) {
	done := make(chan struct{})
	c.start(func() {
		defer close(done)
		job()
	})
	<-done
}

func (c crew) serve(job func()) {
	rest := time.NewTimer(crewRest)
	defer rest.Stop()
	for {
		job()
		rest.Reset(crewRest)
		select {
		case job = <-c:
		case <-rest.C:
			return
		}
	}
}
