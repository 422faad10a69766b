package daily

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/table"
)

// Expert takes the player's seat. Like [Opponent], it has an iteration budget.
const Expert = "bot:expert:2000"

// ExpertTable returns the table at which the expert plays a day's deal, to a guest whose own attempt is over. The first to
// ask makes it, and it is played in the background.
func (ds *Dailies) ExpertTable(ctx context.Context, guest table.Guest, d Daily) (*table.Snapshot, error) {
	tables, err := ds.Store.OnKnownDeals(ctx, guest.ID, d.Game)
	if err != nil {
		return nil, err
	}
	tables = slices.DeleteFunc(tables, func(t table.Table) bool { return t.Deal != d.Deal })
	if len(tables) == 0 || slices.MinFunc(tables, earliestFirst).Status != table.Over {
		return nil, game.Errorf("not-finished", "the expert's game is shown once your first attempt at the deal %s is over", d.Deal)
	}
	// The id follows from the deal, so that two who ask at once make one table.
	id := ds.Tables.IDPrefix + table.ID(fmt.Sprintf("%.13x", sha256.Sum256([]byte("expert "+d.Deal))))
	if s, err := ds.Tables.Get(ctx, id); !errors.Is(err, table.ErrNoTable) {
		return s, err
	}
	seats := append([]string{Expert}, d.Seats[1:]...)
	described, err := table.New(ds.Tables.Games, guest, table.Request{Game: d.Game, Options: d.Options, Seats: seats, Deal: string(d.Deal)})
	if err != nil {
		return nil, err
	}
	described.ID, described.Origin = id, table.ByExpert
	s, err := ds.Tables.Create(ctx, described, live.Rematch{})
	if errors.Is(err, dberr.ErrConflict) {
		return ds.Tables.Get(ctx, id)
	}
	return s, err
}
