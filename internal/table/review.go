package table

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"tablee/internal/ai/coach"
	"tablee/internal/game"
	"tablee/internal/record"
)

// ReviewStatus is how far a review has got.
type ReviewStatus string

// The statuses of a review.
const (
	NotAsked ReviewStatus = "none"
	Queued   ReviewStatus = "queued"
	Running  ReviewStatus = "running"
	Done     ReviewStatus = "done"
	Failed   ReviewStatus = "failed"
)

// Review is the coach's account of a finished game, or how far it has got.
type Review struct {
	Status   ReviewStatus  `json:"status" enum:"none,queued,running,done,failed"`
	Percent  int           `json:"percent" doc:"How much of the work is done."`
	Version  int           `json:"version,omitempty" doc:"The version of the coach that wrote it."`
	Curve    []coach.Point `json:"curve,omitempty" doc:"In order, from the start to the end. Steps in the middle of an action, and undone ones, have no point."`
	Mistakes []Mistake     `json:"mistakes,omitempty" doc:"The few moves that cost each seat most, the dearest first. Absent if none was clearly worse than another."`
}

// Mistake is a move that was clearly worse than another, on what its player knew.
type Mistake struct {
	Seq    record.Seq   `json:"seq" doc:"The step that played it, or began it."`
	Seat   game.Seat    `json:"seat"`
	Turn   int          `json:"turn"`
	View   any          `json:"view" doc:"What the seat saw just before, in the game's View schema."`
	Played Advice       `json:"played"`
	Better Advice       `json:"better"`
	Cost   coach.Chance `json:"cost" doc:"The chance of winning that it gave away."`
}

// ReviewStore keeps reviews, and the queue of those still to be made.
type ReviewStore interface {
	// QueueReview asks for a review, unless one is made or on its way.
	QueueReview(ctx context.Context, id ID, due time.Time) error
	// Review returns ErrNotFound if none was asked for.
	Review(ctx context.Context, id ID) (Review, error)
	// NextReview returns the review whose due time comes first, or ErrNotFound.
	NextReview(ctx context.Context) (Due, error)
	// LeaseReview stores a review as it stands and moves its due time from due
	// to until, which is zero once it has ended, or gives ErrConflict.
	LeaseReview(ctx context.Context, id ID, review Review, due, until time.Time) error
}

const (
	// reviewLease is how long a review belongs to a process that has gone silent.
	reviewLease = 5 * time.Second
	// reviewBeat is how often the lease is renewed, and the progress stored with it.
	reviewBeat = 500 * time.Millisecond
)

// AskReview queues the review of a finished game. Asking again changes nothing, unless it failed.
func (s *Service) AskReview(ctx context.Context, id ID) (Review, error) {
	review, err := s.Review(ctx, id)
	if err != nil || review.Status != NotAsked && review.Status != Failed {
		return review, err
	}
	err = s.Store.QueueReview(ctx, id, time.Now())
	s.reviewDue.ring()
	return Review{Status: Queued}, err
}

// Review returns a finished game's review, or how far it has got.
func (s *Service) Review(ctx context.Context, id ID) (Review, error) {
	t, err := s.Store.Table(ctx, id)
	switch {
	case errors.Is(err, ErrNotFound):
		return Review{}, errNoTable()
	case err != nil:
		return Review{}, err
	case t.Result == nil:
		return Review{}, game.Errorf(CodeNotFinished, "a game is reviewed once it has been played to its end")
	}
	review, err := s.Store.Review(ctx, id)
	if errors.Is(err, ErrNotFound) {
		return Review{Status: NotAsked}, nil
	}
	return review, err
}

// runReviews makes the reviews one at a time, until ctx ends. One that a restart
// cuts short falls due again, and starts over.
func (s *Service) runReviews(ctx context.Context) {
	for {
		due, ok := s.awaitDue(ctx, s.Store.NextReview, s.reviewDue)
		if !ok {
			return
		}
		if err := ignore(s.review(ctx, due.Table, due.At), ErrConflict); err != nil {
			s.complain(ctx, "a review was not stored, and will be made again", err)
			sleep(ctx, poll, nil)
		}
	}
}

func (s *Service) review(ctx context.Context, id ID, due time.Time) error {
	var percent atomic.Int64
	renew := func() error {
		until := time.Now().Add(reviewLease)
		err := s.Store.LeaseReview(ctx, id, Review{Status: Running, Percent: int(percent.Load())}, due, until)
		due = until
		return err
	}
	if err := renew(); err != nil {
		return err
	}
	// The lease is kept up beside the study, which may wait long for live games.
	studying, end := context.WithCancel(ctx)
	var keeper sync.WaitGroup
	var lost error
	keeper.Go(func() {
		defer end()
		for sleep(studying, reviewBeat, nil); studying.Err() == nil && lost == nil; sleep(studying, reviewBeat, nil) {
			lost = renew()
		}
	})
	var review Review
	var err error
	fault := s.guard(func() {
		review, err = s.study(studying, id, func(done, total int) error {
			percent.Store(int64(100 * done / max(total, 1)))
			return s.yield(studying)
		})
	})
	end()
	keeper.Wait()
	if lost != nil || ctx.Err() != nil {
		return errors.Join(lost, ctx.Err())
	}
	if fault || err != nil {
		s.complain(ctx, "a review failed", err)
		review = Review{Status: Failed}
	}
	return s.Store.LeaseReview(ctx, id, review, due, time.Time{})
}

func (s *Service) study(ctx context.Context, id ID, pace coach.Progress) (Review, error) {
	whole, err := s.Record(ctx, id)
	if err != nil {
		return Review{}, err
	}
	rec, seqs := whole.MainLine()
	var found coach.Review
	meekly(func() { found, err = s.Coach.Study(ctx, s.Games, rec, pace) })
	if err != nil {
		return Review{}, err
	}
	review := Review{Status: Done, Percent: 100, Version: found.Version}
	for _, point := range found.Curve {
		review.Curve = append(review.Curve, coach.Point{Seq: seqs[point.Seq-1], Chances: point.Chances})
	}
	for _, m := range found.Mistakes {
		before, err := s.Games.LoadWith(rec.Content, *rec.Steps[m.Seq-2].Position)
		if err != nil {
			return Review{}, err
		}
		state := before.State
		review.Mistakes = append(review.Mistakes, Mistake{
			Seq: seqs[m.Seq-1], Seat: m.Seat, Turn: state.Turn().Number, View: state.View(m.Seat),
			Played: spell(state, m.Seat, m.Played), Better: spell(state, m.Seat, m.Better), Cost: m.Cost,
		})
	}
	return review, nil
}
