package table

import (
	"context"
	"time"

	"tablee/internal/game"
	"tablee/internal/record"
)

// Nudge is a reminder that waits to be sent to a seat, unless its player sees the table first.
type Nudge struct {
	Seat game.Seat
	// Answered is the seat's latest move. It gets one nudge at most before its next.
	Answered record.Seq
	Due      time.Time
}

// Notice is all that a nudge tells: which table waits. It holds nothing of the game.
type Notice struct {
	Table ID     `json:"table"`
	Game  string `json:"game"`
}

// NudgeStore keeps the nudges of the guests who can receive any. [Store.Append] queues them.
type NudgeStore interface {
	// NextNudge returns the table whose nudge comes first, or ErrNotFound.
	NextNudge(ctx context.Context) (Due, error)
	// ClaimNudges marks a table's due nudges as sent, and returns them to one caller alone.
	ClaimNudges(ctx context.Context, id ID, due time.Time) ([]Nudge, error)
	// CancelNudges forgets the unsent nudges of these seats that were queued up to a step.
	CancelNudges(ctx context.Context, id ID, seats game.Seats, upTo record.Seq) error
	// DropNudges forgets the claimed ones too.
	DropNudges(ctx context.Context, id ID, seats game.Seats, upTo record.Seq) error
}

// nudges makes one for each person who is awaited and may not know it.
func (s *Service) nudges(next *moment, aware game.Seats) (nudges []Nudge) {
	if s.Notify == nil {
		return nil
	}
	for seat := range (next.table.awaited() &^ aware).All() {
		nudges = append(nudges, Nudge{Seat: seat, Answered: next.history.lastMoveOf(seat), Due: next.table.Updated.Add(s.NudgeDelay)})
	}
	return nudges
}

// Seen notes that the caller has looked at the table as it was at a step, and needs no nudge for it.
func (s *Service) Seen(ctx context.Context, id ID, caller Caller, seq record.Seq) error {
	now, err := s.current(ctx, id)
	if err != nil {
		return err
	}
	seats, err := now.table.acting(caller)
	if err != nil {
		return err
	}
	return s.Store.CancelNudges(ctx, id, seats, seq)
}

// runNudges sends the nudges as they fall due, until ctx ends. Each is claimed
// before it is sent, so a crash may lose one and never repeats it.
func (s *Service) runNudges(ctx context.Context) {
	for s.Notify != nil {
		due, ok := s.awaitDue(ctx, s.Store.NextNudge, s.nudgeDue)
		if !ok {
			return
		}
		if err := s.nudge(ctx, due.Table, due.At); err != nil {
			s.complain(ctx, "a nudge was not sent", err)
			sleep(ctx, poll, nil)
		}
	}
}

func (s *Service) nudge(ctx context.Context, id ID, due time.Time) error {
	nudges, err := s.Store.ClaimNudges(ctx, id, due)
	if err != nil || len(nudges) == 0 {
		return err
	}
	now, err := s.current(ctx, id)
	if err != nil {
		return err
	}
	var told, needless game.Seats
	for _, n := range nudges {
		switch guest := now.table.Seats[n.Seat].Guest; {
		case !now.table.awaited().Has(n.Seat) || now.history.lastMoveOf(n.Seat) != n.Answered:
			needless |= game.Only(n.Seat)
		case !told.Has(n.Seat):
			told |= now.table.seatsOf(guest)
			s.Notify(ctx, guest, Notice{Table: id, Game: now.match.Game.Info.Name})
		}
	}
	// Those were never sent, so their seats may still get one.
	return s.Store.DropNudges(ctx, id, needless&^now.table.awaited(), now.table.Seq)
}
