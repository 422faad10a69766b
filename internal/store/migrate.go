package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

// migrationFiles lists the migrations in order: the nth brings a database to schema n.
func migrationFiles() []string {
	files, _ := fs.Glob(migrations, "migrations/*.sql") // the pattern is well formed
	return files
}

// Schema is the version of the database that this program writes.
func Schema() int { return len(migrationFiles()) }

const versionTable = "goose_db_version"

// unhurried lifts the usual limit on a statement's time, for work on a whole database.
func unhurried(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(ctx, 24*time.Hour)
}

// storedSchema is 0 for an empty database. It refuses one from a newer version, and writes nothing.
func storedSchema(ctx context.Context, db querier, d *dialect) (int, error) {
	tables, err := column[string](ctx, db, d.tables)
	if err != nil || !slices.Contains(tables, versionTable) {
		return 0, err
	}
	versions, err := column[int](ctx, db, `SELECT COALESCE(MAX(version_id), 0) FROM `+versionTable)
	if err != nil {
		return 0, err
	}
	if versions[0] > Schema() {
		return 0, fmt.Errorf("a newer Tablée wrote this database (schema %d, and this one knows up to %d): upgrade to open it", versions[0], Schema())
	}
	return versions[0], nil
}

func (s *Store) wantCurrent(ctx context.Context) error {
	stored, err := storedSchema(ctx, s.db, s.dialect)
	if err == nil && stored < Schema() {
		err = fmt.Errorf("the database has schema %d, and this Tablée works on %d: stop any older server, then run `tablee serve` on it once", stored, Schema())
	}
	return err
}

func (s *Store) migrate(ctx context.Context) error {
	if stored, err := storedSchema(ctx, s.db, s.dialect); err != nil || stored == Schema() {
		return err
	}
	var steps []*goose.Migration
	for i, name := range migrationFiles() {
		steps = append(steps, goose.NewGoMigration(int64(i+1), &goose.GoFunc{RunTx: func(ctx context.Context, tx *sql.Tx) error {
			text, err := migrations.ReadFile(name)
			if err == nil {
				_, err = tx.ExecContext(ctx, s.dialect.types.Replace(string(text)))
			}
			return err
		}}, nil))
	}
	provider, err := goose.NewProvider(s.dialect.goose, s.writer.pool(), nil, goose.WithGoMigrations(steps...))
	if err != nil {
		return err
	}
	ctx, cancel := unhurried(ctx)
	defer cancel()
	_, err = provider.Up(ctx)
	return err
}
