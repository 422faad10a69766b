package store

import (
	"context"

	"tablee/internal/game"
	"tablee/internal/table"
)

// dailyStore implements [daily.Store].
type dailyStore struct{ *database }

func (s dailyStore) OnDeal(ctx context.Context, deal game.Deal) ([]table.Table, error) {
	return s.tables(ctx, `t.deal = $1 AND t.deal <> ''`, deal) // the second condition lets SQLite use the partial index
}

func (s dailyStore) OnKnownDeals(ctx context.Context, guest table.GuestID, id game.ID) ([]table.Table, error) {
	return s.tables(ctx, `t.id IN (SELECT table_id FROM listings WHERE guest_id = $1) AND t.game = $2 AND t.deal > ''`, guest, id)
}
