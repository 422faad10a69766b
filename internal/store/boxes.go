package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"tablee/internal/box"
	"tablee/internal/table"
)

// Box returns a guest's box, which is empty at revision 0 until it is first saved.
func (s *Store) Box(ctx context.Context, guest table.GuestID) (b box.Box, revision box.Revision, err error) {
	var items []byte
	err = s.db.QueryRowContext(ctx, `SELECT revision, items FROM boxes WHERE guest_id = $1`, guest).Scan(&revision, &items)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, 0, nil
	}
	if err == nil {
		err = json.Unmarshal(items, &b)
	}
	return b, revision, err
}

// SetBox stores the revision that follows the one given, or returns [table.ErrConflict] if that is not the latest.
func (s *Store) SetBox(ctx context.Context, guest table.GuestID, b box.Box, after box.Revision) error {
	items, err := json.Marshal(b)
	if err != nil {
		return err
	}
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		return changeOne(tx, `INSERT INTO boxes (guest_id, revision, items) VALUES ($1, $2, $3)
			ON CONFLICT (guest_id) DO UPDATE SET revision = excluded.revision, items = excluded.items
			WHERE boxes.revision = excluded.revision - 1`, guest, int64(after+1), string(items))
	})
}
