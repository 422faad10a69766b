package jobs

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"tablee/internal/dberr"
	"tablee/internal/table"
)

// oneJob is a store that holds a job in a channel, which also keeps its readers apart.
type oneJob chan Job

func (o oneJob) Next(context.Context, Kind, ...table.AddressHash) (Job, error) {
	job := <-o
	if o <- job; job.Due.IsZero() {
		return job, dberr.ErrNotFound
	}
	return job, nil
}

func (o oneJob) Reschedule(_ context.Context, job Job, due time.Time) error {
	<-o
	job.Due = due
	o <- job
	return nil
}

func TestAJobThatKeepsFailingIsGivenUpUnlessItIsPersistent(t *testing.T) {
	for _, persistent := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			store := make(oneJob, 1)
			store <- Job{Kind: Result, Due: time.Now()}
			scheduler := NewScheduler(store, slog.New(slog.DiscardHandler))
			fail := func(context.Context, Job) error { return errors.New("the database is down") }
			scheduler.Handle(Result, Handler{Run: fail, Persistent: persistent, Pool: NewPool(1)})
			ctx, cancel := context.WithTimeout(t.Context(), 2*time.Hour)
			defer cancel()
			scheduler.Run(ctx)
			if job := <-store; job.Due.IsZero() == persistent || (job.Failures > maxFailures) != persistent {
				t.Errorf("with Persistent %t, the job ends as %+v", persistent, job)
			}
		})
	}
}
