package history

import (
	"cmp"
	"context"
	"iter"

	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/table"
)

// Replay is a game as one seat or a spectator saw it, step by step.
type Replay struct {
	game.Setup
	Seat   game.Seat           `json:"seat" doc:"Whose view this is; -1 for a spectator."`
	Seats  []record.Player     `json:"seats"`
	Open   bool                `json:"open,omitempty" doc:"Everything is shown."`
	Result *table.MarkedResult `json:"result,omitempty"`
	Last   record.Seq          `json:"last" doc:"The game's latest step, which a page of frames may stop short of."`
	Broken string              `json:"broken,omitempty" doc:"Why the frames stop before the record does."`
	Frames []table.Frame       `json:"frames,omitzero"`
}

// StepRange chooses the steps from From to To, both included. A zero member is no bound.
type StepRange struct {
	From record.Seq `query:"from" minimum:"0" doc:"Leave out the steps before this one."`
	To   record.Seq `query:"to" minimum:"0" doc:"Leave out the steps after this one."`
}

func (h *History) steps(ctx context.Context, s *table.Snapshot, within StepRange, detail live.Detail) iter.Seq2[table.Step, error] {
	return h.Tables.Store.Steps(ctx, s.ID, max(within.From, 1), min(cmp.Or(within.To, s.Seq), s.Seq), detail)
}

// mapSteps converts steps one at a time, and stops at an error.
func mapSteps[From, To any](steps iter.Seq2[From, error], convert func(From) (To, error)) iter.Seq2[To, error] {
	return func(yield func(To, error) bool) {
		for step, err := range steps {
			var converted To
			if err == nil {
				converted, err = convert(step)
			}
			if !yield(converted, err) || err != nil {
				return
			}
		}
	}
}

// Log yields a table's steps as the caller is told them. It reads no position.
func (h *History) Log(ctx context.Context, id table.ID, caller table.Caller, within StepRange) (iter.Seq2[table.LogEntry, error], error) {
	s, err := h.Tables.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	seat, err := s.SeatOf(caller)
	return mapSteps(h.steps(ctx, s, within, live.Events), func(step table.Step) (table.LogEntry, error) {
		return table.LogEntryOf(step.Step, seat), nil
	}), err
}

// loaded is a step with the game as it left it.
type loaded struct {
	record.Step
	match game.Match
}

// loadedSteps yields the steps since the deal. One whose position does not load is marked as damaged, and is given
// the nearest that does, so that it costs that step alone.
func (h *History) loadedSteps(ctx context.Context, s *table.Snapshot, within StepRange) iter.Seq2[loaded, error] {
	return func(yield func(loaded, error) bool) {
		var before loaded
		for step, err := range h.steps(ctx, s, within, live.Positions) {
			if err == nil && step.Kind.BeforeDeal() {
				continue
			}
			now := loaded{Step: step.Step}
			if err == nil {
				var damage error
				if now.match, damage = s.Load(step.Step); damage != nil {
					if before.Position == nil {
						before = h.nearest(ctx, s, step.Seq)
					}
					now.Damaged, now.Position, now.match = true, before.Position, before.match
				}
			}
			if before = now; !yield(now, err) {
				return
			}
		}
	}
}

// nearest finds a position to stand in for a damaged step that has none before it on its page.
func (h *History) nearest(ctx context.Context, s *table.Snapshot, seq record.Seq) loaded {
	for _, other := range []record.Seq{max(seq-1, 1), min(seq+1, s.Seq)} {
		step, _ := h.Tables.Step(ctx, s.ID, other) // if it cannot be read, it has no position
		if match, err := s.Load(step.Step); err == nil {
			return loaded{step.Step, match}
		}
	}
	return loaded{s.Step.Step, s.Match}
}

// Replay shows a table's steps so far. The frames are returned separately, one at a time. Until the game is over, a seat's
// view is shown to its player alone. Afterwards anyone may see any seat's, or with open set, everything face up.
func (h *History) Replay(
	ctx context.Context, id table.ID, caller table.Caller, open bool, within StepRange,
) (Replay, iter.Seq2[table.Frame, error], error) {
	s, err := h.Tables.Get(ctx, id)
	if err != nil {
		return Replay{}, nil, err
	}
	replay := Replay{Setup: s.Setup.WithoutContent(), Seats: s.Seats.Players(), Open: open, Last: s.Seq}
	replay.Result = table.Marked(s.Result, s.Progress.Marks)
	switch {
	case open:
		replay.Seat, err = game.Spectator, s.Finished()
	case s.Finished() != nil || caller.Seat == nil:
		replay.Seat, err = s.SeatOf(caller)
	default:
		if replay.Seat = *caller.Seat; replay.Seat != game.Spectator && !s.Setup.Seats().Has(replay.Seat) {
			err = table.ErrNoSeat(replay.Seat)
		}
	}
	if err == nil && s.Match.State == nil {
		err = table.ErrNeverDealt
	}
	return replay, mapSteps(h.loadedSteps(ctx, s, within), replay.frame), err
}

func (r Replay) frame(step loaded) (frame table.Frame, err error) {
	defer table.Guard(&err)
	frame.LogEntry = table.LogEntryOf(step.Step, r.Seat)
	for i, entry := range step.Events {
		if r.Open && entry.Secret != nil {
			frame.Events[i] = entry.Secret
		}
	}
	if fullView := step.match.Game.FullView; r.Open && fullView != nil {
		frame.View = fullView(step.match.State, game.Spectator)
	} else {
		frame.View = step.match.State.View(r.Seat)
	}
	return frame, nil
}

// ReplayFile shows a record to a spectator. It goes through the steps once beforehand, to refuse a record that is damaged.
// If a later position is impossible, as in the record of a failed check, the frames stop there.
func (h *History) ReplayFile(ctx context.Context, file *record.File) (Replay, iter.Seq2[table.Frame, error], error) {
	replay, marks := Replay{Setup: file.WithoutContent(), Seat: game.Spectator, Seats: file.Seats}, record.Marks{Hinted: file.Hinted}
	load := func(step record.Step) (loaded, error) {
		match, err := h.Tables.Games.LoadWith(file.Content, *step.Position)
		return loaded{step, match}, cmp.Or(ctx.Err(), err)
	}
	frames := 0
	for step, err := range file.All() {
		if err != nil {
			return replay, nil, err
		}
		if marks = marks.After(step); replay.Broken != "" {
			continue
		}
		if _, err := load(step); err != nil && (frames == 0 || ctx.Err() != nil) {
			return replay, nil, err
		} else if err != nil {
			replay.Broken = (&record.Difference{Step: step, Cause: err}).Error()
		} else {
			frames, replay.Last = frames+1, step.Seq
		}
	}
	replay.Result = table.Marked(file.Result, marks)
	return replay, func(yield func(table.Frame, error) bool) {
		for frame, err := range mapSteps(mapSteps(file.All(), load), replay.frame) {
			if !yield(frame, err) || frame.Seq == replay.Last {
				return
			}
		}
	}, nil
}

// Record returns a finished game with all its secrets; the steps are returned separately, one at a time.
func (h *History) Record(ctx context.Context, id table.ID) (*record.Record, iter.Seq2[record.Step, error], error) {
	s, err := h.Tables.Get(ctx, id)
	if err == nil {
		err = s.Finished()
	}
	if err != nil {
		return nil, nil, err
	}
	rec := record.New(s.Setup, s.Seats.Players())
	rec.Result, rec.Hinted = s.Result, s.Progress.Marks.Hinted
	return rec, mapSteps(h.loadedSteps(ctx, s, StepRange{}), func(step loaded) (record.Step, error) { return step.Step, nil }), nil
}
