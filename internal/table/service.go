package table

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"tablee/internal/coach"
	"tablee/internal/game"
	"tablee/internal/record"
)

// Config is what a [Service] is made from.
type Config struct {
	Games game.Library
	Store Store
	Log   *slog.Logger
	// BotDelay is how long a bot waits after a person's move that is not
	// final, which leaves that person time to take it back.
	BotDelay time.Duration
	// BotWorkers is how many cores the bots and the hints share.
	BotWorkers int
	// Coach is that of package coach, unless a test gives another.
	Coach Coach
	// Notify tells a guest that a table waits for them. If it is nil, nobody is told.
	Notify func(context.Context, GuestID, Notice)
	// NudgeDelay is how long a turn may go unseen before Notify is called.
	NudgeDelay time.Duration
}

// Coach gives hints and reviews.
type Coach struct {
	Hint  func(context.Context, game.State, game.Seat, int, game.Seed) []coach.Suggestion
	Study func(context.Context, game.Library, *record.Record, coach.Pace) (coach.Review, error)
}

// Service runs every table.
type Service struct {
	Config
	pool                                  pool
	botDue, reviewDue, clockDue, nudgeDue alarm
	born                                  time.Time

	mu    sync.Mutex
	rooms map[ID]*room
}

// NewService returns a service. Nothing happens by itself until [Service.Run] runs.
func NewService(config Config) *Service {
	if config.Coach.Hint == nil {
		config.Coach.Hint = coach.Hint
	}
	if config.Coach.Study == nil {
		config.Coach.Study = coach.Study
	}
	return &Service{
		Config: config, pool: newPool(config.BotWorkers), rooms: map[ID]*room{}, born: time.Now(),
		botDue: newAlarm(), reviewDue: newAlarm(), clockDue: newAlarm(), nudgeDue: newAlarm(),
	}
}

// Run does whatever falls due, until ctx ends.
func (s *Service) Run(ctx context.Context) {
	var loops sync.WaitGroup
	for _, loop := range []func(context.Context){s.runBots, s.runReviews, s.runClocks, s.runNudges} {
		loops.Go(func() { loop(ctx) })
	}
	loops.Wait()
}

// room caches a table for as long as a request or a watcher is using it.
type room struct {
	id    ID
	users int // guarded by the service's mu

	mu      sync.Mutex
	now     *moment // nil until loaded, and after an uncertain write
	changed chan struct{}
	// stirred closes when the table's company may have changed. The service's mu guards it.
	stirred chan struct{}
}

func (s *Service) enter(id ID) *room {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.rooms[id]
	if r == nil {
		r = &room{id: id, changed: make(chan struct{}), stirred: make(chan struct{})}
		s.rooms[id] = r
	}
	r.users++
	return r
}

func (s *Service) leave(r *room) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if r.users--; r.users == 0 {
		delete(s.rooms, r.id)
	}
}

// set replaces the cached moment and wakes the watchers. The room is locked.
func (r *room) set(now *moment) {
	r.now = now
	close(r.changed)
	r.changed = make(chan struct{})
}

// refresh returns the stored table's latest moment. The room is locked.
func (s *Service) refresh(ctx context.Context, r *room) (*moment, error) {
	if r.now != nil {
		if seq, err := s.Store.Seq(ctx, r.id); err == nil && seq == r.now.table.Seq {
			return r.now, nil
		}
	}
	now, err := s.load(ctx, r.id)
	if errors.Is(err, ErrNotFound) {
		return nil, errNoTable()
	}
	if err != nil {
		return nil, fmt.Errorf("load a table: %w", err)
	}
	r.set(now)
	return now, nil
}

func (s *Service) load(ctx context.Context, id ID) (*moment, error) {
	t, err := s.Store.Table(ctx, id)
	if err != nil || t.Seq == 0 {
		return &moment{table: t}, err
	}
	outline, err := s.Store.Outline(ctx, id, t.Seq)
	if err != nil {
		return nil, err
	}
	step, match, err := s.loadStep(ctx, &t, t.Seq)
	return &moment{table: t, history: outline, step: step, match: match}, err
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
func (s *Service) open(t *Table, step Step) (game.Match, error) {
	if step.Position == nil {
		return game.Match{}, nil
	}
	match, err := s.Games.LoadWith(t.Setup.Content, *step.Position)
	if err != nil {
		return game.Match{}, fmt.Errorf("step %d: %s", step.Seq, err.Error())
	}
	return match, nil
}

// current returns a table's latest moment.
func (s *Service) current(ctx context.Context, id ID) (*moment, error) {
	return s.change(ctx, id, func(now *moment) (*moment, error) { return now, nil })
}

// change lets decide turn a table's latest moment into the next, and makes that
// durable. Decide returns the moment that it was given to change nothing. It
// runs again if another node appended first. If it panics, the table stops.
func (s *Service) change(ctx context.Context, id ID, decide func(*moment) (*moment, error)) (*moment, error) {
	r := s.enter(id)
	defer s.leave(r)
	r.mu.Lock()
	defer r.mu.Unlock()
	for {
		now, err := s.refresh(ctx, r)
		if err != nil {
			return nil, err
		}
		var next *moment
		fault := s.guard(func() { next, err = decide(now) })
		if fault {
			next, err = s.stop(now), errStopped()
		}
		if next == nil || next == now {
			return now, err
		}
		if err := s.wind(ctx, now, next); err != nil {
			return nil, err
		}
		switch failure := s.Store.Append(ctx, next.table, next.step); {
		case errors.Is(failure, ErrConflict):
			continue
		case failure != nil:
			r.set(nil)
			return nil, failure
		}
		r.set(next)
		s.committed(ctx, next)
		return next, err
	}
}

// guard runs a game's or a bot's code, and reports whether it panicked.
func (s *Service) guard(run func()) (fault bool) {
	defer func() {
		if cause := recover(); cause != nil {
			s.Log.Error("a game or a bot panicked", "cause", cause, "stack", string(debug.Stack()))
			fault = true
		}
	}()
	run()
	return false
}

func (s *Service) committed(ctx context.Context, now *moment) {
	if !now.table.Due.IsZero() {
		s.botDue.ring()
	}
	if now.table.Course.Clock.Running != 0 {
		s.clockDue.ring()
	}
	if len(now.step.Nudges) > 0 {
		s.nudgeDue.ring()
	}
	if now.table.Status != Playing || now.step.Kind == record.Start {
		s.stir(now.table.ID)
	}
	if now.table.Status == Over {
		if err := s.Store.Pack(context.WithoutCancel(ctx), now.table.ID); err != nil {
			s.Log.Warn("a finished game stays unpacked", "error", err)
		}
	}
}
