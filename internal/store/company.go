package store

import (
	"context"
	"database/sql"
	"time"

	"tablee/internal/table"
)

// AddMessage implements [table.CompanyStore]. The table's row numbers messages, so they commit in order.
func (s *Store) AddMessage(ctx context.Context, id table.ID, m table.Message, limit int) (number table.MessageID, err error) {
	err = s.writer.do(ctx, func(tx *sql.Tx) error {
		if err := tx.QueryRow(`UPDATE tables SET said = said + 1 WHERE id = $1 RETURNING said`, id).Scan(&number); err != nil {
			return err
		}
		return changeOne(tx, `INSERT INTO messages (table_id, number, circle, guest_id, seat, name, text, said_at)
			SELECT CAST($1 AS TEXT), $2, CAST($3 AS TEXT), $4, $5, $6, $7, $8 WHERE (SELECT COUNT(*) FROM messages WHERE table_id = $1 AND circle = $3) < $9`,
			id, number, m.Circle, m.Guest, m.Seat, m.Name, m.Text, m.At.UnixMilli(), limit)
	})
	return number, err
}

// Messages implements [table.CompanyStore].
func (s *Store) Messages(ctx context.Context, id table.ID, reader table.Circle, after table.MessageID) ([]table.Message, error) {
	messages := []table.Message{}
	err := queryAll(ctx, s.db, func(rows *sql.Rows) error {
		var m table.Message
		var at int64
		err := rows.Scan(&m.ID, &m.Circle, &m.Guest, &m.Seat, &m.Name, &m.Text, &at)
		m.At = time.UnixMilli(at).UTC()
		messages = append(messages, m)
		return err
	}, `SELECT number, circle, guest_id, seat, name, text, said_at FROM messages
		WHERE table_id = $1 AND number > $2 AND (circle = $3 OR circle = $4 OR $3 = $4) ORDER BY number`, id, after, reader, table.Everyone)
	return messages, err
}

// Visit implements [table.CompanyStore]. It also sweeps the table's visits that have run out.
func (s *Store) Visit(ctx context.Context, id table.ID, visit table.VisitID, guest table.GuestID, until time.Time) error {
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`DELETE FROM visits WHERE table_id = $1 AND (id = $2 OR ends_at < $3)`, id, visit, time.Now().UnixMilli())
		if err == nil && !until.IsZero() {
			_, err = tx.Exec(`INSERT INTO visits (table_id, id, guest_id, ends_at) VALUES ($1, $2, $3, $4)`, id, visit, guest, until.UnixMilli())
		}
		return err
	})
}

// Visitors implements [table.CompanyStore].
func (s *Store) Visitors(ctx context.Context, id table.ID, at time.Time) ([]table.GuestID, error) {
	return column[table.GuestID](ctx, s.db, `SELECT guest_id FROM visits WHERE table_id = $1 AND ends_at > $2`, id, at.UnixMilli())
}

// Rematch implements [table.CompanyStore].
func (s *Store) Rematch(ctx context.Context, id table.ID) (next table.ID, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT rematch_id FROM tables WHERE id = $1`, id).Scan(&next)
	return next, orNotFound(err)
}
