package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"tablee/internal/dberr"

	"golang.org/x/sync/errgroup"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// checkpointEvery is how many writes and commits fill the log, most of whose pages have by then been written
// several times. It must come before SQLite's own checkpoint, which holds a commit up.
const checkpointEvery = 2500

// sqliteWriter is SQLite's one writer. The writes of a group share one commit, and so its wait for the disk.
type sqliteWriter struct {
	db      *sql.DB
	readers *sql.DB // other connections to the same file
	guard   *writeGuard
	groups  *grouper[write]

	logged      int // writes and commits since the last checkpoint
	checkpoints errgroup.Group
}

type write = func(*sql.Tx) error

func startSQLiteWriter(db *sql.DB, s *database) *sqliteWriter {
	w := &sqliteWriter{db: db, readers: s.db, guard: s.guard}
	w.checkpoints.SetLimit(1)
	w.groups = startGrouper(1, &s.groupWait, w.commit)
	return w
}

func (w *sqliteWriter) pool() *sql.DB { return w.db }

func (w *sqliteWriter) do(_ context.Context, run write) error { return unavailable(w.groups.call(run)) }

func (w *sqliteWriter) batch(ctx context.Context, statements []statement) error {
	return w.do(ctx, func(tx *sql.Tx) error {
		err := execAll(context.Background(), tx, statements)
		if refusal, ok := errors.AsType[*sqlite.Error](err); ok && refusal.Code()&0xff == sqlite3.SQLITE_CONSTRAINT {
			return fmt.Errorf("%w: %w", dberr.ErrConflict, err)
		}
		return err
	})
}

// checkpoint copies the log into the database, which would hold every move up for
// 50 ms if a commit did it. Each pass takes what came during the one before. The last
// is made between two commits, so that the next can start the log afresh.
func (w *sqliteWriter) checkpoint() error {
	for _, db := range []*sql.DB{w.readers, w.readers, w.db} {
		if _, err := db.Exec(`PRAGMA wal_checkpoint(PASSIVE)`); err != nil {
			return err
		}
	}
	return nil
}

// errWriteFailed ends a transaction in which one write failed.
var errWriteFailed = errors.New("a write of the group failed")

// commit gives each write's outcome. If one fails, the group is run again with
// each under a savepoint, which is slower but leaves the rest standing.
func (w *sqliteWriter) commit(group []write) []error {
	outcomes := make([]error, len(group))
	failure := w.guard.transact(context.Background(), w.db, func(tx *sql.Tx) error {
		for _, run := range group {
			if run(tx) != nil {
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
	if w.logged += len(group) + 1; w.logged >= checkpointEvery && w.checkpoints.TryGo(w.checkpoint) {
		w.logged = 0
	}
	return outcomes
}

// runInSavepoint runs a write under a savepoint. A failure means that the whole transaction is lost, as on a full disk.
func runInSavepoint(tx *sql.Tx, run write) (outcome, failure error) {
	if _, failure = tx.Exec("SAVEPOINT one"); failure != nil {
		return nil, failure
	}
	end := "RELEASE one"
	if outcome = run(tx); outcome != nil {
		end = "ROLLBACK TO one; RELEASE one"
	}
	if _, failure = tx.Exec(end); failure != nil && outcome != nil && !errors.Is(outcome, dberr.ErrConflict) {
		failure = outcome // which names the cause
	}
	return outcome, failure
}

func (w *sqliteWriter) close() error {
	w.groups.close()
	_ = w.checkpoints.Wait() // one that failed loses nothing, and the next makes up for it
	return w.db.Close()
}
