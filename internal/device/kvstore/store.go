// Package kvstore is every feature's store over a device's key-value storage, as package store is over SQL.
// Several tabs may share one storage, as several servers share a database.
package kvstore

import (
	"errors"
	"fmt"

	"tablee/internal/app"
	"tablee/internal/dberr"
	"tablee/internal/device/kv"
	"tablee/internal/game"
	"tablee/internal/table"
)

// Version is that of the keys below and of their values, in storage and in an exported file.
const Version = 1

// The keys. Each value is JSON, except for a page of steps and a packed study.
const (
	versionKey kv.Key = "version"
	guestKey   kv.Key = "guest"
	uptimeKey  kv.Key = "uptime"
	boxKeys    kv.Key = "box/"    // then the guest
	savedKeys  kv.Key = "saved/"  // then the guest, and the key of a game on cardboard
	hiddenKeys kv.Key = "hidden/" // then the guest, and a table that they have hidden
	tableKeys  kv.Key = "table/"  // then the table; it holds all that a list shows
	partKeys   kv.Key = "part/"   // then the table, and which part of it
	jobKeys    kv.Key = "job/"    // then the table, the kind and the seat
	visitKeys  kv.Key = "visit/"  // then the table and the visit

	studyKeys       kv.Key = "study/"        // then the study; it holds all that a list shows
	packedStudyKeys kv.Key = "packed-study/" // then the study
)

func tableKey(id table.ID) kv.Key { return tableKeys + kv.Key(id) }

// keyOf gives one of a table's keys. With no path, it is the prefix of them all. Numbers are padded, so that they sort.
func keyOf(prefix kv.Key, id table.ID, path ...any) kv.Key {
	key := fmt.Appendf(nil, "%s%s/", prefix, id)
	for _, part := range path {
		if number, ok := part.(int); ok {
			part = fmt.Sprintf("%07d", number)
		}
		key = fmt.Appendf(key, "%s/", part)
	}
	return kv.Key(key)
}

// Store is what a device holds.
type Store struct {
	storage  kv.Storage
	announce func(table.ID)
}

// Open marks an empty storage with today's version, and refuses a later one's. Announce tells the other tabs that a table
// has changed, and must not wait.
func Open(storage kv.Storage, announce func(table.ID)) (*Store, error) {
	err := kv.Update(storage, func(tx *kv.Transaction) error {
		tx.MarkRoutine()
		var version int
		err := tx.Read(versionKey, &version)
		switch {
		case errors.Is(err, dberr.ErrNotFound):
			tx.Put(versionKey, Version)
			return nil
		case version > Version:
			return game.Errorf("storage-newer", "a later version of Tablée has stored this device's games; update this one")
		}
		return err
	})
	return &Store{storage, announce}, err
}

// Features gives each feature the store that it declares.
func (s *Store) Features() app.Stores {
	return app.Stores{
		Accounts: accountStore{s}, Tables: tableStore{s}, Jobs: jobStore{s}, Uptime: jobStore{s}, History: historyStore{s},
		Chat: chatStore{s}, Orders: orderStore{s}, Reviews: reviewStore{s}, Reminders: reminderStore{}, Boxes: boxStore{s},
		Dailies: dailyStore{s}, Cardboard: cardboardStore{s}, Studies: studyStore{s},
	}
}

// orZero takes an absent key for the zero value.
func orZero[T any](value T, err error) (T, error) { return value, dberr.Ignore(err, dberr.ErrNotFound) }
