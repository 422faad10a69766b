package kvstore

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"

	"tablee/internal/dberr"
	"tablee/internal/device/kv"
	"tablee/internal/jobs"
	"tablee/internal/review"
	"tablee/internal/table"
)

// reviewStore implements [review.Store].
type reviewStore struct{ *Store }

func reviewKey(id table.ID) kv.Key { return keyOf(partKeys, id, "review") }

func (s reviewStore) Queue(_ context.Context, job jobs.Job) error {
	return kv.Update(s.storage, func(tx *kv.Transaction) error {
		var stored review.Review
		if err := tx.Read(reviewKey(job.Table), &stored); !errors.Is(err, dberr.ErrNotFound) && stored.Status != review.Failed {
			return err
		}
		tx.Put(reviewKey(job.Table), review.Review{Status: review.Queued})
		putJob(tx, job)
		return nil
	})
}

func (s reviewStore) Review(ctx context.Context, id table.ID) (stored review.Review, err error) {
	text, err := kv.Get(s.storage, reviewKey(id))
	if text == nil {
		return stored, cmp.Or(err, dberr.ErrNotFound)
	}
	if json.Unmarshal(text, &stored) != nil { // it can be asked for again
		return review.Review{Status: review.Failed}, s.SetReview(ctx, id, review.Review{Status: review.Failed})
	}
	return stored, nil
}

func (s reviewStore) SetReview(_ context.Context, id table.ID, made review.Review) error {
	return kv.Put(s.storage, reviewKey(id), made)
}
