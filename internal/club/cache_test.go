package club

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// hugeClub is a store of one club that is larger than the cache, and slow to read.
type hugeClub struct {
	Store
	reads atomic.Int32
}

func (h *hugeClub) Changes(_ context.Context, id ID, _ Revision) (Change, error) {
	h.reads.Add(1)
	time.Sleep(time.Second)
	return Change{Head: Head{ID: id, Revision: 1}, Leagues: []*League{{Number: 1, Pairings: make([]Pairing, MaxResults)}}}, nil
}

func TestEvenTheLargestClubIsReadOnceForAllWhoAsk(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := new(hugeClub)
		k := newRepository(store, nil, nil)
		for range 2 {
			var requests sync.WaitGroup
			for range 20 {
				requests.Go(func() {
					if s, err := k.catchUp(t.Context(), Head{ID: "huge", Revision: 1}); err != nil || s.size() <= cacheSize {
						t.Errorf("the club is too small for this test, or %v", err)
					}
				})
			}
			requests.Wait()
			k.cache.CleanUp()
		}
		if reads := store.reads.Load(); reads != 1 {
			t.Errorf("the club was read %d times", reads)
		}
	})
}
