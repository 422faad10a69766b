// Package storetest gives tests a real database of their own.
package storetest

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"tablee/internal/store"
	"tablee/internal/store/pgtest"
)

// blank is an empty database, migrated once: under the race detector that takes longer than most tests.
var blank = sync.OnceValues(func() ([]byte, error) {
	folder, err := os.MkdirTemp("", "tablee-blank-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }() // it is only a temporary folder
	if err := migrate(store.Location{Folder: folder}); err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(folder, store.FileName))
})

func migrate(location store.Location) error {
	db, err := store.Open(context.Background(), location)
	if err != nil {
		return err
	}
	return db.Close()
}

// EmptyLocation returns a database with nothing in it.
func EmptyLocation(tb testing.TB) store.Location {
	tb.Helper()
	// One run of the suite puts every such test on PostgreSQL. Go's test cache sees the variable only if a test reads it.
	if os.Getenv("TEST_STORE") == "postgres" {
		location := store.Location{URL: pgtest.Database(tb)}
		if err := migrate(location); err != nil { // now, since a test in virtual time could not wait for the lock
			tb.Fatal(err)
		}
		return location
	}
	folder := tb.TempDir()
	content, err := blank()
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, store.FileName), content, 0o600)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return store.Location{Folder: folder}
}

// Exec runs a statement on a database behind its servers' backs, as damage would.
func Exec(tb testing.TB, location store.Location, statement string, args ...any) {
	tb.Helper()
	driver, source := "pgx", location.URL
	if source == "" {
		driver, source = "sqlite", filepath.Join(location.Folder, store.FileName)+"?_pragma=busy_timeout(5000)"
	}
	db, err := sql.Open(driver, source)
	if err == nil {
		_, err = db.Exec(statement, args...)
		err = errors.Join(err, db.Close())
	}
	if err != nil {
		tb.Fatal(err)
	}
}

// Open returns an empty store, which closes when the test ends.
func Open(tb testing.TB) *store.Store {
	tb.Helper()
	return OpenAt(tb, EmptyLocation(tb))
}

// OpenAt is [Open] for a given database.
func OpenAt(tb testing.TB, location store.Location) *store.Store {
	tb.Helper()
	db, err := store.Open(tb.Context(), location)
	if err != nil {
		tb.Fatal(err)
	}
	db.SetGroupWait(0)
	tb.Cleanup(func() {
		if err := db.Close(); err != nil {
			tb.Error(err)
		}
	})
	return db
}
