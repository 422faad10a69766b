package store

import (
	"context"

	"tablee/internal/study"
	"tablee/internal/table"
)

// studyStore implements [study.Store].
type studyStore struct{ *database }

const studyColumns = `id, game, title, steps, LENGTH(study), revision, updated_at`

func studyFields(s *study.StudySummary) []any {
	return []any{&s.ID, &s.Game, &s.Title, &s.Steps, &s.Size, &s.Revision, millis{&s.Updated}}
}

func (s studyStore) StudiesOf(ctx context.Context, guest table.GuestID) ([]study.StudySummary, error) {
	return queryRows(ctx, s.db, studyFields, `SELECT `+studyColumns+` FROM studies WHERE guest_id = $1`, guest)
}

func (s studyStore) Study(ctx context.Context, id study.ID) (saved study.Saved, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT `+studyColumns+`, guest_id, study FROM studies WHERE id = $1`, id).
		Scan(append(studyFields(&saved.StudySummary), &saved.Owner, &saved.Packed)...)
	return saved, orNotFound(err)
}

func (s studyStore) SetStudy(ctx context.Context, saved study.Saved) error {
	write := `UPDATE studies SET game = $3, title = $4, steps = $5, revision = $6, updated_at = $7, study = $8
		WHERE id = $1 AND guest_id = $2 AND revision + 1 = $6`
	if saved.Revision == 1 {
		write = `INSERT INTO studies (id, guest_id, game, title, steps, revision, updated_at, study)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (id) DO NOTHING`
	}
	return s.execOne(ctx, write,
		saved.ID, saved.Owner, saved.Game, saved.Title, saved.Steps, saved.Revision, saved.Updated.UnixMilli(), saved.Packed)
}

func (s studyStore) DeleteStudy(ctx context.Context, id study.ID) error {
	return s.exec(ctx, `DELETE FROM studies WHERE id = $1`, id)
}
