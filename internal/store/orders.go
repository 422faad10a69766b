package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/table"
)

// Orders implements [table.Store].
func (s *Store) Orders(ctx context.Context, id table.ID, seat game.Seat) (json.RawMessage, error) {
	var orders []byte
	err := s.db.QueryRowContext(ctx, `SELECT orders FROM orders WHERE table_id = $1 AND seat = $2`, id, seat).Scan(&orders)
	if errors.Is(err, sql.ErrNoRows) {
		return json.RawMessage("{}"), nil
	}
	return orders, err
}

// SetOrders implements [table.Store].
func (s *Store) SetOrders(ctx context.Context, id table.ID, seat game.Seat, orders json.RawMessage) error {
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT INTO orders (table_id, seat, orders) VALUES ($1, $2, $3)
			ON CONFLICT (table_id, seat) DO UPDATE SET orders = excluded.orders`, id, seat, string(orders))
		return err
	})
}

// SetDue implements [table.Store].
func (s *Store) SetDue(ctx context.Context, id table.ID, seq record.Seq, due time.Time) error {
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`UPDATE tables SET due_at = $1 WHERE id = $2 AND seq = $3`, due.UnixMilli(), id, seq)
		return err
	})
}
