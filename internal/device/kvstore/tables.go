package kvstore

import (
	"cmp"
	"context"
	"errors"

	"tablee/internal/dberr"
	"tablee/internal/device/kv"
	"tablee/internal/game"
	"tablee/internal/jobs"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/table"
)

// tableStore implements [live.Store].
type tableStore struct{ *Store }

func suppliesKey(id table.ID) kv.Key { return keyOf(partKeys, id, "supplies") }
func rematchKey(id table.ID) kv.Key  { return keyOf(partKeys, id, "rematch") }

func (s tableStore) Create(_ context.Context, change live.Change, rematch live.Rematch) error {
	return kv.Update(s.storage, func(tx *kv.Transaction) error {
		if rematch.Of != "" {
			var stored table.ID
			if err := dberr.Ignore(tx.Read(rematchKey(rematch.Of), &stored), dberr.ErrNotFound); err != nil {
				return err
			}
			if stored != rematch.Replaces {
				return dberr.ErrConflict
			}
			tx.Put(rematchKey(rematch.Of), change.Table.ID)
		}
		if err := tx.Read(tableKey(change.Table.ID), new(tableRow)); !errors.Is(err, dberr.ErrNotFound) {
			return cmp.Or(err, dberr.ErrConflict)
		}
		putSupplies(tx, &change.Table)
		return putChange(tx, change)
	})
}

func putSupplies(tx *kv.Transaction, t *table.Table) {
	tx.Put(suppliesKey(t.ID), supplies{t.Setup.Content, t.Opening})
}

func (s tableStore) Save(_ context.Context, before table.Revision, change live.Change) error {
	id := change.Table.ID
	return kv.Update(s.storage, func(tx *kv.Transaction) error {
		var stored tableRow
		if err := dberr.Ignore(tx.Read(tableKey(id), &stored), dberr.ErrNotFound); err != nil {
			return err
		}
		if stored.ID == "" || stored.revision() != before {
			return dberr.ErrConflict
		}
		if step := change.Step; step != nil && step.Kind == record.Reseat { // orders leave with their author
			tx.Delete(kv.Only(ordersKey(id, step.Seat)))
		}
		if step := change.Step; step != nil && change.Table.Progress.Changed.Seq == step.Seq { // the seats may have moved up
			putSupplies(tx, &change.Table)
			for seat := range game.Seat(game.MaxSeats) {
				tx.Delete(kv.Only(ordersKey(id, seat)))
			}
		}
		if change.Table.Status == table.Over {
			tx.Delete(kv.Under(keyOf(jobKeys, id)))
		}
		return putChange(tx, change)
	})
}

func putChange(tx *kv.Transaction, change live.Change) error {
	tx.Put(tableKey(change.Table.ID), rowOf(&change.Table))
	for _, job := range change.Jobs {
		if !job.Kind.Notifies() { // there is no other device to tell
			putJob(tx, job)
		}
	}
	if change.Step == nil {
		return nil
	}
	return putStep(tx, change.Table.ID, change.Step)
}

func (s tableStore) Table(_ context.Context, id table.ID) (table.Table, error) {
	row, err := kv.Read[tableRow](s.storage, tableKey(id))
	if err != nil {
		return table.Table{}, err
	}
	t := row.table()
	stored, err := orZero(kv.Read[supplies](s.storage, suppliesKey(id)))
	t.Setup.Content, t.Opening = stored.Content, stored.Opening
	return t, err
}

// rows reads some tables' rows. It leaves out those that do not exist.
func (s tableStore) rows(ids []table.ID) (rows []tableRow, err error) {
	for _, id := range ids {
		row, err := kv.Read[tableRow](s.storage, tableKey(id))
		if err == nil {
			rows = append(rows, row)
		} else if !errors.Is(err, dberr.ErrNotFound) {
			return nil, err
		}
	}
	return rows, nil
}

func (s tableStore) Revisions(_ context.Context, ids ...table.ID) (map[table.ID]table.Revision, error) {
	rows, err := s.rows(ids)
	revisions := map[table.ID]table.Revision{}
	for _, row := range rows {
		revisions[row.ID] = row.revision()
	}
	return revisions, err
}

func (s tableStore) Heads(ctx context.Context, ids []table.ID) (map[table.ID]live.Head, error) {
	rows, err := s.rows(ids)
	heads := map[table.ID]live.Head{}
	for _, row := range rows {
		t := row.table()
		if t.Seq == 0 || t.Status == table.Over || t.Damage != nil {
			continue
		}
		if steps, err := record.Collect(s.Steps(ctx, t.ID, t.Seq, t.Seq, live.Positions)); err == nil { // or else a whole load says why
			heads[t.ID] = live.Head{Revision: t.Revision, Status: t.Status, Stopped: t.Stopped, Progress: t.Progress, Step: steps[0]}
		}
	}
	return heads, err
}

func (s tableStore) Usage(_ context.Context, host table.GuestID, client table.AddressHash) (usage live.Usage, err error) {
	unfinished, tablesErr := s.tablesWhere(func(t *table.Table) bool { return t.Host == host && t.Status != table.Over })
	due, jobsErr := s.jobsWhere(func(j jobs.Job) bool {
		return j.Client == client && (j.Kind == jobs.BotMove || j.Kind == jobs.BotsOnly)
	})
	return live.Usage{Unfinished: len(unfinished), BotsDue: len(due)}, errors.Join(tablesErr, jobsErr)
}

func (s tableStore) Announce(id table.ID) { s.announce(id) }
