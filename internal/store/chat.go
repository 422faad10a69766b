package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"math"
	"slices"
	"time"

	"tablee/internal/chat"
	"tablee/internal/table"
)

// chatStore implements [chat.Store].
type chatStore struct{ *database }

const messageColumns = `number, circle, guest_id, seat, name, text, said_at`

func messageFields(m *chat.Message) []any {
	return []any{&m.ID, &m.Circle, &m.Guest, &m.Seat, &m.Name, &m.Text, millis{&m.At}}
}

// findRepeat fills in the message that has m's guest and key. It locks the table's row, so that a repeat waits for the first.
func findRepeat(tx *sql.Tx, id table.ID, m *chat.Message) error {
	if m.Key == "" {
		return sql.ErrNoRows
	}
	if _, err := tx.Exec(`UPDATE tables SET said = said WHERE id = $1`, id); err != nil {
		return err
	}
	return tx.QueryRow(`SELECT `+messageColumns+` FROM messages WHERE table_id = $1 AND guest_id = $2 AND request_key = $3`,
		id, m.Guest, m.Key).Scan(messageFields(m)...)
}

// AddMessage has the table's row number the messages, so that they commit in order.
func (c chatStore) AddMessage(ctx context.Context, id table.ID, m chat.Message, limit int) (stored chat.Message, err error) {
	err = c.writer.do(ctx, func(tx *sql.Tx) error {
		stored = m
		if err := findRepeat(tx, id, &stored); !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		if err := tx.QueryRow(`UPDATE tables SET said = said + 1 WHERE id = $1 RETURNING said`, id).Scan(&stored.ID); err != nil {
			return err
		}
		return changeOne(tx, `INSERT INTO messages (table_id, number, circle, guest_id, seat, name, text, said_at, request_key)
			SELECT CAST($1 AS TEXT), $2, CAST($3 AS TEXT), $4, $5, $6, $7, $8, $10
			WHERE (SELECT COUNT(*) FROM messages WHERE table_id = $1 AND circle = $3) < $9`,
			id, stored.ID, m.Circle, m.Guest, m.Seat, m.Name, m.Text, m.At.UnixMilli(), limit, m.Key)
	})
	return stored, err
}

func (c chatStore) Messages(ctx context.Context, id table.ID, circles []chat.Circle, within chat.Range) ([]chat.Message, error) {
	all, err := queryRows(ctx, c.db, messageFields, `SELECT `+messageColumns+` FROM messages
		WHERE circle`+c.dialect.inList+` AND table_id = $2 AND number > $3 AND number < $4 ORDER BY number DESC LIMIT $5`,
		list(circles), id, within.After, cmp.Or(within.Before, math.MaxInt32), cmp.Or(within.Limit, math.MaxInt32))
	slices.Reverse(all)
	return all, err
}

// SetVisit sweeps the table's visits that have run out whenever one ends.
func (c chatStore) SetVisit(ctx context.Context, visit chat.Visit, until time.Time) error {
	if until.IsZero() {
		return c.exec(ctx, `DELETE FROM visits WHERE table_id = $1
			AND (id = $2 OR ends_at < $3)`, visit.Table, visit.ID, time.Now().UnixMilli())
	}
	return c.exec(ctx, `INSERT INTO visits (table_id, id, guest_id, ends_at) VALUES ($1, $2, $3, $4)
		ON CONFLICT (table_id, id) DO UPDATE SET ends_at = excluded.ends_at`, visit.Table, visit.ID, visit.Guest, until.UnixMilli())
}

func (c chatStore) Visitors(ctx context.Context, id table.ID) (map[table.GuestID]int, error) {
	guests, err := column[table.GuestID](ctx, c.db, `SELECT guest_id FROM visits WHERE table_id = $1
		AND ends_at > $2`, id, time.Now().UnixMilli())
	visitors := map[table.GuestID]int{}
	for _, guest := range guests {
		visitors[guest]++
	}
	return visitors, err
}

func (c chatStore) Versions(ctx context.Context, ids []table.ID) (map[table.ID]string, error) {
	versions := make(map[table.ID]string, len(ids))
	return versions, c.queryTables(ctx, ids, func(rows *sql.Rows) error {
		var id table.ID
		var version string
		err := rows.Scan(&id, &version)
		versions[id] = version
		return err
	}, `id, said || rematch_id || ' ' ||
		COALESCE((SELECT string_agg(substr(v.id, 1, 4), '' ORDER BY v.id) FROM visits v WHERE v.table_id = t.id AND v.ends_at > $2), '')`,
		time.Now().UnixMilli())
}
