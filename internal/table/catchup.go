package table

import (
	"context"

	"tablee/internal/record"
)

// catchUpBatch is how many missed steps are read at once.
const catchUpBatch = 64

// catchUp emits the steps after since and before now's.
func (s *Service) catchUp(ctx context.Context, now *moment, caller Caller, since record.Seq, emit func(*moment) error) error {
	if since+1 >= now.table.Seq {
		return nil
	}
	then := now.table
	then.Course = Course{Clock: Clock{Pace: then.Course.Clock.Pace}}
	for _, step := range now.history[:since] {
		then.follow(step.Step)
	}
	batch := record.Seq(catchUpBatch)
	if now.table.Status == Over { // its steps are packed, and any read unpacks them all
		batch = now.table.Seq
	}
	for first := since + 1; first < now.table.Seq; first += batch {
		steps, err := s.Store.Steps(ctx, now.table.ID, first, min(first+batch, now.table.Seq)-1)
		if err != nil {
			return err
		}
		for _, step := range steps {
			then.follow(step.Step)
			past := moment{table: then, history: now.history[:step.Seq], step: step, memos: new(memos)}
			t := &past.table
			t.Status, t.Seq, t.ToAct, t.Updated, t.Result, t.Stopped = Playing, step.Seq, step.ToAct, step.At, nil, step.Kind == record.Stop
			if step.Kind.Gathers() {
				t.Status, t.Seats = Waiting, now.seatsAt(step.Seq)
			}
			seats, _ := t.meant(caller) // emit gives any refusal
			if past.match, err = s.open(t, step); err != nil || s.guard(func() { past.shown(caller.Guest, seats) }) {
				// This is a fault that a rewind has put behind the table. Its step comes with today's view, so that none is skipped.
				past.match, past.memos, t.Stopped = now.match, nil, true
			}
			if err := emit(&past); err != nil {
				return err
			}
		}
	}
	return nil
}
