package store

import (
	"context"

	"tablee/internal/cardboard"
	"tablee/internal/table"
)

// cardboardStore implements [cardboard.Store].
type cardboardStore struct{ *database }

func (c cardboardStore) Save(ctx context.Context, guest table.GuestID, saved cardboard.SavedGame) error {
	return c.exec(ctx, `INSERT INTO saved_games (guest_id, request_key, game) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`,
		guest, saved.Key, jsonText(saved))
}

func (c cardboardStore) List(ctx context.Context, guest table.GuestID) ([]cardboard.SavedGame, error) {
	return documents[cardboard.SavedGame](ctx, c.db, `SELECT game FROM saved_games WHERE guest_id = $1 ORDER BY request_key`, guest)
}

func (c cardboardStore) Delete(ctx context.Context, guest table.GuestID, key cardboard.Key) error {
	return c.exec(ctx, `DELETE FROM saved_games WHERE guest_id = $1 AND request_key = $2`, guest, key)
}
