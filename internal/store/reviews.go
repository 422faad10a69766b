package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"time"

	"tablee/internal/table"
)

// QueueReview implements [table.ReviewStore].
func (s *Store) QueueReview(ctx context.Context, id table.ID, due time.Time) error {
	return s.exec(ctx, `INSERT INTO reviews (table_id, status, due_at, review) VALUES ($1, $2, $3, '{}')
		ON CONFLICT (table_id) DO UPDATE SET status = excluded.status, due_at = excluded.due_at WHERE reviews.status = $4`,
		id, table.Queued, due.UnixMilli(), table.Failed)
}

// Review implements [table.ReviewStore].
func (s *Store) Review(ctx context.Context, id table.ID) (review table.Review, err error) {
	var status table.ReviewStatus
	var text []byte
	if err := s.db.QueryRowContext(ctx, `SELECT status, review FROM reviews WHERE table_id = $1`, id).Scan(&status, &text); err != nil {
		return review, orNotFound(err)
	}
	err = json.Unmarshal(text, &review)
	review.Status = status
	return review, err
}

// NextReview implements [table.ReviewStore].
func (s *Store) NextReview(ctx context.Context) (table.Due, error) {
	return s.firstDue(ctx, `SELECT table_id, due_at, '' FROM reviews WHERE due_at IS NOT NULL ORDER BY due_at LIMIT 1`)
}

// LeaseReview implements [table.ReviewStore].
func (s *Store) LeaseReview(ctx context.Context, id table.ID, review table.Review, due, until time.Time) error {
	text, err := json.Marshal(review)
	if err != nil {
		return err
	}
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		return changeOne(tx, `UPDATE reviews SET status = $1, review = $2, due_at = $3 WHERE table_id = $4 AND due_at = $5`,
			review.Status, string(text), optionalMillis(until), id, due.UnixMilli())
	})
}
