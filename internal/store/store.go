// Package store keeps guests and tables, in an embedded SQLite database or in
// a PostgreSQL one that several servers share. Both run the same statements.
package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"sync"
	"time"

	"tablee/internal/app"
	"tablee/internal/dberr"
)

// Location says where a database is: at URL, on a PostgreSQL server, or else in Folder.
type Location struct {
	Folder string
	URL    string
}

// String names the location without any password.
func (l Location) String() string {
	if l.URL != "" {
		return describeURL(l.URL)
	}
	if absolute, err := filepath.Abs(l.Folder); err == nil {
		return absolute
	}
	return l.Folder
}

// Store is the database. It is safe for concurrent use. Its own methods are the operator's; see [Store.Features] for the rest.
type Store struct {
	*database
	unlock func() error // nil unless the folder is locked
}

// database is what the stores of all the features share.
type database struct {
	db        *sql.DB // for reading
	writer    writer
	guard     *writeGuard
	dialect   *dialect
	notices   *notices // nil where there are no other servers to tell
	packer    func() *packer
	groupWait groupWait
	lookups   *grouper[*tokenLookup]
}

func newStore(db *sql.DB, d *dialect) *Store {
	s := &database{db: db, guard: new(writeGuard), dialect: d, packer: sync.OnceValue(newPacker)}
	s.groupWait.Store(int64(d.groupWait))
	s.lookups = startGrouper(readers, &s.groupWait, accountStore{s}.lookUp)
	return &Store{database: s}
}

// Features gives each feature the store that it declares. Each is in the file named after it.
func (s *Store) Features() app.Stores {
	d := s.database
	return app.Stores{
		Accounts: accountStore{d}, Tables: tableStore{d}, Jobs: jobStore{d}, Uptime: jobStore{d}, History: historyStore{d},
		Chat: chatStore{d}, Orders: orderStore{d}, Reviews: reviewStore{d}, Reminders: reminderStore{d}, Boxes: boxStore{d},
		Dailies: dailyStore{d}, Cardboard: cardboardStore{d}, Studies: studyStore{d},
	}
}

// Open opens a database for a server, making it if need be, and brings it to
// today's schema. It refuses one from a newer version, and a folder that another server uses.
func Open(ctx context.Context, location Location) (*Store, error) {
	if location.URL != "" {
		return openPostgres(ctx, location.URL, (*Store).migrate)
	}
	unlock, err := lockFolder(location.Folder)
	if err != nil {
		return nil, err
	}
	s, err := createSQLite(ctx, location.Folder, (*Store).migrate)
	if err != nil {
		return nil, errors.Join(err, unlock())
	}
	s.unlock = unlock
	return s, nil
}

// Attach opens a database that a server may be using. It makes and migrates nothing.
func Attach(ctx context.Context, location Location) (*Store, error) {
	if location.URL != "" {
		return openPostgres(ctx, location.URL, (*Store).requireCurrentSchema)
	}
	if err := CheckNotRetired(location); err != nil {
		return nil, err
	}
	return openSQLite(ctx, location.Folder, (*Store).requireCurrentSchema)
}

// Close finishes the writes under way, and closes the database.
func (s *Store) Close() error {
	s.notices.close()
	s.lookups.close()
	err := errors.Join(s.db.Close(), s.writer.close())
	if s.unlock != nil {
		err = errors.Join(err, s.unlock())
	}
	return err
}

// querier is a pool or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// queryAll runs a query and calls scan on each row.
func queryAll(ctx context.Context, from querier, scan func(*sql.Rows) error, query string, args ...any) error {
	rows, err := from.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }() // Err reports what Close would
	for err == nil && rows.Next() {
		err = scan(rows)
	}
	return errors.Join(err, rows.Err())
}

// queryRows runs a query, and scans each row into the fields of a new Row.
func queryRows[Row any](ctx context.Context, from querier, fields func(*Row) []any, query string, args ...any) (all []Row, err error) {
	err = queryAll(ctx, from, func(rows *sql.Rows) error {
		var row Row
		err := rows.Scan(fields(&row)...)
		all = append(all, row)
		return err
	}, query, args...)
	return all, err
}

// column runs a query of one column.
func column[T any](ctx context.Context, from querier, query string, args ...any) ([]T, error) {
	return queryRows(ctx, from, func(value *T) []any { return []any{value} }, query, args...)
}

// millis scans a column of Unix milliseconds into a time in UTC.
type millis struct{ into *time.Time }

func (m millis) Scan(value any) error {
	var n sql.NullInt64
	err := n.Scan(value)
	*m.into = time.UnixMilli(n.Int64).UTC()
	return err
}

func orNotFound(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return dberr.ErrNotFound
	}
	return err
}

// jsonText encodes one of our own types, which cannot fail.
func jsonText(value any) string { return string(must(json.Marshal(value))) }

// must is for calls that only a bug in this package can fail.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func orNull[T string | int64](value T, present bool) any {
	if !present {
		return nil
	}
	return value
}

func optionalMillis(t time.Time) any { return orNull(t.UnixMilli(), !t.IsZero()) }

// decoded scans a column of JSON.
type decoded struct{ into any }

func (d decoded) Scan(value any) error {
	text, ok := value.(string)
	if !ok {
		return fmt.Errorf("a column of JSON holds a %T", value)
	}
	return json.Unmarshal([]byte(text), d.into)
}

func documents[Document any](ctx context.Context, from querier, query string, args ...any) ([]Document, error) {
	return queryRows(ctx, from, func(d *Document) []any { return []any{decoded{d}} }, query, args...)
}
