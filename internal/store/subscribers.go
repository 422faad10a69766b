package store

import (
	"context"
	"sync"

	"tablee/internal/table"
)

// subscribers holds every guest who has a subscription, and perhaps some who had one. It spares
// each move from looking. Only a server that has its database to itself can know them.
type subscribers struct{ guests sync.Map }

const subscribedGuests = `SELECT t.guest_id FROM subscriptions p JOIN tokens t ON t.hash = p.token_hash`

// learn adds the guests that a query gives.
func (s *subscribers) learn(ctx context.Context, from querier, query string, args ...any) error {
	if s == nil {
		return nil
	}
	guests, err := column[table.GuestID](ctx, from, query, args...)
	for _, guest := range guests {
		s.guests.Store(guest, nil)
	}
	return err
}

func (s *subscribers) mayHold(guest table.GuestID) bool {
	if s == nil {
		return true
	}
	_, held := s.guests.Load(guest)
	return held
}
