package kvstore

import (
	"context"

	"tablee/internal/box"
	"tablee/internal/dberr"
	"tablee/internal/device/kv"
	"tablee/internal/table"
)

// boxStore implements [box.Store].
type boxStore struct{ *Store }

// boxRow is a guest's box. Its JSON form is a stored format.
type boxRow struct {
	Revision box.Revision `json:"revision"`
	Items    box.Box      `json:"items"`
}

func boxKey(guest table.GuestID) kv.Key { return boxKeys + kv.Key(guest) }

func (s boxStore) Box(_ context.Context, guest table.GuestID) (box.Box, box.Revision, error) {
	row, err := orZero(kv.Read[boxRow](s.storage, boxKey(guest)))
	return row.Items, row.Revision, err
}

func (s boxStore) SetBox(_ context.Context, guest table.GuestID, b box.Box, after box.Revision) error {
	return kv.Update(s.storage, func(tx *kv.Transaction) error {
		var stored boxRow
		if err := dberr.Ignore(tx.Read(boxKey(guest), &stored), dberr.ErrNotFound); err != nil {
			return err
		}
		if stored.Revision != after {
			return dberr.ErrConflict
		}
		tx.Put(boxKey(guest), boxRow{after + 1, b})
		return nil
	})
}
