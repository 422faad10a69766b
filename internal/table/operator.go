package table

import (
	"context"
	"errors"

	"tablee/internal/game"
	"tablee/internal/record"
)

// Rewind appends a step that restores the position after an earlier one, and
// ends any stop. With a step of 0, it goes to just before the latest move that
// stands. It never loads the latest position, which may be the trouble.
func (s *Service) Rewind(ctx context.Context, id ID, to record.Seq) (Heading, error) {
	now, err := s.loadOutline(ctx, id, nil)
	switch {
	case errors.Is(err, ErrNotFound):
		return Heading{}, errNoTable()
	case err != nil:
		return Heading{}, err
	case now.table.Status != Playing:
		return Heading{}, game.Errorf("not-playing", "the table is %s, and only a game under way can be rewound", now.table.Status)
	}
	dealt := now.history.dealt()
	if to == 0 {
		to = dealt
		for move := range now.history.standing() {
			to = move.Seq - 1
			break
		}
	}
	if to < dealt || to >= now.table.Seq {
		return Heading{}, game.Errorf("bad-step", "the game was dealt at step %d and is at step %d, so it cannot go back to step %d", dealt, now.table.Seq, to)
	}
	now.table.Stopped = false
	next, err := s.rewind(ctx, now, Step{Step: record.Step{Kind: record.Rewind, Seat: game.Spectator, Undoes: to + 1}})
	if err == nil {
		err = s.commit(ctx, now, next)
	}
	if err != nil {
		return Heading{}, err
	}
	return HeadingOf(next.step.Step), nil
}

// Withdraw takes a guest out of a table, so that nobody waits for them: a bot
// plays their seats, or the seats open again. A table that they host and that is still waiting is closed.
func (s *Service) Withdraw(ctx context.Context, id ID, guest GuestID) error {
	for changed := true; changed; {
		_, err := s.change(ctx, id, func(now *moment) (*moment, error) {
			next, err := s.withdraw(now, guest)
			changed = next != now
			return next, err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) withdraw(now *moment, guest GuestID) (*moment, error) {
	t := &now.table
	held := t.seatsWhere(func(o Occupant) bool { return o.Guest == guest }) &^ t.Course.Marks.Resigned
	switch {
	case t.Status == Waiting && t.Host == guest:
		return s.aside(now, record.Abandon, game.Spectator), nil
	case held == 0 || t.Status == Over || t.Stopped:
		return now, nil
	case t.Status == Playing:
		return s.aside(now, record.Resign, held.First()), nil
	}
	return s.reseat(now, withSeat(t.Seats, held.First(), Occupant{Kind: Open}), record.Reseat, held.First())
}
