package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"
	"github.com/sethvargo/go-retry"
	"modernc.org/sqlite"
)

const (
	// FileName is the database's name in the data folder.
	FileName = "tablee.db"
	lockName = "tablee.lock"

	// readers is how many queries may run beside the one writer.
	readers = 4

	readOnly  = "mode=ro&_pragma=busy_timeout(5000)"
	readWrite = "mode=rw&_pragma=busy_timeout(5000)&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&" +
		"_pragma=fullfsync(1)&_pragma=foreign_keys(1)&_txlock=immediate"
	// The writer keeps the busy tables' pages at hand. It empties its log itself only if [sqliteWriter.checkpoint] has fallen behind.
	forWriting = readWrite + "&_pragma=cache_size(-8000)&_pragma=temp_store(MEMORY)&" +
		"_pragma=wal_autocheckpoint(12000)&_pragma=journal_size_limit(50331648)"
)

// lockFolder makes a folder if need be, and keeps other servers out of it. The
// system drops the lock with the process, however that ends.
func lockFolder(folder string) (unlock func() error, err error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, fmt.Errorf("make the data folder: %w", err)
	}
	lock := flock.New(filepath.Join(folder, lockName))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, fmt.Errorf("lock the data folder: %w", err)
	}
	if !locked {
		return nil, fmt.Errorf("another Tablée is using %s: stop it, or give another folder with --data. "+
			"Several servers can share PostgreSQL, with --database", folder)
	}
	return lock.Unlock, nil
}

func existingFile(folder string) (string, error) {
	path := filepath.Join(folder, FileName)
	_, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("there is no %s in %s: give the server's folder with --data, or its URL with --database", FileName, folder)
	}
	return path, err
}

// databaseFiles gives a database's file, its write-ahead log and that log's index.
func databaseFiles(path string) []string { return []string{path, path + "-wal", path + "-shm"} }

// createSQLite is [openSQLite] for a folder that may hold no database yet. It keeps the files from other
// users whatever the folder allows: SQLite gives each file that it adds the database's own permissions.
func createSQLite(ctx context.Context, folder string, prepare func(*Store, context.Context) error) (*Store, error) {
	path := filepath.Join(folder, FileName)
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, fs.ErrExist) {
		for _, name := range databaseFiles(path) {
			_ = os.Chmod(name, 0o600) // there may be no log, and some file systems have no permissions
		}
		return openSQLite(ctx, folder, prepare)
	}
	if err == nil {
		err = file.Close()
	}
	if err != nil {
		return nil, err
	}
	return connectSQLite(ctx, path, prepare)
}

// openSQLite opens the database that a folder holds, and calls prepare to check or migrate its schema.
func openSQLite(ctx context.Context, folder string, prepare func(*Store, context.Context) error) (*Store, error) {
	path, err := existingFile(folder)
	if err != nil {
		return nil, err
	}
	if _, err := schemaOfFile(ctx, path); err != nil { // first, since even opening it for writing may change a file
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	return connectSQLite(ctx, path, prepare)
}

func connectSQLite(ctx context.Context, path string, prepare func(*Store, context.Context) error) (*Store, error) {
	_, _ = sqlite.Fdatasync(true) // as SQLite's own builds do; a system without it keeps fsync
	s := newStore(connectFile(path, readWrite, readers), sqliteDialect)
	s.writer = startSQLiteWriter(connectFile(path, forWriting, 1), s.database)
	// Once the writer has read, the log stays in place for as long as it is connected.
	_, err := storedSchema(ctx, s.writer.pool(), s.dialect)
	if err == nil {
		err = prepare(s, ctx)
	}
	if err == nil {
		err = s.guard.watchFiles(path)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("open %s: %w", path, err), s.Close())
	}
	return s, nil
}

// EraseDeleted rewrites a SQLite database and empties its log, since both keep the text of deleted rows
// until that space is used again. PostgreSQL's files are its own server's business.
func (s *Store) EraseDeleted(ctx context.Context) error {
	if s.dialect != sqliteDialect {
		return nil
	}
	_, err := s.db.ExecContext(ctx, `VACUUM`)
	if err == nil {
		backoff := retry.WithMaxDuration(30*time.Second, retry.NewConstant(100*time.Millisecond))
		err = retry.Do(ctx, backoff, func(ctx context.Context) error {
			var busy, logged, copied int
			err := s.db.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &logged, &copied)
			if busy != 0 {
				return retry.RetryableError(errors.New("another program keeps reading the database"))
			}
			return err
		})
	}
	if err != nil {
		return fmt.Errorf("what was deleted may still be read in the file, until a `tablee prune` or `tablee forget` succeeds: %w", err)
	}
	return nil
}

func schemaOfFile(ctx context.Context, path string) (int, error) {
	if info, err := os.Stat(path); err == nil && info.Size() == 0 {
		return 0, errors.New("the file is empty: restore a backup, or delete it to start with no games")
	}
	db := connectFile(path, readOnly, 1)
	schema, err := storedSchema(ctx, db, sqliteDialect)
	return schema, errors.Join(err, db.Close())
}

func connectFile(path, settings string, connections int) *sql.DB {
	db := sql.OpenDB(fileConnector{path: path, settings: settings})
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db
}

type fileConnector struct{ path, settings string }

func (fileConnector) Driver() driver.Driver { return &sqlite.Driver{} }

func (c fileConnector) Connect(context.Context) (driver.Conn, error) {
	path, err := filepath.Abs(c.path)
	if err != nil {
		return nil, err
	}
	source := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: c.settings}
	conn, err := c.Driver().Open(source.String())
	if err != nil {
		return nil, err
	}
	return &fileConn{sqliteConn: conn.(sqliteConn), statements: map[string]sqliteStatement{}}, nil
}

type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
}

type sqliteStatement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

// fileConn compiles each statement once, which costs more than running it. A
// statement is never interrupted: watching for that costs as much again.
type fileConn struct {
	sqliteConn
	statements map[string]sqliteStatement
}

func (c *fileConn) compiled(query string) (sqliteStatement, error) {
	if c.statements[query] == nil {
		statement, err := c.Prepare(unnamed(query))
		if err != nil {
			return nil, err
		}
		c.statements[query] = statement.(sqliteStatement)
	}
	return c.statements[query], nil
}

var parameter = regexp.MustCompile(`\$\d+`)

// unnamed writes parameters as "?" if each comes once and in order. The driver looks up a name at every run.
func unnamed(query string) string {
	for i, name := range parameter.FindAllString(query, -1) {
		if name != "$"+strconv.Itoa(i+1) {
			return query
		}
	}
	return parameter.ReplaceAllString(query, "?")
}

func (c *fileConn) ExecContext(_ context.Context, query string, args []driver.NamedValue) (driver.Result, error) {
	statement, err := c.compiled(query)
	if err != nil {
		return nil, err
	}
	return statement.ExecContext(context.Background(), args)
}

func (c *fileConn) QueryContext(_ context.Context, query string, args []driver.NamedValue) (driver.Rows, error) {
	statement, err := c.compiled(query)
	if err != nil {
		return nil, err
	}
	return statement.QueryContext(context.Background(), args)
}

func (c *fileConn) Close() (err error) {
	for _, statement := range c.statements {
		err = errors.Join(err, statement.Close())
	}
	return errors.Join(err, c.sqliteConn.Close())
}
