// Package jobs is the one scheduler of all that falls due later: a bot's move, a time-out, a review, a reminder.
//
// A job is a row in the database, so it survives a restart. Whichever server finds it first leases it, by moving its
// due time forward for as long as it works on it. A handler may be run twice, or for something that no longer needs doing,
// so it starts by looking at the table as it now stands.
package jobs

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/table"
)

// Kind says which handler runs a job. It is stored.
type Kind string

// The kinds of job.
const (
	BotMove  Kind = "bot"       // at a table where people wait for it
	BotsOnly Kind = "bots-only" // a bot's move at a table where no person plays
	Orders   Kind = "orders"    // standing orders may answer the present decision
	Timeout  Kind = "timeout"
	Reminder Kind = "reminder"
	Pack     Kind = "pack"
	Review   Kind = "review"
	Result   Kind = "result" // a club's game has been decided
	League   Kind = "league" // a league's date has come, or its tables must follow a change

	Warning    Kind = "warning"     // a seat's time is running low
	Notice     Kind = "notice"      // a table has news for a seat, other than its turn
	ClubNotice Kind = "club-notice" // a club's result has been entered, disputed or corrected
)

// Notifies reports whether all that a job does is to tell people's devices of something.
func (k Kind) Notifies() bool { return k == Reminder || k == Warning || k == Notice || k == ClubNotice }

// Job is something to do at a table. Storing one replaces any other of the same kind, table and seat.
type Job struct {
	Kind Kind
	// Table is what the job is about. For a [League] that is a league's id, and for a [ClubNotice] it is "CLUB/RESULT".
	Table table.ID
	Seat  game.Seat // the one to be told, and otherwise 0
	// Seq tells the job from the one that it replaces. It is the step that called for it or, in a club, a revision or a result's id.
	Seq record.Seq
	Due time.Time
	// Client is the table's. Clients are served in turn.
	Client   table.AddressHash
	Failures int
}

// Store keeps the jobs.
type Store interface {
	// Next returns the job of a kind that is due first, leaving out some clients', or [dberr.ErrNotFound].
	Next(ctx context.Context, kind Kind, except ...table.AddressHash) (Job, error)
	// Reschedule stores a job's failures and a new due time, or deletes the job if that time is zero.
	// It gives [dberr.ErrConflict] if the job has been leased or replaced since it was read.
	Reschedule(ctx context.Context, job Job, due time.Time) error
}

// Handler runs the jobs of one kind.
type Handler struct {
	// Run ends the job unless it fails. Its context ends if the job is replaced, or the server stops.
	Run func(context.Context, Job) error
	// GiveUp, if it is set, is called once a job has failed too often.
	GiveUp func(context.Context, Job) error
	// Persistent jobs are never given up, since nothing else would do their work.
	Persistent bool
	// Pool bounds how many run at once.
	Pool     *Pool
	Priority Priority
}

// Later is returned by a handler to have its job run again, no sooner than After. With no Cause, that is not a failure.
type Later struct {
	After time.Duration
	Cause error
}

func (l *Later) Error() string { return fmt.Sprint(l.Cause) }

const (
	// lease is how long a job stays with a server that has died. A living one renews it half way.
	lease = 4 * time.Second
	// poll is how soon a job is found that another process stored.
	poll = time.Second
	// The wait after a failure doubles from a second up to maxBackoff, so a job is given up after about 40 minutes.
	maxBackoff  = 10 * time.Minute
	maxFailures = 13
	// storageWait is how soon a job is tried again that a device's storage had no room for.
	storageWait = 5 * time.Second
	// maxRound is the most clients that take turns.
	maxRound = 100
)

// Scheduler finds the jobs that are due, and runs them. Add every handler before calling Run.
type Scheduler struct {
	store Store
	log   *slog.Logger
	wake  map[Kind]chan struct{}
	loops []func(context.Context)
}

// NewScheduler returns a scheduler with no handler.
func NewScheduler(store Store, log *slog.Logger) *Scheduler {
	return &Scheduler{store: store, log: log, wake: map[Kind]chan struct{}{}}
}

// Handle sets the handler of a kind of job.
func (s *Scheduler) Handle(kind Kind, handler Handler) {
	s.wake[kind] = make(chan struct{}, 1)
	s.loops = append(s.loops, func(ctx context.Context) { s.dispatch(ctx, kind, handler) })
}

// Every adds a task that each server runs for itself at an interval, and that is not stored.
func (s *Scheduler) Every(interval time.Duration, name string, task func(context.Context) error) {
	s.loops = append(s.loops, func(ctx context.Context) {
		for sleep(ctx, interval, nil) {
			s.logFailure(ctx, task(ctx), "task", name)
		}
	})
}

// Added tells the scheduler of jobs that this process has just stored, so that it need not wait for its next look.
func (s *Scheduler) Added(added ...Job) {
	for _, job := range added {
		if time.Until(job.Due) < poll {
			select {
			case s.wake[job.Kind] <- struct{}{}:
			default:
			}
		}
	}
}

// Run returns once ctx has ended and no job is running.
func (s *Scheduler) Run(ctx context.Context) {
	var loops sync.WaitGroup
	for _, loop := range s.loops {
		loops.Go(func() { loop(ctx) })
	}
	loops.Wait()
}

func (s *Scheduler) dispatch(ctx context.Context, kind Kind, handler Handler) {
	var running sync.WaitGroup
	defer running.Wait()
	var served []table.AddressHash // no client is served twice while another has a job that is due
	for ctx.Err() == nil {
		job, err := s.store.Next(ctx, kind, served...)
		if wait := time.Until(job.Due); err != nil || wait > 0 {
			s.logFailure(ctx, dberr.Ignore(err, dberr.ErrNotFound), "job", kind)
			if err != nil || wait > poll {
				wait = poll
			}
			if len(served) == 0 {
				sleep(ctx, wait, s.wake[kind])
			}
			served = nil
			continue
		}
		if handler.Pool.Acquire(ctx, handler.Priority) != nil { // before the lease, which would run out in the queue
			return
		}
		if err := s.reschedule(ctx, &job, time.Now().Add(lease)); err != nil {
			if handler.Pool.Release(1); !errors.Is(err, dberr.ErrConflict) {
				sleep(ctx, poll, nil)
			}
			continue
		}
		if served = append(served, job.Client); len(served) >= maxRound {
			served = nil
		}
		running.Go(func() {
			err := s.runLeased(ctx, &job, handler)
			s.finish(ctx, job, handler, err)
		})
	}
}

// runLeased runs a job, and renews its lease meanwhile.
func (s *Scheduler) runLeased(ctx context.Context, job *Job, handler Handler) (err error) {
	leased, end := context.WithCancel(ctx)
	var renewing sync.WaitGroup
	defer renewing.Wait()
	defer handler.Pool.Release(1)
	defer end()
	defer table.Guard(&err)
	asRead := *job
	renewing.Go(func() {
		defer end()
		for sleep(leased, lease/2, nil) && s.reschedule(ctx, job, time.Now().Add(lease)) == nil {
		}
	})
	return handler.Run(leased, asRead)
}

// finish deletes a job or sets it for another try. If it was replaced meanwhile, the new one is left alone.
func (s *Scheduler) finish(ctx context.Context, job Job, handler Handler, err error) {
	var wait time.Duration
	later, _ := errors.AsType[*Later](err)
	if later != nil {
		wait, err = later.After, later.Cause
	}
	err = dberr.Ignore(err, table.ErrNoTable) // an operator has deleted it
	switch {
	case errors.Is(err, context.Canceled): // the server is stopping or has lost the lease, so another may take it at once
	case errors.Is(err, dberr.ErrFull), errors.Is(err, dberr.ErrRefused): // giving up would stop a table that has no operator
		wait = storageWait
	case err != nil:
		wait = max(wait, min(time.Second<<min(job.Failures, maxFailures), maxBackoff))
		job.Failures++
		s.log.Warn("a job failed", "job", job.Kind, "table", job.Table, "failures", job.Failures, "error", err)
	}
	ctx, due := context.WithoutCancel(ctx), time.Now().Add(wait)
	if job.Failures >= maxFailures && !handler.Persistent || err == nil && later == nil {
		due = time.Time{}
	}
	switch {
	case s.reschedule(ctx, &job, due) != nil:
	case !due.IsZero():
		s.Added(job)
	case err != nil:
		s.log.Error("a job is given up", "job", job.Kind, "table", job.Table, "error", err)
		if handler.GiveUp != nil {
			s.logFailure(ctx, handler.GiveUp(ctx, job), "job", job.Kind, "table", job.Table)
		}
	}
}

func (s *Scheduler) reschedule(ctx context.Context, job *Job, due time.Time) error {
	err := s.store.Reschedule(ctx, *job, due)
	if err == nil {
		job.Due = due
	}
	s.logFailure(ctx, dberr.Ignore(err, dberr.ErrConflict), "job", job.Kind, "table", job.Table)
	return err
}

func (s *Scheduler) logFailure(ctx context.Context, err error, about ...any) {
	if err != nil && ctx.Err() == nil {
		s.log.Error("background work failed", append(about, "error", err)...)
	}
}

// sleep waits for so long or until it is woken, and returns false if ctx has ended.
func sleep(ctx context.Context, wait time.Duration, wake <-chan struct{}) bool {
	select {
	case <-ctx.Done():
	case <-wake:
	case <-time.After(wait):
	}
	return ctx.Err() == nil
}
