package app_test

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"tablee/internal/app"
	"tablee/internal/game"
	"tablee/internal/gametest/duel"
	"tablee/internal/jobs"
	"tablee/internal/record"
	"tablee/internal/table"
)

func TestBotsPlayOnAfterARestart(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.seating("bot:easy", "bot:random").another()
		n.run()
		if pass(time.Second); n.view(ana).Result == nil || len(n.record().Steps) != 13 {
			t.Errorf("got %+v", n.view(ana))
		}
	})
}

func TestABotWaitsOnlyAfterAMoveThatCanBeUndone(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.another(func(c *app.Config) { c.Delays.Bot = time.Minute }).seating("me", "bot:easy")
		n.move(ana, "pick 1")
		n.run()
		if pass(59 * time.Second); n.snapshot().Seq != 2 {
			t.Error("the bot did not wait")
		}
		n.move(ana, "lock")
		if pass(time.Millisecond); n.snapshot().Seq < 4 {
			t.Error("the bot waits")
		}
	})
}

// leases lists the tables whose jobs are taken up.
type leases struct {
	jobs.Store
	taken chan table.ID
}

func (s leases) Reschedule(ctx context.Context, job jobs.Job, due time.Time) error {
	select {
	case s.taken <- job.Table:
	default:
	}
	return s.Store.Reschedule(ctx, job, due)
}

func TestAClientWithManyBotsDoesNotStandAheadOfAnother(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		for range 10 {
			must(n.host(ben, "farm", "me", "bot:random"))
			time.Sleep(time.Millisecond)
		}
		last, taken := must(n.host(ana, "home", "me", "bot:random")), make(chan table.ID, 2)
		n.another(func(c *app.Config) { c.Stores.Jobs, c.Cores = leases{c.Stores.Jobs, taken}, 1 }).run()
		first := []table.ID{<-taken}
		for len(first) == 1 {
			first = slices.Compact(append(first, <-taken))
		}
		if first[1] != last.ID {
			t.Errorf("the first turns were those of %v, and not of %s", first, last.ID)
		}
	})
}

// duelWithOrders is a duel in which Ben may order his move, as {"move": NAME}.
func duelWithOrders() *game.Definition {
	type order struct {
		Move string `json:"move"`
	}
	rules := duel.Definition()
	rules.AutoReply = &game.AutoReplySpec{
		Check: func(text json.RawMessage) error { return game.Decode(text, new(order)) },
		Seats: func(s game.State) game.Seats { return s.ToAct() & game.Only(1) },
		Move: func(s game.State, seat game.Seat, text json.RawMessage) (game.Move, bool) {
			var given order
			_ = json.Unmarshal(text, &given)
			move, named := s.Parse(given.Move)
			return move, named && slices.Contains(s.Moves(seat, nil), move)
		},
	}
	return rules
}

func TestOrdersArePrivateOutliveARestartAndPlayAsOrdinarySteps(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.another(playing(duelWithOrders())).duel()
		ctx, other := t.Context(), n.another()
		other.run()
		pass(5 * time.Second)
		check(t, n.Orders.Set(ctx, n.id, as(ben), []byte(`{"move":"pick 3"}`), nil))
		own, anas := must(other.Orders.Get(ctx, n.id, as(ben))), must(n.Orders.Get(ctx, n.id, as(ana)))
		prying := refusal(n.Orders.Get(ctx, n.id, table.Caller{Guest: ana.ID, Seat: new(game.Seat(1))}))
		watching := refusal(n.Orders.Get(ctx, n.id, as(chloe)))
		if !strings.Contains(string(own), "pick 3") || string(anas) != "{}" || prying != "not-your-seat" || watching != "not-your-seat" {
			t.Errorf("Ben reads %s; Ana %s and %v; a spectator %v", own, anas, prying, watching)
		}
		if codeOf(n.Orders.Set(ctx, n.id, as(ben), []byte(`{"cheat":1}`), nil)) != "bad-orders" {
			t.Error("faulty orders are accepted")
		}
		if pass(300 * time.Millisecond); n.snapshot().Seq != 1 {
			t.Error("the order is played faster than a person could")
		}
		if pass(5 * time.Second); *n.view(ana).Step != (table.PublicStep{Seq: 2, Kind: record.Move, Seat: 1}) {
			t.Errorf("got %+v", n.view(ana).Step)
		}
	})
}

func TestOrdersThatAnotherDeviceChangedAreNotOverwritten(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.open(table.Request{Game: "abyss", Seats: []string{"me", "open", "open"}})
		ctx, other := t.Context(), n.another()
		check(t, other.Orders.Set(ctx, n.id, as(ben), []byte(`{"below":5}`), []byte(`{}`)))
		code := codeOf(n.Orders.Set(ctx, n.id, as(ben), []byte(`{"above":1}`), []byte(`{}`)))
		kept := must(n.Orders.Get(ctx, n.id, as(ben)))
		if code != "orders-changed" || string(kept) != `{"below":5}` {
			t.Errorf("got %q, and the orders are %s", code, kept)
		}
		check(t, n.Orders.Set(ctx, n.id, as(ben), []byte(`{"above":1,"below":5}`), kept))
		check(t, n.Orders.Set(ctx, n.id, as(ben), []byte(`{}`), nil))
	})
}

func TestStandingOrdersLeaveWithTheirAuthor(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.open(table.Request{Game: "abyss", Seats: []string{"me", "open", "open"}})
		check(t, n.Orders.Set(t.Context(), n.id, as(ben), []byte(`{"below":5}`), nil))
		n.at(2, table.SetSeat{Guest: ben.ID, Seat: 1, Occupant: "open"})
		n.at(3, table.Join{Guest: chloe})
		if got := must(n.Orders.Get(t.Context(), n.id, as(chloe))); string(got) != "{}" {
			t.Errorf("got %s", got)
		}
	})
}
