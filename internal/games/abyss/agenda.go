package abyss

import (
	"slices"

	"tablee/internal/game"
)

// task is a [Step] that is still to come, for one seat. In this package a step is one stage of a turn, such as paying;
// it is not a step of a table. The other fields mean what the step says they do.
type task struct {
	step   Step
	seat   game.Seat
	card   Card // its subject, or the power that causes it
	n      uint8
	others game.Seats
	place  Location
	race   Race
}

// as returns the same task at another step.
func (t task) as(next Step) task {
	t.step = next
	return t
}

// agenda is all that remains of the turn, the next task last.
type agenda struct {
	tasks [48]task
	size  int
}

func (a *agenda) top() task { return a.tasks[max(a.size, 1)-1] }

// step says how a [Step] is played. One with no move to offer asks nothing, so
// whether it has any must follow from what everyone can see (ABY-15).
type step struct {
	rule game.RuleID
	// moves appends the choices; it is nil if the step never asks.
	moves func(s *State, t task, buf []game.Move) []game.Move
	// answer plays one of them.
	answer func(s *State, t task, m move)
	// run, if not nil, is what happens when there is no choice.
	run func(s *State, t task)
	// left, if not nil, counts the answers still to be given. Otherwise the task's n does.
	left func(s *State, t task) int
	// exit, if set, is a further choice that does nothing, wherever there is another.
	exit Verb
	ask  asking
}

// asking says when a step that has moves is put to its seat.
type asking uint8

const (
	ifAny     asking = iota
	ifSeveral        // a lone move is played at once (ABY-14)
	always           // it is known to have a move
)

var steps [stepCount]step

// applyContext holds what is needed only while a move is being applied.
type applyContext struct {
	log      *game.Log
	finality game.Finality
	scratch  [128]game.Move
}

// then adds a task. Those that one step adds come in the order added, and before any older one.
func (s *State) then(t task) {
	s.agenda.tasks[s.agenda.size] = t
	s.agenda.size++
}

// thenTimes adds a task that has n things left to do, if any.
func (s *State) thenTimes(t task, n int) {
	if t.n = uint8(n); n > 0 {
		s.then(t)
	}
}

// markRevealing notes that the move shows something hidden, or uses the generator.
func (s *State) markRevealing() { s.applying.finality = game.Revealing }

func emit[E game.Event](s *State, event E) { game.Emit(s.applying.log, event) }

func emitPrivate[E game.Event](s *State, to game.Seats, secret, public E) {
	s.markRevealing()
	game.EmitPrivate(s.applying.log, to, secret, public)
}

// Moves implements [game.Rules].
func (s *State) Moves(seat game.Seat, buf []game.Move) []game.Move {
	if !s.ToAct().Has(seat) {
		return buf
	}
	return s.choices(s.agenda.top(), buf)
}

func (s *State) choices(t task, buf []game.Move) []game.Move {
	st := &steps[t.step]
	if st.moves == nil {
		return buf
	}
	before := len(buf)
	if buf = st.moves(s, t, buf); st.exit != noVerb && len(buf) > before {
		buf = append(buf, st.exit.asMove())
	}
	return buf
}

// Apply implements [game.Rules].
func (s *State) Apply(_ game.Seat, m game.Move, log *game.Log) game.Finality {
	s.applying.log = log
	s.perform(move(m))
	s.advance()
	finality := s.applying.finality
	s.applying = applyContext{}
	return finality
}

// advance plays the agenda up to the next decision.
func (s *State) advance() {
	for s.agenda.size > 0 {
		t := s.agenda.top()
		ask := steps[t.step].ask
		if ask == always {
			return
		}
		switch choices := s.choices(t, s.applying.scratch[:0]); {
		case len(choices) == 0:
			s.perform(noMove)
		case len(choices) == 1 && ask == ifSeveral:
			s.perform(move(choices[0]))
		default:
			return
		}
	}
}

// perform takes the next task off the agenda, and carries it out.
func (s *State) perform(m move) {
	a := &s.agenda
	t := a.top()
	a.size--
	a.tasks[a.size] = task{}
	older := a.size
	switch st := &steps[t.step]; {
	case m == noMove && st.run != nil:
		st.run(s, t)
	case m != noMove && m.verb() != st.exit:
		st.answer(s, t, m)
	}
	slices.Reverse(a.tasks[older:a.size])
}
