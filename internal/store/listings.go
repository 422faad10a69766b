package store

import (
	"context"
	"database/sql"

	"tablee/internal/table"
)

// writeListings lists a table for its host and for each guest who has a seat there.
func writeListings(tx *sql.Tx, id table.ID) error {
	return execEach(tx, []string{
		`DELETE FROM listings WHERE table_id = $1`,
		`INSERT INTO listings (table_id, guest_id)
			SELECT id, host_id FROM tables WHERE id = $1 UNION SELECT table_id, guest_id FROM seats WHERE table_id = $1 AND guest_id IS NOT NULL`,
	}, id)
}

// endListings moves a table among the finished ones, and forgets where it was asked for from.
func endListings(tx *sql.Tx, id table.ID) error {
	return execEach(tx, []string{
		`UPDATE listings SET ended_at = (SELECT updated_at FROM tables WHERE id = $1) WHERE table_id = $1`,
		`UPDATE tables SET client = '' WHERE id = $1`,
	}, id)
}

const (
	unfinishedOfGuest = `FROM listings l JOIN tables t ON t.id = l.table_id WHERE l.guest_id = $1 AND l.ended_at IS NULL`
	finishedOfGuest   = `SELECT table_id FROM listings WHERE guest_id = $1 AND ended_at IS NOT NULL`
	latestFirst       = ` ORDER BY ended_at DESC, table_id LIMIT $2`
)

// TablesOf implements [table.Store].
func (s *Store) TablesOf(ctx context.Context, guest table.GuestID, limit int) ([]table.Table, error) {
	tables, err := s.tables(ctx, `t.id IN (
		SELECT id FROM (SELECT t.id `+unfinishedOfGuest+` ORDER BY t.updated_at DESC, t.id LIMIT $2) unfinished
		UNION ALL SELECT table_id FROM (`+finishedOfGuest+latestFirst+`) finished)`, guest, limit)
	return tables[:min(len(tables), limit)], err
}

// FinishedOf implements [table.ArchiveStore].
func (s *Store) FinishedOf(ctx context.Context, guest table.GuestID, after table.ID, limit int) ([]table.Table, error) {
	ended, err := column[int64](ctx, s.db, `SELECT updated_at FROM tables WHERE id = $1`, after)
	if err != nil {
		return nil, err
	}
	if len(ended) == 0 {
		return s.tables(ctx, `t.id IN (`+finishedOfGuest+latestFirst+`)`, guest, limit)
	}
	return s.tables(ctx, `t.id IN (`+finishedOfGuest+` AND ended_at <= $3 AND (ended_at < $3 OR table_id > $4)`+latestFirst+`)`, guest, limit, ended[0], after)
}

// PublicTables implements [table.ArchiveStore].
func (s *Store) PublicTables(ctx context.Context, status table.Status, limit int) ([]table.Table, error) {
	return s.tables(ctx, `t.id IN (
		SELECT id FROM tables WHERE listed AND status = $1 AND NOT stopped ORDER BY updated_at DESC LIMIT $2)`, status, limit)
}

// Burden implements [table.ArchiveStore].
func (s *Store) Burden(ctx context.Context, guest table.Guest) (b table.Burden, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT (SELECT COUNT(*) `+unfinishedOfGuest+` AND t.host_id = $1),
		(SELECT COUNT(*) FROM tables WHERE due_at IS NOT NULL AND client = $2)`, guest.ID, guest.Client).Scan(&b.Unfinished, &b.Due)
	return b, err
}
