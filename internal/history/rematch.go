package history

import (
	"context"
	"errors"

	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/table"
)

// Rematch seats a player of a finished game at the table that follows it. The first to ask makes that table.
// If its host has changed the settings since, the player is only shown it.
func (h *History) Rematch(ctx context.Context, id table.ID, guest table.Guest) (*table.Snapshot, error) {
	finished, err := h.Tables.Get(ctx, id)
	if err == nil {
		err = finished.MayRematch(guest.ID)
	}
	if err != nil {
		return nil, err
	}
	rematch, err := h.joinOrCreate(ctx, finished, guest)
	if errors.Is(err, dberr.ErrConflict) { // another player made it just now
		return h.joinOrCreate(ctx, finished, guest)
	}
	return rematch, err
}

func (h *History) joinOrCreate(ctx context.Context, finished *table.Snapshot, guest table.Guest) (*table.Snapshot, error) {
	next, err := h.Store.RematchOf(ctx, finished.ID)
	if err != nil {
		return nil, err
	}
	if next != "" { // if that table was deleted, or closed by its host, it is replaced
		existing, err := h.Tables.Get(ctx, next)
		if err == nil && !errors.Is(existing.Finished(), table.ErrNeverDealt) {
			return h.Tables.Apply(ctx, next, table.JoinRematch{Guest: guest})
		}
		if err := dberr.Ignore(err, table.ErrNoTable); err != nil {
			return nil, err
		}
	}
	deleted, err := h.Store.Deleted(ctx, finished.ID)
	if err != nil {
		return nil, err
	}
	described, err := finished.Rematch(guest, deleted)
	if err != nil {
		return nil, err
	}
	return h.Tables.Create(ctx, described, live.Rematch{Of: finished.ID, Replaces: next})
}

// Redeal starts a new table from the deal of a finished game.
func (h *History) Redeal(ctx context.Context, id table.ID, guest table.Guest) (*table.Snapshot, error) {
	finished, err := h.Tables.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	described, err := table.Redeal(finished, guest)
	if err != nil {
		return nil, err
	}
	return h.Tables.Create(ctx, described, live.Rematch{})
}

// PlayOn starts a new table from a step of a finished game, with the guest in one seat and bots in the others.
func (h *History) PlayOn(
	ctx context.Context, id table.ID, guest table.Guest, seq record.Seq, seat game.Seat, level string,
) (*table.Snapshot, error) {
	finished, err := h.Tables.Get(ctx, id)
	if err == nil {
		err = finished.Finished()
	}
	if err == nil && (seq < 1 || seq > finished.Seq) {
		err = game.Errorf("bad-step", "this game has no step %d", seq)
	}
	if err != nil {
		return nil, err
	}
	step, err := h.Tables.Step(ctx, id, seq)
	if err != nil {
		return nil, err
	}
	described, err := finished.PlayOn(guest, step.Step, seat, level, h.Tables.Seed(finished))
	if err != nil {
		return nil, err
	}
	return h.Tables.Create(ctx, described, live.Rematch{})
}
