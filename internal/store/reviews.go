package store

import (
	"context"
	"database/sql"
	"encoding/json"

	"tablee/internal/dberr"
	"tablee/internal/jobs"
	"tablee/internal/review"
	"tablee/internal/table"
)

// reviewStore implements [review.Store].
type reviewStore struct{ *database }

func (r reviewStore) Queue(ctx context.Context, job jobs.Job) error {
	return dberr.Ignore(r.writer.do(ctx, func(tx *sql.Tx) error {
		err := changeOne(tx, `INSERT INTO reviews (table_id, status, review) VALUES ($1, $2, '{}')
			ON CONFLICT (table_id) DO UPDATE SET status = excluded.status
				WHERE reviews.status = $3`, job.Table, review.Queued, review.Failed)
		if err != nil {
			return err
		}
		return execAll(context.WithoutCancel(ctx), tx, []statement{jobWrite(job)})
	}), dberr.ErrConflict)
}

func (r reviewStore) Review(ctx context.Context, id table.ID) (stored review.Review, err error) {
	var status review.Status
	var text []byte
	if err := r.db.QueryRowContext(ctx, `SELECT status, review FROM reviews WHERE table_id = $1`, id).Scan(&status, &text); err != nil {
		return stored, orNotFound(err)
	}
	if json.Unmarshal(text, &stored) != nil { // it can be asked for again
		return review.Review{Status: review.Failed}, r.SetReview(ctx, id, review.Review{Status: review.Failed})
	}
	stored.Status = status
	return stored, nil
}

func (r reviewStore) SetReview(ctx context.Context, id table.ID, made review.Review) error {
	return r.exec(ctx, `UPDATE reviews SET status = $1, review = $2 WHERE table_id = $3`, made.Status, jsonText(made), id)
}
