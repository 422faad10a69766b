package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"slices"
	"time"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

//go:embed migrations/*.sql
var migrations embed.FS

// migrationFiles lists the migrations in order: the nth brings a database to schema n.
func migrationFiles() []string {
	files, _ := fs.Glob(migrations, "migrations/*.sql") // the pattern is well formed
	return files
}

// conversions holds, by schema, the part of a migration that SQL cannot do.
var conversions = map[int]func(context.Context, *sql.Tx) error{10: migrateSteps}

// Schema is the version of the database that this program writes.
func Schema() int { return len(migrationFiles()) }

const versionTable = "goose_db_version"

// withLongTimeout lifts the usual limit on a statement's time, for work on a whole database.
func withLongTimeout(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(ctx, 24*time.Hour)
}

// storedSchema is 0 for an empty database. It refuses one from a newer version, and writes nothing.
func storedSchema(ctx context.Context, db querier, d *dialect) (int, error) {
	tables, err := column[string](ctx, db, d.tables)
	if err != nil || !slices.Contains(tables, versionTable) {
		return 0, err
	}
	return readSchema(ctx, db)
}

// readSchema is [storedSchema] for a database that is not empty.
func readSchema(ctx context.Context, db querier) (int, error) {
	versions, err := column[int](ctx, db, `SELECT COALESCE(MAX(version_id), 0) FROM `+versionTable)
	if err != nil {
		return 0, err
	}
	if versions[0] > Schema() {
		return 0, fmt.Errorf("a newer Tablée wrote this database (schema %d, and this one knows up to %d): upgrade to use it",
			versions[0], Schema())
	}
	return versions[0], nil
}

func (s *Store) requireCurrentSchema(ctx context.Context) error {
	stored, err := storedSchema(ctx, s.db, s.dialect)
	if err == nil && stored < Schema() {
		err = fmt.Errorf("the database has schema %d, and this Tablée works on %d: "+
			"stop any older server, then run `tablee serve` on it once", stored, Schema())
	}
	return err
}

// migrationLock is the PostgreSQL advisory lock under which servers that start together migrate one at a time.
const migrationLock = 0x7ab1ee

// lockSeconds is how long a server waits for that lock. Tests shorten it.
var lockSeconds uint64 = 30

func (s *Store) migrate(ctx context.Context) error { return migrateTo(ctx, s, Schema()) }

// migrateTo takes no lock unless there is something to migrate.
func migrateTo(ctx context.Context, s *Store, schema int) error {
	stored, err := storedSchema(ctx, s.db, s.dialect)
	if err != nil || stored == schema {
		return err
	}
	var steps []*goose.Migration
	for i, name := range migrationFiles() {
		steps = append(steps, goose.NewGoMigration(int64(i+1), &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
			text, err := migrations.ReadFile(name)
			if err == nil {
				_, err = tx.ExecContext(ctx, s.dialect.types.Replace(string(text)))
			}
			if convert := conversions[i+1]; err == nil && convert != nil {
				err = convert(ctx, tx)
			}
			return err
		}}, nil))
	}
	options := []goose.ProviderOption{goose.WithGoMigrations(steps...)}
	if s.dialect == postgresDialect {
		locker, err := lock.NewPostgresSessionLocker(lock.WithLockID(migrationLock), lock.WithLockTimeout(1, lockSeconds))
		if err != nil {
			return err
		}
		options = append(options, goose.WithSessionLocker(locker))
		slog.InfoContext(ctx, "migrating the database, once no other server holds the migration lock",
			"from", stored, "to", schema, "wait_seconds", lockSeconds)
	}
	provider, err := goose.NewProvider(s.dialect.goose, s.writer.pool(), nil, options...)
	if err != nil {
		return err
	}
	ctx, cancel := withLongTimeout(ctx)
	defer cancel()
	if _, err = provider.UpTo(ctx, int64(schema)); err != nil {
		if _, started := errors.AsType[*goose.PartialError](err); !started && s.dialect == postgresDialect {
			err = fmt.Errorf("another server may hold the migration lock: let it finish or stop it, then start again: %w", err)
		}
		return err
	}
	_, err = readSchema(ctx, s.db) // the server that held the lock may have been a newer one
	return err
}
