package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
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
}

func rowsOf(steps ...table.Step) ([]stepRow, error) {
	rows := make([]stepRow, len(steps))
	for i, step := range steps {
		events, eventsErr := game.Marshal(step.Events)
		position, positionErr := game.Marshal(step.Position)
		if err := errors.Join(eventsErr, positionErr); err != nil {
			return nil, err
		}
		rows[i] = stepRow{
			Seq: step.Seq, Kind: step.Kind, Seat: step.Seat, Move: step.Move, Undoes: step.Undoes, Topic: step.Topic, Seen: step.Seen,
			Finality: step.Finality, ToAct: step.ToAct, Turn: step.Turn, PlayedAt: step.At.UnixMilli(), Events: events, Position: position,
		}
	}
	return rows, nil
}

func insertStep(tx *sql.Tx, id table.ID, r stepRow, nudges []table.Nudge) error {
	_, err := tx.Exec(`INSERT INTO steps (table_id, seq, kind, seat, move, undoes, seen, finality, to_act, topic, turn, played_at, events, position)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)`,
		id, r.Seq, r.Kind, r.Seat, r.Move, r.Undoes, r.Seen, r.Finality, r.ToAct, r.Topic, r.Turn, r.PlayedAt, string(r.Events), string(r.Position))
	for i := 0; err == nil && i < len(nudges); i++ {
		err = queueNudge(tx, id, r.Seq, nudges[i])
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
	rows, err := s.stepRows(ctx, id, first, last, whole)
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

func (s *Store) stepRows(ctx context.Context, id table.ID, first, last record.Seq, whole bool) (all []stepRow, err error) {
	bulk := `'', ''`
	if whole {
		bulk = `events, position`
	}
	err = queryAll(ctx, s.db, func(rows *sql.Rows) error {
		var r stepRow
		err := rows.Scan(&r.Seq, &r.Kind, &r.Seat, &r.Move, &r.Undoes, &r.Seen, &r.Finality, &r.ToAct, &r.Topic, &r.Turn, &r.PlayedAt, (*[]byte)(&r.Events), (*[]byte)(&r.Position))
		all = append(all, r)
		return err
	}, `SELECT seq, kind, seat, move, undoes, seen, finality, to_act, topic, turn, played_at, `+bulk+`
		FROM steps WHERE table_id = $1 AND seq BETWEEN $2 AND $3 ORDER BY seq`, id, first, last)
	return all, err
}
