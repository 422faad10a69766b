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
	seats, err := s.Seated(c.Caller)
	seats &= s.People() | s.mayReturn()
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

// hasUsedReturn says whether a seat that runs out of time now stays with a bot. A live clock allows one return,
// so that is when the seat has run out before. A clock in days allows any number.
func (p *Progress) hasUsedReturn(seat game.Seat) bool {
	return p.Clock.Control.Days == 0 && p.Marks.TimedOut.Has(seat)
}

// mayReturn gives the seats whose players ran out of time and may yet come back.
func (t *Table) mayReturn() game.Seats {
	return t.Progress.Marks.Replaced &^ t.Progress.Marks.Resigned &^ t.Progress.NoReturn
}

// Return gives the caller back a seat that they lost by running out of time.
type Return struct{ Caller Caller }

func (c Return) decide(s *Snapshot, _ Now) (*decision, error) {
	seats, err := s.Seated(c.Caller)
	switch err := cmp.Or(err, s.underWay()); {
	case err != nil:
		return nil, err
	case seats&s.mayReturn() != 0:
		return stepOf(record.Return, (seats & s.mayReturn()).First()), nil
	case seats&s.People() == 0:
		return nil, errReplaced
	}
	return nil, nil
}

// Withdraw takes a guest out of one of their seats, so that nobody waits for them: a bot plays it, or it opens
// again. A waiting table that they could close is closed. Apply it until it does nothing.
type Withdraw struct{ Guest GuestID }

func (c Withdraw) decide(s *Snapshot, _ Now) (*decision, error) {
	held := s.Seats.where(func(o *Occupant) bool { return o.Guest == c.Guest }) &^ s.Progress.Marks.Resigned
	switch {
	case s.Status == Waiting && mayClose(&s.Table, c.Guest):
		return stepOf(record.Abandon, game.Spectator), nil
	case held == 0 || s.Status == Over || s.Stopped:
		return nil, nil
	case s.Status == Playing:
		return stepOf(record.Resign, held.First()), nil
	}
	return s.reseat(record.Reseat, held.First(), Occupant{Kind: Open}), nil
}
