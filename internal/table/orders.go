package table

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"time"

	"tablee/internal/game"
)

// orderDelay is the least time before a standing order is played. As much again
// twice over is left to chance, so that an order looks like a quick player.
const orderDelay = 350 * time.Millisecond

func orderDue(from time.Time) time.Time { return from.Add(orderDelay + rand.N(2*orderDelay)) }

// mayBeOrdered gives the people whose present decision their orders could answer.
func mayBeOrdered(t *Table, match game.Match) game.Seats {
	if match.Game == nil || match.Game.AutoReply == nil || t.inPlay() != nil {
		return 0
	}
	return match.Game.AutoReply.Seats(match.State) & t.people()
}

// ordering finds the seat whose orders a caller means.
func (s *Service) ordering(ctx context.Context, id ID, caller Caller) (*game.AutoReplySpec, game.Seat, error) {
	now, err := s.current(ctx, id)
	if err != nil {
		return nil, 0, err
	}
	seats, err := now.table.acting(caller)
	if err != nil {
		return nil, 0, err
	}
	g, _ := s.Games.Find(now.table.Setup.Game)
	if g == nil || g.AutoReply == nil {
		return nil, 0, game.Errorf("no-orders", "%s takes no standing orders", now.table.Setup.Game)
	}
	return g.AutoReply, pick(seats, now.table.ToAct), nil
}

// Orders returns the caller's own standing orders.
func (s *Service) Orders(ctx context.Context, id ID, caller Caller) (json.RawMessage, error) {
	_, seat, err := s.ordering(ctx, id, caller)
	if err != nil {
		return nil, err
	}
	return s.Store.Orders(ctx, id, seat)
}

// SetOrders replaces the caller's standing orders, which then also answer the
// decision at hand. It is no step, and nobody else is told.
func (s *Service) SetOrders(ctx context.Context, id ID, caller Caller, orders json.RawMessage) error {
	steward, seat, err := s.ordering(ctx, id, caller)
	if err != nil {
		return err
	}
	if err := steward.Check(orders); err != nil {
		return game.Errorf("bad-orders", "these orders cannot be followed: %v", err)
	}
	if err := s.Store.SetOrders(ctx, id, seat, orders); err != nil {
		return err
	}
	// Any later step falls due by itself, and finds the new orders.
	now, err := s.current(ctx, id)
	if err != nil || !mayBeOrdered(&now.table, now.match).Has(seat) {
		return err
	}
	err = s.Store.SetDue(ctx, id, now.table.Seq, orderDue(time.Now()))
	s.botDue.ring()
	return err
}

// followOrders plays the move that someone's orders make, as if they had. If
// there is none, the table is no longer due.
func (s *Service) followOrders(ctx context.Context, seen *moment, leased time.Time) error {
	t := &seen.table
	for seat := range mayBeOrdered(t, seen.match).All() {
		orders, err := s.Store.Orders(ctx, t.ID, seat)
		if err != nil {
			return err
		}
		if move, ok := seen.match.Game.AutoReply.Move(seen.match.State, seat, orders); ok {
			return s.playFor(ctx, seen, seat, seen.match.State.Name(move))
		}
	}
	return ignore(s.Store.Lease(ctx, t.ID, leased, time.Time{}), ErrConflict)
}
