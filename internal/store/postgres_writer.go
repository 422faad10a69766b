package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"tablee/internal/dberr"
)

// postgresWriter sends each group of batches as one transaction, in one round trip. Any other write has its own.
type postgresWriter struct {
	db     *sql.DB
	guard  *writeGuard
	groups *grouper[[]statement]
}

func startPostgresWriter(s *database) *postgresWriter {
	w := &postgresWriter{db: s.db, guard: s.guard}
	w.groups = startGrouper(connections/2, &s.groupWait, w.commit)
	return w
}

func (w *postgresWriter) pool() *sql.DB { return w.db }

func (w *postgresWriter) close() error {
	w.groups.close()
	return w.db.Close()
}

func (w *postgresWriter) do(ctx context.Context, run func(*sql.Tx) error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), statementTimeout)
	defer cancel()
	return unavailable(w.guard.transact(ctx, w.db, run))
}

func (w *postgresWriter) batch(ctx context.Context, statements []statement) error {
	err := w.groups.call(statements)
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && strings.HasPrefix(refusal.Code, "23") { // an integrity constraint
		return fmt.Errorf("%w: %w", dberr.ErrConflict, err)
	}
	if err != nil {
		w.guard.failed.Store(true)
		_, newer := readSchema(ctx, w.db)
		err = errors.Join(newer, err)
	}
	return unavailable(err)
}

// commit gives each batch's outcome. If the database refuses the group, because one batch has lost a race or the
// group is in a deadlock with another, nothing of it was kept, and each batch is sent again alone.
func (w *postgresWriter) commit(group [][]statement) []error {
	err := w.send(slices.Concat(group...))
	outcomes := slices.Repeat([]error{err}, len(group))
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok && refusal.SeverityUnlocalized == "ERROR" && len(group) > 1 {
		for i, statements := range group {
			outcomes[i] = w.send(statements)
		}
	}
	return outcomes
}

// schemaCheck is the [writeGuard]'s check of the schema as a statement, which fails by dividing by zero.
var schemaCheck = fmt.Sprintf(`SELECT 1 / CAST(MAX(version_id) <= %d AS INTEGER) FROM %s`, Schema(), versionTable)

// send relies on PostgreSQL running the statements of one pipeline as one transaction.
func (w *postgresWriter) send(statements []statement) error {
	ctx, cancel := context.WithTimeout(context.Background(), statementTimeout)
	defer cancel()
	var batch pgx.Batch
	for _, s := range statements {
		for i := range s.args {
			s.args[i] = must(postgresValue(s.args[i]))
		}
		batch.Queue(s.text, s.args...)
	}
	batch.Queue(schemaCheck)
	conn, err := w.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }() // it only goes back to the pool
	return conn.Raw(func(conn any) error { return conn.(serverConn).Conn.Conn().SendBatch(ctx, &batch).Close() })
}
