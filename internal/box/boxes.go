package box

import (
	"context"
	"errors"

	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/table"
)

// Store keeps each guest's box.
type Store interface {
	// Box returns a guest's box, which is empty at revision 0 until it is first saved.
	Box(ctx context.Context, guest table.GuestID) (Box, Revision, error)
	// SetBox stores the revision that follows the one given, or gives [dberr.ErrConflict] if that is not the latest.
	SetBox(ctx context.Context, guest table.GuestID, b Box, after Revision) error
}

// Boxes is the guests' boxes, and the server's.
type Boxes struct {
	Games game.Library
	Store Store
	// Shared is the server's box.
	Shared Box
}

// Pick returns the box with which a guest plays a game: their own if it holds anything for it, or else the server's.
func (b *Boxes) Pick(ctx context.Context, guest table.GuestID, id game.ID) (Box, game.BoxOwner, error) {
	own, _, err := b.Store.Box(ctx, guest)
	if own.Holds(id) {
		return own, game.HostsBox, err
	}
	return b.Shared, game.ServersBox, err
}

// Change checks and stores a change to a guest's box. If edited is set, it refuses a box that has left that revision.
func (b *Boxes) Change(ctx context.Context, guest table.GuestID, edited *Revision, change func(Box) Box) (Box, Revision, error) {
	for {
		own, revision, err := b.Store.Box(ctx, guest)
		if err == nil && edited != nil && *edited != revision {
			err = game.Errorf("box-changed", "the box has changed since revision %d, and is now at %d", *edited, revision)
		}
		if err == nil {
			own, err = change(own).Checked(b.Games)
		}
		if err == nil {
			err = b.Store.SetBox(ctx, guest, own, revision)
		}
		if !errors.Is(err, dberr.ErrConflict) {
			return own, revision + 1, err
		}
	}
}
