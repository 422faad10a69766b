package kvstore

import (
	"cmp"
	"context"
	"time"

	"tablee/internal/account"
	"tablee/internal/dberr"
	"tablee/internal/device/kv"
	"tablee/internal/game"
	"tablee/internal/notify"
	"tablee/internal/record"
	"tablee/internal/table"
)

// Owner is the one guest of a device. The id is the same on every device, so that imported games keep their seats.
const Owner table.GuestID = "owner"

// ErrNeedsServer refuses what is about a guest's other devices.
var ErrNeedsServer = game.Errorf("needs-server", "only a server can link devices and send notifications")

// guestRow is the owner. Its JSON form is a stored format.
type guestRow struct {
	Name string `json:"name"`
}

// accountStore implements [account.Store] for the owner, whatever the token: whoever holds the device may play on it.
type accountStore struct{ *Store }

// CreateGuest makes the owner. If another tab has done so, it changes only the name, and only if one is given.
func (s accountStore) CreateGuest(_ context.Context, guest table.Guest, _ account.Token, _ string) error {
	return kv.Update(s.storage, func(tx *kv.Transaction) error {
		var stored guestRow
		err := dberr.Ignore(tx.Read(guestKey, &stored), dberr.ErrNotFound)
		tx.Put(guestKey, guestRow{cmp.Or(guest.Name, stored.Name)})
		return err
	})
}

func (s accountStore) GuestByToken(context.Context, account.Token) (table.Guest, error) {
	row, err := kv.Read[guestRow](s.storage, guestKey)
	if err != nil {
		return table.Guest{}, err
	}
	return table.Guest{ID: Owner, Name: row.Name}, nil
}

func (s accountStore) RenameGuest(_ context.Context, guest table.Guest) error {
	return kv.Put(s.storage, guestKey, guestRow{guest.Name})
}

// Forget empties the device, but for what tells nothing of its owner.
func (s accountStore) Forget(context.Context, table.GuestID) error {
	uptime, err := s.storage.Range(kv.Only(uptimeKey))
	if err != nil {
		return err
	}
	return kv.Update(s.storage, func(tx *kv.Transaction) error {
		tx.Delete(kv.Under(""))
		tx.Put(versionKey, Version)
		tx.PutEntries(uptime...)
		return nil
	})
}

func (accountStore) Devices(context.Context, table.GuestID, account.Token) ([]account.Device, error) {
	return nil, ErrNeedsServer
}

func (accountStore) SignOut(context.Context, table.GuestID, account.DeviceID) error {
	return ErrNeedsServer
}
func (accountStore) SetKey(context.Context, account.IssuedKey) error             { return ErrNeedsServer }
func (accountStore) HasRecoveryKey(context.Context, table.GuestID) (bool, error) { return false, nil }

func (accountStore) Redeem(context.Context, account.Key, account.Token, string, time.Time) error {
	return ErrNeedsServer
}

// reminderStore implements [notify.Store] where nobody can subscribe, and so nobody is ever to be reminded.
type reminderStore struct{}

func (reminderStore) Subscribe(context.Context, account.Token, notify.Subscription) error {
	return ErrNeedsServer
}
func (reminderStore) Unsubscribe(context.Context, account.Token) error { return ErrNeedsServer }
func (reminderStore) DropEndpoint(context.Context, string) error       { return nil }
func (reminderStore) Subscriptions(context.Context, table.GuestID) ([]notify.Subscription, error) {
	return nil, nil
}
func (reminderStore) Unreminded(context.Context, notify.Turn) ([]notify.Subscription, error) {
	return nil, nil
}
func (reminderStore) SetReminded(context.Context, notify.Turn, string) error         { return nil }
func (reminderStore) Cancel(context.Context, table.ID, game.Seats, record.Seq) error { return nil }
