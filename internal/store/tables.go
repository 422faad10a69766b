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

// Create implements [table.Store]. A table that is already over is stored packed.
func (s *Store) Create(ctx context.Context, t table.Table, steps []table.Step) error {
	insert, err := s.creation(t, steps)
	if err != nil {
		return err
	}
	return s.writer.do(ctx, insert)
}

// CreateRematch implements [table.Store].
func (s *Store) CreateRematch(ctx context.Context, of, was table.ID, t table.Table, steps []table.Step) error {
	insert, err := s.creation(t, steps)
	if err != nil {
		return err
	}
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		if err := changeOne(tx, `UPDATE tables SET rematch_id = $1 WHERE id = $2 AND rematch_id = $3`, t.ID, of, was); err != nil {
			return err
		}
		return insert(tx)
	})
}

// creation does the encoding beforehand, so that it holds up no other write.
func (s *Store) creation(t table.Table, steps []table.Step) (func(*sql.Tx) error, error) {
	options, optionsErr := json.Marshal(t.Setup.Options)
	state, stateErr := stateOf(&t)
	rows, rowsErr := rowsOf(steps)
	var packed []byte
	if t.Status == table.Over && rowsErr == nil {
		packed, rowsErr = pack(rows)
		rows = nil
	}
	return func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT INTO tables (status, stopped, seq, to_act, result, due_at, updated_at, course, deadline,
				id, game, options, host_id, created_at, prepared, hints, listed, origin, client)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19)`,
			append(state, t.ID, t.Setup.Game, string(options), t.Host, t.Created.UnixMilli(), t.Prepared, t.Hints, t.Public, t.Origin, t.Client)...)
		if err == nil {
			err = writeSeats(tx, t)
		}
		if err == nil {
			err = writeSupplies(tx, t)
		}
		if err == nil && packed != nil {
			if _, err = tx.Exec(`INSERT INTO packs (table_id, steps) VALUES ($1, $2)`, t.ID, packed); err == nil {
				err = endListings(tx, t.ID)
			}
		}
		for i := 0; err == nil && i < len(rows); i++ {
			err = s.addStep(tx, &t, &steps[i], rows[i].values(t.ID))
		}
		return err
	}, errors.Join(optionsErr, stateErr, rowsErr)
}

// stateOf gives the columns that a step may change, from status to deadline.
func stateOf(t *table.Table) ([]any, error) {
	result, resultErr := json.Marshal(t.Result)
	course, courseErr := json.Marshal(&t.Course)
	deadline, running := t.Course.Clock.Deadline()
	const room = 11 // with those that an append adds
	return append(make([]any, 0, room),
		string(t.Status), t.Stopped, int64(t.Seq), int64(t.ToAct), orNull(string(result), t.Result != nil), optionalMillis(t.Due),
		t.Updated.UnixMilli(), string(course), orNull(int64(deadline), running),
	), errors.Join(resultErr, courseErr)
}

// Append implements [table.Store]. The table's row is the only lock.
func (s *Store) Append(ctx context.Context, t table.Table, step table.Step) error {
	state, stateErr := stateOf(&t)
	row, rowErr := s.shrunkRow(t.ID, &step)
	if err := errors.Join(stateErr, rowErr); err != nil {
		return err
	}
	state, values := append(state, string(t.ID), int64(t.Seq-1)), row.values(t.ID)
	err := s.writer.do(ctx, func(tx *sql.Tx) error {
		err := changeOne(tx, `UPDATE tables SET status = $1, stopped = $2, seq = $3, to_act = $4, result = $5, due_at = $6, updated_at = $7,
			course = $8, deadline = $9 WHERE id = $10 AND seq = $11`, state...)
		if err == nil && (step.Kind.Gathers() || step.Kind == record.Start) {
			err = writeSeats(tx, t)
		}
		if err == nil && step.Kind == record.Reseat { // orders leave with their author
			_, err = tx.Exec(`DELETE FROM orders WHERE table_id = $1 AND seat = $2`, t.ID, step.Seat)
		}
		if err == nil && t.Status == table.Over {
			err = endListings(tx, t.ID)
		}
		if err != nil {
			return err
		}
		return s.addStep(tx, &t, &step, values)
	})
	if err == nil {
		s.bases.committed(t.ID, &row)
	}
	return err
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
	return writeListings(tx, t.ID)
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

// tables reads tables with their seats in one query, so that both agree.
func (s *Store) tables(ctx context.Context, where string, args ...any) (tables []table.Table, err error) {
	err = queryAll(ctx, s.db, func(rows *sql.Rows) error {
		var (
			t                       table.Table
			o                       table.Occupant
			options, result, course []byte
			due                     sql.NullInt64
			created, updated        int64
		)
		err := rows.Scan(&t.ID, &t.Setup.Game, &options, &t.Host, &t.Status, &t.Stopped, &t.Seq, &t.ToAct, &result, &due, &created, &updated, &t.Prepared, &t.Hints,
			&t.Public, &t.Origin, &t.Client, &course, &o.Kind, &o.Guest, &o.Name, &o.Bot)
		if err != nil {
			return err
		}
		if len(tables) == 0 || tables[len(tables)-1].ID != t.ID {
			t.Created, t.Updated = time.UnixMilli(created), time.UnixMilli(updated)
			if due.Valid {
				t.Due = time.UnixMilli(due.Int64)
			}
			err = errors.Join(json.Unmarshal(options, &t.Setup.Options), json.Unmarshal(result, &t.Result), json.Unmarshal(course, &t.Course))
			tables = append(tables, t)
		}
		o.Kept = o.Kind == table.Open && o.Guest != ""
		last := &tables[len(tables)-1]
		last.Seats = append(last.Seats, o)
		last.Setup.Players++
		return err
	}, `SELECT t.id, t.game, t.options, t.host_id, t.status, t.stopped, t.seq, t.to_act, COALESCE(t.result, 'null'), t.due_at, t.created_at, t.updated_at, t.prepared, t.hints,
			t.listed, t.origin, t.client, t.course, s.kind, COALESCE(s.guest_id, ''), s.name, s.bot
		FROM tables t JOIN seats s ON s.table_id = t.id
		WHERE `+where+` ORDER BY t.status = 'over', t.updated_at DESC, t.id, s.seat`, args...)
	return tables, err
}

// Seq implements [table.Store].
func (s *Store) Seq(ctx context.Context, id table.ID) (seq record.Seq, err error) {
	err = orNotFound(s.db.QueryRowContext(ctx, `SELECT seq FROM tables WHERE id = $1`, id).Scan(&seq))
	return seq, err
}

// NextDue implements [table.Store].
func (s *Store) NextDue(ctx context.Context, except ...table.Client) (table.Due, error) {
	return s.firstDue(ctx, `SELECT id, due_at, client FROM tables WHERE due_at IS NOT NULL AND client NOT IN `+s.dialect.listed+` ORDER BY due_at LIMIT 1`, list(except))
}

func (s *Store) firstDue(ctx context.Context, query string, args ...any) (due table.Due, err error) {
	var millis int64
	err = s.db.QueryRowContext(ctx, query, args...).Scan(&due.Table, &millis, &due.Client)
	due.At = time.UnixMilli(millis)
	return due, orNotFound(err)
}

// Lease implements [table.Store].
func (s *Store) Lease(ctx context.Context, id table.ID, due, until time.Time) error {
	return s.writer.do(ctx, func(tx *sql.Tx) error {
		return changeOne(tx, `UPDATE tables SET due_at = $1 WHERE id = $2 AND due_at = $3`, optionalMillis(until), id, due.UnixMilli())
	})
}
