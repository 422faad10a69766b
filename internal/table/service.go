package table

import (
	"context"
	"errors"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"tablee/internal/ai/coach"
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
	Study func(context.Context, game.Library, *record.Record, coach.Progress) (coach.Review, error)
}

// Service runs every table.
type Service struct {
	Config
	crew                                  crew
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
	for _, loop := range []func(context.Context){s.runBots, s.runReviews, s.runClocks, s.runNudges, s.runNotices, s.runRechecks} {
		loops.Go(func() { loop(ctx) })
	}
	loops.Wait()
}

// current returns a table's latest moment.
func (s *Service) current(ctx context.Context, id ID) (*moment, error) {
	r := s.enter(id)
	defer s.leave(r)
	r.turn.Lock()
	defer r.turn.Unlock()
	return s.refresh(ctx, r)
}

// change lets decide turn a table's latest moment into the next, and makes that
// durable. Decide returns the moment that it was given to change nothing. It
// runs again if it was given a stale one. If it panics, the table stops.
//
// A step needs no reading first: its append fails unless the cache was right.
// Any other answer stands only once the store has confirmed the cache.
func (s *Service) change(ctx context.Context, id ID, decide func(*moment) (*moment, error)) (*moment, error) {
	r := s.enter(id)
	defer s.leave(r)
	r.turn.Lock()
	defer r.turn.Unlock()
	now, confirmed := r.trusted(), false
	for {
		var next *moment
		var refusal error
		if now != nil && s.guard(func() { next, refusal = decide(now) }) || next != nil && next.table.Seq > MaxSteps {
			next, refusal = s.stop(now), errStopped()
		}
		stepped := next != nil && next != now
		if stepped {
			switch err := s.commit(ctx, now, next); {
			case err == nil:
				r.set(next)
				s.committed(ctx, next)
				return next, refusal
			case !errors.Is(err, ErrConflict):
				r.doubt()
				return nil, err
			}
		} else if confirmed {
			return now, refusal
		}
		latest, err := s.refresh(ctx, r)
		if err != nil {
			return nil, err
		}
		if latest == now && !stepped {
			return now, refusal
		}
		now, confirmed = latest, true
	}
}

// commit makes the step from one moment to the next durable.
func (s *Service) commit(ctx context.Context, now, next *moment) error {
	err := s.wind(ctx, now, next)
	if err == nil {
		err = s.Store.Append(ctx, next.table, next.step)
	}
	if err == nil {
		s.Store.Announce(next.table.ID)
	}
	return err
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
	if !now.table.Due.IsZero() && now.table.Status != Over {
		s.botDue.ring()
	}
	if now.table.Course.Clock.Running != 0 {
		s.clockDue.ring()
	}
	if len(now.step.Nudges) > 0 && s.NudgeDelay < poll { // or else it is found in time
		s.nudgeDue.ring()
	}
	if now.table.Status == Over {
		if err := s.Store.Pack(context.WithoutCancel(ctx), now.table.ID); err != nil {
			s.Log.Warn("a finished game will be packed later", "error", err)
		}
	}
}
