package store

import (
	"cmp"
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"slices"
	"time"

	"tablee/internal/account"
	"tablee/internal/dberr"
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

// tokenLookup asks for the guest of a token. Nearly every request starts with one, so they are run in groups.
type tokenLookup struct {
	hash  string
	guest table.Guest
}

func (s accountStore) GuestByToken(_ context.Context, token account.Token) (table.Guest, error) {
	lookup := &tokenLookup{hash: hash(token)}
	err := s.lookups.call(lookup)
	return lookup.guest, err
}

func (s accountStore) lookUp(group []*tokenLookup) []error {
	hashes := make([]string, len(group))
	for i, lookup := range group {
		hashes[i] = lookup.hash
	}
	found, err := queryRows(context.Background(), s.db, func(l *tokenLookup) []any { return []any{&l.hash, &l.guest.ID, &l.guest.Name} },
		`SELECT t.hash, g.id, g.name FROM tokens t JOIN guests g ON g.id = t.guest_id WHERE t.hash`+s.dialect.inList, list(hashes))
	outcomes := make([]error, len(group))
	for i, lookup := range group {
		if at := slices.IndexFunc(found, func(l tokenLookup) bool { return l.hash == lookup.hash }); at >= 0 {
			*lookup = found[at]
		} else {
			outcomes[i] = cmp.Or(err, dberr.ErrNotFound)
		}
	}
	return outcomes
}

func (s accountStore) RenameGuest(ctx context.Context, guest table.Guest) error {
	return s.execOne(ctx, `UPDATE guests SET name = $1 WHERE id = $2 AND NOT forgotten`, guest.Name, guest.ID)
}

// hash needs no salt or stretching: a token or a key is 128 random bits, not a password.
func hash[Secret ~string](token Secret) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:])
}
