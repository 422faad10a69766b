package kvstore

import (
	"context"

	"tablee/internal/game"
	"tablee/internal/table"
)

// dailyStore implements [daily.Store].
type dailyStore struct{ *Store }

func (s dailyStore) OnDeal(_ context.Context, deal game.Deal) ([]table.Table, error) {
	return s.tablesWhere(func(t *table.Table) bool { return t.Deal == deal })
}

func (s dailyStore) OnKnownDeals(_ context.Context, guest table.GuestID, id game.ID) ([]table.Table, error) {
	return s.tablesWhere(func(t *table.Table) bool { return t.Deal != "" && t.Setup.Game == id && belongsTo(t, guest) })
}
