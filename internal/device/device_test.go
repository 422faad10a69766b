package device

import (
	"context"
	"encoding/json"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tablee/internal/api"
	"tablee/internal/dberr"
	"tablee/internal/device/kv"
	"tablee/internal/record"
	"tablee/internal/table"
)

func TestADeviceHasOneGuestWhoNeedsNoToken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tab := new(phone).openTab(t)
		tab.wantRefusal("no-identity", "GET", "/tables", nil)
		ask[any](tab, "POST", "/guests", object{"name": "Ana"})
		id := tab.duel("me")
		ask[any](tab, "POST", "/guests", object{}) // as a second tab may
		me := ask[api.Me](tab, "GET", "/me", nil)
		if me.Name != "Ana" || tab.table(id).Seat != 0 || !strings.HasPrefix(string(id), "device-") {
			t.Errorf("got %+v, and the table %+v", me, tab.table(id))
		}
		for _, route := range []string{"GET /push", "GET /me/devices", "POST /me/link", "POST /me/recovery-key"} {
			method, path, _ := strings.Cut(route, " ")
			tab.wantRefusal("needs-server", method, path, nil)
		}
	})
}

func TestEachTabSeesTheOthersStepsOnceAndOneBotPlays(t *testing.T) {
	simulate(t, func(t *testing.T, p *phone, first *tab) {
		second, id := p.openTab(t), first.duel("bot:easy")
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		seen := make(chan record.Seq, 100)
		go func() {
			address := &url.URL{Path: api.Prefix + pathOf(id) + "/live", RawQuery: "since=0"}
			_ = second.Watch(ctx, address, func() {}, func(text []byte) error {
				var update table.Update
				err := json.Unmarshal(text, &update)
				seen <- update.Seq
				return err
			})
		}()
		for i := 0; first.table(id).Status != table.Over; i++ {
			[]*tab{first, second}[i%2].move(id, "pick 1; lock")
			pass(100 * time.Millisecond) // too short for a poll
		}
		last := first.table(id).Seq
		for seq := record.Seq(1); seq <= last; seq++ {
			if len(seen) == 0 || <-seen != seq {
				t.Fatalf("step %d of %d was not the next to be seen", seq, last)
			}
		}
	})
}

func TestFullStorageRefusesAMoveAndHarmsNothing(t *testing.T) {
	simulate(t, func(t *testing.T, p *phone, tab *tab) {
		id := tab.duel("me")
		before, move := tab.table(id), object{"seq": 1, "move": "pick 1"}
		p.failWrites(func(kv.Batch) error { return dberr.ErrFull })
		tab.wantRefusal("storage-full", "POST", pathOf(id)+"/moves", move)
		if reopened := p.openTab(t); !reflect.DeepEqual(reopened.table(id), before) || !reflect.DeepEqual(tab.table(id), before) {
			t.Errorf("got %+v", tab.table(id))
		}
		tab.export() // which is the way out
		p.failure.Store(nil)
		ask[any](tab, "POST", pathOf(id)+"/moves", move)
	})
}

func TestABotWaitsForRoomHoweverLong(t *testing.T) {
	simulate(t, func(t *testing.T, p *phone, tab *tab) {
		p.failWrites(func(batch kv.Batch) error { // a lease fits, and so would the stopping of the table
			if slices.ContainsFunc(batch.Put, func(e kv.Entry) bool { return strings.HasSuffix(string(e.Key), "/position/0000002/") }) {
				return dberr.ErrFull
			}
			return nil
		})
		id := tab.duel("bot:random")
		pass(time.Hour)
		waiting := tab.table(id)
		p.failure.Store(nil)
		if pass(10 * time.Second); waiting.Seq != 1 || waiting.Stopped || tab.table(id).Seq == 1 {
			t.Errorf("got %+v, then step %d", waiting, tab.table(id).Seq)
		}
	})
}

func TestWithoutStorageTheLessonsStillWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := new(phone)
		p.failWrites(func(kv.Batch) error { return dberr.ErrRefused })
		tab := p.openTab(t)
		tab.wantRefusal("storage-refused", "POST", "/guests", object{})
		tab.wantRefusal("storage-refused", "POST", "/device/export", object{})
		if lessons := ask[[]any](tab, "GET", "/games/conspiracy/lessons", nil); len(lessons) == 0 {
			t.Error("there is no lesson")
		}

		ended := make(chan struct{}, 1)
		go func() { tab.running.Wait(); ended <- struct{}{} }()
		pass(time.Minute)
		early := len(ended)
		p.failure.Store(nil)
		if pass(reopenEvery); early != 0 || len(ended) != 1 {
			t.Errorf("the host must make way for another once storage works, and no sooner: %d, then %d", early, len(ended))
		}
	})
}
