// Package account is who a player is. A guest has no password: each of their devices holds a token of its own,
// and a new device gets one with a one-use link or with the guest's recovery key.
package account

import (
	"context"
	"crypto/rand"
	"time"

	"tablee/internal/game"
	"tablee/internal/table"
	"tablee/internal/usertext"
)

// Token proves which guest a device belongs to. Only its hash is stored.
type Token string

// The codes of this package's refusals.
const (
	CodeBadKey     game.Code = "bad-key"
	CodeUnknownKey game.Code = "unknown-key"
	CodeNoDevice   game.Code = "no-device"
	CodeNoGuest    game.Code = "no-guest"
)

// Store keeps guests, their devices and their keys. Its errors are those of package dberr.
type Store interface {
	// CreateGuest stores a guest and their first device.
	CreateGuest(ctx context.Context, guest table.Guest, token Token, label string) error
	// GuestByToken returns ErrNotFound for an unknown token.
	GuestByToken(ctx context.Context, token Token) (table.Guest, error)
	RenameGuest(ctx context.Context, guest table.Guest) error
	// Forget deletes all that tells who a guest was or lets them in, and the tables that they shared with nobody.
	Forget(ctx context.Context, guest table.GuestID) error
	// Devices lists a guest's devices, the oldest first, and marks the one that holds a token.
	Devices(ctx context.Context, guest table.GuestID, current Token) ([]Device, error)
	// SignOut deletes a device, the recovery key that it made, and every unused link.
	// It returns ErrConflict if the guest has no such device.
	SignOut(ctx context.Context, guest table.GuestID, id DeviceID) error
	// SetKey replaces the guest's key of the same kind.
	// It returns ErrConflict if the guest is unknown or forgotten, or the device that asks is signed out.
	SetKey(ctx context.Context, key IssuedKey) error
	HasRecoveryKey(ctx context.Context, guest table.GuestID) (bool, error)
	// Redeem gives a key's guest one more device, and uses up a link. It returns ErrConflict for a key that does not work.
	Redeem(ctx context.Context, key Key, token Token, label string, now time.Time) error
}

// Accounts makes guests and manages their devices.
type Accounts struct{ Store Store }

// Create makes a guest, who may have no name, and returns the token of their first device.
func (a Accounts) Create(ctx context.Context, name *string, userAgent string) (token Token, err error) {
	guest := table.Guest{ID: table.GuestID(rand.Text())}
	if name != nil {
		if guest.Name, err = usertext.Name(*name); err != nil {
			return "", err
		}
	}
	token = Token(rand.Text())
	return token, a.Store.CreateGuest(ctx, guest, token, deviceLabel(userAgent))
}

// Authenticate returns a token's guest, or dberr.ErrNotFound.
func (a Accounts) Authenticate(ctx context.Context, token Token) (table.Guest, error) {
	return a.Store.GuestByToken(ctx, token)
}

// Rename changes the name that a guest brings to new seats, and returns it as it is stored.
func (a Accounts) Rename(ctx context.Context, guest table.GuestID, typed string) (string, error) {
	name, err := usertext.Name(typed)
	if err != nil {
		return "", err
	}
	return name, a.Store.RenameGuest(ctx, table.Guest{ID: guest, Name: name})
}
