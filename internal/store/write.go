package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"tablee/internal/dberr"
)

// writer makes writes durable. A write may be run more than once, and is kept at most once.
type writer interface {
	// do returns once the write is durable. It is seen through even if ctx ends.
	do(ctx context.Context, run func(*sql.Tx) error) error
	// batch is do for statements that are known beforehand, which a database server is sent in one round trip.
	// It gives [dberr.ErrConflict] if one of them breaks a constraint.
	batch(ctx context.Context, statements []statement) error
	// pool gives the connections that may write.
	pool() *sql.DB
	close() error
}

// transact commits what run does, unless it fails.
func transact(ctx context.Context, db *sql.DB, run func(*sql.Tx) error) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := run(tx); err != nil {
		_ = tx.Rollback() // it fails only where the database has already given the transaction up
		return err
	}
	return tx.Commit()
}

// statement is SQL with its arguments.
type statement struct {
	text string
	args []any
}

func sqlOf(text string, args ...any) statement { return statement{text, args} }

func execAll(ctx context.Context, tx *sql.Tx, statements []statement) error {
	for _, s := range statements {
		if _, err := tx.ExecContext(ctx, s.text, s.args...); err != nil {
			return err
		}
	}
	return nil
}

// exec makes a write of one statement.
func (s *database) exec(ctx context.Context, text string, args ...any) error {
	return s.writer.batch(ctx, []statement{{text, args}})
}

// execOne makes a write of one conditional statement, as [changeOne] does.
func (s *database) execOne(ctx context.Context, text string, args ...any) error {
	return s.writer.do(ctx, func(tx *sql.Tx) error { return changeOne(tx, text, args...) })
}

// execEach runs statements that take the same arguments, until one fails.
func execEach(tx *sql.Tx, statements []string, args ...any) error {
	for _, statement := range statements {
		if _, err := tx.Exec(statement, args...); err != nil {
			return err
		}
	}
	return nil
}

// changeOne runs a conditional statement that must change exactly one row.
func changeOne(tx *sql.Tx, statement string, args ...any) error {
	result, err := tx.Exec(statement, args...)
	if err != nil {
		return err
	}
	if changed, err := result.RowsAffected(); err != nil || changed == 1 {
		return err
	}
	return dberr.ErrConflict
}

// unavailable turns any failure but a lost race into [dberr.ErrUnavailable].
func unavailable(err error) error {
	if err == nil || errors.Is(err, dberr.ErrConflict) || errors.Is(err, dberr.ErrUnavailable) {
		return err
	}
	return fmt.Errorf("%w: %w", dberr.ErrUnavailable, err)
}
