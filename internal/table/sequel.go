package table

import (
	"context"
	"errors"
	"slices"

	"tablee/internal/game"
	"tablee/internal/record"
)

// finished returns a table whose game was dealt and has ended.
func (s *Service) finished(ctx context.Context, id ID) (*moment, error) {
	now, err := s.current(ctx, id)
	switch {
	case err != nil:
		return nil, err
	case now.table.Status != Over:
		return nil, game.Errorf(CodeNotFinished, "this game is not over yet")
	case now.match.State == nil:
		return nil, errNeverDealt()
	}
	return now, nil
}

func errNeverDealt() error {
	return game.Errorf(CodeNotStarted, "no game has been dealt at this table")
}

// Rematch seats a player of a finished game at the table that follows it. The
// first to ask makes that table, where the others' seats are kept for them.
func (s *Service) Rematch(ctx context.Context, id ID, guest Guest) (Update, error) {
	now, err := s.finished(ctx, id)
	if err == nil {
		_, err = now.table.acting(Caller{Guest: guest.ID})
	}
	if err != nil {
		return Update{}, err
	}
	for {
		next, err := s.Store.Rematch(ctx, id)
		if err != nil {
			return Update{}, err
		}
		if next != "" {
			following, err := s.current(ctx, next)
			refusal, _ := errors.AsType[*game.Error](err)
			deleted := refusal != nil && refusal.Code == CodeNoTable
			if err != nil && !deleted {
				return Update{}, err
			}
			if closed := deleted || following.table.Course.Abandoned && following.match.State == nil; !closed {
				return s.Join(ctx, next, guest)
			}
		}
		t, err := s.rematchOf(&now.table, guest)
		if err != nil {
			return Update{}, err
		}
		update, err := s.found(ctx, t, func(ctx context.Context, t Table, steps []Step) error {
			return s.Store.CreateRematch(ctx, id, next, t, steps)
		})
		if !errors.Is(err, ErrConflict) {
			s.stir(id)
			return update, err
		}
	}
}

// rematchOf sets up a fresh deal with the same company, each moved up one seat.
func (s *Service) rematchOf(old *Table, host Guest) (Table, error) {
	asked := old.Setup
	asked.Content = asked.Content.Own()
	match, err := s.Games.Start(asked, game.Seed{})
	t := newTable(host, match.Setup)
	t.Hints, t.Public, t.Course.Clock.Pace = old.Hints, old.Public, old.Course.Clock.Pace
	t.Seats = slices.Concat(old.Seats[1:], old.Seats[:1])
	for i, o := range t.Seats {
		if o.Kind == Human && o.Guest != host.ID {
			t.Seats[i].Kind, t.Seats[i].Kept = Open, true
		}
	}
	return t, err
}

// PlayOn starts a new table from a step of a finished game. The guest takes one
// seat and bots the others; all that this seat could not know is dealt anew.
func (s *Service) PlayOn(ctx context.Context, id ID, guest Guest, seq record.Seq, seat game.Seat, level string) (Update, error) {
	now, err := s.finished(ctx, id)
	if err != nil {
		return Update{}, err
	}
	old := &now.table
	opponent, err := parseSeat("bot:"+level, guest)
	switch {
	case err != nil:
		return Update{}, err
	case !old.Setup.Seats().Has(seat):
		return Update{}, errNoSeat(seat)
	case seq < 1 || seq > old.Seq || now.history.at(seq).Kind.Gathers():
		return Update{}, game.Errorf("bad-step", "this game has no step %d", seq)
	}
	_, match, err := s.loadStep(ctx, old, seq)
	if err != nil {
		return Update{}, err
	}
	if match.State.ToAct() == 0 {
		return Update{}, game.Errorf("bad-step", "the game is over at step %d; choose an earlier one", seq)
	}
	match.State.Resample(seat, game.FreshSeed())
	t := newTable(guest, old.Setup)
	t.Prepared, t.Opening, t.Origin = true, match.StepPosition(), PlayedOn
	t.Seats = slices.Repeat([]Occupant{opponent}, old.Setup.Players)
	t.Seats[seat] = Occupant{Kind: Human, Guest: guest.ID, Name: guest.Name}
	return s.found(ctx, t, s.Store.Create)
}
