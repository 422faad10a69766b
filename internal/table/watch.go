package table

import (
	"context"
	"time"

	"tablee/internal/record"
)

const (
	// recheck is how often a watcher asks the store whether its table moved, in
	// case it moved through another process.
	recheck = 5 * time.Second
	// catchUpBatch is how many missed steps are read at once.
	catchUpBatch = 64
)

// Watch sends every update after since, in order, then each new one, until ctx
// ends or send fails. With a nil since, it starts with the table as it stands.
//
// Nothing is queued for a watcher: one that is slow reads what it missed from
// the store, and holds nobody up.
func (s *Service) Watch(ctx context.Context, id ID, caller Caller, since *record.Seq, send func(Update) error) error {
	r := s.enter(id)
	defer s.leave(r)
	ticker := time.NewTicker(recheck)
	defer ticker.Stop()
	emit := func(m *moment) error {
		update, err := s.show(ctx, m, caller)
		if err != nil {
			return err
		}
		return send(update)
	}
	for verify := true; ; {
		now, changed, err := s.peek(ctx, r, verify)
		if err == nil && since != nil {
			err = s.catchUp(ctx, now, *since, emit)
		}
		if err == nil && (since == nil || *since < now.table.Seq) {
			err = emit(now)
			since = new(now.table.Seq)
		}
		if err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-changed:
			verify = false
		case <-ticker.C:
			verify = true
		}
	}
}

// peek returns a room's moment, and a channel that closes when it is replaced.
func (s *Service) peek(ctx context.Context, r *room, verify bool) (now *moment, changed <-chan struct{}, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if now = r.now; now == nil || verify {
		now, err = s.refresh(ctx, r)
	}
	return now, r.changed, err
}

// catchUp emits the steps after since and before now's.
func (s *Service) catchUp(ctx context.Context, now *moment, since record.Seq, emit func(*moment) error) error {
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
			past := moment{table: then, history: now.history[:step.Seq], step: step}
			t := &past.table
			t.Status, t.Seq, t.ToAct, t.Updated, t.Result, t.Stopped = Playing, step.Seq, step.ToAct, step.At, nil, false
			if step.Kind.Gathers() {
				t.Status, t.Seats = Waiting, now.seatsAt(step.Seq)
			}
			if past.match, err = s.open(t, step); err == nil {
				err = emit(&past)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}
