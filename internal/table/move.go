package table

import (
	"cmp"
	"errors"
	"reflect"

	"tablee/internal/game"
	"tablee/internal/record"
)

// Move plays a person's move or batch, chosen when the table was at step Seen.
type Move struct {
	Caller Caller
	Seen   record.Seq
	Text   string
}

func (c Move) decide(s *Snapshot, _ Now) (*decision, error) {
	seats, err := s.Seats.Seated(c.Caller)
	// A move that is sent again, because its answer was lost, does nothing.
	if err != nil || s.history.accepted(record.Move, seats, c.Seen, game.Normalize(c.Text)) {
		return nil, err
	}
	if seats, err = s.playing(c.Caller); err != nil {
		return nil, err
	}
	return s.play(s.pick(seats), c.Seen, c.Text)
}

// AutoMove plays a move that a bot or a standing order chose at step Seen. If the table has moved on, it does nothing.
type AutoMove struct {
	Seat    game.Seat
	Seen    record.Seq
	Text    string
	Ordered bool // it comes from a standing order, and not from a bot
}

func (c AutoMove) decide(s *Snapshot, _ Now) (*decision, error) {
	if s.People().Has(c.Seat) != c.Ordered { // the seat has changed hands
		return nil, nil
	}
	d, err := s.play(c.Seat, c.Seen, c.Text)
	switch _, refused := errors.AsType[*game.Error](err); {
	case refused && s.Seq == c.Seen:
		return nil, &Fault{"the rules refuse a move that they listed: " + err.Error()}
	case refused:
		return nil, nil
	case err == nil:
		d.step.Ordered = c.Ordered
	}
	return d, err
}

func (s *Snapshot) play(seat game.Seat, seen record.Seq, text string) (*decision, error) {
	if err := s.inPlay(); err != nil {
		return nil, err
	}
	if err := s.checkSeen(seat, seen); err != nil {
		return nil, err
	}
	outcome, err := game.Play(s.Match.State, seat, text)
	d := stepOf(record.Move, seat)
	d.state, d.step.Move, d.step.Seen = outcome.State, game.Normalize(text), seen
	d.step.Events, d.step.Finality = outcome.Events, outcome.Finality
	return d, err
}

// checkSeen refuses a move that was chosen before the seat's present decision opened. There is one exception: other
// players have only undone and played again, and the seat now sees just what it saw. Views are compared, and not
// positions, so that the answer cannot tell whether someone has changed a secret choice.
func (s *Snapshot) checkSeen(seat game.Seat, seen record.Seq) error {
	opened := s.history.opened(seat)
	if opened <= seen && seen <= s.Seq {
		return nil
	}
	disturbed := s.history.find(seen, func(step *stepList) bool { return !step.tentative(seat) && !step.Kind.KeepsPosition() })
	if seen < opened && disturbed == nil && s.history.at(seen).ToAct.Has(seat) {
		then, err := s.matchAt(seen)
		if err != nil || reflect.DeepEqual(then.State.View(seat), s.Match.State.View(seat)) {
			return err
		}
	}
	return errStale(seen, opened, s.Seq)
}

// Preview shows the table as it would be after moves that are not final.
func (s *Snapshot) Preview(move Move) (update Update, err error) {
	defer Guard(&err)
	seats, err := s.playing(move.Caller)
	if err != nil {
		return update, err
	}
	d, err := s.play(s.pick(seats), move.Seen, move.Text)
	if err != nil {
		return update, err
	}
	if d.step.Finality.Final() {
		return update, ErrPreviewFinal(move.Text)
	}
	after := Snapshot{Table: s.Table, Match: s.Match.At(d.state)}
	after.ToAct, after.Step.Events = d.state.ToAct(), d.step.Events
	return after.update(move.Caller.Guest, d.step.Seat), nil
}

// ErrPreviewFinal refuses to preview a move that would show something hidden.
func ErrPreviewFinal(move string) error {
	return game.Errorf("preview-final", "%s is final, so it cannot be previewed", game.Quote(move))
}

// Undo takes back the latest move still standing, if it is the caller's and is not final. With WholeTurn, it takes
// back in one step all such moves of one turn. The step restores the position before the earliest of them.
type Undo struct {
	Caller    Caller
	Seen      record.Seq
	WholeTurn bool
}

func (c Undo) decide(s *Snapshot, _ Now) (*decision, error) {
	seats, err := s.Seats.Seated(c.Caller)
	if err != nil || s.history.accepted(record.Undo, seats, c.Seen, "") {
		return nil, err
	}
	seats, err = s.playing(c.Caller)
	if err := cmp.Or(s.inPlay(), err); err != nil {
		return nil, err
	}
	undone, err := s.history.undoable(seats, c.WholeTurn)
	if err != nil {
		return nil, err
	}
	if s.Seq >= longTable {
		return nil, errTooLong
	}
	changed := s.history.find(0, func(step *stepList) bool { return !step.Kind.KeepsPosition() })
	if c.Seen < changed.Seq || c.Seen > s.Seq {
		return nil, errStale(c.Seen, changed.Seq, s.Seq)
	}
	d := stepOf(record.Undo, undone.Seat)
	d.step.Undoes, d.step.Seen = undone.Seq, c.Seen
	return d, nil
}

// Orderable gives the people whose present decision a standing order could answer.
func (s *Snapshot) Orderable() game.Seats {
	if s.Awaited() == 0 || s.Match.Game.AutoReply == nil {
		return 0
	}
	return s.Match.Game.AutoReply.Seats(s.Match.State) & s.People()
}
