package table_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"
	"time"

	"tablee/internal/game"
	"tablee/internal/gametest/duel"
	"tablee/internal/table"
)

// stewarded is a duel in which Ben may order his pick, as {"move": NAME}.
func stewarded() *game.Definition {
	g := duel.Definition()
	g.AutoReply = &game.AutoReplySpec{
		Shape: pickOrder{},
		Check: func(text json.RawMessage) error { return game.Decode(text, new(pickOrder)) },
		Seats: func(s game.State) game.Seats { return s.ToAct() & game.Only(1) },
		Move: func(s game.State, _ game.Seat, text json.RawMessage) (game.Move, bool) {
			var order pickOrder
			_ = json.Unmarshal(text, &order)
			return s.Parse(order.Move)
		},
	}
	return g
}

type pickOrder struct {
	Move string `json:"move"`
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(15 * time.Second); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("never: " + what)
		}
	}
}

func TestOrdersArePrivateOutliveARestartAndPlayAsOrdinarySteps(t *testing.T) {
	r, ctx := newRoom(t, "", "me", "open"), t.Context()
	r.Games = game.Library{stewarded()}
	r.at(1)(r.Join(ctx, r.id, ben))
	other := r.restarted()
	other.runBots()
	eventually(t, "a table with no orders stops being due", func() bool {
		_, err := r.Store.NextDue(ctx)
		return errors.Is(err, table.ErrNotFound)
	})

	given := time.Now()
	check(t, r.SetOrders(ctx, r.id, as(ben), []byte(`{"move":"pick 3"}`)))
	own, _ := other.Orders(ctx, r.id, as(ben))
	anas, _ := r.Orders(ctx, r.id, as(ana))
	_, prying := r.Orders(ctx, r.id, table.Caller{Guest: ana.ID, Seat: new(game.Seat(1))})
	_, watching := r.Orders(ctx, r.id, as(chloe))
	if !strings.Contains(string(own), "pick 3") || string(anas) != "{}" || prying == nil || watching == nil {
		t.Errorf("Ben reads %s; Ana %s and %v; a spectator %v", own, anas, prying, watching)
	}
	if r.SetOrders(ctx, r.id, as(ben), []byte(`{"cheat":1}`)) == nil {
		t.Error("faulty orders are accepted")
	}

	eventually(t, "the order is played", func() bool { return r.get(ana).Seq == 2 })
	if step := r.get(ana).Step; step.Kind != "move" || step.Seat != 1 || time.Since(given) < 300*time.Millisecond {
		t.Errorf("got %+v after %s", step, time.Since(given))
	}
}
