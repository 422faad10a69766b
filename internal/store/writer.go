package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"tablee/internal/table"
)

// maxGroup is the most writes that share one commit.
const maxGroup = 128

// writer commits writes in groups: all that arrived during one commit share the
// next, and so share its wait for the disk.
type writer struct {
	db      *sql.DB
	queue   chan write
	closing chan struct{}
	closed  chan struct{}
}

type write struct {
	run  func(*sql.Tx) error
	done chan error
}

func startWriter(db *sql.DB) *writer {
	w := &writer{db: db, queue: make(chan write), closing: make(chan struct{}), closed: make(chan struct{})}
	go w.loop()
	return w
}

// do runs a write and returns once it is durable. Once it has been taken up, it
// is seen through even if ctx ends.
func (w *writer) do(ctx context.Context, run func(*sql.Tx) error) error {
	job := write{run: run, done: make(chan error, 1)}
	select {
	case w.queue <- job:
		return <-job.done
	case <-ctx.Done():
		return ctx.Err()
	case <-w.closing:
		return table.ErrUnavailable
	}
}

func (w *writer) loop() {
	defer close(w.closed)
	for {
		select {
		case <-w.closing:
			return
		case first := <-w.queue:
			group := w.gather(first)
			outcomes := make([]error, len(group))
			failure := w.commit(group, outcomes)
			for i, job := range group {
				job.done <- unavailable(errors.Join(failure, outcomes[i]), failure != nil)
			}
		}
	}
}

func (w *writer) gather(first write) []write {
	group := []write{first}
	for len(group) < maxGroup {
		select {
		case next := <-w.queue:
			group = append(group, next)
		default:
			return group
		}
	}
	return group
}

// commit runs each write under a savepoint, so that one that fails leaves the
// rest of its group standing.
func (w *writer) commit(group []write, outcomes []error) error {
	tx, err := w.db.Begin()
	if err != nil {
		return err
	}
	for i, job := range group {
		if _, err = tx.Exec("SAVEPOINT one"); err == nil {
			end := "RELEASE one"
			if outcomes[i] = job.run(tx); outcomes[i] != nil {
				end = "ROLLBACK TO one; RELEASE one"
			}
			_, err = tx.Exec(end)
		}
		if err != nil {
			return errors.Join(err, tx.Rollback())
		}
	}
	return tx.Commit()
}

// unavailable turns any failure but a lost race into [table.ErrUnavailable].
func unavailable(err error, groupFailed bool) error {
	if err == nil || !groupFailed && errors.Is(err, table.ErrConflict) {
		return err
	}
	return fmt.Errorf("%w: %s", table.ErrUnavailable, err.Error())
}

func (w *writer) close() error {
	close(w.closing)
	<-w.closed
	return w.db.Close()
}

// changeOne runs a conditional statement that must change exactly one row.
func changeOne(tx *sql.Tx, statement string, args ...any) error {
	result, err := tx.Exec(statement, args...)
	if err != nil {
		return err
	}
	if changed, err := result.RowsAffected(); err != nil || changed == 1 {
		return err
	}
	return table.ErrConflict
}
