package store

import (
	"context"
	"database/sql"
	"iter"
	"slices"
	"time"

	"tablee/internal/dberr"
	"tablee/internal/history"
	"tablee/internal/table"
)

// historyStore implements [history.Store].
type historyStore struct{ *database }

const (
	unfinishedOfGuest = `FROM listings l JOIN tables t ON t.id = l.table_id WHERE l.guest_id = $1 AND l.ended_at IS NULL`
	finishedOfGuest   = `SELECT table_id FROM listings WHERE guest_id = $1 AND ended_at IS NOT NULL`
	latestFirst       = ` ORDER BY ended_at DESC, table_id LIMIT $2`
)

func (h historyStore) TablesOf(ctx context.Context, guest table.GuestID, limit int) ([]table.Table, error) {
	tables, err := h.tables(ctx, `t.id IN (
		SELECT id FROM (SELECT t.id `+unfinishedOfGuest+` ORDER BY t.updated_at DESC, t.id LIMIT $2) unfinished
		UNION ALL SELECT table_id FROM (`+finishedOfGuest+latestFirst+`) finished)`, guest, limit)
	return tables[:min(len(tables), limit)], err
}

func (h historyStore) FinishedOf(ctx context.Context, guest table.GuestID, after table.ID, limit int) ([]table.Table, error) {
	ended, err := column[int64](ctx, h.db, `SELECT updated_at FROM tables WHERE id = $1`, after)
	if err != nil {
		return nil, err
	}
	if len(ended) == 0 {
		return h.tables(ctx, `t.id IN (`+finishedOfGuest+latestFirst+`)`, guest, limit)
	}
	return h.tables(ctx, `t.id IN (`+finishedOfGuest+` AND ended_at <= $3 AND (ended_at < $3 OR table_id > $4)`+latestFirst+`)`,
		guest, limit, ended[0], after)
}

func (h historyStore) Public(ctx context.Context, status table.Status, madeSince time.Time, limit int) ([]table.Table, error) {
	return h.tables(ctx, `t.id IN (SELECT id FROM tables p WHERE listed AND status = $1 AND NOT stopped
		AND (status <> 'waiting' OR seq = 0 AND created_at > $2 OR EXISTS (SELECT 1 FROM seats WHERE table_id = p.id AND kind = 'human'))
		ORDER BY updated_at DESC LIMIT $3)`, status, madeSince.UnixMilli(), limit)
}

func (h historyStore) Import(ctx context.Context, t *table.Table, steps iter.Seq2[table.Step, error], quota history.Quota) error {
	var tables, size int
	err := h.db.QueryRowContext(ctx, `SELECT COUNT(*), COALESCE(SUM(
			(SELECT SUM(LENGTH(outline) + LENGTH(events) + LENGTH(positions)) FROM pages WHERE table_id = t.id) +
			COALESCE((SELECT LENGTH(content) FROM supplies WHERE table_id = t.id), 0)), 0)
		FROM tables t WHERE host_id = $1 AND origin = $2`, t.Host, table.Imported).Scan(&tables, &size)
	if err != nil {
		return err
	}
	var rows []stepRow
	var pages []statement
	flush := func() error {
		p, err := h.packer().pack(rows)
		if rows, pages, size = nil, append(pages, p.insert(t.ID)), size+p.size(); tables >= quota.Tables || size > quota.Bytes {
			return dberr.ErrConflict
		}
		return err
	}
	for step, err := range steps {
		if err == nil && len(rows) == pageSize {
			err = flush()
		}
		var row stepRow
		if err == nil {
			row, err = rowOf(&step)
		}
		if rows = append(rows, row); err != nil {
			return err
		}
	}
	if err := flush(); err != nil {
		return err
	}
	writes := slices.Concat(creationWrites(t), endWrites(t), pages) // too much to send in a group with others' moves
	return h.writer.do(ctx, func(tx *sql.Tx) error { return execAll(context.Background(), tx, writes) })
}

// RematchOf serves the chat too.
func (s *database) RematchOf(ctx context.Context, id table.ID) (next table.ID, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT rematch_id FROM tables WHERE id = $1`, id).Scan(&next)
	return next, orNotFound(err)
}

func (h historyStore) Deleted(ctx context.Context, id table.ID) ([]table.GuestID, error) {
	return column[table.GuestID](ctx, h.db, `SELECT g.id FROM seats s JOIN guests g ON g.id = s.guest_id WHERE s.table_id = $1
		AND g.forgotten`, id)
}

func (h historyStore) Hide(ctx context.Context, id table.ID, guest table.GuestID, hidden bool) error {
	return h.exec(ctx, `UPDATE listings SET hidden = $1 WHERE table_id = $2 AND guest_id = $3`, hidden, id, guest)
}

func (h historyStore) Hidden(ctx context.Context, guest table.GuestID, among []table.ID) ([]table.ID, error) {
	return column[table.ID](ctx, h.db, `SELECT table_id FROM listings WHERE table_id`+h.dialect.inList+` AND guest_id = $2 AND hidden`,
		list(among), guest)
}
