package table

import (
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func TestAJobNeverWaitsForOneThatIsBlocked(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var c crew
		for _, jobs := range []int32{1, 3, 3 * maxIdle, 3} {
			var begun atomic.Int32
			var starters sync.WaitGroup
			release := make(chan struct{})
			for range jobs {
				starters.Go(func() {
					c.start(func() {
						begun.Add(1)
						<-release
					})
				})
			}
			starters.Wait()
			synctest.Wait()
			if begun.Load() != jobs {
				t.Errorf("%d of %d jobs have begun", begun.Load(), jobs)
			}
			close(release)
			synctest.Wait()
		}
		if len(c.idle) != maxIdle {
			t.Errorf("%d goroutines stay", len(c.idle))
		}
		for range maxIdle { // the bubble ends only with its last goroutine
			c.start(runtime.Goexit)
		}
	})
}
