package table

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"tablee/internal/game"
	"tablee/internal/record"
)

// room caches a table while a request or a watcher is using it, and until the next recheck.
type room struct {
	id    ID
	users int // guarded by the service's mu

	// turn is held while a moment is loaded, or decided and made durable.
	turn sync.Mutex

	mu  sync.Mutex
	now *moment // nil until it is loaded, and once it has lain idle
	// doubted means that the store may be ahead of now.
	doubted bool
	used    time.Time
	pulse   Pulse // the latest that is known
	watches []*watch
}

func (s *Service) enter(id ID) *room {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.rooms[id]
	if r == nil {
		r = &room{id: id}
		s.rooms[id] = r
	}
	r.users++
	return r
}

func (s *Service) leave(r *room) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if r.users--; r.users == 0 && r.trusted() == nil {
		delete(s.rooms, r.id)
	}
}

// room returns a table's room if it has one.
func (s *Service) room(id ID) *room {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.rooms[id]
}

// remember caches a new table, unless someone has found it already.
func (s *Service) remember(now *moment) {
	r := s.enter(now.table.ID)
	defer s.leave(r)
	r.turn.Lock()
	defer r.turn.Unlock()
	if r.used.IsZero() {
		r.set(now)
	}
}

// wake has each watcher sent what is new. The room is locked.
func (r *room) wake(about news) {
	for _, w := range r.watches {
		w.wake(about)
	}
}

// set replaces the cached moment, and wakes the watchers if it is a new one.
func (r *room) set(now *moment) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if now.memos == nil {
		now.memos = new(memos)
	}
	if r.now, r.used = now, time.Now(); r.pulse.Seq != now.table.Seq {
		r.pulse.Seq = now.table.Seq
		r.wake(ofSteps)
	}
}

// doubt makes the next reader, or a watcher, ask the store.
func (r *room) doubt() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.doubted = true
	r.wake(ofSteps)
}

func (r *room) stir() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.wake(ofCompany)
}

// trusted returns the cached moment, unless there is reason to doubt it.
func (r *room) trusted() *moment {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.doubted {
		return nil
	}
	return r.now
}

// peek returns a room's latest moment as far as this process knows.
func (s *Service) peek(ctx context.Context, r *room) (*moment, error) {
	if now := r.trusted(); now != nil {
		return now, nil
	}
	r.turn.Lock()
	defer r.turn.Unlock()
	return s.refresh(ctx, r)
}

// refresh returns the stored table's latest moment. The caller has the room's turn.
func (s *Service) refresh(ctx context.Context, r *room) (*moment, error) {
	r.mu.Lock()
	cached := r.now
	r.doubted = false
	r.mu.Unlock()

	now, err := s.load(ctx, r.id, cached)
	if err == nil {
		r.set(now)
		return now, nil
	}
	r.mu.Lock()
	r.now = nil
	r.mu.Unlock()
	if errors.Is(err, ErrNotFound) {
		return nil, errNoTable()
	}
	return nil, fmt.Errorf("load a table: %w", err)
}

// load reads what has happened since a moment, which may be nil.
func (s *Service) load(ctx context.Context, id ID, since *moment) (*moment, error) {
	var known history
	if since != nil {
		seq, err := s.Store.Seq(ctx, id)
		if err != nil || seq == since.table.Seq {
			return since, err
		}
		if seq > since.table.Seq {
			known = since.history
		}
	}
	now, err := s.loadOutline(ctx, id, known)
	if err == nil && now.table.Seq > 0 {
		now.step, now.match, err = s.loadStep(ctx, &now.table, now.table.Seq)
	}
	return now, err
}

// loadOutline reads a table with the rest of its history, and no position.
func (s *Service) loadOutline(ctx context.Context, id ID, known history) (*moment, error) {
	t, err := s.Store.Table(ctx, id)
	if err != nil {
		return nil, err
	}
	if t.Status == Waiting {
		s.caption(&t)
	}
	rest, err := s.Store.Outline(ctx, id, known.latest()+1, t.Seq)
	return &moment{table: t, history: append(known, rest...)}, err
}

func (s *Service) loadStep(ctx context.Context, t *Table, seq record.Seq) (Step, game.Match, error) {
	steps, err := s.Store.Steps(ctx, t.ID, seq, seq)
	if err != nil {
		return Step{}, game.Match{}, err
	}
	match, err := s.open(t, steps[0])
	return steps[0], match, err
}

// open loads a stored step's position. Failing to is the server's fault, so the
// cause is not kept as a refusal.
func (s *Service) open(t *Table, step Step) (match game.Match, err error) {
	if step.Position == nil {
		return match, nil
	}
	if s.guard(func() { match, err = s.Games.LoadWith(t.Setup.Content, *step.Position) }) {
		err = errors.New("the game panicked")
	}
	if err != nil {
		return game.Match{}, fmt.Errorf("step %d: %s", step.Seq, err.Error())
	}
	return match, nil
}
