package kvstore

import (
	"context"

	"tablee/internal/cardboard"
	"tablee/internal/dberr"
	"tablee/internal/device/kv"
	"tablee/internal/table"
)

// cardboardStore implements [cardboard.Store].
type cardboardStore struct{ *Store }

func savedGamesOf(guest table.GuestID) kv.Key { return savedKeys + kv.Key(guest) + "/" }

func (s cardboardStore) Save(_ context.Context, guest table.GuestID, saved cardboard.SavedGame) error {
	key := savedGamesOf(guest) + kv.Key(saved.Key)
	return kv.Update(s.storage, func(tx *kv.Transaction) error {
		err := tx.Read(key, new(cardboard.SavedGame))
		if err != nil {
			tx.Put(key, saved)
		}
		return dberr.Ignore(err, dberr.ErrNotFound)
	})
}

func (s cardboardStore) List(_ context.Context, guest table.GuestID) ([]cardboard.SavedGame, error) {
	return kv.ReadAll[cardboard.SavedGame](s.storage, kv.Under(savedGamesOf(guest)))
}

func (s cardboardStore) Delete(_ context.Context, guest table.GuestID, key cardboard.Key) error {
	return s.storage.Write(kv.Batch{Delete: []kv.Span{kv.Only(savedGamesOf(guest) + kv.Key(key))}})
}
