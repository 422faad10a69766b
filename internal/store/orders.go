package store

import (
	"context"
	"database/sql"
	"encoding/json"

	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/jobs"
	"tablee/internal/table"
)

// orderStore implements [autoplay.OrderStore].
type orderStore struct{ *database }

func (o orderStore) Orders(ctx context.Context, id table.ID, seat game.Seat) (json.RawMessage, error) {
	orders := []byte("{}")
	err := o.db.QueryRowContext(ctx, `SELECT orders FROM orders WHERE table_id = $1 AND seat = $2`, id, seat).Scan(&orders)
	return orders, dberr.Ignore(err, sql.ErrNoRows)
}

func (o orderStore) SetOrders(ctx context.Context, seat game.Seat, orders, replaces json.RawMessage, job jobs.Job) error {
	return o.writer.do(ctx, func(tx *sql.Tx) error {
		err := changeOne(tx, `INSERT INTO orders (table_id, seat, orders) VALUES ($1, $2, $3)
			ON CONFLICT (table_id, seat) DO UPDATE SET orders = excluded.orders WHERE $4 IN ('', orders.orders)`,
			job.Table, seat, string(orders), string(replaces))
		if err != nil {
			return err
		}
		return execAll(ctx, tx, []statement{jobWrite(job)})
	})
}
