package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"time"

	"tablee/internal/dberr"

	"golang.org/x/sync/errgroup"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	// maxGroup is the most writes that share one commit.
	maxGroup = 256
	// checkpointEvery is how many writes and commits fill the log, most of whose pages have by then been written
	// several times. It must come before SQLite's own checkpoint, which holds a commit up.
	checkpointEvery = 2500
	// busyGroup is the size of group past which the server counts as busy.
	busyGroup = 2
	// busyWait is how long a group waits for more on a busy server. A commit costs as much CPU as several writes.
	busyWait = 4 * time.Millisecond
)

// groupWriter is SQLite's one writer. All the writes that arrived during one
// commit share the next, and so share its wait for the disk.
type groupWriter struct {
	db      *sql.DB
	readers *sql.DB // other connections to the same file
	guard   *writeGuard
	queue   chan write
	closed  chan struct{}
	// open is held to add to the queue, and taken for good to close it.
	open sync.RWMutex
}

type write struct {
	run  func(*sql.Tx) error
	done chan error
}

func startGroupWriter(db, readers *sql.DB, guard *writeGuard) *groupWriter {
	w := &groupWriter{db: db, readers: readers, guard: guard, queue: make(chan write, maxGroup), closed: make(chan struct{})}
	go w.loop()
	return w
}

func (w *groupWriter) pool() *sql.DB { return w.db }

func (w *groupWriter) do(_ context.Context, run func(*sql.Tx) error) error {
	if !w.open.TryRLock() {
		return dberr.ErrUnavailable
	}
	job := write{run: run, done: make(chan error, 1)}
	w.queue <- job
	w.open.RUnlock()
	return unavailable(<-job.done)
}

func (w *groupWriter) batch(ctx context.Context, statements []statement) error {
	return w.do(ctx, func(tx *sql.Tx) error {
		err := execAll(context.Background(), tx, statements)
		if refusal, ok := errors.AsType[*sqlite.Error](err); ok && refusal.Code()&0xff == sqlite3.SQLITE_CONSTRAINT {
			return fmt.Errorf("%w: %w", dberr.ErrConflict, err)
		}
		return err
	})
}

func (w *groupWriter) loop() {
	defer close(w.closed)
	var checkpoints errgroup.Group
	checkpoints.SetLimit(1)
	defer func() { _ = checkpoints.Wait() }() // one that failed loses nothing, and the next makes up for it
	busy, logged := false, 0
	for first := range w.queue {
		if busy {
			time.Sleep(busyWait)
		}
		group := w.gather(first)
		for i, outcome := range w.commit(group) {
			group[i].done <- outcome
		}
		if logged += len(group) + 1; logged >= checkpointEvery && checkpoints.TryGo(w.checkpoint) {
			logged = 0
		}
		busy = len(group) > busyGroup
	}
}

// checkpoint copies the log into the database, which would hold every move up for
// 50 ms if a commit did it. Each pass takes what came during the one before. The last
// is made between two commits, so that the next can start the log afresh.
func (w *groupWriter) checkpoint() error {
	for _, db := range []*sql.DB{w.readers, w.readers, w.db} {
		if _, err := db.Exec(`PRAGMA wal_checkpoint(PASSIVE)`); err != nil {
			return err
		}
	}
	return nil
}

func (w *groupWriter) gather(first write) []write {
	group := []write{first}
	for len(group) < maxGroup && len(w.queue) > 0 {
		group = append(group, <-w.queue)
	}
	return group
}

// errWriteFailed ends a transaction in which one write failed.
var errWriteFailed = errors.New("a write of the group failed")

// commit gives each write's outcome. If one fails, the group is run again with
// each under a savepoint, which is slower but leaves the rest standing.
func (w *groupWriter) commit(group []write) []error {
	outcomes := make([]error, len(group))
	failure := w.guard.transact(context.Background(), w.db, func(tx *sql.Tx) error {
		for _, job := range group {
			if job.run(tx) != nil {
				return errWriteFailed
			}
		}
		return nil
	})
	if errors.Is(failure, errWriteFailed) {
		failure = w.guard.transact(context.Background(), w.db, func(tx *sql.Tx) (err error) {
			for i := 0; err == nil && i < len(group); i++ {
				outcomes[i], err = runInSavepoint(tx, group[i])
			}
			return err
		})
	}
	if errors.Is(failure, errFileGone) {
		// If only the log is gone, this saves the moves that it holds, while it is still open.
		_, _ = w.db.Exec(`PRAGMA wal_checkpoint(PASSIVE)`)
	}
	for i := 0; failure != nil && i < len(group); i++ {
		outcomes[i] = failure
	}
	return outcomes
}

// runInSavepoint runs a write under a savepoint. A failure means that the whole transaction is lost, as on a full disk.
func runInSavepoint(tx *sql.Tx, job write) (outcome, failure error) {
	if _, failure = tx.Exec("SAVEPOINT one"); failure != nil {
		return nil, failure
	}
	end := "RELEASE one"
	if outcome = job.run(tx); outcome != nil {
		end = "ROLLBACK TO one; RELEASE one"
	}
	if _, failure = tx.Exec(end); failure != nil && outcome != nil && !errors.Is(outcome, dberr.ErrConflict) {
		failure = outcome // which names the cause
	}
	return outcome, failure
}

func (w *groupWriter) close() error {
	w.open.Lock()
	close(w.queue)
	<-w.closed
	return w.db.Close()
}
