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
	seats &= s.People() | s.absent()
	if err := cmp.Or(err, s.underWay()); err != nil || seats == 0 {
		return nil, err
	}
	return stepOf(record.Resign, s.pick(seats)), nil
}

// Timeout gives a bot one seat whose time has run out, if there is one.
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

// Return gives the caller back a seat that they lost by running out of time.
type Return struct{ Caller Caller }

func (c Return) decide(s *Snapshot, _ Now) (*decision, error) {
	seats, err := s.Seated(c.Caller)
	switch err := cmp.Or(err, s.underWay()); {
	case err != nil:
		return nil, err
	case seats&s.absent() != 0:
		return stepOf(record.Return, (seats & s.absent()).First()), nil
	case seats&s.People() == 0:
		return nil, errReplaced
	}
	return nil, nil
}

// Withdraw takes a deleted guest out of one of their seats, so that nobody waits for them: a bot plays it, or it opens
// again. A waiting table that they host is closed. Apply it until it does nothing.
type Withdraw struct{ Guest GuestID }

func (c Withdraw) decide(s *Snapshot, _ Now) (*decision, error) {
	held := s.Seats.where(func(o *Occupant) bool { return o.Guest == c.Guest }) &^ s.Progress.Marks.Resigned
	switch {
	case s.Status == Waiting && s.Host == c.Guest:
		return stepOf(record.Abandon, game.Spectator), nil
	case held == 0 || s.Status == Over || s.Stopped:
		return nil, nil
	case s.Status == Playing:
		return stepOf(record.Resign, held.First()), nil
	}
	return s.reseat(record.Reseat, held.First(), Occupant{Kind: Open}), nil
}
