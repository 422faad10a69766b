package live

import (
	"context"
	"maps"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"tablee/internal/record"
	"tablee/internal/table"
)

// Watchers wakes those who are watching a table through this process. Nothing is queued for them: one that is slow
// reads what it missed from the store, and holds nobody up.
type Watchers struct {
	mu     sync.Mutex
	tables map[table.ID]*watched
}

type watched struct {
	revision table.Revision // the latest that they were woken for, if any
	wake     map[*func()]bool
}

// Add has wake called whenever there may be something new, until remove is called. It must not wait for anything.
func (w *Watchers) Add(id table.ID, wake func()) (remove func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.tables == nil {
		w.tables = map[table.ID]*watched{}
	}
	if w.tables[id] == nil {
		w.tables[id] = &watched{wake: map[*func()]bool{}}
	}
	w.tables[id].wake[&wake] = true
	return func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		if delete(w.tables[id].wake, &wake); len(w.tables[id].wake) == 0 {
			delete(w.tables, id)
		}
	}
}

// Wake wakes a table's watchers for something that is not a step, such as a message.
func (w *Watchers) Wake(id table.ID) { w.changed(id, table.Revision{}) }

func (w *Watchers) changed(id table.ID, revision table.Revision) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if t := w.tables[id]; t != nil {
		if revision != (table.Revision{}) {
			t.revision = revision
		}
		for wake := range t.wake {
			(*wake)()
		}
	}
}

// known gives the revision of each of these tables that is being watched, or of all that are if ids is nil.
func (w *Watchers) known(ids []table.ID) map[table.ID]table.Revision {
	w.mu.Lock()
	defer w.mu.Unlock()
	if ids == nil {
		ids = slices.Collect(maps.Keys(w.tables))
	}
	revisions := map[table.ID]table.Revision{}
	for _, id := range ids {
		if t := w.tables[id]; t != nil {
			revisions[id] = t.revision
		}
	}
	return revisions
}

// Refresh wakes the watchers of those of these tables that another process has changed or deleted. Nil means every table.
func (t *Tables) Refresh(ctx context.Context, ids []table.ID) error {
	known := t.Watchers.known(ids)
	if ids == nil { // few of them have changed, and this finds which more cheaply
		stored, err := t.Store.Revisions(ctx, slices.Collect(maps.Keys(known))...)
		if err != nil {
			return err
		}
		maps.DeleteFunc(known, func(id table.ID, revision table.Revision) bool {
			latest, exists := stored[id]
			return exists && latest == revision
		})
	}
	heads, err := t.Store.Heads(ctx, slices.Collect(maps.Keys(known)))
	if err != nil {
		return err
	}
	var loads errgroup.Group
	loads.SetLimit(8)
	for id, revision := range known {
		if head, found := heads[id]; !found || head.Revision != revision {
			loads.Go(func() error { t.refresh(ctx, id, head); return nil })
		}
	}
	return loads.Wait()
}

// refresh brings a table's snapshot up to date, and wakes its watchers. If that fails, they try for themselves and are told why.
func (t *Tables) refresh(ctx context.Context, id table.ID, head Head) {
	s, err := t.Cached(ctx, id)
	if err == nil {
		if next := following(s, head); next != nil {
			t.remember(next, nil)
			return
		}
		s, err = t.confirm(ctx, s)
	}
	if err != nil {
		t.Watchers.Wake(id)
		return
	}
	t.Watchers.changed(id, s.Revision)
}

// Missed returns the updates of some earlier steps of a snapshot, for a watcher who was not sent them.
func (t *Tables) Missed(ctx context.Context, s *table.Snapshot, caller table.Caller, first, last record.Seq) ([]table.Update, error) {
	steps, err := record.Collect(t.Store.Steps(ctx, s.ID, first, last, Positions))
	if err == nil {
		s, err = t.withHistory(ctx, s)
	}
	if err != nil {
		return nil, err
	}
	return s.Missed(caller, steps)
}
