package store

import (
	"context"
	"time"

	"tablee/internal/jobs"
	"tablee/internal/live"
	"tablee/internal/table"
)

// jobStore implements [jobs.Store] and [live.UptimeStore].
type jobStore struct{ *database }

// jobWrite stores a job in place of any like it. A reminder or a notice is stored only for a guest who has a device to send it to.
// A warning falls due long after, by when they may have one.
func jobWrite(job jobs.Job) statement {
	const (
		insert  = `INSERT INTO jobs (kind, seq, due_at, client, table_id, seat, failures) `
		replace = ` ON CONFLICT (table_id, kind, seat) DO UPDATE SET seq = excluded.seq, due_at = excluded.due_at, failures = 0`
	)
	text := insert + `VALUES ($1, $2, $3, $4, $5, $6, 0)` + replace
	if job.Kind == jobs.Reminder || job.Kind == jobs.Notice {
		text = insert + `SELECT $1, $2, $3, $4, table_id, seat, 0 FROM seats s WHERE table_id = $5 AND seat = $6
			AND EXISTS (SELECT 1 FROM tokens t JOIN subscriptions p ON p.token_hash = t.hash WHERE t.guest_id = s.guest_id)` + replace
	}
	return sqlOf(text, job.Kind, job.Seq, job.Due.UnixMilli(), job.Client, job.Table, job.Seat)
}

func (j jobStore) Next(ctx context.Context, kind jobs.Kind, except ...table.AddressHash) (jobs.Job, error) {
	job, due := jobs.Job{Kind: kind}, int64(0)
	err := j.db.QueryRowContext(ctx, `SELECT table_id, seat, seq, due_at, client, failures FROM jobs
		WHERE NOT (client`+j.dialect.inList+`) AND kind = $2 ORDER BY due_at LIMIT 1`, list(except), kind).
		Scan(&job.Table, &job.Seat, &job.Seq, &due, &job.Client, &job.Failures)
	job.Due = time.UnixMilli(due)
	return job, orNotFound(err)
}

func (j jobStore) Reschedule(ctx context.Context, job jobs.Job, due time.Time) error {
	const asRead = ` WHERE table_id = $1 AND kind = $2 AND seat = $3 AND seq = $4 AND due_at = $5`
	key := []any{job.Table, job.Kind, job.Seat, job.Seq, job.Due.UnixMilli()}
	if due.IsZero() {
		return j.execOne(ctx, `DELETE FROM jobs`+asRead, key...)
	}
	return j.execOne(ctx, `UPDATE jobs SET due_at = $6, failures = $7`+asRead, append(key, due.UnixMilli(), job.Failures)...)
}

func (j jobStore) Heartbeat(ctx context.Context) (beat live.Heartbeat, err error) {
	var at, until int64
	err = j.db.QueryRowContext(ctx, `SELECT uptime, beat_at, good_until FROM uptime`).Scan(&beat.Uptime, &at, &until)
	beat.At, beat.Until = time.UnixMilli(at), time.UnixMilli(until)
	return beat, err
}

func (j jobStore) SetHeartbeat(ctx context.Context, last, next live.Heartbeat) error {
	return j.execOne(ctx, `UPDATE uptime SET uptime = $1, beat_at = $2, good_until = $3 WHERE beat_at = $4`,
		next.Uptime, next.At.UnixMilli(), next.Until.UnixMilli(), last.At.UnixMilli())
}
