package table

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"tablee/internal/record"
)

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
func (s *Service) Watch(ctx context.Context, id ID, watcher Watcher) error {
	w := &watch{Watcher: watcher, crew: &s.crew, room: s.enter(id), failed: make(chan error, 1)}
	defer s.leave(w.room)
	var renewal <-chan time.Time
	if w.Attend != nil {
		w.visit, renewal = &attendance{visit: VisitID(rand.Text()), guest: w.Guest, send: w.Attend}, time.Tick(visitLease/2)
		s.crew.await(func() { s.stay(ctx, id, w.visit) })
		s.stir(id)
		defer s.depart(ctx, id, w.visit)
	}
	w.brief = func(about news) (err error) {
		if s.guard(func() { err = s.brief(ctx, w, about) }) {
			return errWatchFault
		}
		return err
	}
	defer w.begin()()
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case err := <-w.failed:
			return err
		case <-renewal:
			s.crew.await(func() { s.stay(ctx, id, w.visit) })
		}
	}
}

// news is what a watcher may have missed.
type news uint8

const (
	ofSteps news = 1 << iota
	ofCompany
)

// watch is a watcher in a room. One of the crew briefs it whenever it is woken.
type watch struct {
	Watcher
	visit  *attendance // nil unless it attends
	room   *room
	crew   *crew
	brief  func(news) error
	failed chan error

	pending  atomic.Uint32 // its news, and busy
	briefing sync.WaitGroup
}

// busy is set in [watch.pending] while one of the crew is at work, and for good after a failure.
const busy = 1 << 8

// begin briefs a watch now and at each change. Once end has returned, nothing more is sent.
func (w *watch) begin() (end func()) {
	r := w.room
	r.mu.Lock()
	defer r.mu.Unlock()
	r.watches = append(r.watches, w)
	w.wake(ofSteps | ofCompany)
	return func() {
		r.mu.Lock()
		r.watches = slices.DeleteFunc(r.watches, func(other *watch) bool { return other == w })
		r.mu.Unlock()
		w.briefing.Wait()
	}
}

func (w *watch) wake(about news) {
	if about == ofCompany && w.visit == nil || w.pending.Or(uint32(about)|busy)&busy != 0 {
		return
	}
	w.briefing.Add(1)
	w.crew.start(func() {
		defer w.briefing.Done()
		for !w.pending.CompareAndSwap(busy, 0) {
			if err := w.brief(news(w.pending.Swap(busy))); err != nil {
				w.failed <- err
				return
			}
		}
	})
}

var errWatchFault = errors.New("a table could not be sent to a watcher")

// brief sends a watcher whatever is new.
func (s *Service) brief(ctx context.Context, w *watch, about news) error {
	now, err := s.peek(ctx, w.room)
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
		err = s.catchUp(ctx, now, w.Caller, *w.Since, emit)
	}
	if err == nil && (w.Since == nil || *w.Since < now.table.Seq) {
		err = emit(now)
		w.Since = new(now.table.Seq)
	}
	if t, a := &now.table, w.visit; err == nil && a != nil && (about&ofCompany != 0 || t.Status != a.status || t.Status == Waiting) {
		err = s.tell(ctx, t, a)
	}
	return err
}
