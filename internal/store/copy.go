package store

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"tablee/internal/game"
)

// Counts counts what a database holds.
type Counts struct{ Guests, Tables int }

func (c Counts) String() string { return fmt.Sprintf("%d guests and %d tables", c.Guests, c.Tables) }

func countRows(ctx context.Context, db querier) (c Counts, err error) {
	err = queryAll(ctx, db, func(rows *sql.Rows) error { return rows.Scan(&c.Guests, &c.Tables) },
		`SELECT (SELECT COUNT(*) FROM guests), (SELECT COUNT(*) FROM tables)`)
	return c, err
}

// Backup writes a database, as it stands at one moment, to a new SQLite file.
// Servers may be using it. The file has the database's own schema, and appears only once it is whole.
func Backup(ctx context.Context, from Location, file string) (counts Counts, err error) {
	if _, err := os.Lstat(file); !errors.Is(err, fs.ErrNotExist) {
		return counts, errors.Join(err, fmt.Errorf("%s exists already, and a backup replaces nothing", file))
	}
	if err := CheckNotRetired(from); err != nil {
		return counts, err
	}
	scratch, err := os.MkdirTemp(filepath.Dir(file), ".tablee-backup-")
	if err != nil {
		return counts, fmt.Errorf("write %s: %w", file, errors.Unwrap(err))
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	source := scratch
	if from.URL == "" {
		source = from.Folder
	} else if err = download(ctx, from.URL, scratch); err != nil {
		return counts, err
	}
	path, err := existingFile(source)
	if err != nil {
		return counts, err
	}
	whole := filepath.Join(scratch, "whole")
	if counts, err = snapshot(ctx, path, whole); err != nil {
		return counts, err
	}
	if err := os.Rename(whole, file); err != nil {
		return counts, err
	}
	if folder, err := os.Open(filepath.Dir(file)); err == nil {
		_ = folder.Sync() // makes the name durable, where the system can
		_ = folder.Close()
	}
	return counts, nil
}

// download copies a PostgreSQL database, of today's schema or an older one, into an empty folder.
func download(ctx context.Context, url, folder string) (err error) {
	var schema int
	source, err := openPostgres(ctx, url, func(s *Store, ctx context.Context) (err error) {
		if schema, err = storedSchema(ctx, s.db, s.dialect); err == nil && schema == 0 {
			err = errors.New("it is not a Tablée database")
		}
		return err
	})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, source.Close()) }()
	target, err := createSQLite(ctx, folder, func(s *Store, ctx context.Context) error { return migrateTo(ctx, s, schema) })
	if err != nil {
		return err
	}
	_, err = transfer(ctx, source, target, Location{Folder: folder})
	return errors.Join(err, target.Close())
}

// Restore fills a location that holds no guest with a backup, of this version or an older one.
func Restore(ctx context.Context, file string, to Location) (counts Counts, err error) {
	scratch, err := os.MkdirTemp("", "tablee-restore-")
	if err != nil {
		return counts, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	if info, err := os.Stat(file); err == nil && info.IsDir() {
		return counts, game.Errorf("bad-backup", "%s is a folder, and a backup is a file", file)
	}
	if _, err := snapshot(ctx, file, filepath.Join(scratch, FileName)); err != nil {
		return counts, game.Errorf("bad-backup", "%v", err)
	}
	source, err := Open(ctx, Location{Folder: scratch}) // which migrates it
	if err != nil {
		return counts, err
	}
	defer func() { err = errors.Join(err, source.Close()) }()
	target, err := Open(ctx, to)
	if err != nil {
		return counts, err
	}
	counts, err = transfer(ctx, source, target, to)
	return counts, errors.Join(err, target.Close())
}

// retiredName is the file that marks a folder whose games have moved, and says where to.
const retiredName = "tablee.moved"

// Copy is [Restore] from a data folder, which it then marks as retired. It refuses one
// that is being served, since the moves made meanwhile would stay behind.
func Copy(ctx context.Context, folder string, to Location) (counts Counts, err error) {
	path, err := existingFile(folder)
	if err != nil {
		return counts, err
	}
	unlock, err := lockFolder(folder)
	if err != nil {
		return counts, err
	}
	defer func() { err = errors.Join(err, unlock()) }()
	if counts, err = Restore(ctx, path, to); err != nil {
		return counts, err
	}
	note := fmt.Appendf(nil, "copied to %s on %s\n", to, time.Now().Format(time.DateOnly))
	if err := os.WriteFile(filepath.Join(folder, retiredName), note, 0o600); err != nil {
		return counts, fmt.Errorf("the copy is whole, but the folder could not be marked as retired: %w", err)
	}
	return counts, nil
}

// CheckNotRetired refuses a folder that [Copy] has moved to PostgreSQL, since its data is out of date.
func CheckNotRetired(location Location) error {
	marker := filepath.Join(location.Folder, retiredName)
	if note, err := os.ReadFile(marker); err == nil && location.URL == "" {
		return fmt.Errorf("%s is retired: it was %s, and lacks what was played there since. "+
			"Give that database with --database, or delete %s to go back to this folder", location, bytes.TrimSpace(note), marker)
	}
	return nil
}

// snapshot makes a compact and checked copy of a SQLite file, which it only reads.
func snapshot(ctx context.Context, path, into string) (counts Counts, err error) {
	if _, err := os.Stat(path); err != nil {
		return counts, err
	}
	out, err := os.OpenFile(into, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return counts, err
	}
	original, made := connectFile(path, readOnly, 1), connectFile(into, readOnly, 1)
	defer func() { err = errors.Join(err, original.Close(), made.Close(), out.Sync(), out.Close()) }()
	var report []string
	if _, err = original.ExecContext(ctx, `VACUUM INTO $1`, into); err == nil {
		report, err = column[string](ctx, made, `PRAGMA quick_check(1)`)
	}
	if err == nil && report[0] != "ok" {
		err = fmt.Errorf("it is damaged: %s", report[0])
	}
	if err == nil {
		if counts, err = countRows(ctx, made); err != nil {
			err = errors.New("it is not a Tablée database")
		}
	}
	if err != nil {
		err = fmt.Errorf("copy %s: %w", path, err)
	}
	return counts, err
}

// transfer copies every row between two databases of the same schema, in one transaction on each side.
func transfer(ctx context.Context, source, target *Store, to Location) (counts Counts, err error) {
	ctx, cancel := withLongTimeout(ctx)
	defer cancel()
	// One side is SQLite, which lists tables as they were made: each after those that it refers to.
	inOrder := source
	if source.dialect != sqliteDialect {
		inOrder = target
	}
	tables, err := column[string](ctx, inOrder.db, sqliteDialect.tables)
	if err != nil {
		return counts, err
	}
	tables = slices.DeleteFunc(tables, func(name string) bool { return name == versionTable })
	reading, err := source.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead})
	if err != nil {
		return counts, err
	}
	defer func() { _ = reading.Rollback() }() // it wrote nothing
	err = transact(ctx, target.writer.pool(), func(tx *sql.Tx) error {
		if held, err := countRows(ctx, tx); err != nil || held != (Counts{}) {
			return errors.Join(err, fmt.Errorf("%s already holds %s, which are never replaced: give an empty one", to, held))
		}
		from, err := readSchema(ctx, reading)
		if into, _ := readSchema(ctx, tx); err != nil || from != into {
			return cmp.Or(err, errors.New("the database was migrated meanwhile: try again"))
		}
		for _, name := range tables {
			if err := copyTable(ctx, reading, tx, name); err != nil {
				return fmt.Errorf("copy the %s: %w", name, err)
			}
		}
		counts, err = countRows(ctx, tx)
		return err
	})
	return counts, err
}

// copyBatch is how many rows one statement inserts.
const copyBatch = 50

func copyTable(ctx context.Context, from querier, to *sql.Tx, name string) error {
	if _, err := to.ExecContext(ctx, `DELETE FROM `+name); err != nil { // a new database has its uptime and keys
		return err
	}
	columns, err := columnsOf(ctx, to, name)
	if err != nil {
		return err
	}
	names := make([]string, len(columns))
	for i, c := range columns {
		names[i] = c.Name()
	}
	var values []any
	var tuples []string // such as "($3, $4)", one for each row of values
	flush := func() error {
		insert := `INSERT INTO ` + name + ` (` + strings.Join(names, ", ") + `) VALUES ` + strings.Join(tuples, ", ")
		_, err := to.ExecContext(ctx, insert, values...)
		values, tuples = nil, nil
		return err
	}
	err = queryAll(ctx, from, func(rows *sql.Rows) error {
		row, placeholders := make([]any, len(columns)), make([]string, len(columns))
		for i, c := range columns {
			placeholders[i] = "$" + strconv.Itoa(len(values)+i+1)
			if row[i] = new(any); c.DatabaseTypeName() == "BOOL" { // SQLite gives 0 or 1
				row[i] = new(bool)
			}
		}
		values, tuples = append(values, row...), append(tuples, "("+strings.Join(placeholders, ", ")+")")
		if err := rows.Scan(row...); err != nil || len(tuples) < copyBatch {
			return err
		}
		return flush()
	}, `SELECT `+strings.Join(names, ", ")+` FROM `+name)
	if err != nil || len(tuples) == 0 {
		return err
	}
	return flush()
}

func columnsOf(ctx context.Context, db querier, name string) ([]*sql.ColumnType, error) {
	rows, err := db.QueryContext(ctx, `SELECT * FROM `+name+` LIMIT 0`)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }() // there are none
	return rows.ColumnTypes()
}
