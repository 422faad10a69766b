package abyss

import (
	"errors"
	"fmt"
	"slices"

	"tablee/internal/game"
)

func (s *State) seated(seat game.Seat) bool { return s.everyone().Has(seat) }

func (s *State) checkTurn() error {
	switch {
	case !s.seated(s.turn) || !s.seated(s.ender):
		return errors.New("the seat on turn, or the one that triggered the end, does not exist")
	case s.turnNumber < 1 || s.idleTurns < 0 || s.idleTurns > s.turnNumber || s.turnNumber > mostCounted:
		return errors.New("the number of the turn, or of idle turns, is out of range (ABY-85)")
	case s.threat < 0 || s.threat > maxThreat:
		return errors.New("the threat is out of range (ABY-26)")
	}
	return nil
}

// checkAgenda makes sure that play can go on. Most steps do nothing in a position where they make no sense, so few need a
// check.
func (s *State) checkAgenda() error {
	if s.agenda.size == 0 {
		if s.ending == notEnding {
			return errors.New("the agenda is empty, and the end was never triggered (ABY-80)")
		}
		return nil
	}
	tasks, ends := s.agenda.tasks[:s.agenda.size], 0
	for i, t := range tasks {
		if !s.isValidTask(t) || !s.fitsBefore(t, tasks[:i]) || t.step == Pay && i < len(tasks)-1 {
			return fmt.Errorf("the step %q of seat %d cannot be on the agenda like this", t.step, t.seat)
		}
		if t.step == BeginTurn || t.step == EndTurn || t.step == EndGame {
			ends++
		}
	}
	if last := tasks[0].step; ends != 1 || last != EndTurn && (last != EndGame || s.ending == notEnding) {
		return errors.New("the agenda must lead to the end of the turn or of the game, once (ABY-10)")
	}
	t := s.agenda.top()
	if !s.pickedFits(t) || len(s.choices(t, nil)) == 0 {
		return fmt.Errorf("the decision %q cannot be made by seat %d in this position", t.step, t.seat)
	}
	return s.checkLooseCards(tasks)
}

func (s *State) isValidTask(t task) bool {
	needsOutcast := t.step == Rob || t.step == OutcastPower
	needsCard := t.step == Pay
	return t.step != noStep && s.seated(t.seat) && t.others&^s.everyone() == 0 &&
		(!needsOutcast || t.card >= firstOutcast &&
			(t.step == Rob || s.outcast(t.card).effect == gainPearls || s.outcast(t.card).effect == peek)) &&
		(!needsCard || s.recruitable(t.seat).has(t.card))
}

// fitsBefore refuses a card revealed outside an exploration, and an action within another.
func (s *State) fitsBefore(t task, later []task) bool {
	exploring := slices.ContainsFunc(later, func(t task) bool { return t.step == ClearTrack })
	if steps[t.step].ask == always {
		return t.seat == s.turn && !exploring
	}
	return exploring || t.step != RevealCard
}

// pickedFits reports whether the payment under way, if any, can be completed (ABY-49).
func (s *State) pickedFits(t task) bool {
	if t.step != Pay {
		return s.picked.empty()
	}
	hand := &s.seats[t.seat].hand
	missing, funds := s.picked.without(*hand), resourcesOf(hand, s.purse(t.seat))
	return missing.empty() && funds.canComplete(s.requirementFor(t.seat, t.card), s.picked.races())
}

// checkLooseCards makes sure that whatever is on its way has a step to take it there.
func (s *State) checkLooseCards(tasks []task) error {
	before := func(wanted ...Step) bool { // and before any new action
		for _, t := range slices.Backward(tasks) {
			if slices.Contains(wanted, t.step) || slices.Contains([]Step{Turn, Pay, Corruptor, Traitor, TraitorTake, Schemer}, t.step) {
				return slices.Contains(wanted, t.step)
			}
		}
		return false
	}
	switch {
	case s.explored() > 0 && !before(ClearTrack):
		return errors.New("the track holds cards outside an exploration (ABY-28)")
	case s.arriving != noCard && !before(Arrive):
		return errors.New("a card is on its way to nobody (ABY-43)")
	case s.drawn != 0 && !before(KeepLocation):
		return errors.New("locations are drawn for nobody (ABY-71)")
	case !s.laid.empty() && !before(DiscardPayment, KeepAllies):
		return errors.New("allies are laid out for no reason (ABY-43)")
	}
	return nil
}
