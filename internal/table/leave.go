package table

import (
	"cmp"
	"time"

	"tablee/internal/game"
	"tablee/internal/record"
)

// Resign gives one of the caller's seats to a bot for good.
type Resign struct{ Caller Caller }

func (c Resign) decide(s *Snapshot, _ Now) (*decision, error) {
	seats, err := s.Seats.Seated(c.Caller)
	seats &= s.People() | s.Progress.mayReturn()
	if err := cmp.Or(err, s.underWay()); err != nil || seats == 0 {
		return nil, err
	}
	return stepOf(record.Resign, s.pick(seats)), nil
}

// Timeout gives a bot one seat whose time has run out, if there is one. A move that reaches the table first is played,
// so that a server that lags costs nobody their seat.
type Timeout struct{}

func (Timeout) decide(s *Snapshot, now Now) (*decision, error) {
	clock := s.Progress.Clock.at(now.Uptime)
	for seat := range (clock.Running & s.Awaited()).All() {
		if clock.Left[seat] < time.Millisecond {
			return stepOf(record.Timeout, seat), nil
		}
	}
	return nil, nil
}

// timeOnReturn is what a live clock gives someone who takes their seat back after running out of time.
const timeOnReturn = time.Minute

// allowsReturn says whether a seat that runs out of time now may be taken back: never in a league or a rated game,
// and otherwise once on a live clock, and any number of times on a clock in days.
func (p *Progress) allowsReturn(seat game.Seat) bool {
	return !p.Terms.strict() && (p.Clock.Control.Days > 0 || !p.Marks.TimedOut.Has(seat))
}

// mayReturn gives the seats whose players ran out of time and may yet come back.
func (p *Progress) mayReturn() game.Seats { return p.Marks.Replaced &^ p.Marks.Resigned &^ p.NoReturn }

// awaitsReturn says whether the bots wait. They do while the only people left are out of time, since
// nobody is kept waiting by that, and someone may still come back to the game.
func (p *Progress) awaitsReturn(people game.Seats) bool { return people == 0 && p.mayReturn() != 0 }

// Return gives the caller back a seat that they lost by running out of time.
type Return struct{ Caller Caller }

func (c Return) decide(s *Snapshot, _ Now) (*decision, error) {
	seats, err := s.Seats.Seated(c.Caller)
	switch err := cmp.Or(err, s.underWay()); {
	case err != nil:
		return nil, err
	case seats&s.Progress.mayReturn() != 0:
		return stepOf(record.Return, (seats & s.Progress.mayReturn()).First()), nil
	case seats&s.People() == 0:
		return nil, errReplaced
	}
	return nil, nil
}

// Withdraw takes a guest out of one of their seats, so that nobody waits for them: a bot plays it, or it opens
// again. A waiting table that they could close is closed. Apply it until it does nothing.
type Withdraw struct{ Guest GuestID }

// Leaving is what [Withdraw] would do.
type Leaving string

// The ways to leave. With none, the guest has nothing to leave.
const (
	ClosesTable Leaving = "close"
	FreesSeat   Leaving = "free"
	ResignsSeat Leaving = "resign"
)

func (c Withdraw) decide(s *Snapshot, _ Now) (*decision, error) {
	switch how, seat := c.effect(&s.Table); how {
	case ClosesTable:
		return stepOf(record.Abandon, game.Spectator), nil
	case FreesSeat:
		return s.reseat(record.Reseat, seat, Occupant{Kind: Open}), nil
	case ResignsSeat:
		return stepOf(record.Resign, seat), nil
	}
	return nil, nil
}

func (c Withdraw) effect(t *Table) (Leaving, game.Seat) {
	held := t.Seats.heldBy(c.Guest)
	switch playable := held & (t.People() | t.Progress.mayReturn()); {
	case t.Status == Waiting && mayClose(t, c.Guest):
		return ClosesTable, game.Spectator
	case t.Status == Waiting && held != 0:
		return FreesSeat, held.First()
	case t.underWay() == nil && playable != 0:
		return ResignsSeat, playable.First()
	}
	return "", game.Spectator
}
