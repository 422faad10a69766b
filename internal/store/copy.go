package store

import (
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

	"tablee/internal/game"
)

// Census counts what a database holds.
type Census struct{ Guests, Tables int }

func (c Census) String() string { return fmt.Sprintf("%d guests and %d tables", c.Guests, c.Tables) }

func censusOf(ctx context.Context, db querier) (c Census, err error) {
	err = queryAll(ctx, db, func(rows *sql.Rows) error { return rows.Scan(&c.Guests, &c.Tables) },
		`SELECT (SELECT COUNT(*) FROM guests), (SELECT COUNT(*) FROM tables)`)
	return c, err
}

// Backup writes a database, as it stands at one moment, to a new SQLite file.
// Servers may be using it. The file appears only once it is whole.
func Backup(ctx context.Context, from Place, file string) (census Census, err error) {
	if _, err := os.Lstat(file); !errors.Is(err, fs.ErrNotExist) {
		return census, errors.Join(err, fmt.Errorf("%s exists already, and a backup replaces nothing", file))
	}
	scratch, err := os.MkdirTemp(filepath.Dir(file), ".tablee-backup-")
	if err != nil {
		return census, fmt.Errorf("write %s: %w", file, errors.Unwrap(err))
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	source := scratch
	if from.URL == "" {
		source = from.Folder
	} else if _, err = transfer(ctx, from, Place{Folder: scratch}); err != nil {
		return census, err
	}
	path, err := existingFile(source)
	if err != nil {
		return census, err
	}
	whole := filepath.Join(scratch, "whole")
	if census, err = snapshot(ctx, path, whole); err != nil {
		return census, err
	}
	if err := os.Rename(whole, file); err != nil {
		return census, err
	}
	if folder, err := os.Open(filepath.Dir(file)); err == nil {
		_ = folder.Sync() // makes the name durable, where the system can
		_ = folder.Close()
	}
	return census, nil
}

// Restore fills a place that holds no guest with a backup, of this version or an older one.
func Restore(ctx context.Context, file string, to Place) (census Census, err error) {
	scratch, err := os.MkdirTemp("", "tablee-restore-")
	if err != nil {
		return census, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	if info, err := os.Stat(file); err == nil && info.IsDir() {
		return census, game.Errorf("bad-backup", "%s is a folder, and a backup is a file", file)
	}
	if _, err := snapshot(ctx, file, filepath.Join(scratch, FileName)); err != nil {
		return census, game.Errorf("bad-backup", "%v", err)
	}
	migrated, err := Open(ctx, Place{Folder: scratch})
	if err == nil {
		err = migrated.Close()
	}
	if err != nil {
		return census, err
	}
	return transfer(ctx, Place{Folder: scratch}, to)
}

// Copy is [Restore] from a data folder, which it leaves as it is. It refuses one
// that is being served, since the moves made meanwhile would stay behind.
func Copy(ctx context.Context, folder string, to Place) (census Census, err error) {
	path, err := existingFile(folder)
	if err != nil {
		return census, err
	}
	unlock, err := lockFolder(folder)
	if err != nil {
		return census, err
	}
	defer func() { err = errors.Join(err, unlock()) }()
	return Restore(ctx, path, to)
}

// snapshot makes a compact and checked copy of a SQLite file, which it only reads.
func snapshot(ctx context.Context, path, into string) (census Census, err error) {
	if _, err := os.Stat(path); err != nil {
		return census, err
	}
	out, err := os.OpenFile(into, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return census, err
	}
	original, made := connectFile(path, readOnly, 1), connectFile(into, readOnly, 1)
	defer func() { err = errors.Join(err, original.Close(), made.Close(), out.Sync(), out.Close()) }()
	var verdict []string
	if _, err = original.ExecContext(ctx, `VACUUM INTO $1`, into); err == nil {
		verdict, err = column[string](ctx, made, `PRAGMA quick_check(1)`)
	}
	if err == nil && verdict[0] != "ok" {
		err = fmt.Errorf("it is damaged: %s", verdict[0])
	}
	if err == nil {
		if census, err = censusOf(ctx, made); err != nil {
			err = errors.New("it is not a Tablée database")
		}
	}
	if err != nil {
		err = fmt.Errorf("copy %s: %w", path, err)
	}
	return census, err
}

// transfer copies every row of a database of today's schema, in one transaction on each side.
func transfer(ctx context.Context, from, to Place) (census Census, err error) {
	ctx, cancel := unhurried(ctx)
	defer cancel()
	source, err := Attach(ctx, from)
	if err != nil {
		return census, err
	}
	defer func() { err = errors.Join(err, source.Close()) }()
	target, err := Open(ctx, to)
	if err != nil {
		return census, err
	}
	defer func() { err = errors.Join(err, target.Close()) }()

	// One side is SQLite, which lists tables as they were made: each after those that it refers to.
	inOrder := source
	if from.URL != "" {
		inOrder = target
	}
	tables, err := column[string](ctx, inOrder.db, sqliteDialect.tables)
	if err != nil {
		return census, err
	}
	tables = slices.DeleteFunc(tables, func(name string) bool { return name == versionTable })
	reading, err := source.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead})
	if err != nil {
		return census, err
	}
	defer func() { _ = reading.Rollback() }() // it wrote nothing
	err = transact(ctx, target.writer.pool(), func(tx *sql.Tx) error {
		if held, err := censusOf(ctx, tx); err != nil || held != (Census{}) {
			return errors.Join(err, fmt.Errorf("%s already holds %s, which are never replaced: give an empty one", to, held))
		}
		for _, name := range tables {
			if err := copyTable(ctx, reading, tx, name); err != nil {
				return fmt.Errorf("copy the %s: %w", name, err)
			}
		}
		census, err = censusOf(ctx, tx)
		return err
	})
	return census, err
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
	flush := func() error {
		if len(values) == 0 {
			return nil
		}
		_, err := to.ExecContext(ctx, `INSERT INTO `+name+` (`+strings.Join(names, ", ")+`) VALUES `+placeholders(len(values), len(names)), values...)
		values = values[:0]
		return err
	}
	err = queryAll(ctx, from, func(rows *sql.Rows) error {
		row := make([]any, len(columns))
		for i, c := range columns {
			if row[i] = new(any); c.DatabaseTypeName() == "BOOL" { // SQLite gives 0 or 1
				row[i] = new(bool)
			}
		}
		if err := rows.Scan(row...); err != nil {
			return err
		}
		if values = append(values, row...); len(values) < copyBatch*len(names) {
			return nil
		}
		return flush()
	}, `SELECT `+strings.Join(names, ", ")+` FROM `+name)
	if err != nil {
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

// placeholders gives "($1, $2), ($3, $4)" for 4 values in rows of 2.
func placeholders(values, width int) string {
	numbers := make([]string, values)
	for i := range numbers {
		numbers[i] = "$" + strconv.Itoa(i+1)
	}
	var rows []string
	for row := range slices.Chunk(numbers, width) {
		rows = append(rows, "("+strings.Join(row, ", ")+")")
	}
	return strings.Join(rows, ", ")
}
