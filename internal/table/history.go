package table

import (
	"slices"

	"tablee/internal/game"
	"tablee/internal/record"
)

// history is a table's steps in order, without their events and positions.
type history []Step

func (h history) at(seq record.Seq) *Step { return &h[seq-1] }
func (h history) latest() record.Seq      { return record.Seq(len(h)) }

// accepted reports whether this very request was played before.
func (h history) accepted(kind record.Kind, seats game.Seats, seen record.Seq, move string) bool {
	return slices.ContainsFunc(h, func(step Step) bool {
		return step.Kind == kind && seats.Has(step.Seat) && step.Seen == seen && step.Move == move
	})
}

// opened returns the step that opened the seat's present decision. Other seats'
// moves since then have revealed nothing, so a choice made before them stands.
func (h history) opened(seat game.Seat) record.Seq {
	seq := h.latest()
	for step := h.at(seq); step.Kind == record.Move && step.Seat != seat && step.Finality != game.Revealing; step = h.at(seq) {
		if !h.at(seq - 1).ToAct.Has(seat) {
			break
		}
		seq--
	}
	return seq
}

// standing returns the latest move that has not been undone, or nil.
func (h history) standing() *Step {
	for seq := h.latest(); seq > 0; seq = h.at(seq).Undoes - 1 {
		if step := h.at(seq); step.Kind == record.Move {
			return step
		}
	}
	return nil
}

// undoable returns the move that one of these seats may take back.
func (h history) undoable(seats game.Seats) (*Step, error) {
	switch step := h.standing(); {
	case step == nil:
		return nil, game.Errorf(CodeCannotUndo, "there is no move to take back")
	case !seats.Has(step.Seat):
		return nil, game.Errorf(CodeCannotUndo, "the latest move is another player's")
	case step.Finality.Final():
		return nil, game.Errorf(CodeCannotUndo, "your latest move revealed something or is binding, so it stands")
	default:
		return step, nil
	}
}

func errStale(seen, first, latest record.Seq) error {
	reason := "seq %d is stale: the present decision opened at step %d and the table is at step %d; fetch it again"
	if seen > latest {
		reason = "seq %d lies ahead of the table, whose present decision opened at step %d and which is at step %d"
	}
	return game.Errorf(CodeStale, reason, seen, first, latest).With(game.Args{"seq": latest})
}
