package table

import (
	"context"

	"tablee/internal/game"
	"tablee/internal/record"
)

// Resign gives one of the caller's seats to a bot for good.
func (s *Service) Resign(ctx context.Context, id ID, caller Caller) (Update, error) {
	return s.handOver(ctx, id, caller, func(now *moment, seats game.Seats) (*moment, error) {
		if seats &^= now.table.Course.Marks.Resigned; seats == 0 {
			return now, nil
		}
		return s.aside(now, record.Resign, now.table.shown(seats)), nil
	})
}

// Return gives the caller back a seat that they lost by running out of time.
func (s *Service) Return(ctx context.Context, id ID, caller Caller) (Update, error) {
	return s.handOver(ctx, id, caller, func(now *moment, seats game.Seats) (*moment, error) {
		marks := now.table.Course.Marks
		if lost := seats & now.table.absent(); lost != 0 {
			return s.aside(now, record.Return, lost.First()), nil
		}
		if seats&^marks.Resigned == 0 {
			return nil, errReplaced()
		}
		return now, nil
	})
}

// handOver changes a game under way for a caller who has a seat, whoever plays it now.
func (s *Service) handOver(ctx context.Context, id ID, caller Caller, decide func(*moment, game.Seats) (*moment, error)) (Update, error) {
	return s.changeAndShow(ctx, id, caller, func(now *moment) (*moment, error) {
		seats, err := now.table.acting(caller)
		if err == nil {
			err = now.table.underWay()
		}
		if err != nil {
			return nil, err
		}
		return decide(now, seats)
	})
}
