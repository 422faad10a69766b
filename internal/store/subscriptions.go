package store

import (
	"context"
	"database/sql"

	"tablee/internal/account"
	"tablee/internal/push"
	"tablee/internal/table"
)

// Subscribe sets where a device takes its notifications. A browser that has become someone else takes its endpoint along.
func (s *Store) Subscribe(ctx context.Context, token account.Token, to push.Subscription) error {
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`DELETE FROM subscriptions WHERE token_hash = $1 OR endpoint = $2`, hash(token), to.Endpoint)
		if err == nil {
			_, err = tx.Exec(`INSERT INTO subscriptions (token_hash, endpoint, p256dh, auth, language) VALUES ($1, $2, $3, $4, $5)`,
				hash(token), to.Endpoint, to.P256dh, to.Auth, to.Language)
		}
		if err == nil {
			err = s.subscribers.learn(context.WithoutCancel(ctx), tx, subscribedGuests+` WHERE t.hash = $1`, hash(token))
		}
		return err
	})
}

// Unsubscribe ends a device's notifications.
func (s *Store) Unsubscribe(ctx context.Context, token account.Token) error {
	return s.exec(ctx, `DELETE FROM subscriptions WHERE token_hash = $1`, hash(token))
}

// Subscriptions implements [push.Store].
func (s *Store) Subscriptions(ctx context.Context, guest table.GuestID) (all []push.Subscription, err error) {
	err = queryAll(ctx, s.db, func(rows *sql.Rows) error {
		var p push.Subscription
		err := rows.Scan(&p.Endpoint, &p.P256dh, &p.Auth, &p.Language)
		all = append(all, p)
		return err
	}, `SELECT p.endpoint, p.p256dh, p.auth, p.language FROM subscriptions p JOIN tokens t ON t.hash = p.token_hash WHERE t.guest_id = $1`, guest)
	return all, err
}

// DropEndpoint implements [push.Store].
func (s *Store) DropEndpoint(ctx context.Context, endpoint string) error {
	return s.exec(ctx, `DELETE FROM subscriptions WHERE endpoint = $1`, endpoint)
}

// Secret implements [push.Store].
func (s *Store) Secret(ctx context.Context, name, fresh string) (value string, err error) {
	if err = s.exec(ctx, `INSERT INTO secrets (name, value) VALUES ($1, $2) ON CONFLICT (name) DO NOTHING`, name, fresh); err == nil {
		err = s.db.QueryRowContext(ctx, `SELECT value FROM secrets WHERE name = $1`, name).Scan(&value)
	}
	return value, err
}
