package store

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"time"

	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/table"
)

// stepRow is a row of steps. Its JSON form is the stored format of a pack.
type stepRow struct {
	Seq      record.Seq      `json:"seq"`
	Kind     record.Kind     `json:"kind"`
	Seat     game.Seat       `json:"seat"`
	Move     string          `json:"move"`
	Undoes   record.Seq      `json:"undoes"`
	Seen     record.Seq      `json:"seen"`
	Finality game.Finality   `json:"finality"`
	ToAct    game.Seats      `json:"to_act"`
	Topic    record.Topic    `json:"topic,omitempty"`
	Turn     int             `json:"turn"`
	PlayedAt int64           `json:"played_at"`
	Events   json.RawMessage `json:"events,omitempty"`
	Position json.RawMessage `json:"position,omitempty"`

	// If back is not 0, the position is stored as a patch to that of the step so many earlier.
	back  record.Seq
	patch []byte
}

func rowsOf(steps []table.Step) (rows []stepRow, err error) {
	rows = make([]stepRow, len(steps))
	for i := 0; err == nil && i < len(steps); i++ {
		rows[i], err = rowOf(&steps[i], nil)
	}
	return rows, err
}

// rowOf writes the position into the room given.
func rowOf(step *table.Step, room []byte) (stepRow, error) {
	events, eventsErr := json.Marshal(step.Events)
	position, positionErr := appendPosition(room, step.Position)
	return stepRow{
		Seq: step.Seq, Kind: step.Kind, Seat: step.Seat, Move: step.Move, Undoes: step.Undoes, Topic: step.Topic, Seen: step.Seen,
		Finality: step.Finality, ToAct: step.ToAct, Turn: step.Turn, PlayedAt: step.At.UnixMilli(), Events: events, Position: position,
	}, errors.Join(eventsErr, positionErr)
}

// appendPosition does not read through the state again, which is JSON already.
func appendPosition(text []byte, p *game.Position) ([]byte, error) {
	if p != nil && len(p.State) > 0 {
		bare := *p
		bare.State = nil
		if head, err := json.Marshal(&bare); err == nil && bytes.HasSuffix(head, []byte(`"state":null}`)) {
			return append(append(append(text, head[:len(head)-len("null}")]...), p.State...), '}'), nil
		}
	}
	whole, err := json.Marshal(p)
	return append(text, whole...), err
}

// positionRooms lends the room in which a position is put together.
var positionRooms = sync.Pool{New: func() any { return new([]byte) }}

// shrunkRow is a step's row, as small as what is known of its table allows.
func (s *Store) shrunkRow(id table.ID, step *table.Step) (stepRow, error) {
	room := positionRooms.Get().(*[]byte)
	defer positionRooms.Put(room)
	row, err := rowOf(step, (*room)[:0])
	*room = row.Position
	s.bases.shrink(id, &row)
	return row, err
}

// values gives a row in the drivers' own types, which need no reflection.
func (r *stepRow) values(id table.ID) []any {
	return []any{
		string(id), int64(r.Seq), string(r.Kind), int64(r.Seat), r.Move, int64(r.Undoes), int64(r.Seen), int64(r.Finality), int64(r.ToAct),
		string(r.Topic), int64(r.Turn), r.PlayedAt, string(r.Events), string(r.Position), int64(r.back), r.patch,
	}
}

// addStep writes a step's row, given as its values, and queues its nudges.
func (s *Store) addStep(tx *sql.Tx, t *table.Table, step *table.Step, values []any) error {
	_, err := tx.Exec(`INSERT INTO steps (table_id, seq, kind, seat, move, undoes, seen, finality, to_act, topic, turn, played_at, events, position, back, patch)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)`, values...)
	for _, n := range step.Nudges {
		if err == nil && s.subscribers.mayHold(t.Seats[n.Seat].Guest) {
			err = queueNudge(tx, t.ID, step.Seq, n)
		}
	}
	return err
}

// Steps implements [table.Store].
func (s *Store) Steps(ctx context.Context, id table.ID, first, last record.Seq) ([]table.Step, error) {
	return s.steps(ctx, id, first, last, true)
}

// Outline implements [table.Store].
func (s *Store) Outline(ctx context.Context, id table.ID, first, last record.Seq) ([]table.Step, error) {
	return s.steps(ctx, id, first, last, false)
}

func (s *Store) steps(ctx context.Context, id table.ID, first, last record.Seq, whole bool) ([]table.Step, error) {
	if first > last {
		return nil, nil
	}
	read := outlineRows
	if whole {
		read = wholeRows
	}
	rows, err := read(ctx, s.db, id, first, last)
	if err == nil && len(rows) == 0 {
		rows, err = s.packedRows(ctx, id)
	}
	if err != nil {
		return nil, fmt.Errorf("read steps %d to %d: %w", first, last, err)
	}
	var steps []table.Step
	for _, row := range rows {
		if row.Seq < first || row.Seq > last {
			continue
		}
		step := table.Step{
			Step: record.Step{Seq: row.Seq, Kind: row.Kind, Seat: row.Seat, Move: row.Move, Undoes: row.Undoes, Topic: row.Topic},
			Seen: row.Seen, Finality: row.Finality, ToAct: row.ToAct, Turn: row.Turn, At: time.UnixMilli(row.PlayedAt),
		}
		if whole {
			if err := errors.Join(json.Unmarshal(row.Events, &step.Events), json.Unmarshal(row.Position, &step.Position)); err != nil {
				return nil, fmt.Errorf("read step %d: %w", row.Seq, err)
			}
		}
		steps = append(steps, step)
	}
	if len(steps) != int(last-first+1) {
		return nil, fmt.Errorf("read steps %d to %d: only %d are stored", first, last, len(steps))
	}
	return steps, nil
}

func outlineRows(ctx context.Context, from querier, id table.ID, first, last record.Seq) ([]stepRow, error) {
	return stepRows(ctx, from, `'', '', NULL FROM steps WHERE table_id = $1 AND seq BETWEEN $2 AND $3`, id, first, last)
}

// wholeRows gives each row its whole position. It may begin before the first that is asked for.
func wholeRows(ctx context.Context, from querier, id table.ID, first, last record.Seq) ([]stepRow, error) {
	since := `(SELECT MIN(seq - back) FROM steps WHERE table_id = $1 AND seq BETWEEN $2 AND $3)`
	if first == 1 {
		since = `$2`
	}
	rows, err := stepRows(ctx, from, `events, position, patch FROM steps WHERE table_id = $1 AND seq BETWEEN `+since+` AND $3`, id, first, last)
	for i := 0; err == nil && i < len(rows); i++ {
		row := &rows[i]
		if row.Seq < first || row.back == 0 {
			continue
		}
		var base []byte
		if at := i - int(row.back); at >= 0 && at < i {
			base = rows[at].Position
		}
		if row.Position, err = patched(base, row.patch); err != nil {
			err = fmt.Errorf("step %d: %w", row.Seq, err)
		}
	}
	return rows, err
}

func stepRows(ctx context.Context, from querier, bulkAndSource string, args ...any) (all []stepRow, err error) {
	var r stepRow
	columns := []any{
		&r.Seq, &r.Kind, &r.Seat, &r.Move, &r.Undoes, &r.Seen, &r.Finality, &r.ToAct, &r.Topic, &r.Turn, &r.PlayedAt, &r.back,
		(*[]byte)(&r.Events), (*[]byte)(&r.Position), &r.patch,
	}
	err = queryAll(ctx, from, func(rows *sql.Rows) error {
		err := rows.Scan(columns...)
		all = append(all, r)
		return err
	}, `SELECT seq, kind, seat, move, undoes, seen, finality, to_act, topic, turn, played_at, back, `+bulkAndSource+` ORDER BY seq`, args...)
	return all, err
}
