package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"sync/atomic"

	"tablee/internal/dberr"
)

// writeGuard fails the writes that would be lost or misread: those to a database whose files have been
// deleted, and those to one that a newer program has migrated since this one opened it.
type writeGuard struct {
	// files are SQLite's, as they were when the database was opened.
	files map[string]fs.FileInfo
	// failed is set by a write that fails, until [Store.Ping] succeeds.
	failed atomic.Bool
}

var errFileGone = errors.New("it was deleted, moved or replaced while in use: stop the server, and put it back or restore a backup")

// watchFiles must be called before the first write.
func (g *writeGuard) watchFiles(database string) (err error) {
	g.files = map[string]fs.FileInfo{}
	for _, path := range databaseFiles(database) {
		if g.files[path], err = os.Stat(path); err != nil {
			return err
		}
	}
	return nil
}

// checkFiles is needed because the system goes on taking writes to a deleted file for as long as it is open.
func (g *writeGuard) checkFiles() error {
	for path, opened := range g.files {
		if now, err := os.Stat(path); err != nil || !os.SameFile(opened, now) {
			return fmt.Errorf("%s: %w", path, errFileGone)
		}
	}
	return nil
}

// transact is [transact] with the checks. The schema is read last: by then the write holds
// its locks, so a migration of the same tables has either committed or must wait.
func (g *writeGuard) transact(ctx context.Context, db *sql.DB, run func(*sql.Tx) error) error {
	err := transact(ctx, db, func(tx *sql.Tx) error {
		if err := run(tx); err != nil {
			return err
		}
		_, err := readSchema(ctx, tx)
		return cmp.Or(err, g.checkFiles())
	})
	if err == nil {
		err = g.checkFiles() // a commit is long enough for a file to go meanwhile
	}
	if err != nil && !errors.Is(err, dberr.ErrConflict) {
		g.failed.Store(true)
	}
	return err
}

// largeProbe is more bytes than a move writes.
const largeProbe = 256 << 10

// Ping reports whether the database can take a move, by writing to it. After any failure
// the write is a large one, since a disk too full for a move may still take a few bytes.
func (s *Store) Ping(ctx context.Context) error {
	probe := rand.Text()
	if s.guard.failed.Swap(false) {
		probe = strings.Repeat(probe, largeProbe/len(probe))
	}
	return s.exec(ctx, setSecret, "probe", probe)
}
