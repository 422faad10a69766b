package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"time"

	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/table"
)

// stepRow is a step as it is stored. Its JSON form is the outline of a page, and so a stored format.
type stepRow struct {
	Seq      record.Seq    `json:"seq"`
	Kind     record.Kind   `json:"kind"`
	Seat     game.Seat     `json:"seat"`
	Move     string        `json:"move,omitempty"`
	Undoes   record.Seq    `json:"undoes,omitempty"`
	Seen     record.Seq    `json:"seen,omitempty"`
	Finality game.Finality `json:"finality,omitempty"`
	ToAct    game.Seats    `json:"to_act"`
	Topic    record.Topic  `json:"topic,omitempty"`
	Turn     int           `json:"turn"`
	PlayedAt int64         `json:"played_at"`
	Ordered  bool          `json:"ordered,omitempty"`
	Spent    string        `json:"spent,omitempty"`
	// Damaged is kept only for an imported step. Any other is found to be damaged as it is read.
	Damaged bool `json:"damaged,omitempty"`

	events, position []byte
}

func rowOf(step *table.Step) (stepRow, error) {
	row := stepRow{
		Seq: step.Seq, Kind: step.Kind, Seat: step.Seat, Move: step.Move, Undoes: step.Undoes, Topic: step.Topic, Seen: step.Seen,
		Finality: step.Finality, ToAct: step.ToAct, Turn: step.Turn, PlayedAt: step.At.UnixMilli(), Ordered: step.Ordered,
		Damaged: step.Damaged,
	}
	if step.Spent != (table.SeatTimes{}) {
		row.Spent = jsonText(step.Spent)
	}
	var eventsErr, positionErr error
	row.events, eventsErr = json.Marshal(step.Events)
	row.position, positionErr = json.Marshal(step.Position)
	return row, errors.Join(eventsErr, positionErr)
}

// step decodes a row. If its events or position cannot be read, it is marked as damaged and goes without them.
func (r *stepRow) step(detail live.Detail) table.Step {
	step := table.Step{
		Step: record.Step{Seq: r.Seq, Kind: r.Kind, Seat: r.Seat, Move: r.Move, Undoes: r.Undoes, Topic: r.Topic, Damaged: r.Damaged},
		Seen: r.Seen, Finality: r.Finality, ToAct: r.ToAct, Turn: r.Turn, At: time.UnixMilli(r.PlayedAt), Ordered: r.Ordered,
	}
	if r.Spent != "" {
		_ = json.Unmarshal([]byte(r.Spent), &step.Spent) // without it, an undo only gives back more time
	}
	if detail >= live.Events && json.Unmarshal(r.events, &step.Events) != nil {
		step.Events, step.Damaged = []game.Entry{}, true
	}
	if detail >= live.Positions && json.Unmarshal(r.position, &step.Position) != nil {
		step.Position, step.Damaged = nil, true
	}
	return step
}

const stepColumns = `seq, kind, seat, move, undoes, seen, finality, to_act, topic, turn, played_at, ordered, spent`

func (r *stepRow) insert(id table.ID) statement {
	return sqlOf(`INSERT INTO steps (table_id, `+stepColumns+`, events, position)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)`,
		id, r.Seq, r.Kind, r.Seat, r.Move, r.Undoes, r.Seen, r.Finality, r.ToAct, r.Topic, r.Turn, r.PlayedAt, r.Ordered, r.Spent,
		string(r.events), string(r.position))
}

// Steps implements [live.Store]. It reads a page at a time, and holds no connection in between.
func (t tableStore) Steps(ctx context.Context, id table.ID, first, last record.Seq, detail live.Detail) iter.Seq2[table.Step, error] {
	return func(yield func(table.Step, error) bool) {
		for next := first; next <= last; {
			rows, err := t.unpackedRows(ctx, id, next, min(last, next+pageSize-1), detail)
			if err == nil && len(rows) == 0 {
				rows, err = t.pageRows(ctx, id, next, detail)
			}
			started := next
			for i := range rows {
				if rows[i].Seq == next && next <= last {
					if next++; !yield(rows[i].step(detail), nil) {
						return
					}
				}
			}
			if err = errors.Join(err, ctx.Err()); err == nil && next == started {
				err = errors.New("it is missing")
			}
			if err != nil {
				yield(table.Step{}, fmt.Errorf("read step %d of table %s: %w", next, id, err))
				return
			}
		}
	}
}

// fields gives the places for stepColumns, the events and the position.
func (r *stepRow) fields() []any {
	return []any{&r.Seq, &r.Kind, &r.Seat, &r.Move, &r.Undoes, &r.Seen, &r.Finality, &r.ToAct, &r.Topic, &r.Turn, &r.PlayedAt,
		&r.Ordered, &r.Spent, &r.events, &r.position}
}

func (t tableStore) Heads(ctx context.Context, ids []table.ID) (map[table.ID]live.Head, error) {
	heads := make(map[table.ID]live.Head, len(ids))
	if len(ids) == 0 {
		return heads, nil
	}
	return heads, queryAll(ctx, t.db, func(rows *sql.Rows) error {
		var (
			id       table.ID
			head     live.Head
			progress []byte
			row      stepRow
		)
		err := rows.Scan(append(row.fields(), &id, &head.Edits, &head.Status, &head.Stopped, &progress)...)
		if err == nil && json.Unmarshal(progress, &head.Progress) == nil { // damage is left for a whole load to find
			head.Seq, head.Step = row.Seq, row.step(live.Positions)
			heads[id] = head
		}
		return err
	}, `SELECT `+stepColumns+`, events, position, id, edits, status, stopped, course
		FROM (SELECT id, seq AS latest, edits, status, stopped, course FROM tables WHERE id`+t.dialect.inList+`) t
		JOIN steps ON table_id = id AND seq = latest`, list(ids))
}

func (s *database) unpackedRows(ctx context.Context, id table.ID, first, last record.Seq, detail live.Detail) ([]stepRow, error) {
	bulk := [...]string{live.Outline: `'', ''`, live.Events: `events, ''`, live.Positions: `events, position`}[detail]
	return queryRows(ctx, s.db, (*stepRow).fields,
		`SELECT `+stepColumns+`, `+bulk+` FROM steps WHERE table_id = $1 AND seq BETWEEN $2 AND $3 ORDER BY seq`, id, first, last)
}
