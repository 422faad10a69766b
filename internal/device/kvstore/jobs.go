package kvstore

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tablee/internal/dberr"
	"tablee/internal/device/kv"
	"tablee/internal/game"
	"tablee/internal/jobs"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/table"
)

// jobStore implements [jobs.Store] and [live.UptimeStore].
type jobStore struct{ *Store }

// jobRow is a job. Its JSON form is a stored format.
type jobRow struct {
	Kind     jobs.Kind         `json:"kind"`
	Table    table.ID          `json:"table"`
	Seat     game.Seat         `json:"seat"`
	Seq      record.Seq        `json:"seq"`
	Due      int64             `json:"due"`
	Client   table.AddressHash `json:"client,omitempty"`
	Failures int               `json:"failures,omitempty"`
}

func jobKey(job jobs.Job) kv.Key { return keyOf(jobKeys, job.Table, job.Kind, int(job.Seat)) }

func putJob(tx *kv.Transaction, j jobs.Job) {
	tx.Put(jobKey(j), jobRow{j.Kind, j.Table, j.Seat, j.Seq, j.Due.UnixMilli(), j.Client, j.Failures})
}

func (s *Store) jobsWhere(wanted func(jobs.Job) bool) (found []jobs.Job, err error) {
	rows, err := kv.ReadAll[jobRow](s.storage, kv.Under(jobKeys))
	for _, r := range rows {
		job := jobs.Job{Kind: r.Kind, Table: r.Table, Seat: r.Seat, Seq: r.Seq, Due: time.UnixMilli(r.Due), Client: r.Client}
		if job.Failures = r.Failures; wanted(job) {
			found = append(found, job)
		}
	}
	return found, err
}

func (s jobStore) Next(_ context.Context, kind jobs.Kind, except ...table.AddressHash) (jobs.Job, error) {
	found, err := s.jobsWhere(func(job jobs.Job) bool { return job.Kind == kind && !slices.Contains(except, job.Client) })
	if len(found) == 0 {
		return jobs.Job{}, cmp.Or(err, dberr.ErrNotFound)
	}
	return slices.MinFunc(found, func(a, b jobs.Job) int { return a.Due.Compare(b.Due) }), nil
}

func (s jobStore) Reschedule(_ context.Context, job jobs.Job, due time.Time) error {
	return kv.Update(s.storage, func(tx *kv.Transaction) error {
		var stored jobRow
		if err := dberr.Ignore(tx.Read(jobKey(job), &stored), dberr.ErrNotFound); err != nil {
			return err
		}
		switch {
		case stored.Kind == "" || stored.Seq != job.Seq || stored.Due != job.Due.UnixMilli():
			return dberr.ErrConflict
		case due.IsZero():
			tx.Delete(kv.Only(jobKey(job)))
		default:
			stored.Due, stored.Failures = due.UnixMilli(), job.Failures
			tx.Put(jobKey(job), stored)
		}
		return nil
	})
}

// heartbeatRow is a heartbeat. Its JSON form is a stored format.
type heartbeatRow struct {
	Uptime table.Uptime `json:"uptime"`
	At     int64        `json:"at"`
	Until  int64        `json:"until"`
}

func (s jobStore) Heartbeat(context.Context) (live.Heartbeat, error) {
	row, err := orZero(kv.Read[heartbeatRow](s.storage, uptimeKey))
	return live.Heartbeat{Uptime: row.Uptime, At: time.UnixMilli(row.At), Until: time.UnixMilli(row.Until)}, err
}

func (s jobStore) SetHeartbeat(_ context.Context, last, next live.Heartbeat) error {
	return kv.Update(s.storage, func(tx *kv.Transaction) error {
		tx.MarkRoutine()
		var stored heartbeatRow
		if err := dberr.Ignore(tx.Read(uptimeKey, &stored), dberr.ErrNotFound); err != nil {
			return err
		}
		if stored.At != last.At.UnixMilli() {
			return dberr.ErrConflict
		}
		tx.Put(uptimeKey, heartbeatRow{next.Uptime, next.At.UnixMilli(), next.Until.UnixMilli()})
		return nil
	})
}
