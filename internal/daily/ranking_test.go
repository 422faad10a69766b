package daily

import (
	"context"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tablee/internal/game"
	"tablee/internal/table"
)

// slowStore takes a second over a day's tables, and notes when it began.
type slowStore struct {
	Store
	begun []time.Time
}

func (s *slowStore) OnDeal(context.Context, game.Deal) ([]table.Table, error) {
	s.begun = append(s.begun, time.Now())
	time.Sleep(time.Second)
	return nil, nil
}

func TestRequestsThatWaitShareARankingThatIsNewerThanThey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := new(slowStore)
		dailies := New(nil, store)
		var requests sync.WaitGroup
		for i := range 60 {
			requests.Go(func() {
				if _, err := dailies.Ranking(t.Context(), Daily{Deal: []game.Deal{"today", "yesterday"}[i%2]}, ""); err != nil {
					t.Error(err)
				}
			})
			time.Sleep(time.Millisecond)
		}
		lastAsked := time.Now()
		requests.Wait()
		if len(store.begun) != 3 || !store.begun[1].After(lastAsked) {
			t.Errorf("the tables were read at %v, and last asked for at %v", store.begun, lastAsked)
		}
	})
}
