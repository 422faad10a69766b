package table

import (
	"iter"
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
	return slices.ContainsFunc(h[min(max(seen, 0), h.latest()):], func(step Step) bool { // it came after the step that it names
		return step.Kind == kind && seats.Has(step.Seat) && step.Seen == seen && step.Move == move
	})
}

// dealt returns the step that started the game.
func (h history) dealt() record.Seq {
	return record.Seq(1 + slices.IndexFunc(h, func(step Step) bool { return step.Kind == record.Start }))
}

// played returns the latest step that changed the position.
func (h history) played() record.Seq {
	seq := h.latest()
	for h.at(seq).Kind.Aside() {
		seq--
	}
	return seq
}

// opened returns the step that opened the seat's present decision. Other seats'
// moves since then have revealed nothing, so a choice made before them stands.
func (h history) opened(seat game.Seat) record.Seq {
	for seq := h.latest(); ; seq-- {
		step := h.at(seq)
		harmless := step.Kind == record.Move && step.Seat != seat && step.Finality != game.Revealing && h.at(seq-1).ToAct.Has(seat)
		if !harmless && !step.Kind.Aside() {
			return seq
		}
	}
}

// standing yields the moves that have not been taken back, the latest first.
func (h history) standing() iter.Seq[*Step] {
	return func(yield func(*Step) bool) {
		for seq := h.latest(); seq > 0; seq-- {
			switch step := h.at(seq); {
			case step.Kind.Rewinds():
				seq = step.Undoes
			case step.Kind == record.Move && !yield(step):
				return
			}
		}
	}
}

// sameTurn reports whether two moves are known to have been made in one turn.
func (h history) sameTurn(a, b *Step) bool {
	turn := h.at(a.Seq - 1).Turn
	return turn != UnknownTurn && turn == h.at(b.Seq-1).Turn
}

// undoable returns the earliest move that one of these seats may undo freely.
func (h history) undoable(seats game.Seats, reach Reach) (earliest *Step, err error) {
	for step := range h.standing() {
		switch {
		case earliest != nil:
			if reach == LastMove || step.Seat != earliest.Seat || step.Finality.Final() || !h.sameTurn(step, earliest) {
				return earliest, nil
			}
		case !seats.Has(step.Seat):
			return nil, errAnothersMove
		case step.Finality.Final():
			return nil, errFinalMove
		}
		earliest = step
	}
	if earliest == nil {
		return nil, errNothingToUndo()
	}
	return earliest, nil
}

// regretted returns the move from which a take-back would go, or nil: the latest
// of these seats, or the one that began their latest turn. An answer in someone
// else's turn begins none, and counts only if they have had no turn.
func (h history) regretted(seats game.Seats, reach Reach) (answer *Step) {
	var opener *Step // the earliest so far of the turn being gone through
	for step := range h.standing() {
		if opener != nil && seats.Has(opener.Seat) && (reach == LastMove || !h.sameTurn(step, opener)) {
			break
		}
		if opener = step; seats.Has(step.Seat) && (answer == nil || h.sameTurn(step, answer)) {
			answer = step
		}
	}
	if opener != nil && seats.Has(opener.Seat) {
		return opener
	}
	return answer
}

// lastMoveOf returns the seat's latest move, standing or not, or 0.
func (h history) lastMoveOf(seat game.Seat) record.Seq {
	for _, step := range slices.Backward(h) {
		if step.Kind == record.Move && step.Seat == seat {
			return step.Seq
		}
	}
	return 0
}

// These are met for most updates, which only ask whether an undo would succeed.
var (
	errAnothersMove = game.Errorf(CodeCannotUndo, "the latest move is another player's")
	errFinalMove    = game.Errorf(CodeCannotUndo, "your latest move revealed something or is binding, so it stands")
)

func errNothingToUndo() error { return game.Errorf(CodeCannotUndo, "there is no move to take back") }

func errStale(seen, first, latest record.Seq) error {
	reason := "seq %d is stale: the present decision opened at step %d and the table is at step %d; fetch it again"
	if seen > latest {
		reason = "seq %d lies ahead of the table, whose present decision opened at step %d and which is at step %d"
	}
	return game.Errorf(CodeStale, reason, seen, first, latest).With(game.Args{"seq": latest})
}
