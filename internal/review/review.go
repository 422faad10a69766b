package review

import (
	"cmp"
	"context"
	"errors"
	"time"

	"tablee/internal/ai/coach"
	"tablee/internal/autoplay"
	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/history"
	"tablee/internal/jobs"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/table"
)

// Status is how far a review has got.
type Status string

// The statuses of a review.
const (
	NotAsked Status = "none"
	Queued   Status = "queued"
	Running  Status = "running"
	Done     Status = "done"
	Failed   Status = "failed"
)

// Review is the coach's account of a finished game, or how far it has got. Its JSON form is a stored format.
type Review struct {
	Status   Status        `json:"status" enum:"none,queued,running,done,failed"`
	Percent  int           `json:"percent" doc:"How much of the work is done."`
	Version  int           `json:"version,omitempty" doc:"The version of the coach that wrote it."`
	Curve    []coach.Point `json:"curve,omitempty" doc:"In order. Steps in the middle of an action, and undone ones, have no point."`
	Mistakes []Mistake     `json:"mistakes,omitempty" doc:"The few moves that cost each seat most, the dearest first, if any."`
	// Falls is worked out from the curve at each reading, so that the oldest reviews have it too.
	Falls []coach.Fall `json:"falls,omitempty" doc:"The deepest and the steepest falls of the curve, the deepest first."`
}

// Mistake is a move that was clearly worse than another, on what its player knew.
type Mistake struct {
	Seq    record.Seq   `json:"seq" doc:"The step that played it, or began it."`
	Seat   game.Seat    `json:"seat"`
	Turn   int          `json:"turn" doc:"The turn's number. A solo game counts only the player's turns."`
	View   any          `json:"view" doc:"What the seat saw just before, in the game's View schema."`
	Played table.Advice `json:"played"`
	Better table.Advice `json:"better"`
	Cost   coach.Chance `json:"cost" doc:"The chance of winning that it gave away."`

	// Reviews of version 1 lack the rest.
	Falls    []record.Seq    `json:"falls,omitempty" doc:"The falls that it led to, each named by its to."`
	Outlooks *coach.Outlooks `json:"outlooks,omitempty" doc:"The chance and the margin after each move."`
	Why      *coach.Reason   `json:"why,omitempty" doc:"About the better move if it is good, and otherwise about the one played."`
}

// Store keeps reviews.
type Store interface {
	// Queue marks a table's review as queued and stores its job, unless one is made or on its way.
	Queue(ctx context.Context, job jobs.Job) error
	// Review gives [dberr.ErrNotFound] if none was asked for.
	Review(ctx context.Context, id table.ID) (Review, error)
	SetReview(ctx context.Context, id table.ID, review Review) error
}

// Coach gives hints and reviews.
type Coach struct {
	Tables  *live.Tables
	History *history.History
	Bots    *autoplay.Bots
	Store   Store
	// Suggest and Study are [coach.Hint] and [coach.ReviewGame], unless a test sets others.
	Suggest func(context.Context, game.Match, game.Seat, int, game.Seed) []coach.Suggestion
	Study   func(context.Context, game.Library, *record.Record, coach.Progress) (coach.Review, error)

	hintQueue, analysisQueue *jobs.Pool
}

// Start has the tables' scheduler make the reviews, one at a time. One that a restart cuts short starts over.
func (c *Coach) Start() {
	c.Suggest, c.Study, c.hintQueue, c.analysisQueue = coach.Hint, coach.ReviewGame, jobs.NewPool(1), jobs.NewPool(1)
	c.Tables.Scheduler.Handle(jobs.Review, jobs.Handler{Run: c.review, GiveUp: c.fail, Pool: jobs.NewPool(1)})
}

// Review returns a finished game's review, or how far it has got.
func (c *Coach) Review(ctx context.Context, id table.ID) (Review, error) {
	s, err := c.Tables.Get(ctx, id)
	if err != nil {
		return Review{}, err
	}
	if s.Result == nil {
		return Review{}, game.Errorf("not-finished", "a game is reviewed once it has been played to its end")
	}
	if err := s.Finished(); err != nil { // it may be sealed
		return Review{}, err
	}
	review, err := c.Store.Review(ctx, id)
	if errors.Is(err, dberr.ErrNotFound) {
		return Review{Status: NotAsked}, nil
	}
	review.Falls = coach.Falls(review.Curve)
	return review, err
}

// Ask queues the review of a finished game. Asking again changes nothing, unless it failed.
func (c *Coach) Ask(ctx context.Context, id table.ID, client table.AddressHash) (Review, error) {
	review, err := c.Review(ctx, id)
	if err != nil || review.Status != NotAsked && review.Status != Failed {
		return review, err
	}
	job := jobs.Job{Kind: jobs.Review, Table: id, Due: time.Now(), Client: client}
	defer c.Tables.Scheduler.Added(job)
	return Review{Status: Queued}, c.Store.Queue(ctx, job)
}

func (c *Coach) fail(ctx context.Context, job jobs.Job) error {
	return c.Store.SetReview(ctx, job.Table, Review{Status: Failed})
}

// maxReviewed bounds the positions that a review holds, in bytes. Only a made-up record comes near it.
const maxReviewed = 64 << 20

func (c *Coach) review(ctx context.Context, job jobs.Job) error {
	rec, steps, err := c.History.Record(ctx, job.Table)
	if err != nil {
		return err
	}
	for step, err := range steps {
		if err != nil {
			return err
		}
		step.Events = nil // which the coach does not read
		if rec.Steps = record.Follow(rec.Steps, step); len(rec.Steps)*len(step.Position.State) > maxReviewed {
			c.Tables.Log.Warn("a game is too long to review", "table", job.Table)
			return c.fail(ctx, job)
		}
	}
	var review Review
	core := coreShare{Coach: c, ctx: ctx, table: job.Table}
	defer core.release()
	fault := autoplay.AtLowPriority(func() { review, err = c.study(ctx, rec, core.progress) })
	if err = cmp.Or(ctx.Err(), fault, err); err == nil {
		return c.Store.SetReview(ctx, job.Table, review)
	}
	if ctx.Err() != nil || errors.Is(err, dberr.ErrUnavailable) || errors.Is(err, dberr.ErrFull) || errors.Is(err, dberr.ErrRefused) {
		return err
	}
	c.Tables.Log.Error("a review failed", "table", job.Table, "error", err) // and would fail again, since it always goes the same way
	return c.fail(ctx, job)
}

// coreShare is a review's use of the bots' cores: it holds one for a short while, then queues again behind live games.
type coreShare struct {
	*Coach
	ctx   context.Context
	table table.ID
	since time.Time // zero while it holds none
}

const timeSlice = 400 * time.Millisecond

func (s *coreShare) progress(done, total int) error {
	if time.Since(s.since) < timeSlice {
		return nil
	}
	s.release()
	err := s.Store.SetReview(s.ctx, s.table, Review{Status: Running, Percent: 100 * done / max(total, 1)})
	if err == nil {
		err = s.Bots.Cores.Acquire(s.ctx, jobs.Background)
	}
	if err == nil {
		s.since = time.Now()
	}
	return err
}

func (s *coreShare) release() {
	if !s.since.IsZero() {
		s.Bots.Cores.Release(1)
		s.since = time.Time{}
	}
}

// study has the coach review a game, and spells out each mistake for a board to show.
func (c *Coach) study(ctx context.Context, rec *record.Record, progress coach.Progress) (Review, error) {
	found, err := c.Study(ctx, c.Tables.Games, rec, progress)
	review := Review{Status: Done, Percent: 100, Version: coach.Version, Curve: found.Curve}
	for _, m := range found.Mistakes {
		review.Mistakes = append(review.Mistakes, Mistake{
			Seq: m.Seq, Seat: m.Seat, Turn: m.Turn, View: m.Before.View(m.Seat), Cost: m.Cost,
			Falls: m.Falls, Outlooks: m.Outlooks, Why: m.Why,
			Played: table.AdviceOf(m.Before, m.Seat, m.Played), Better: table.AdviceOf(m.Before, m.Seat, m.Better),
		})
	}
	return review, err
}
