package kvstore

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"time"

	"tablee/internal/dberr"
	"tablee/internal/device/kv"
	"tablee/internal/eventloop"
	"tablee/internal/history"
	"tablee/internal/record"
	"tablee/internal/table"
)

// historyStore implements [history.Store].
type historyStore struct{ *Store }

// tablesWhere lists tables, the latest first. A device holds few enough to need no index.
func (s *Store) tablesWhere(wanted func(*table.Table) bool) (tables []table.Table, err error) {
	rows, err := kv.ReadAll[tableRow](s.storage, kv.Under(tableKeys))
	slices.SortStableFunc(rows, func(a, b tableRow) int { return cmp.Compare(b.Updated, a.Updated) })
	for _, row := range rows {
		if t := row.table(); wanted(&t) {
			tables = append(tables, t)
		}
	}
	return tables, err
}

func belongsTo(t *table.Table, guest table.GuestID) bool {
	hosts := t.Host == guest && t.Origin != table.ByExpert
	return hosts || slices.ContainsFunc(t.Seats, func(o table.Occupant) bool { return o.Guest == guest })
}

func upTo(limit int, tables []table.Table) []table.Table { return tables[:min(len(tables), limit)] }

func (s historyStore) TablesOf(_ context.Context, guest table.GuestID, limit int) ([]table.Table, error) {
	tables, err := s.tablesWhere(func(t *table.Table) bool { return belongsTo(t, guest) })
	var unfinished, finished []table.Table
	for _, t := range tables {
		if t.Status == table.Over {
			finished = append(finished, t)
		} else {
			unfinished = append(unfinished, t)
		}
	}
	return upTo(limit, append(unfinished, finished...)), err
}

func (s historyStore) FinishedOf(_ context.Context, guest table.GuestID, after table.ID, limit int) ([]table.Table, error) {
	tables, err := s.tablesWhere(func(t *table.Table) bool { return t.Status == table.Over && belongsTo(t, guest) })
	start := 1 + slices.IndexFunc(tables, func(t table.Table) bool { return t.ID == after })
	return upTo(limit, tables[start:]), err
}

func (s historyStore) Public(_ context.Context, status table.Status, madeSince time.Time, limit int) ([]table.Table, error) {
	tables, err := s.tablesWhere(func(t *table.Table) bool {
		attended := status != table.Waiting || t.Seq == 0 && t.Created.After(madeSince) || t.People() != 0
		return t.Public && t.Status == status && !t.Stopped && attended
	})
	return upTo(limit, tables), err
}

func (s historyStore) Import(_ context.Context, t *table.Table, steps iter.Seq2[table.Step, error], quota history.Quota) error {
	tables, size, err := s.importsOf(t.Host)
	if err != nil {
		return err
	}
	var pages []kv.Entry
	var run []stepTexts
	first := record.Seq(1)
	flush := func() error {
		packed := pack(t.ID, first, run)
		pages, run, first = append(pages, packed...), nil, first+pageSize
		if size += sizeOf(packed); tables >= quota.Tables || size > quota.Bytes {
			return dberr.ErrConflict
		}
		return nil
	}
	for step, err := range steps {
		eventloop.Yield()
		if err == nil && len(run) == pageSize {
			err = flush()
		}
		var texts stepTexts
		if err == nil {
			texts, err = encodeStep(&step)
		}
		if run = append(run, texts); err != nil {
			return err
		}
	}
	if err := flush(); err != nil {
		return err
	}
	return kv.Update(s.storage, func(tx *kv.Transaction) error {
		tx.Put(tableKey(t.ID), rowOf(t))
		putSupplies(tx, t)
		tx.PutEntries(pages...)
		return nil
	})
}

// importsOf counts a guest's imported tables, and the bytes that they take.
func (s historyStore) importsOf(guest table.GuestID) (count, size int, err error) {
	tables, err := s.tablesWhere(func(t *table.Table) bool { return t.Host == guest && t.Origin == table.Imported })
	for i := 0; err == nil && i < len(tables); i++ {
		var parts []kv.Entry
		parts, err = s.storage.Range(kv.Under(keyOf(partKeys, tables[i].ID)))
		size += sizeOf(parts)
	}
	return len(tables), size, err
}

func sizeOf(entries []kv.Entry) (size int) {
	for _, entry := range entries {
		size += len(entry.Value)
	}
	return size
}

// RematchOf serves the chat too.
func (s *Store) RematchOf(_ context.Context, id table.ID) (table.ID, error) {
	return orZero(kv.Read[table.ID](s.storage, rematchKey(id)))
}

// Deleted finds nobody: a device's tables go with its guest.
func (historyStore) Deleted(context.Context, table.ID) ([]table.GuestID, error) { return nil, nil }

func hiddenFrom(guest table.GuestID) kv.Key { return hiddenKeys + kv.Key(guest) + "/" }

func (s historyStore) Hide(_ context.Context, id table.ID, guest table.GuestID, hidden bool) error {
	key := hiddenFrom(guest) + kv.Key(id)
	if hidden {
		return kv.Put(s.storage, key, id)
	}
	return s.storage.Write(kv.Batch{Delete: []kv.Span{kv.Only(key)}})
}

func (s historyStore) Hidden(_ context.Context, guest table.GuestID, among []table.ID) ([]table.ID, error) {
	hidden, err := kv.ReadAll[table.ID](s.storage, kv.Under(hiddenFrom(guest)))
	return slices.DeleteFunc(hidden, func(id table.ID) bool { return !slices.Contains(among, id) }), err
}
