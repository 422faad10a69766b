package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"tablee/internal/record"
	"tablee/internal/table"
)

// Create implements [table.Store].
func (s *Store) Create(ctx context.Context, t table.Table, steps []table.Step) error {
	options, err := json.Marshal(t.Setup.Options)
	if err != nil {
		return err
	}
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT INTO tables (id, game, options, host_id, status, stopped, seq, to_act, due_at, created_at, updated_at, prepared, hints)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)`,
			t.ID, t.Setup.Game, string(options), t.Host, t.Status, t.Stopped, t.Seq, t.ToAct, optionalMillis(t.Due), t.Created.UnixMilli(), t.Updated.UnixMilli(), t.Prepared, t.Hints)
		if err == nil {
			err = writeSeats(tx, t)
		}
		if err == nil {
			err = writeSupplies(tx, t)
		}
		for i := 0; err == nil && i < len(steps); i++ {
			err = insertStep(tx, t.ID, steps[i])
		}
		return err
	})
}

// Append implements [table.Store]. The table's row is the only lock.
func (s *Store) Append(ctx context.Context, t table.Table, step table.Step) error {
	var result sql.NullString
	if t.Result != nil {
		text, err := json.Marshal(t.Result)
		if err != nil {
			return err
		}
		result = sql.NullString{String: string(text), Valid: true}
	}
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		err := changeOne(tx, `UPDATE tables SET status = $1, stopped = $2, seq = $3, to_act = $4, result = $5, due_at = $6, updated_at = $7
			WHERE id = $8 AND seq = $9`,
			t.Status, t.Stopped, t.Seq, t.ToAct, result, optionalMillis(t.Due), t.Updated.UnixMilli(), t.ID, t.Seq-1)
		if err == nil && (step.Kind == record.Join || step.Kind == record.Start) {
			err = writeSeats(tx, t)
		}
		if err != nil {
			return err
		}
		return insertStep(tx, t.ID, step)
	})
}

func writeSeats(tx *sql.Tx, t table.Table) error {
	for seat, o := range t.Seats {
		_, err := tx.Exec(`INSERT INTO seats (table_id, seat, kind, guest_id, name, bot) VALUES ($1, $2, $3, NULLIF($4, ''), $5, $6)
			ON CONFLICT (table_id, seat) DO UPDATE SET kind = excluded.kind, guest_id = excluded.guest_id, name = excluded.name, bot = excluded.bot`,
			t.ID, seat, o.Kind, o.Guest, o.Name, o.Bot)
		if err != nil {
			return err
		}
	}
	return nil
}

// Table implements [table.Store].
func (s *Store) Table(ctx context.Context, id table.ID) (table.Table, error) {
	tables, err := s.tables(ctx, `t.id = $1`, id)
	if err != nil {
		return table.Table{}, err
	}
	if len(tables) == 0 {
		return table.Table{}, table.ErrNotFound
	}
	err = s.readSupplies(ctx, &tables[0])
	return tables[0], err
}

const unfinishedThenLatest = `t.status = 'over', t.updated_at DESC, t.id`

// TablesOf implements [table.Store].
func (s *Store) TablesOf(ctx context.Context, guest table.GuestID, limit int) ([]table.Table, error) {
	return s.tables(ctx, `t.id IN (
		SELECT t.id FROM tables t
		WHERE t.id IN (SELECT table_id FROM seats WHERE guest_id = $1 UNION SELECT id FROM tables WHERE host_id = $1)
		ORDER BY `+unfinishedThenLatest+` LIMIT $2)`, guest, limit)
}

// tables reads tables with their seats in one query, so that both agree.
func (s *Store) tables(ctx context.Context, where string, args ...any) (tables []table.Table, err error) {
	err = s.queryAll(ctx, func(rows *sql.Rows) error {
		var (
			t                table.Table
			o                table.Occupant
			options, result  []byte
			due              sql.NullInt64
			created, updated int64
		)
		err := rows.Scan(&t.ID, &t.Setup.Game, &options, &t.Host, &t.Status, &t.Stopped, &t.Seq, &t.ToAct, &result, &due, &created, &updated, &t.Prepared, &t.Hints,
			&o.Kind, &o.Guest, &o.Name, &o.Bot)
		if err != nil {
			return err
		}
		if len(tables) == 0 || tables[len(tables)-1].ID != t.ID {
			t.Created, t.Updated = time.UnixMilli(created), time.UnixMilli(updated)
			if due.Valid {
				t.Due = time.UnixMilli(due.Int64)
			}
			err = errors.Join(json.Unmarshal(options, &t.Setup.Options), json.Unmarshal(result, &t.Result))
			tables = append(tables, t)
		}
		last := &tables[len(tables)-1]
		last.Seats = append(last.Seats, o)
		last.Setup.Players++
		return err
	}, `SELECT t.id, t.game, t.options, t.host_id, t.status, t.stopped, t.seq, t.to_act, COALESCE(t.result, 'null'), t.due_at, t.created_at, t.updated_at, t.prepared, t.hints,
			s.kind, COALESCE(s.guest_id, ''), s.name, s.bot
		FROM tables t JOIN seats s ON s.table_id = t.id
		WHERE `+where+` ORDER BY `+unfinishedThenLatest+`, s.seat`, args...)
	return tables, err
}

// Seq implements [table.Store].
func (s *Store) Seq(ctx context.Context, id table.ID) (seq record.Seq, err error) {
	err = orNotFound(s.db.QueryRowContext(ctx, `SELECT seq FROM tables WHERE id = $1`, id).Scan(&seq))
	return seq, err
}

// NextDue implements [table.Store].
func (s *Store) NextDue(ctx context.Context) (table.ID, time.Time, error) {
	return s.firstDue(ctx, `SELECT id, due_at FROM tables WHERE due_at IS NOT NULL ORDER BY due_at LIMIT 1`)
}

func (s *Store) firstDue(ctx context.Context, query string) (id table.ID, due time.Time, err error) {
	var millis int64
	err = s.db.QueryRowContext(ctx, query).Scan(&id, &millis)
	return id, time.UnixMilli(millis), orNotFound(err)
}

// Lease implements [table.Store].
func (s *Store) Lease(ctx context.Context, id table.ID, due, until time.Time) error {
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		return changeOne(tx, `UPDATE tables SET due_at = $1 WHERE id = $2 AND due_at = $3`, optionalMillis(until), id, due.UnixMilli())
	})
}
