package store

import "context"

const setSecret = `INSERT INTO secrets (name, value) VALUES ($1, $2) ON CONFLICT (name) DO UPDATE SET value = excluded.value`

// SetServerURL records the address that a server's invitations use, for the commands that print links.
func (s *Store) SetServerURL(ctx context.Context, url string) error {
	return s.exec(ctx, setSecret, "url", url)
}

// ServerURL returns the address of the server that started last, or [dberr.ErrNotFound].
func (s *Store) ServerURL(ctx context.Context) (url string, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT value FROM secrets WHERE name = 'url'`).Scan(&url)
	return url, orNotFound(err)
}

// Secret returns the secret of a name, which all the servers of the database share. It is fresh if there was none.
func (s *Store) Secret(ctx context.Context, name, fresh string) (value string, err error) {
	if err = s.exec(ctx, `INSERT INTO secrets (name, value) VALUES ($1, $2) ON CONFLICT (name) DO NOTHING`, name, fresh); err == nil {
		err = s.db.QueryRowContext(ctx, `SELECT value FROM secrets WHERE name = $1`, name).Scan(&value)
	}
	return value, err
}
