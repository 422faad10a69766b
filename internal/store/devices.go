package store

import (
	"context"
	"database/sql"
	"time"

	"tablee/internal/device"
	"tablee/internal/table"
)

// deviceID is the start of a token's hash, which tells nothing of the token.
const deviceID = `substr(hash, 1, 16)`

func addDevice(tx *sql.Tx, guest table.GuestID, token table.Token, label string) error {
	_, err := tx.Exec(`DELETE FROM tokens WHERE guest_id = $1 AND hash NOT IN (
		SELECT hash FROM tokens WHERE guest_id = $1 ORDER BY created_at DESC LIMIT $2)`, guest, device.Max-1)
	if err == nil {
		_, err = tx.Exec(`INSERT INTO tokens (hash, guest_id, created_at, label) VALUES ($1, $2, $3, $4)`, hash(token), guest, time.Now().UnixMilli(), label)
	}
	return err
}

// Devices lists a guest's devices, the oldest first, and marks the one that has a token.
func (s *Store) Devices(ctx context.Context, guest table.GuestID, current table.Token) (devices []device.Device, err error) {
	err = queryAll(ctx, s.db, func(rows *sql.Rows) error {
		var d device.Device
		var added int64
		err := rows.Scan(&d.ID, &d.Label, &added, &d.Current, &d.Push)
		d.Added = time.UnixMilli(added).UTC()
		devices = append(devices, d)
		return err
	}, `SELECT `+deviceID+`, label, created_at, hash = $2, EXISTS (SELECT 1 FROM subscriptions WHERE token_hash = hash)
		FROM tokens WHERE guest_id = $1 ORDER BY created_at, hash`, guest, hash(current))
	return devices, err
}

// SignOut forgets one of a guest's devices, or gives [table.ErrConflict]. Any
// link still waiting goes too, since that device may have made it.
func (s *Store) SignOut(ctx context.Context, guest table.GuestID, id device.ID) error {
	defer s.recent.forget()
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		err := changeOne(tx, `DELETE FROM tokens WHERE guest_id = $1 AND `+deviceID+` = $2`, guest, id)
		if err == nil {
			_, err = tx.Exec(`DELETE FROM device_keys WHERE guest_id = $1 AND kind = $2`, guest, device.Link)
		}
		return err
	})
}

// SetKey replaces a guest's key of one kind, as made at some time.
func (s *Store) SetKey(ctx context.Context, guest table.GuestID, kind device.KeyKind, key device.Key, made time.Time) error {
	return s.exec(ctx, `INSERT INTO device_keys (guest_id, kind, hash, created_at) VALUES ($1, $2, $3, $4)
		ON CONFLICT (guest_id, kind) DO UPDATE SET hash = excluded.hash, created_at = excluded.created_at`, guest, kind, hash(key), made.UnixMilli())
}

// HasRecoveryKey reports whether a guest has made one.
func (s *Store) HasRecoveryKey(ctx context.Context, guest table.GuestID) (bool, error) {
	found, err := column[int](ctx, s.db, `SELECT 1 FROM device_keys WHERE guest_id = $1 AND kind = $2`, guest, device.Recovery)
	return len(found) > 0, err
}

// Redeem gives a key's guest one more device. It gives [table.ErrNotFound] for a
// key that is unknown or has run out, and [table.ErrConflict] for a link used meanwhile.
func (s *Store) Redeem(ctx context.Context, key device.Key, token table.Token, label string) error {
	var guest table.GuestID
	var kind device.KeyKind
	err := s.db.QueryRowContext(ctx, `SELECT guest_id, kind FROM device_keys WHERE hash = $1 AND (kind = $2 OR created_at > $3)`,
		hash(key), device.Recovery, time.Now().Add(-device.LinkLife).UnixMilli()).Scan(&guest, &kind)
	if err != nil {
		return orNotFound(err)
	}
	defer s.recent.forget() // the oldest device may make room
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		if kind == device.Link {
			if err := changeOne(tx, `DELETE FROM device_keys WHERE hash = $1`, hash(key)); err != nil {
				return err
			}
		}
		return addDevice(tx, guest, token, label)
	})
}
