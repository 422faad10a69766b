package kvstore

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tablee/internal/dberr"
	"tablee/internal/device/kv"
	"tablee/internal/game"
	"tablee/internal/jobs"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/sheet"
	"tablee/internal/table"
)

// IDPrefix starts the id of every table on a device, and of none on a server.
const IDPrefix = "device-"

var validID = sheet.Pattern(`^` + IDPrefix + `[a-z0-9]{1,64}$`)

// Merged counts what became of another device's tables.
type Merged struct {
	Added     int `json:"added"`
	Updated   int `json:"updated"` // the other device had played further
	Unchanged int `json:"unchanged"`
	Damaged   int `json:"damaged"` // they are left out, so that they do not cost the others
}

// Merge takes in another device's tables, each whole or not at all. It loses no step of either device: a game that has
// gone two ways is kept twice. Merging again changes nothing.
func (s *Store) Merge(ctx context.Context, other *Store, now table.Uptime) (merged Merged, err error) {
	theirs, err := jobStore{other}.Heartbeat(ctx)
	if err != nil {
		return merged, BadExport("%v", err)
	}
	entries, err := other.storage.Range(kv.Under(tableKeys))
	for i := 0; err == nil && i < len(entries); i++ {
		in, damage := other.incomingTable(ctx, table.ID(entries[i].Key[len(tableKeys):]))
		if damage != nil {
			merged.Damaged, err = merged.Damaged+1, ctx.Err()
			continue
		}
		if clock := &in.Progress.Clock; *clock != (table.Clock{}) { // each device counts its own uptime
			clock.Since += now - theirs.Uptime
		}
		err = s.mergeTable(ctx, &in, &merged)
	}
	return merged, err
}

// incomingTable is one of another device's tables.
type incomingTable struct {
	table.Table
	outline []table.Step
	parts   []kv.Entry
	jobs    []jobs.Job
}

// incomingTable fails for a table that could not be listed, or has lost steps.
func (s *Store) incomingTable(ctx context.Context, id table.ID) (in incomingTable, err error) {
	if in.Table, err = (tableStore{s}).Table(ctx, id); err != nil {
		return in, err
	}
	if !validID().MatchString(string(id)) || in.ID != id || !isListable(&in.Table) {
		return in, errors.New("it is damaged")
	}
	var errs [3]error
	in.outline, errs[0] = record.Collect(tableStore{s}.Steps(ctx, id, 1, in.Seq, live.Outline))
	in.parts, errs[1] = s.storage.Range(kv.Under(keyOf(partKeys, id)))
	in.jobs, errs[2] = s.jobsWhere(func(job jobs.Job) bool { return job.Table == id })
	if slices.ContainsFunc(in.parts, func(part kv.Entry) bool { return part.Value == nil }) {
		return in, errors.New("a part of it is empty")
	}
	return in, errors.Join(errs[:]...)
}

// isListable reports whether a table is sound enough to spoil no list and no count of results.
func isListable(t *table.Table) bool {
	return t.Seq >= 0 && len(t.Seats) > 0 && len(t.Seats) <= game.MaxSeats &&
		slices.Contains([]table.Status{table.Waiting, table.Playing, table.Over}, t.Status) &&
		(t.Result == nil || len(t.Result.Scores) >= len(t.Seats))
}

// mergeTable compares a table with the one here that has its id, if any.
func (s *Store) mergeTable(ctx context.Context, in *incomingTable, merged *Merged) error {
	for id := in.ID; ; {
		var count *int
		var fork table.ID
		err := kv.Update(s.storage, func(tx *kv.Transaction) error {
			var here tableRow
			if err := tx.Read(tableKey(id), &here); errors.Is(err, dberr.ErrNotFound) {
				count, fork = &merged.Added, ""
				in.put(tx, id, in.Edits)
				return nil
			} else if err != nil {
				return err
			}
			outline, err := record.Collect(tableStore{s}.Steps(ctx, id, 1, min(here.Seq, in.Seq), live.Outline))
			count, fork = &merged.Unchanged, in.forkFrom(id, outline)
			if err == nil && fork == "" && here.Seq < in.Seq {
				count = &merged.Updated
				in.put(tx, id, max(here.Edits, in.Edits))
			}
			return err
		})
		if err != nil {
			return err
		}
		if fork == "" {
			*count++
			s.announce(id)
			return nil
		}
		id = fork
	}
}

// forkFrom gives the id under which the table is kept if it departs from some steps, or else "". The id follows from
// the first step that differs, so that a later import of the same game finds it.
func (in *incomingTable) forkFrom(id table.ID, steps []table.Step) table.ID {
	for i, here := range steps {
		if there := in.outline[i]; here.Kind != there.Kind || here.Seat != there.Seat || here.Move != there.Move || here.At != there.At {
			sum := sha256.Sum256(fmt.Append(nil, id, there.Seq, there.Kind, there.Move, there.At.UnixMilli()))
			return table.ID(fmt.Sprintf("%s%.13x", IDPrefix, sum))
		}
	}
	return ""
}

// put stores the table under an id, in place of any steps and jobs that are there.
func (in *incomingTable) put(tx *kv.Transaction, id table.ID, edits int) {
	row := rowOf(&in.Table)
	row.ID, row.Edits = id, edits
	tx.Put(tableKey(id), row)
	tx.Delete(kv.Under(keyOf(partKeys, id, "step")))
	for _, part := range in.parts {
		name := strings.TrimPrefix(string(part.Key), string(keyOf(partKeys, in.ID)))
		tx.PutEntries(kv.Entry{Key: keyOf(partKeys, id) + kv.Key(name), Value: part.Value})
	}
	tx.Delete(kv.Under(keyOf(jobKeys, id)))
	for _, job := range in.jobs {
		job.Table = id
		putJob(tx, job)
	}
}
