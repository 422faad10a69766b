package table

import (
	"iter"
	"time"

	"tablee/internal/game"
	"tablee/internal/record"
)

// Step is a step of the record, with what the table's rules must remember of it.
type Step struct {
	record.Step
	// Seen is the seq that the player named.
	Seen     record.Seq
	Finality game.Finality
	// Ordered is set on a move that a standing order played.
	Ordered bool
	At      time.Time

	// The seats to act, the number of the turn and the time that each seat had used, just after the step.
	ToAct game.Seats
	Turn  int
	Spent SeatTimes
}

// stepList is a step, without its events and position, and all the steps before it. As a linked list it can be
// shared: a new snapshot adds to it without disturbing the older ones. Nil is no step.
type stepList struct {
	Step
	previous *stepList
}

func (h *stepList) with(step Step) *stepList {
	step.Events, step.Position = nil, nil
	return &stepList{step, h}
}

// since yields the steps after one, the latest first.
func (h *stepList) since(seq record.Seq) iter.Seq[*stepList] {
	return func(yield func(*stepList) bool) {
		for step := h; step != nil && step.Seq > seq && yield(step); step = step.previous {
		}
	}
}

// find returns the latest step after seq that is wanted, or nil.
func (h *stepList) find(seq record.Seq, wanted func(*stepList) bool) *stepList {
	for step := range h.since(seq) {
		if wanted(step) {
			return step
		}
	}
	return nil
}

func (h *stepList) at(seq record.Seq) *stepList {
	return h.find(0, func(step *stepList) bool { return step.Seq == seq })
}

// accepted reports whether this very request was played before.
func (h *stepList) accepted(kind record.Kind, seats game.Seats, seen record.Seq, move string) bool {
	return nil != h.find(seen, func(step *stepList) bool {
		return step.Kind == kind && seats.Has(step.Seat) && step.Seen == seen && step.Move == move
	})
}

// proposedSinceLastMove reports whether one of these seats has made a proposal since anyone last moved.
func (h *stepList) proposedSinceLastMove(seats game.Seats) bool {
	last := h.find(0, func(step *stepList) bool {
		return step.Kind == record.Move || step.Kind == record.Propose && seats.Has(step.Seat)
	})
	return last != nil && last.Kind == record.Propose
}

// tentative reports whether the step is another seat's undo, or a move of theirs that revealed nothing.
func (h *stepList) tentative(seat game.Seat) bool {
	return h.Seat != seat && (h.Kind == record.Undo || h.Kind == record.Move && h.Finality != game.Revealing)
}

// opened returns the step that opened a seat's present decision. Seats that choose at the same time do not disturb
// each other, so what the others have played or undone since then does not count.
func (h *stepList) opened(seat game.Seat) record.Seq {
	return h.find(0, func(step *stepList) bool {
		simultaneous := step.tentative(seat) && step.previous.ToAct.Has(seat) && (step.Kind == record.Move || step.ToAct.Has(seat))
		return !simultaneous && !step.Kind.KeepsPosition()
	}).Seq
}

// notUndone yields the moves that have not been taken back, the latest first.
func (h *stepList) notUndone() iter.Seq[*stepList] {
	return func(yield func(*stepList) bool) {
		for step := h; step != nil; step = step.previous {
			if step.Kind.Rewinds() {
				step = step.at(step.Undoes)
			} else if step.Kind == record.Move && !yield(step) {
				return
			}
		}
	}
}

// sameTurn reports whether two moves were made in one turn.
func (h *stepList) sameTurn(other *stepList) bool { return h.previous.Turn == other.previous.Turn }

// undoable returns the earliest move that one of these seats may undo without asking.
func (h *stepList) undoable(seats game.Seats, wholeTurn bool) (earliest *stepList, err error) {
	for move := range h.notUndone() {
		switch {
		case earliest != nil:
			if !wholeTurn || move.Seat != earliest.Seat || move.Finality.Final() || !move.sameTurn(earliest) {
				return earliest, nil
			}
		case !seats.Has(move.Seat):
			return nil, errAnothersMove
		case move.Finality.Final():
			return nil, errFinalMove
		}
		earliest = move
	}
	if earliest == nil {
		return nil, errNothingToUndo
	}
	return earliest, nil
}

// takeBackFrom returns the move from which a take-back would go, or nil: the latest move of these seats, or the one that
// began their latest turn. An answer given in someone else's turn begins no turn, and counts only if they have had none.
func (h *stepList) takeBackFrom(seats game.Seats, wholeTurn bool) (answer *stepList) {
	var first *stepList // the earliest move met so far
	for move := range h.notUndone() {
		if first != nil && seats.Has(first.Seat) && (!wholeTurn || !move.sameTurn(first)) {
			break
		}
		if first = move; seats.Has(move.Seat) && (answer == nil || move.sameTurn(answer)) {
			answer = move
		}
	}
	if first != nil && seats.Has(first.Seat) {
		return first
	}
	return answer
}

// LastMoveOf returns the latest move of any of these seats, even if it was taken back, or 0.
func (s *Snapshot) LastMoveOf(seats game.Seats) record.Seq {
	if move := s.history.find(0, func(step *stepList) bool { return step.Kind == record.Move && seats.Has(step.Seat) }); move != nil {
		return move.Seq
	}
	return 0
}
