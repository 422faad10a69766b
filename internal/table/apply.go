package table

import (
	"fmt"
	"time"

	"tablee/internal/game"
	"tablee/internal/record"
)

// longTable is the step after which nothing is undone, and a seat may only propose to abandon, once between two moves.
// So nobody can add steps at will, and the game ends well before [record.MaxSteps].
const longTable record.Seq = 10_000

// Snapshot is a table at one step. It never changes, so any number of goroutines may read it.
type Snapshot struct {
	Table
	// Step is the latest step, with its events and position.
	Step Step
	// Match is the game. It has no state while the table is waiting.
	Match game.Match

	history *stepList
	// earlier is one more step with its position, for the commands that ask for it with [NeedsStep].
	earlier *Step
	// captions is what the owner's files call the table's options, which no view can say before the deal.
	captions map[game.OptionID]game.Caption
}

// Now is all that [Apply] is told of the outside world.
type Now struct {
	Time   time.Time
	Uptime Uptime
	// Seed deals the game, if the command fills the last open seat.
	Seed game.Seed
}

// Command asks for a change to a table: a move, an undo, a proposal, a time-out and so on.
type Command interface {
	// decide refuses the command, or says what it leads to. It returns nil if there is nothing to do,
	// as when a request is sent twice.
	decide(s *Snapshot, now Now) (*decision, error)
}

// decision is what a command leads to.
type decision struct {
	step  Step       // with no Kind, the change is not a step
	state game.State // after a move
	table *Table     // if the command changed more than the step implies
}

func stepOf(kind record.Kind, seat game.Seat) *decision {
	return &decision{step: Step{Step: record.Step{Kind: kind, Seat: seat}}}
}

// Apply returns the snapshot that follows a command; its Step is the step to store. If there is nothing to do,
// it returns s itself. An error is a refusal ([*game.Error]), a [*NeedsStep] or a [*Fault].
func Apply(s *Snapshot, command Command, now Now) (next *Snapshot, err error) {
	defer Guard(&err)
	d, err := command.decide(s, now)
	if err != nil || d == nil {
		return s, err
	}
	next = &Snapshot{Table: s.Table, Step: s.Step, Match: s.Match, history: s.history, captions: s.captions}
	if d.table != nil {
		next.Table = *d.table
	}
	if next.Progress.Changed.Seq > s.Seq {
		next.Match.Setup, next.captions = next.Setup, captionsOf(s.Match.Game, next.Setup)
	}
	step := d.step
	switch {
	case step.Kind == "":
		next.Edits++
		return next, nil
	case s.Seq >= record.MaxSteps && !step.Kind.ByServer():
		err = &Fault{fmt.Sprintf("the table has reached %d steps", record.MaxSteps)}
	case step.Kind == record.Move:
		next.Match.State = d.state
	case step.Kind.Rewinds():
		next.Match, err = s.matchAt(step.Undoes - 1)
	case step.Kind.BeforeDeal() && next.Seats.ofKind(Open) == 0:
		step.Kind, step.Finality = record.Start, game.Revealing
		next.Match, err = next.deal(s.Match.Game, now.Seed)
	}
	if err != nil {
		return s, err
	}
	next.add(step, s, now)
	return next, nil
}

// add completes a snapshot that is being made: it numbers the step, and works out all that follows from it.
func (s *Snapshot) add(step Step, before *Snapshot, now Now) {
	s.Seq, s.Updated, s.Damage = s.Seq+1, now.Time, nil
	step.Seq, step.At = s.Seq, now.Time
	s.advance(step)
	if step.Kind == record.Timeout || step.Kind == record.Resign {
		noteSurvivor(&s.Table, now.Uptime)
	}
	switch state := s.Match.State; {
	case step.Kind == record.Stop: // the game's code is at fault, so none of it is run
		s.Stopped, s.ToAct, step.Position = true, 0, before.Step.Position
	case state != nil:
		s.Stopped, s.Status, s.ToAct, s.Result = false, Playing, state.ToAct(), game.ResultOf(state)
		step.Position, step.Turn = s.Match.StepPosition(), state.Turn().Number
	}
	if s.Result != nil && s.Seats.ofKind(Human).Len() > 1 {
		s.Result = new(s.Result.RankLast(s.Progress.Forfeits()))
	}
	if s.Result != nil {
		s.Progress.Parts = PartsOf(s.Match)
	}
	if s.Result != nil && s.Match.Game.Automa != nil {
		s.Progress.Automa = s.Match.Game.Automa(s.Match.State)
	}
	if s.Result != nil || s.Progress.Abandoned {
		s.Status, s.ToAct = Over, 0
	}
	if step.ToAct = s.ToAct; step.Events == nil {
		step.Events = []game.Entry{}
	}
	if clock := &s.Progress.Clock; clock.Control != (TimeControl{}) && s.Status != Waiting {
		*clock = clock.after(step, before, now.Uptime)
		clock.Running, step.Spent = s.Awaited(), clock.Spent
	}
	s.Step, s.history = step, s.history.with(step)
}

// With returns the snapshot with the step that a [NeedsStep] asked for.
func (s *Snapshot) With(earlier Step) *Snapshot {
	with := *s
	with.earlier = &earlier
	return &with
}

// matchAt returns the game as it stood after an earlier step.
func (s *Snapshot) matchAt(seq record.Seq) (game.Match, error) {
	if s.earlier == nil || s.earlier.Seq != seq {
		return game.Match{}, &NeedsStep{seq}
	}
	match, err := s.Load(s.earlier.Step)
	if err != nil {
		return match, game.Errorf("bad-step", "the position of step %d is damaged, so play cannot go back to it", seq)
	}
	return match, nil
}

// Load opens the position of one of the table's steps. It fails only with a [*Fault].
func (s *Snapshot) Load(step record.Step) (match game.Match, err error) {
	defer Guard(&err)
	if step.Position == nil {
		return match, &Fault{fmt.Sprintf("step %d has lost its position", step.Seq)}
	}
	if match, err = (game.Library{s.Match.Game}).LoadWith(s.Setup.Content, *step.Position); err != nil {
		err = &Fault{fmt.Sprintf("step %d: %v", step.Seq, err)}
	}
	return match, err
}
