package autoplay

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/jobs"
	"tablee/internal/live"
	"tablee/internal/table"
)

// OrderStore keeps standing orders. They are private, and in no step or record.
type OrderStore interface {
	// Orders returns a seat's orders, which are "{}" until they are set.
	Orders(ctx context.Context, id table.ID, seat game.Seat) (json.RawMessage, error)
	// SetOrders stores them together with the job that follows them. Unless replaces is nil, it gives
	// [dberr.ErrConflict] if the seat has stored orders whose text is any other.
	SetOrders(ctx context.Context, seat game.Seat, orders, replaces json.RawMessage, job jobs.Job) error
}

// Orders lets players answer small decisions in advance, in the games that have [game.AutoReplySpec].
type Orders struct {
	Tables *live.Tables
	Store  OrderStore
}

// Start has the tables' scheduler follow the orders.
func (o *Orders) Start() {
	o.Tables.Scheduler.Handle(jobs.Orders, jobs.Handler{Run: o.follow, Pool: jobs.NewPool(16)})
}

func (o *Orders) seatOf(ctx context.Context, id table.ID, caller table.Caller) (*table.Snapshot, game.Seat, error) {
	s, err := o.Tables.Get(ctx, id)
	if err == nil {
		_, err = s.Seats.Seated(caller)
	}
	if err == nil && s.Match.Game.AutoReply == nil {
		err = game.Errorf("no-orders", "%s takes no standing orders", s.Setup.Game)
	}
	if err != nil {
		return nil, 0, err
	}
	seat, err := s.SeatOf(caller)
	return s, seat, err
}

// Get returns the caller's own orders.
func (o *Orders) Get(ctx context.Context, id table.ID, caller table.Caller) (json.RawMessage, error) {
	_, seat, err := o.seatOf(ctx, id, caller)
	if err != nil {
		return nil, err
	}
	return o.Store.Orders(ctx, id, seat)
}

// Set replaces the caller's orders, which then also answer the decision at hand. Nobody else is told.
// Unless replaces is nil, it must be the orders that are stored, so that two devices cannot overwrite each other.
func (o *Orders) Set(ctx context.Context, id table.ID, caller table.Caller, orders, replaces json.RawMessage) error {
	s, seat, err := o.seatOf(ctx, id, caller)
	if err != nil {
		return err
	}
	if err := s.Match.Game.AutoReply.Check(orders); err != nil {
		return game.Errorf("bad-orders", "these orders cannot be followed: %v", err)
	}
	job := jobs.Job{Kind: jobs.Orders, Table: id, Seq: s.Seq, Due: time.Now().Add(live.OrderDelay(o.Tables.Seed(s))), Client: s.Client}
	defer o.Tables.Scheduler.Added(job)
	if err = o.Store.SetOrders(ctx, seat, orders, replaces, job); errors.Is(err, dberr.ErrConflict) {
		return game.Errorf("orders-changed", "the orders have changed since they were read")
	}
	return err
}

// follow plays the first move that anyone's orders make.
func (o *Orders) follow(ctx context.Context, job jobs.Job) error {
	s, err := o.Tables.Get(ctx, job.Table)
	if err != nil {
		return err
	}
	for seat := range s.Orderable().All() {
		orders, err := o.Store.Orders(ctx, s.ID, seat)
		if err != nil {
			return err
		}
		move, err := orderedMove(s, seat, orders)
		if err != nil {
			return o.Tables.StopOnFault(ctx, s.ID, err)
		}
		if move != "" {
			_, err := o.Tables.Apply(ctx, s.ID, table.AutoMove{Seat: seat, Seen: s.Seq, Text: move, Ordered: true})
			return err
		}
	}
	return nil
}

// orderedMove names the move that a seat's orders make now, if any.
func orderedMove(s *table.Snapshot, seat game.Seat, orders json.RawMessage) (name string, err error) {
	defer table.Guard(&err)
	if move, ok := s.Match.Game.AutoReply.Move(s.Match.State, seat, orders); ok {
		name = s.Match.State.Name(move)
	}
	return name, nil
}
