package history

import (
	"context"

	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/table"
)

// Hide marks a table as hidden in a guest's list, or takes the mark off.
func (h *History) Hide(ctx context.Context, id table.ID, guest table.GuestID, hidden bool) error {
	if _, err := h.Tables.Get(ctx, id); err != nil {
		return err
	}
	return h.Store.Hide(ctx, id, guest, hidden)
}

// Leave takes a guest out of a table, and hides it.
func (h *History) Leave(ctx context.Context, id table.ID, guest table.GuestID) error {
	if err := Withdraw(ctx, h.Tables, id, guest); err != nil {
		return err
	}
	return h.Store.Hide(ctx, id, guest, true)
}

// mostUnfinished is more tables than a guest could sit at: ten times what one may make.
const mostUnfinished = 10 * live.MaxUnfinished

// LeaveAll takes a guest out of every table that is not over.
func (h *History) LeaveAll(ctx context.Context, guest table.GuestID) error {
	tables, err := h.Store.TablesOf(ctx, guest, mostUnfinished)
	for i := 0; err == nil && i < len(tables) && tables[i].Status != table.Over; i++ {
		err = dberr.Ignore(Withdraw(ctx, h.Tables, tables[i].ID, guest), table.ErrNoTable)
	}
	return err
}

// Withdraw applies [table.Withdraw] for each of a guest's seats.
func Withdraw(ctx context.Context, tables *live.Tables, id table.ID, guest table.GuestID) (err error) {
	for seat := 0; err == nil && seat < game.MaxSeats; seat++ {
		_, err = tables.Apply(ctx, id, table.Withdraw{Guest: guest})
	}
	return err
}
