// Package storetest gives tests a real database of their own.
package storetest

import (
	"context"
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
	db, err := store.Open(context.Background(), store.Location{Folder: folder})
	if err == nil {
		err = db.Close()
	}
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(folder, store.FileName))
})

// onPostgres is set in the run of the suite that puts every such test on PostgreSQL.
var onPostgres = os.Getenv("TEST_STORE") == "postgres"

func emptyLocation(tb testing.TB) store.Location {
	tb.Helper()
	if onPostgres {
		return store.Location{URL: pgtest.Database(tb)}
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

// Open returns an empty store, which closes when the test ends.
func Open(tb testing.TB) *store.Store {
	tb.Helper()
	db, err := store.Open(tb.Context(), emptyLocation(tb))
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := db.Close(); err != nil {
			tb.Error(err)
		}
	})
	return db
}
