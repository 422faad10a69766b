package game

import "slices"

// MaxStepText is the longest text of a move or batch, in bytes.
const MaxStepText = 2048

// Outcome is what a step led to.
type Outcome struct {
	State    State
	Finality Finality
	Events   []Entry
}

// Play plays the moves named in text, joined by ";", as one step: all or none.
// It never changes s.
//
// Only the last move may be final or change who is to act. Any other batch is
// refused before the next name is even read, so that a refusal never tells
// what a draw would have shown.
func Play(s State, seat Seat, text string) (Outcome, error) {
	if err := MayAct(s, seat); err != nil {
		return Outcome{}, err
	}
	if len(text) > MaxStepText {
		return Outcome{}, Errorf("move-too-long", "a move is at most %d bytes long, and this one has %d", MaxStepText, len(text))
	}
	names := split(text)
	if len(names) == 0 {
		return Outcome{}, Errorf("unknown-move", "the move is empty").Among(MoveNames(s, seat))
	}
	next, log, finality := s.Clone(), new(Log), Free
	for i, name := range names {
		if i > 0 && (finality.Final() || next.ToAct() != s.ToAct()) {
			return Outcome{}, Errorf("batch-too-far",
				"%s is final or passes the decision on, so it must come last: send what follows as another step", Quote(names[i-1]))
		}
		move, err := legalMove(next, seat, name)
		if err != nil {
			return Outcome{}, err
		}
		finality = apply(next, seat, move, log)
	}
	return Outcome{State: next, Finality: finality, Events: log.Entries()}, nil
}

// PlanOf reads a step that [Play] accepts, unless it has more than [MaxPlan] moves.
func PlanOf(s State, seat Seat, text string) (plan Plan, err error) {
	if _, err := Play(s, seat, text); err != nil {
		return plan, err
	}
	names := split(text)
	if len(names) > MaxPlan {
		return plan, Errorf("move-too-long", "a plan has at most %d moves, and this one has %d", MaxPlan, len(names))
	}
	for _, name := range names {
		move, _ := s.Parse(name)
		plan = plan.Then(move)
	}
	return plan, nil
}

// apply plays one move. The end of a game always stands.
func apply(s State, seat Seat, move Move, log *Log) Finality {
	finality := s.Apply(seat, move, log)
	if s.ToAct() == 0 {
		return Revealing
	}
	return finality
}

// MayAct refuses a seat that has no decision to make.
func MayAct(s State, seat Seat) error {
	switch toAct := s.ToAct(); {
	case toAct == 0:
		return Errorf("game-over", "the game is over")
	case !toAct.Has(seat):
		return Errorf("not-to-act", "seat %d has no decision to make; the seats to act are %v", seat, toAct.List())
	}
	return nil
}

func legalMove(s State, seat Seat, name string) (Move, error) {
	move, ok := s.Parse(name)
	if !ok {
		return 0, Errorf("unknown-move", "%s is not a move of this game", Quote(name)).Among(MoveNames(s, seat))
	}
	if !slices.Contains(s.Moves(seat, nil), move) {
		return 0, s.Refusal(seat, move).Among(MoveNames(s, seat))
	}
	return move, nil
}
