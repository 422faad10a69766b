package table

import (
	"context"
	"errors"
	"time"

	"tablee/internal/record"
)

// Uptime is the time that clocks run on. It advances only while some server on
// the database is up, so that no downtime is charged and a start rewrites no table.
type Uptime time.Duration

// Beat is a server's word that it was up at some time, and would say so again before Until.
type Beat struct {
	Uptime    Uptime
	At, Until time.Time
}

// ClockStore keeps the uptime, and finds the clocks that run out.
type ClockStore interface {
	LastBeat(ctx context.Context) (Beat, error)
	// SetBeat replaces the last beat, or gives ErrConflict if another server did first.
	SetBeat(ctx context.Context, last, next Beat) error
	// NextDeadline returns the first [Clock.Deadline] of any table, or ErrNotFound.
	NextDeadline(ctx context.Context) (Uptime, error)
	// Overdue lists some of the tables whose deadline has come.
	Overdue(ctx context.Context, now Uptime) ([]ID, error)
}

const (
	// A beat is a write to disk, so it is quick only while some clock is near its end, as live ones always are.
	quickBeat, slowBeat = time.Second, 30 * time.Second
	nearEnd             = 6 * time.Hour
	// missedBeats is how many beats may be late before the server counts as having been down.
	missedBeats = 5
)

// reading gives the uptime at a moment after a beat. Nothing counts across a
// silence, or from before this process began.
func (s *Service) reading(last Beat, at time.Time) Uptime {
	if at.After(last.Until) || at.Before(last.At) || last.At.Before(s.born.Truncate(time.Millisecond)) {
		return last.Uptime
	}
	return last.Uptime + Uptime(at.Sub(last.At))
}

func (s *Service) uptime(ctx context.Context) (Uptime, error) {
	last, err := s.Store.LastBeat(ctx)
	return s.reading(last, time.Now()), err
}

// wind sets the clock of a moment that is about to be stored.
func (s *Service) wind(ctx context.Context, before, next *moment) error {
	clock := &next.table.Course.Clock
	if clock.Pace == (Pace{}) || next.match.State == nil {
		return nil
	}
	now, err := s.uptime(ctx)
	*clock = clock.after(before, next, now)
	return err
}

func (s *Service) dials(ctx context.Context, t *Table) ([]Dial, error) {
	clock := t.Course.Clock
	if clock.Left == (Clock{}).Left && clock.Since == 0 {
		return nil, nil // it was never wound
	}
	now, err := s.uptime(ctx)
	clock = clock.at(now)
	var dials []Dial
	for seat := range t.Setup.Seats().All() {
		dials = append(dials, Dial{Left: clock.Left[seat].Milliseconds(), Running: clock.Running.Has(seat)})
	}
	return dials, err
}

// runClocks keeps the uptime going while any clock runs, and replaces those who
// run out of time, until ctx ends.
func (s *Service) runClocks(ctx context.Context) {
	for ctx.Err() == nil {
		wait, err := s.tick(ctx)
		if err != nil {
			s.complain(ctx, "the clocks cannot be kept", ignore(ignore(err, ErrNotFound), ErrConflict))
			wait = poll
		}
		sleep(ctx, wait, s.clockDue)
	}
}

func (s *Service) tick(ctx context.Context) (wait time.Duration, err error) {
	deadline, err := s.Store.NextDeadline(ctx)
	if err != nil {
		return 0, err
	}
	last, err := s.Store.LastBeat(ctx)
	if err != nil {
		return 0, err
	}
	at := time.Now().Truncate(time.Millisecond)
	now, every := s.reading(last, at), slowBeat
	if time.Duration(deadline-now) < nearEnd {
		every = quickBeat
	}
	// Of two servers whose watches differ a little, the one ahead beats, or the difference would be charged again and again.
	lagging := !at.After(last.At) && last.At.Sub(at) < missedBeats*quickBeat
	if now == last.Uptime && !lagging || at.Sub(last.At) >= every {
		if err := s.Store.SetBeat(ctx, last, Beat{Uptime: now, At: at, Until: at.Add(missedBeats * every)}); err != nil {
			return 0, err
		}
	}
	if deadline > now {
		return min(quickBeat, time.Duration(deadline-now)+time.Millisecond), nil
	}
	overdue, err := s.Store.Overdue(ctx, now)
	for _, id := range overdue {
		err = errors.Join(err, s.flag(ctx, id, now))
	}
	return 0, err
}

// flag gives a bot one seat whose time has run out. It needs no lease: of two
// servers that try, the second finds that the table has moved on.
func (s *Service) flag(ctx context.Context, id ID, at Uptime) error {
	_, err := s.change(ctx, id, func(now *moment) (*moment, error) {
		clock := now.table.Course.Clock.at(at)
		for seat := range clock.Running.All() {
			if clock.Left[seat] < time.Millisecond {
				return s.aside(now, record.Timeout, seat), nil
			}
		}
		return now, nil
	})
	return err
}
