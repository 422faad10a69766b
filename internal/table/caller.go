package table

import "tablee/internal/game"

// Caller is who asks, and for which seat.
type Caller struct {
	// Guest is empty for someone with no token.
	Guest GuestID
	// Seat is nil to let the table pick one of the guest's seats: see [Table.pick].
	Seat *game.Seat
}

// seatsFor returns the seats that a request may be about: none for a spectator.
func (s Seating) seatsFor(caller Caller) (game.Seats, error) {
	own := s.Of(caller.Guest)
	switch {
	case caller.Seat == nil:
		return own, nil
	case *caller.Seat == game.Spectator || own.Has(*caller.Seat):
		return game.Only(*caller.Seat), nil
	}
	return 0, errNotYourSeat(*caller.Seat, own)
}

// Seated returns the seats that a request may be about, and refuses a spectator.
func (s Seating) Seated(caller Caller) (game.Seats, error) {
	seats, err := s.seatsFor(caller)
	if err == nil && seats == 0 {
		err = errSpectator
	}
	return seats, err
}

// playing is Seated without the seats that a bot has taken over.
func (t *Table) playing(caller Caller) (game.Seats, error) {
	seats, err := t.Seats.Seated(caller)
	if err == nil && seats&t.People() == 0 {
		err = errReplaced
	}
	return seats & t.People(), err
}

// SeatOf returns the one seat whose view a caller is shown, or [game.Spectator].
func (t *Table) SeatOf(caller Caller) (game.Seat, error) {
	seats, err := t.Seats.seatsFor(caller)
	return t.pick(seats), err
}

// pick chooses the lowest of some seats, preferring those that no bot has taken over, then those that are to act.
func (t *Table) pick(seats game.Seats) game.Seat {
	for _, preferred := range []game.Seats{t.People(), t.ToAct} {
		if seats&preferred != 0 {
			seats &= preferred
		}
	}
	return seats.First()
}
