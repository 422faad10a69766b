package table_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"

	"tablee/internal/account"
	"tablee/internal/push"
	"tablee/internal/record"
	"tablee/internal/store"
	"tablee/internal/table"
)

func TestATurnIsNotifiedOnceAndOnlyIfItWasNotSeen(t *testing.T) {
	r, ctx := newRoom(t, "", "me", "open"), t.Context()
	var told []table.GuestID
	r.Notify = func(_ context.Context, guest table.GuestID, notice table.Notice) {
		if told = append(told, guest); notice != (table.Notice{Table: r.id, Game: "Duel"}) {
			t.Errorf("got %+v", notice)
		}
	}
	// Two processes send whatever is due, then stop.
	want := func(guests string) {
		t.Helper()
		running, stop := context.WithCancel(ctx)
		var nodes sync.WaitGroup
		var mu sync.Mutex
		for range 2 {
			node := r.restarted()
			node.Notify = func(ctx context.Context, guest table.GuestID, notice table.Notice) {
				mu.Lock()
				defer mu.Unlock()
				r.Notify(ctx, guest, notice)
			}
			nodes.Go(func() { node.Run(running) })
		}
		eventually(t, "the notices are "+guests, func() bool {
			_, err := r.Store.NextNudge(ctx)
			mu.Lock()
			defer mu.Unlock()
			return errors.Is(err, table.ErrNotFound) && fmt.Sprint(told) == guests
		})
		stop()
		if nodes.Wait(); fmt.Sprint(told) != guests {
			t.Fatalf("told %v, want %s", told, guests)
		}
	}
	check(t, r.Store.(*store.Store).Subscribe(ctx, account.Token(ana.ID), push.Subscription{Endpoint: "never sent to"}))

	r.at(1)(r.Join(ctx, r.id, ben))
	want("[ana]") // Ben has no subscription

	check(t, r.Seen(ctx, r.id, as(ana), 1))
	r.at(2)(r.propose(ana, record.ToPause))
	r.at(3)(r.answer(ben, 2, true))
	r.at(4)(r.Resume(ctx, r.id, as(ben)))
	want("[ana]") // it is still the same turn

	r.move(ana, "pick 1; lock")
	check(t, r.Seen(ctx, r.id, as(ana), r.move(ben, "pick 1; lock").Seq))
	want("[ana]")

	r.move(ana, "pick 1; lock")
	check(t, r.Seen(ctx, r.id, as(ana), r.move(ben, "pick 1; lock").Seq-1))
	want("[ana ana]") // what she saw came before her turn
}
