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

// CreateGuest stores a guest, and their first device.
func (s *Store) CreateGuest(ctx context.Context, guest table.Guest, token account.Token, label string) error {
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT INTO guests (id, name, created_at) VALUES ($1, $2, $3)`, guest.ID, guest.Name, time.Now().UnixMilli())
		if err != nil {
			return err
		}
		return addDevice(tx, guest.ID, token, label)
	})
}

// GuestByToken returns a token's guest, or [table.ErrNotFound].
func (s *Store) GuestByToken(ctx context.Context, token account.Token) (table.Guest, error) {
	return s.recent.guest(token, func() (guest table.Guest, err error) {
		row := s.db.QueryRowContext(ctx, `SELECT g.id, g.name FROM tokens t JOIN guests g ON g.id = t.guest_id WHERE t.hash = $1`,
			hash(token))
		err = orNotFound(row.Scan(&guest.ID, &guest.Name))
		return guest, err
	})
}

// RenameGuest changes the name that a guest brings to new seats.
func (s *Store) RenameGuest(ctx context.Context, guest table.Guest) error {
	defer s.recent.forget()
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		return changeOne(tx, `UPDATE guests SET name = $1 WHERE id = $2 AND NOT forgotten`, guest.Name, guest.ID)
	})
}

// hash needs no salt or stretching: a token or a key is 128 random bits, not a password.
func hash[Secret ~string](token Secret) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}
