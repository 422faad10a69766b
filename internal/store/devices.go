package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"tablee/internal/account"
	"tablee/internal/dberr"
	"tablee/internal/table"
)

// deviceID is the start of a token's hash, which tells nothing of the token.
const deviceID = `substr(hash, 1, 16)`

func addDevice(tx *sql.Tx, guest table.GuestID, token account.Token, label string) error {
	_, err := tx.Exec(`DELETE FROM tokens WHERE guest_id = $1 AND hash NOT IN (
		SELECT hash FROM tokens WHERE guest_id = $1 ORDER BY created_at DESC LIMIT $2)`, guest, account.MaxDevices-1)
	if err == nil {
		_, err = tx.Exec(`INSERT INTO tokens (hash, guest_id, created_at, label) VALUES ($1, $2, $3, $4)`,
			hash(token), guest, time.Now().UnixMilli(), label)
	}
	return err
}

func (s accountStore) Devices(ctx context.Context, guest table.GuestID, current account.Token) ([]account.Device, error) {
	fields := func(d *account.Device) []any { return []any{&d.ID, &d.Label, millis{&d.Added}, &d.Current, &d.Push} }
	return queryRows(ctx, s.db, fields, `SELECT `+deviceID+`, label, created_at, hash = $2,
		EXISTS (SELECT 1 FROM subscriptions WHERE token_hash = hash)
		FROM tokens WHERE guest_id = $1 ORDER BY created_at, hash`, guest, hash(current))
}

// SignOut implements [account.Store]. A recovery key whose maker is not recorded goes with any device that could have made it.
func (s accountStore) SignOut(ctx context.Context, guest table.GuestID, id account.DeviceID) error {
	const device = `FROM tokens WHERE guest_id = $1 AND ` + deviceID + ` = $2`
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		if err := lockGuest(tx, guest); err != nil {
			return err
		}
		_, err := tx.Exec(`DELETE FROM device_keys WHERE guest_id = $1 AND (kind <> $3 OR made_by IN (SELECT hash `+device+`)
			OR made_by IS NULL AND created_at >= (SELECT created_at `+device+`))`, guest, id, account.Recovery)
		if err != nil {
			return err
		}
		return changeOne(tx, `DELETE `+device, guest, id)
	})
}

// lockGuest orders the changes to one guest's devices and keys, so that no key is made or used during a sign-out.
func lockGuest(tx *sql.Tx, guest table.GuestID) error {
	return changeOne(tx, `UPDATE guests SET name = name WHERE id = $1 AND NOT forgotten`, guest)
}

func (s accountStore) SetKey(ctx context.Context, k account.IssuedKey) error {
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		err := lockGuest(tx, k.Guest)
		if err == nil && k.MadeBy != "" {
			err = changeOne(tx, `UPDATE tokens SET label = label WHERE hash = $1`, hash(k.MadeBy)) // it is still signed in
		}
		if err != nil {
			return err
		}
		return changeOne(tx, `INSERT INTO device_keys (guest_id, kind, hash, created_at, made_by, expires_at)
			VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT (guest_id, kind) DO UPDATE
			SET hash = excluded.hash, created_at = excluded.created_at, made_by = excluded.made_by, expires_at = excluded.expires_at`,
			k.Guest, k.Kind, hash(k.Key), k.Made.UnixMilli(), orNull(hash(k.MadeBy), k.MadeBy != ""), optionalMillis(k.Expires))
	})
}

func (s accountStore) HasRecoveryKey(ctx context.Context, guest table.GuestID) (bool, error) {
	found, err := column[int](ctx, s.db, `SELECT 1 FROM device_keys WHERE guest_id = $1 AND kind = $2`, guest, account.Recovery)
	return len(found) > 0, err
}

func (s accountStore) Redeem(ctx context.Context, key account.Key, token account.Token, label string, now time.Time) error {
	var guest table.GuestID
	var kind account.KeyKind
	err := s.db.QueryRowContext(ctx, `SELECT guest_id, kind FROM device_keys WHERE hash = $1 AND (expires_at IS NULL OR expires_at > $2)`,
		hash(key), now.UnixMilli()).Scan(&guest, &kind)
	if errors.Is(err, sql.ErrNoRows) {
		return dberr.ErrConflict
	} else if err != nil {
		return err
	}
	use := `DELETE FROM device_keys WHERE hash = $1`
	if kind == account.Recovery {
		use = `UPDATE device_keys SET kind = kind WHERE hash = $1` // only checks that it is still there
	}
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		err := lockGuest(tx, guest)
		if err == nil {
			err = changeOne(tx, use, hash(key))
		}
		if err != nil {
			return err
		}
		return addDevice(tx, guest, token, label)
	})
}
