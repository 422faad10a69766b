package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"time"

	"tablee/internal/account"
	"tablee/internal/table"
)

// accountStore implements [account.Store].
type accountStore struct{ *database }

func (s accountStore) CreateGuest(ctx context.Context, guest table.Guest, token account.Token, label string) error {
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT INTO guests (id, name, created_at) VALUES ($1, $2, $3)`, guest.ID, guest.Name, time.Now().UnixMilli())
		if err != nil {
			return err
		}
		return addDevice(tx, guest.ID, token, label)
	})
}

func (s accountStore) GuestByToken(ctx context.Context, token account.Token) (guest table.Guest, err error) {
	ctx = context.WithoutCancel(ctx) // it precedes every request, and watching for a cancellation would take longer than the query
	row := s.db.QueryRowContext(ctx, `SELECT g.id, g.name FROM tokens t JOIN guests g ON g.id = t.guest_id WHERE t.hash = $1`, hash(token))
	err = row.Scan(&guest.ID, &guest.Name)
	return guest, orNotFound(err)
}

func (s accountStore) RenameGuest(ctx context.Context, guest table.Guest) error {
	return s.execOne(ctx, `UPDATE guests SET name = $1 WHERE id = $2 AND NOT forgotten`, guest.Name, guest.ID)
}

// hash needs no salt or stretching: a token or a key is 128 random bits, not a password.
func hash[Secret ~string](token Secret) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}
