// Package history is what is done with tables beside playing at them: listing them, counting results,
// replaying, exporting and importing games, and starting a new game from a finished one.
package history

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"tablee/internal/jobs"
	"tablee/internal/live"
	"tablee/internal/table"
)

// Store lists tables, without their content and openings, and keeps the finished ones.
type Store interface {
	// TablesOf lists the tables that a guest made or sits at: unfinished ones first, then the latest.
	TablesOf(ctx context.Context, guest table.GuestID, limit int) ([]table.Table, error)
	// FinishedOf lists a guest's finished tables, the latest first, from the one after a table, which may be empty.
	FinishedOf(ctx context.Context, guest table.GuestID, after table.ID, limit int) ([]table.Table, error)
	// Public lists the latest public tables of a status. It leaves out a waiting one at which no person sits,
	// unless it was made so since a time, for others to fill.
	Public(ctx context.Context, status table.Status, madeSince time.Time, limit int) ([]table.Table, error)
	// Pack compresses a finished table's steps, which read the same afterwards.
	Pack(ctx context.Context, id table.ID) error
	// Import stores a finished table, once its steps have all been read and have completed it.
	// It gives dberr.ErrConflict if its host's imports would then pass the quota.
	Import(ctx context.Context, t *table.Table, steps iter.Seq2[table.Step, error], quota Quota) error
	// Hide sets or clears a guest's mark on one of their tables. It may be lost when the seats of a waiting table change.
	Hide(ctx context.Context, id table.ID, guest table.GuestID, hidden bool) error
	// Hidden gives those of some tables that a guest has marked.
	Hidden(ctx context.Context, guest table.GuestID, among []table.ID) ([]table.ID, error)
	// RematchOf returns the table that follows one, or "".
	RematchOf(ctx context.Context, id table.ID) (table.ID, error)
	// Deleted lists the guests of a table whose data has been deleted.
	Deleted(ctx context.Context, id table.ID) ([]table.GuestID, error)
}

// History reads and stores tables without running them.
type History struct {
	Tables *live.Tables
	Store  Store

	// oldParts holds the score parts of games that were stored without them.
	oldParts *lru.Cache[table.ID, table.ScoreParts]
}

const maxOldParts = 10_000

// Start has the tables' scheduler pack each game that ends.
func (h *History) Start() {
	h.oldParts, _ = lru.New[table.ID, table.ScoreParts](maxOldParts) // it refuses only a size below 1
	pack := func(ctx context.Context, job jobs.Job) error { return h.Store.Pack(ctx, job.Table) }
	h.Tables.Scheduler.Handle(jobs.Pack, jobs.Handler{Run: pack, Pool: jobs.NewPool(4)})
}

// The lengths of the lists.
const (
	maxListed    = 100
	lobbySize    = 50 // of each status
	finishedPage = 30
	resultsPage  = 1000
)

// emptyTableLife is how long the lobby lists a table that was made with nobody seated.
const emptyTableLife = time.Hour

// TablesOf lists the tables that a guest made or sits at, with the time left at each and whether they have hidden it.
func (h *History) TablesOf(ctx context.Context, guest table.GuestID) ([]table.Summary, error) {
	tables, err := h.Store.TablesOf(ctx, guest, maxListed)
	if err != nil {
		return nil, err
	}
	ids := make([]table.ID, len(tables))
	for i := range tables {
		ids[i] = tables[i].ID
	}
	hidden, err := h.Store.Hidden(ctx, guest, ids)
	list, now := summaries(tables, guest), h.Tables.Uptime.Now()
	for i := range tables {
		t := &tables[i]
		list[i].Hidden = slices.Contains(hidden, t.ID)
		if left, running := t.Progress.Clock.Remaining(cmp.Or(t.Awaited()&t.Seats.Of(guest), t.Awaited()), now); running {
			list[i].Left = new(left.Milliseconds())
		}
	}
	return list, err
}

// Finished lists a page of the guest's finished tables, imported ones included.
func (h *History) Finished(ctx context.Context, guest table.GuestID, after table.ID) ([]table.Summary, error) {
	tables, err := h.Store.FinishedOf(ctx, guest, after, finishedPage)
	return summaries(tables, guest), err
}

// Lobby lists the public tables: those with an open seat, then those being played.
func (h *History) Lobby(ctx context.Context, guest table.GuestID) ([]table.Summary, error) {
	since := time.Now().Add(-emptyTableLife)
	waiting, waitingErr := h.Store.Public(ctx, table.Waiting, since, lobbySize)
	playing, playingErr := h.Store.Public(ctx, table.Playing, since, lobbySize)
	sound := slices.DeleteFunc(append(waiting, playing...), func(t table.Table) bool { return t.Damage != nil })
	return summaries(sound, guest), cmp.Or(waitingErr, playingErr)
}

func summaries(tables []table.Table, guest table.GuestID) []table.Summary {
	list := make([]table.Summary, len(tables))
	for i := range tables {
		list[i] = tables[i].Summary(guest)
	}
	return list
}
