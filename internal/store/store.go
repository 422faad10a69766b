// Package store keeps guests and tables in an embedded SQLite database.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver

	"tablee/internal/table"
)

// FileName is the database's name in the data folder.
const FileName = "tablee.db"

// readers is how many queries may run beside the one writer.
const readers = 4

//go:embed migrations/*.sql
var migrations embed.FS

// Store is the database. It is safe for concurrent use.
type Store struct {
	db     *sql.DB // for reading
	writer *writer
}

// Open opens the database in a folder, making both if need be, and brings it to
// today's schema. It refuses a database from a newer version.
func Open(ctx context.Context, folder string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(folder, FileName))
	if err == nil {
		err = os.MkdirAll(folder, 0o700)
	}
	if err != nil {
		return nil, fmt.Errorf("make the data folder: %w", err)
	}
	forReading, err := connect(path, readers)
	if err != nil {
		return nil, err
	}
	forWriting, err := connect(path, 1)
	if err != nil {
		return nil, errors.Join(err, forReading.Close())
	}
	if err := migrate(ctx, forWriting); err != nil {
		return nil, errors.Join(fmt.Errorf("open %s: %w", path, err), forWriting.Close(), forReading.Close())
	}
	return &Store{db: forReading, writer: startWriter(forWriting)}, nil
}

func connect(path string, connections int) (*sql.DB, error) {
	source := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)&_txlock=immediate",
	}
	db, err := sql.Open("sqlite", source.String())
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

func migrate(ctx context.Context, db *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if stored > known {
		return fmt.Errorf("a newer Tablée wrote this database (schema %d, and this one knows up to %d): upgrade to open it", stored, known)
	}
	_, err = provider.Up(ctx)
	return err
}

// Close finishes the writes under way, and closes the database.
func (s *Store) Close() error { return errors.Join(s.db.Close(), s.writer.close()) }

// exec makes a write of one statement.
func (s *Store) exec(ctx context.Context, statement string, args ...any) error {
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	})
}

// queryAll runs a query and calls scan on each row.
func (s *Store) queryAll(ctx context.Context, scan func(*sql.Rows) error, query string, args ...any) error {
	rows, err := s.db.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // Err reports what Close would
	for err == nil && rows.Next() {
		err = scan(rows)
	}
	return errors.Join(err, rows.Err())
}

// column runs a query of one column.
func column[T any](ctx context.Context, s *Store, query string, args ...any) (values []T, err error) {
	err = s.queryAll(ctx, func(rows *sql.Rows) error {
		var value T
		err := rows.Scan(&value)
		values = append(values, value)
		return err
	}, query, args...)
	return values, err
}

func orNotFound(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return table.ErrNotFound
	}
	return err
}

func optionalMillis(t time.Time) sql.NullInt64 {
	return sql.NullInt64{Int64: t.UnixMilli(), Valid: !t.IsZero()}
}
