package table

import (
	"time"

	"tablee/internal/game"
	"tablee/internal/record"
)

// moment is a table at one step. It never changes once it is stored.
type moment struct {
	table   Table
	history history
	step    Step
	match   game.Match // with no state while the table is waiting
	memos   *memos     // nil but in a room
}

// Course is what a table's steps have led to, beside the position. Its JSON form is a stored format.
type Course struct {
	Marks     record.Marks `json:"marks,omitzero"`
	Paused    bool         `json:"paused,omitempty"`
	Abandoned bool         `json:"abandoned,omitempty"`
	Proposal  Proposal     `json:"proposal,omitzero"`
	Clock     Clock        `json:"clock,omitzero"`
	// Rival is the side that the rules played, once the game is over.
	Rival game.Automa `json:"rival,omitzero"`
}

// follow brings the course, its clock aside, up to a step.
func (t *Table) follow(step record.Step) {
	c := &t.Course
	c.Marks, c.Proposal = c.Marks.After(step), c.Proposal.after(step)
	c.Abandoned = c.Abandoned || step.Kind == record.Abandon
	// With nobody left to resume it, a game goes on by itself.
	c.Paused = (c.Paused || step.Kind == record.Pause) && step.Kind != record.Resume && !c.Abandoned && t.people() != 0
}

// after returns the moment that follows now once a step has led to match.
func (s *Service) after(now *moment, step Step, match game.Match) *moment {
	t := now.table
	t.Seq++
	t.Updated, step.Seq = time.Now(), t.Seq
	t.follow(step.Step)
	if match.State != nil {
		t.Status, t.ToAct, t.Result = Playing, match.State.ToAct(), game.ResultOf(match.State)
		step.Position, step.Turn = match.StepPosition(), match.State.Turn().Number
	}
	if t.Result != nil || t.Course.Abandoned {
		t.Status, t.ToAct, t.Course.Rival = Over, 0, automaOf(match)
	}
	t.Due = s.dueAfter(&t, step, match)
	next := now.then(t, step, match)
	aware := now.table.awaited()
	if step.Kind == record.Move && t.people().Has(step.Seat) {
		aware |= t.seatsOf(t.Seats[step.Seat].Guest)
	}
	next.step.Nudges = s.nudges(next, aware)
	return next
}

// aside returns the moment after a step that leaves the position as it is.
func (s *Service) aside(now *moment, kind record.Kind, seat game.Seat) *moment {
	return s.after(now, Step{Step: record.Step{Kind: kind, Seat: seat}}, now.match)
}

// packRetry is when a finished table is packed if that failed as it ended, or was cut short.
const packRetry = time.Minute

// dueAfter gives [Table.Due].
func (s *Service) dueAfter(t *Table, step Step, match game.Match) time.Time {
	switch bots := t.bots(); {
	case t.Status == Over:
		return t.Updated.Add(packRetry)
	case t.inPlay() != nil:
	case t.people() == 0 && t.absent() != 0: // nobody is kept waiting, so the game waits
	case t.ToAct&bots == 0 && mayBeOrdered(t, match) != 0:
		return orderDue(t.Updated)
	case t.ToAct&bots == 0:
	case step.Kind == record.Timeout, step.Kind == record.Move && !step.Finality.Final() && !bots.Has(step.Seat):
		return t.Updated.Add(s.BotDelay)
	default:
		return t.Updated
	}
	return time.Time{}
}

// stop returns the moment that ends play after a fault. It runs no game code.
func (s *Service) stop(now *moment) *moment {
	if now.table.underWay() != nil {
		return now
	}
	t := now.table
	t.Seq++
	t.Updated, t.Due, t.ToAct, t.Stopped = time.Now(), time.Time{}, 0, true
	return now.then(t, Step{Step: record.Step{Kind: record.Stop, Seat: game.Spectator, Position: now.step.Position}}, now.match)
}

func (m *moment) then(t Table, step Step, match game.Match) *moment {
	step.Seq, step.ToAct, step.At = t.Seq, t.ToAct, t.Updated
	if step.Events == nil {
		step.Events = []game.Entry{}
	}
	outline := step
	outline.Events, outline.Position = nil, nil
	// Moments share one array: only the latest is ever extended, by whoever has the room's turn.
	return &moment{table: t, history: append(m.history, outline), step: step, match: match}
}
