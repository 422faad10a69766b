package kvstore

import (
	"bytes"
	"context"
	"encoding/json"

	"tablee/internal/dberr"
	"tablee/internal/device/kv"
	"tablee/internal/game"
	"tablee/internal/jobs"
	"tablee/internal/table"
)

// orderStore implements [autoplay.OrderStore].
type orderStore struct{ *Store }

func ordersKey(id table.ID, seat game.Seat) kv.Key { return keyOf(partKeys, id, "orders", int(seat)) }

func (s orderStore) Orders(_ context.Context, id table.ID, seat game.Seat) (json.RawMessage, error) {
	orders, err := kv.Get(s.storage, ordersKey(id, seat))
	if orders == nil {
		orders = []byte("{}")
	}
	return orders, err
}

func (s orderStore) SetOrders(_ context.Context, seat game.Seat, orders, replaces json.RawMessage, job jobs.Job) error {
	return kv.Update(s.storage, func(tx *kv.Transaction) error {
		var stored json.RawMessage
		if err := dberr.Ignore(tx.Read(ordersKey(job.Table, seat), &stored), dberr.ErrNotFound); err != nil {
			return err
		}
		if replaces != nil && stored != nil && !bytes.Equal(stored, bytes.TrimSpace(replaces)) {
			return dberr.ErrConflict
		}
		tx.PutEntries(kv.Entry{Key: ordersKey(job.Table, seat), Value: orders})
		putJob(tx, job)
		return nil
	})
}
