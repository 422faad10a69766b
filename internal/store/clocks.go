package store

import (
	"context"
	"database/sql"
	"time"

	"tablee/internal/table"
)

// LastBeat implements [table.ClockStore].
func (s *Store) LastBeat(ctx context.Context) (beat table.Beat, err error) {
	var at, until int64
	err = s.db.QueryRowContext(ctx, `SELECT uptime, beat_at, good_until FROM uptime`).Scan(&beat.Uptime, &at, &until)
	beat.At, beat.Until = time.UnixMilli(at), time.UnixMilli(until)
	return beat, err
}

// SetBeat implements [table.ClockStore].
func (s *Store) SetBeat(ctx context.Context, last, next table.Beat) error {
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		return changeOne(tx, `UPDATE uptime SET uptime = $1, beat_at = $2, good_until = $3 WHERE beat_at = $4`,
			next.Uptime, next.At.UnixMilli(), next.Until.UnixMilli(), last.At.UnixMilli())
	})
}

// NextDeadline implements [table.ClockStore].
func (s *Store) NextDeadline(ctx context.Context) (deadline table.Uptime, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT deadline FROM tables WHERE deadline IS NOT NULL ORDER BY deadline LIMIT 1`).Scan(&deadline)
	return deadline, orNotFound(err)
}

// Overdue implements [table.ClockStore].
func (s *Store) Overdue(ctx context.Context, now table.Uptime) ([]table.ID, error) {
	return column[table.ID](ctx, s.db, `SELECT id FROM tables WHERE deadline <= $1 ORDER BY deadline DESC LIMIT 100`, now)
}
