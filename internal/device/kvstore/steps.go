package kvstore

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"time"

	"tablee/internal/device/kv"
	"tablee/internal/eventloop"
	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/table"
)

// A step is stored as three texts, each under its own key, so that a reader pays only for the detail that it wants.
var columns = [...]string{live.Outline: "outline", live.Events: "events", live.Positions: "position"}

// stepTexts is a step's JSON, for each of the columns.
type stepTexts [len(columns)][]byte

func stepKey(id table.ID, column string, seq record.Seq) kv.Key {
	return keyOf(partKeys, id, "step", column, int(seq))
}

// outline is a step without its events and position. Its JSON form is a stored format.
type outline struct {
	Seq      record.Seq      `json:"seq"`
	Kind     record.Kind     `json:"kind"`
	Seat     game.Seat       `json:"seat"`
	Move     string          `json:"move,omitempty"`
	Undoes   record.Seq      `json:"undoes,omitempty"`
	Topic    record.Topic    `json:"topic,omitempty"`
	Damaged  bool            `json:"damaged,omitempty"`
	Seen     record.Seq      `json:"seen,omitempty"`
	Finality game.Finality   `json:"finality,omitempty"`
	Ordered  bool            `json:"ordered,omitempty"`
	At       int64           `json:"at"`
	ToAct    game.Seats      `json:"to_act"`
	Turn     int             `json:"turn"`
	Spent    table.SeatTimes `json:"spent,omitzero"`
}

func encodeStep(s *table.Step) (texts stepTexts, err error) {
	o := outline{
		Seq: s.Seq, Kind: s.Kind, Seat: s.Seat, Move: s.Move, Undoes: s.Undoes, Topic: s.Topic, Damaged: s.Damaged, Seen: s.Seen,
		Finality: s.Finality, Ordered: s.Ordered, At: s.At.UnixMilli(), ToAct: s.ToAct, Turn: s.Turn, Spent: s.Spent,
	}
	for i, part := range []any{live.Outline: o, live.Events: s.Events, live.Positions: s.Position} {
		if texts[i], err = json.Marshal(part); err != nil {
			break
		}
	}
	return texts, err
}

// decode marks a step as damaged if its events or position cannot be read, and goes without them.
func (texts *stepTexts) decode(detail live.Detail) (table.Step, error) {
	var o outline
	err := json.Unmarshal(texts[live.Outline], &o)
	step := table.Step{
		Step: record.Step{Seq: o.Seq, Kind: o.Kind, Seat: o.Seat, Move: o.Move, Undoes: o.Undoes, Topic: o.Topic, Damaged: o.Damaged},
		Seen: o.Seen, Finality: o.Finality, Ordered: o.Ordered, At: time.UnixMilli(o.At), ToAct: o.ToAct, Turn: o.Turn, Spent: o.Spent,
	}
	if detail >= live.Events && json.Unmarshal(texts[live.Events], &step.Events) != nil {
		step.Events, step.Damaged = []game.Entry{}, true
	}
	if detail >= live.Positions && json.Unmarshal(texts[live.Positions], &step.Position) != nil {
		step.Position, step.Damaged = nil, true
	}
	return step, err
}

func putStep(tx *kv.Transaction, id table.ID, step *table.Step) error {
	texts, err := encodeStep(step)
	for i, column := range columns {
		tx.PutEntries(kv.Entry{Key: stepKey(id, column, step.Seq), Value: texts[i]})
	}
	return err
}

// Steps implements [live.Store]. It reads a page at a time.
func (s tableStore) Steps(ctx context.Context, id table.ID, first, last record.Seq, detail live.Detail) iter.Seq2[table.Step, error] {
	return func(yield func(table.Step, error) bool) {
		var run []stepTexts
		for seq := first; seq <= last; seq, run = seq+1, run[1:] {
			eventloop.Yield() // what a reader does with a whole game takes seconds
			err := ctx.Err()
			if err == nil && len(run) == 0 {
				run, err = s.readRun(id, seq, min(last, pageStart(seq)+pageSize-1), detail)
			}
			var step table.Step
			if err == nil {
				step, err = run[0].decode(detail)
			}
			if err != nil {
				yield(table.Step{}, fmt.Errorf("read step %d of table %s: %w", seq, id, err))
				return
			}
			if !yield(step, nil) {
				return
			}
		}
	}
}

var errMissing = errors.New("some steps are missing")

// readRun reads steps that belong to one page, whether or not it has been packed.
func (s *Store) readRun(id table.ID, first, last record.Seq, detail live.Detail) ([]stepTexts, error) {
	run := make([]stepTexts, last-first+1)
	for i, column := range columns[:detail+1] {
		texts, err := s.unpackedTexts(id, column, first, last)
		if err == nil && len(texts) == 0 {
			texts, err = s.packedTexts(id, column, first, last)
		}
		if err != nil {
			return nil, err
		}
		for seq := first; seq <= last; seq++ {
			if run[seq-first][i] = texts[seq]; run[seq-first][live.Outline] == nil {
				return nil, errMissing
			}
		}
	}
	return run, nil
}

func (s *Store) unpackedTexts(id table.ID, column string, first, last record.Seq) (map[record.Seq][]byte, error) {
	entries, err := s.storage.Range(kv.Span{First: stepKey(id, column, first), Last: stepKey(id, column, last)})
	texts := map[record.Seq][]byte{}
	for seq := first; seq <= last && len(entries) > 0; seq++ {
		if entries[0].Key == stepKey(id, column, seq) {
			texts[seq], entries = entries[0].Value, entries[1:]
		}
	}
	return texts, err
}
