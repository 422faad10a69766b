package table

import (
	"slices"

	"tablee/internal/game"
	"tablee/internal/record"
)

// Restore makes the snapshot of a stored table. The outline is its steps, without their events and positions, that follow
// those of an older snapshot, which may be nil. A finished table can be shown with no outline. [Snapshot.SetPosition] must follow.
func Restore(rules *game.Definition, t Table, older *Snapshot, outline []Step) *Snapshot {
	s := &Snapshot{Table: t, Match: game.Match{Game: rules, Setup: t.Setup}}
	if older != nil {
		s.history = older.history
	}
	for _, step := range outline {
		s.Step, s.history = step, s.history.with(step)
		if t.Damage != nil { // the stored progress is lost, and all of it but the clock follows from the steps
			s.advance(step)
		}
	}
	if t.Status == Waiting {
		s.captions = captionsOf(rules, t.Setup)
	}
	return s
}

func captionsOf(rules *game.Definition, setup game.Setup) map[game.OptionID]game.Caption {
	if c := rules.Content; c != nil && c.Captions != nil && len(setup.Content.Own()) > 0 {
		return c.Captions(setup)
	}
	return nil
}

// SetPosition gives a snapshot that is being restored its latest step, and reports whether its position loads.
// If it does not, the table is damaged: give it earlier and earlier steps, so that it still has something to show.
func (s *Snapshot) SetPosition(step Step) bool {
	if step.Seq == s.Seq {
		s.Step = step
	}
	if step.Position == nil && !step.Damaged { // the table was closed before any deal
		return true
	}
	match, err := s.Load(step.Step)
	if err != nil {
		s.Damage = err
		return false
	}
	s.Match, s.Step.Position = match, step.Position
	return true
}

// HasHistory is false for a finished table that was restored without its steps.
func (s *Snapshot) HasHistory() bool { return s.history != nil || s.Seq == 0 }

// Missed turns a run of earlier steps, read whole from the store, into the updates that a caller was not sent.
func (s *Snapshot) Missed(caller Caller, steps []Step) (updates []Update, err error) {
	outline := slices.Collect(s.history.since(0))
	slices.Reverse(outline)
	then := s.Table
	then.Result, then.Progress = nil, Progress{Clock: Clock{Control: s.Progress.Clock.Control}, Unseated: s.Progress.Unseated}
	then.Progress.Terms, then.Progress.Changed = s.Progress.Terms, s.Progress.Changed
	for _, step := range outline[:steps[0].Seq-1] {
		then.advance(step.Step)
	}
	updates = make([]Update, len(steps))
	for i := 0; err == nil && i < len(steps); i++ {
		step := steps[i]
		then.advance(step)
		updates[i], err = s.viewAt(Snapshot{Table: then, Step: step, Match: s.Match.At(nil), history: outline[step.Seq-1]}, caller)
	}
	return updates, err
}

func (s *Snapshot) viewAt(past Snapshot, caller Caller) (update Update, err error) {
	step := past.Step
	past.Status, past.Seq, past.ToAct, past.Updated, past.Stopped = Playing, step.Seq, step.ToAct, step.At, step.Kind == record.Stop
	if step.Kind.BeforeDeal() {
		past.Status, past.Seats, past.captions = Waiting, s.seatsAt(step.Seq), s.captions
	} else {
		past.Match, err = s.Load(step.Step)
	}
	if err == nil {
		update, err = past.View(caller, 0)
	}
	if err != nil { // a fault that a rewind has since left behind: the step comes with today's view, so that none is skipped
		past.Match, past.Stopped = s.Match, true
		update, err = past.View(caller, 0)
	}
	update.Clocks = nil
	return update, err
}

// seatsAt returns the seats as they stood while the table was waiting. One that has changed since is given as open:
// a table does not remember who left it.
func (s *Snapshot) seatsAt(seq record.Seq) Seating {
	seats := slices.Clone(s.Seats)
	for step := range s.history.since(seq) {
		if (step.Kind.BeforeDeal() || step.Kind == record.Start) && int(step.Seat) < len(seats) { // the host may have taken it away
			seats[step.Seat] = Occupant{Kind: Open}
		}
	}
	return seats
}
