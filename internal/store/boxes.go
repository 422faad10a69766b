package store

import (
	"context"
	"database/sql"
	"encoding/json"

	"tablee/internal/box"
	"tablee/internal/dberr"
	"tablee/internal/table"
)

// boxStore implements [box.Store].
type boxStore struct{ *database }

func (s boxStore) Box(ctx context.Context, guest table.GuestID) (b box.Box, revision box.Revision, err error) {
	var items []byte
	if err = s.db.QueryRowContext(ctx, `SELECT revision, items FROM boxes WHERE guest_id = $1`, guest).Scan(&revision, &items); err == nil {
		err = json.Unmarshal(items, &b)
	}
	return b, revision, dberr.Ignore(err, sql.ErrNoRows)
}

func (s boxStore) SetBox(ctx context.Context, guest table.GuestID, b box.Box, after box.Revision) error {
	return s.execOne(ctx, `INSERT INTO boxes (guest_id, revision, items) VALUES ($1, $2, $3)
		ON CONFLICT (guest_id) DO UPDATE SET revision = excluded.revision, items = excluded.items
		WHERE boxes.revision = excluded.revision - 1`, guest, after+1, jsonText(b))
}
