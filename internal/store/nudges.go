package store

import (
	"context"
	"database/sql"
	"time"

	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/table"
)

// queueNudge does nothing for a guest with no subscription, or a seat that was sent one since its last move.
func queueNudge(tx *sql.Tx, id table.ID, seq record.Seq, n table.Nudge) error {
	_, err := tx.Exec(`INSERT INTO nudges (table_id, seat, seq, answered, due_at)
		SELECT s.table_id, s.seat, $3, $4, $5 FROM seats s WHERE s.table_id = $1 AND s.seat = $2
			AND EXISTS (SELECT 1 FROM tokens t JOIN subscriptions p ON p.token_hash = t.hash WHERE t.guest_id = s.guest_id)
		ON CONFLICT (table_id, seat) DO UPDATE SET seq = excluded.seq, answered = excluded.answered, due_at = excluded.due_at
		WHERE nudges.due_at IS NOT NULL OR nudges.answered <> excluded.answered`, id, n.Seat, seq, n.Answered, n.Due.UnixMilli())
	return err
}

// NextNudge implements [table.NudgeStore].
func (s *Store) NextNudge(ctx context.Context) (table.Due, error) {
	return s.firstDue(ctx, `SELECT table_id, due_at, '' FROM nudges WHERE due_at IS NOT NULL ORDER BY due_at LIMIT 1`)
}

// ClaimNudges implements [table.NudgeStore].
func (s *Store) ClaimNudges(ctx context.Context, id table.ID, due time.Time) (nudges []table.Nudge, err error) {
	err = s.writer.do(ctx, func(tx *sql.Tx) error {
		nudges = nil
		return queryAll(context.WithoutCancel(ctx), tx, func(rows *sql.Rows) error {
			n := table.Nudge{Due: due}
			err := rows.Scan(&n.Seat, &n.Answered)
			nudges = append(nudges, n)
			return err
		}, `UPDATE nudges SET due_at = NULL WHERE table_id = $1 AND due_at <= $2 RETURNING seat, answered`, id, due.UnixMilli())
	})
	return nudges, err
}

// CancelNudges implements [table.NudgeStore].
func (s *Store) CancelNudges(ctx context.Context, id table.ID, seats game.Seats, upTo record.Seq) error {
	return s.deleteNudges(ctx, ` AND due_at IS NOT NULL`, id, seats, upTo)
}

// DropNudges implements [table.NudgeStore].
func (s *Store) DropNudges(ctx context.Context, id table.ID, seats game.Seats, upTo record.Seq) error {
	return s.deleteNudges(ctx, ``, id, seats, upTo)
}

// deleteNudges most often finds none, and then writes nothing.
func (s *Store) deleteNudges(ctx context.Context, condition string, id table.ID, seats game.Seats, upTo record.Seq) error {
	these := ` FROM nudges WHERE table_id = $1 AND (CAST($2 AS INTEGER) >> CAST(seat AS INTEGER)) & 1 = 1 AND seq <= $3` + condition
	found, err := column[game.Seat](ctx, s.db, `SELECT seat`+these, id, seats, upTo)
	if err != nil || len(found) == 0 {
		return err
	}
	return s.exec(ctx, `DELETE`+these, id, seats, upTo)
}
