package table

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"tablee/internal/record"
)

// catchUpBatch is how many missed steps are read at once.
const catchUpBatch = 64

// Watcher is someone who is sent a table as it changes.
type Watcher struct {
	Caller
	// Since is the step after which to start, or nil to start with the table as it stands.
	Since *record.Seq
	Send  func(Update) error
	// Attend, if it is set, counts the caller as present, and is sent the company whenever it changes.
	Attend func(Company) error
}

// Watch sends every update in order, until ctx ends or sending fails.
//
// Nothing is queued for a watcher: one that is slow reads what it missed from
// the store, and holds nobody up.
func (s *Service) Watch(ctx context.Context, id ID, w Watcher) error {
	r := s.enter(id)
	defer s.leave(r)
	var a *attendance
	var renewal <-chan time.Time
	if w.Attend != nil {
		a, renewal = &attendance{visit: VisitID(rand.Text()), guest: w.Guest, send: w.Attend}, time.Tick(visitLease/2)
		s.stay(ctx, id, a)
		s.stir(id)
		defer s.depart(ctx, id, a)
	}
	var told <-chan struct{} // the stirring before which the company was last read
	for {
		changed, stirred := r.signals()
		err := errWatchFault
		s.crew.do(func() { s.guard(func() { err = s.brief(ctx, r, &w, a, stirred != told) }) })
		if told = stirred; a == nil {
			stirred = nil
		}
		for woken := false; err == nil && !woken; {
			select {
			case <-ctx.Done():
				err = ctx.Err()
			case <-changed:
				woken = true
			case <-stirred:
				woken = true
			case <-renewal:
				s.stay(ctx, id, a)
			}
		}
		if err != nil {
			return err
		}
	}
}

var errWatchFault = errors.New("a table could not be sent to a watcher")

// brief sends a watcher whatever is new.
func (s *Service) brief(ctx context.Context, r *room, w *Watcher, a *attendance, stirred bool) error {
	now, err := s.peek(ctx, r)
	if err != nil {
		return err
	}
	emit := func(m *moment) error {
		update, err := s.show(ctx, m, w.Caller)
		if err != nil {
			return err
		}
		return w.Send(update)
	}
	if w.Since != nil {
		err = s.catchUp(ctx, now, *w.Since, emit)
	}
	if err == nil && (w.Since == nil || *w.Since < now.table.Seq) {
		err = emit(now)
		w.Since = new(now.table.Seq)
	}
	if t := &now.table; err == nil && a != nil && (stirred || t.Status != a.status || t.Status == Waiting) {
		err = s.tell(ctx, t, a)
	}
	return err
}

// catchUp emits the steps after since and before now's.
func (s *Service) catchUp(ctx context.Context, now *moment, since record.Seq, emit func(*moment) error) error {
	if since+1 >= now.table.Seq {
		return nil
	}
	then := now.table
	then.Course = Course{Clock: Clock{Pace: then.Course.Clock.Pace}}
	for _, step := range now.history[:since] {
		then.follow(step.Step)
	}
	batch := record.Seq(catchUpBatch)
	if now.table.Status == Over { // its steps are packed, and any read unpacks them all
		batch = now.table.Seq
	}
	for first := since + 1; first < now.table.Seq; first += batch {
		steps, err := s.Store.Steps(ctx, now.table.ID, first, min(first+batch, now.table.Seq)-1)
		if err != nil {
			return err
		}
		for _, step := range steps {
			then.follow(step.Step)
			past := moment{table: then, history: now.history[:step.Seq], step: step}
			t := &past.table
			t.Status, t.Seq, t.ToAct, t.Updated, t.Result, t.Stopped = Playing, step.Seq, step.ToAct, step.At, nil, step.Kind == record.Stop
			if step.Kind.Gathers() {
				t.Status, t.Seats = Waiting, now.seatsAt(step.Seq)
			}
			if past.match, err = s.open(t, step); err == nil {
				err = emit(&past)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}
