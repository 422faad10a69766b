package store

import (
	"context"

	"tablee/internal/account"
	"tablee/internal/game"
	"tablee/internal/notify"
	"tablee/internal/record"
	"tablee/internal/table"
)

// reminderStore implements [notify.Store].
type reminderStore struct{ *database }

// Subscribe takes the endpoint from any other device, since a browser that has become someone else keeps its own.
func (r reminderStore) Subscribe(ctx context.Context, token account.Token, to notify.Subscription) error {
	return r.writer.batch(ctx, []statement{
		sqlOf(`DELETE FROM subscriptions WHERE token_hash = $1 OR endpoint = $2`, hash(token), to.Endpoint),
		sqlOf(`INSERT INTO subscriptions (token_hash, endpoint, p256dh, auth, language) VALUES ($1, $2, $3, $4, $5)`,
			hash(token), to.Endpoint, to.P256dh, to.Auth, to.Language),
	})
}

func (r reminderStore) Unsubscribe(ctx context.Context, token account.Token) error {
	return r.exec(ctx, `DELETE FROM subscriptions WHERE token_hash = $1`, hash(token))
}

func (r reminderStore) DropEndpoint(ctx context.Context, endpoint string) error {
	return r.exec(ctx, `DELETE FROM subscriptions WHERE endpoint = $1`, endpoint)
}

const selectSubscriptions = `SELECT p.endpoint, p.p256dh, p.auth, p.language
	FROM subscriptions p JOIN tokens t ON t.hash = p.token_hash WHERE t.guest_id = $1`

func subscriptionFields(p *notify.Subscription) []any {
	return []any{&p.Endpoint, &p.P256dh, &p.Auth, &p.Language}
}

func (r reminderStore) Subscriptions(ctx context.Context, guest table.GuestID) ([]notify.Subscription, error) {
	return queryRows(ctx, r.db, subscriptionFields, selectSubscriptions+` ORDER BY p.endpoint`, guest)
}

func (r reminderStore) Unreminded(ctx context.Context, turn notify.Turn) ([]notify.Subscription, error) {
	return queryRows(ctx, r.db, subscriptionFields, selectSubscriptions+`
		AND NOT EXISTS (SELECT 1 FROM reminders WHERE table_id = $2 AND token_hash = t.hash AND last_move = $3) ORDER BY p.endpoint`,
		turn.Guest, turn.Table, turn.LastMove)
}

func (r reminderStore) SetReminded(ctx context.Context, turn notify.Turn, endpoint string) error {
	return r.exec(ctx, `INSERT INTO reminders (table_id, last_move, token_hash) SELECT $1, $2, token_hash FROM subscriptions
		WHERE endpoint = $3
		ON CONFLICT (table_id, token_hash) DO UPDATE SET last_move = excluded.last_move`, turn.Table, turn.LastMove, endpoint)
}

// Cancel most often finds no reminder, and then writes nothing.
func (r reminderStore) Cancel(ctx context.Context, id table.ID, seats game.Seats, upTo record.Seq) error {
	const these = ` FROM jobs WHERE table_id = $1 AND kind IN ('reminder', 'notice')
		AND (CAST($2 AS INTEGER) >> CAST(seat AS INTEGER)) & 1 = 1 AND seq <= $3`
	found, err := column[game.Seat](ctx, r.db, `SELECT seat`+these, id, seats, upTo)
	if err != nil || len(found) == 0 {
		return err
	}
	return r.exec(ctx, `DELETE`+these, id, seats, upTo)
}
