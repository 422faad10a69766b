package twister

import (
	"errors"
	"fmt"
	"slices"

	"tablee/internal/game"
)

// checkSetUp makes sure that tokens wait off the board only as far as the set-up has come.
func (s *State) checkSetUp() error {
	waiting, hidden, spaces := 0, 0, 0
	for seat := range s.players {
		p, started := &s.seats[seat], 0
		for n, c := range p.starters {
			if c != noToken && (!c.isCharacter() || c.owner() != seat || n != started) {
				return fmt.Errorf("seat %d cannot start with the %s on that dot", seat, c)
			} else if c != noToken {
				started++
			}
		}
		if slices.ContainsFunc(p.reserve.List(), func(t Token) bool { return t.owner() != seat }) {
			return fmt.Errorf("the reserve of seat %d holds another colour", seat)
		}
		if s.decision < PickStarters && started > 0 || s.decision == HideToken && started < len(s.dots[seat]) ||
			s.turn > 0 && started+p.reserve.Len() > 0 {
			return fmt.Errorf("the reserve and the starters of seat %d do not go with the stage of the game", seat)
		}
		waiting += started + p.reserve.Len()
		spaces -= p.reserve.Len()
	}
	if s.turn > 0 {
		return nil
	}
	if s.scenario != nil {
		return s.checkScenarioSetUp()
	}
	for slot := range s.slots.all() {
		hidden += s.tiles[slot].hidden.len()
		spaces += max(0, s.capacity[slot]-s.tiles[slot].hidden.len())
	}
	all := s.countTokens()
	switch {
	case s.faceUp != 0 || s.highest != 0 || waiting+hidden+s.scrolls.Len() != len(all.list()):
		return errors.New("nothing is in play during the set-up")
	case s.decision < HideToken && hidden > 0 || s.decision == HideToken && spaces != 0:
		return errors.New("the tokens left to hide must fill the rooms exactly")
	case s.decision == PickArmy && s.army != nil || s.decision == PickRooms && s.picks == 0:
		return errors.New("the options leave nothing to pick")
	}
	return nil
}

// checkScenarioSetUp makes sure that the tokens still in reserve can all be put somewhere (SCN-8).
func (s *State) checkScenarioSetUp() error {
	if s.decision < PickStarters || s.faceUp != s.scenario.faceUp || s.highest != 0 {
		return errors.New("during the set-up, the rooms lie as the scenario says and no card is played")
	}
	spaces := 0
	for slot := range s.slots.all() {
		spaces += max(0, s.capacity[slot]-s.tiles[slot].hidden.len())
	}
	for seat := range s.players {
		p, toStart := &s.seats[seat], 0
		for n, dot := range s.dots[seat] {
			if s.pileAt(dot) != 0 {
				return fmt.Errorf("the dot on %s is kept for a starting character", dot)
			}
			if p.starters[n] == noToken {
				toStart++
			}
		}
		if spaces -= p.reserve.Len() - toStart; p.charactersInReserve() < toStart {
			return fmt.Errorf("seat %d has too few characters for its dots", seat)
		}
	}
	if spaces < 0 {
		return errors.New("the tokens left to hide must fit in the face-down rooms")
	}
	return nil
}

// checkDecision makes sure that whatever is half done can be finished.
func (s *State) checkDecision() error {
	a := s.action
	underWay := s.decision > Act && s.decision < Over
	switch {
	case !underWay && a != (action{}), underWay && (!a.verb.isAction() || !s.isStanding(a.actor)):
		return errors.New("the action under way does not go with the decision")
	case (s.placing != 0) != (s.decision == PlaceToken), s.inCombat() == (s.combat == combat{}):
		return errors.New("the tokens to place or the combat do not go with the decision")
	case s.decision != Step && (a.load != 0 || a.steps != 0):
		return errors.New("only a Move has steps and a load")
	case s.decision == Aim && !s.isAimable(), s.decision == Step && !s.isWalkable():
		return fmt.Errorf("the %s cannot be in the middle of that action", a.actor)
	case s.decision == PlaceToken && !s.isPlaceable():
		return errors.New("the tokens to place have no room to go to")
	case s.inCombat() && !s.isFightable():
		return errors.New("the combat cannot be fought")
	case s.decision != Over && s.ToAct() == 0:
		return errors.New("the decision has been made already")
	}
	var room [128]game.Move
	for seat := range s.ToAct().All() {
		if len(s.Moves(seat, room[:0])) == 0 {
			return fmt.Errorf("the decision of seat %d cannot be made", seat)
		}
	}
	return nil
}

func (s *State) isAimable() bool {
	a := s.action
	r := &actionRules[a.verb]
	if r.choices == nil || !s.availableActions(a.actor).has(a.verb) {
		return false
	}
	if a.verb == Look && a.chosen != 0 && s.tiles[a.chosen.slot()%(lastSlot+1)].orientedBy != game.Only(s.active) {
		return false
	}
	return a.chosen == 0 || r.twoParameters && slices.Contains(r.choices(s, action{verb: a.verb, actor: a.actor}, nil), game.Move(a.chosen))
}

func (s *State) isWalkable() bool {
	a := s.action
	return (a.verb == Walk || a.verb == Stride && !a.actor.is(intangible)) && a.chosen == 0 && a.steps <= s.walkerOf(a).limit &&
		a.load.len() <= a.actor.face().capacity && s.stacks(s.lifted())
}

func (s *State) isPlaceable() bool {
	chosen, free := s.action.chosen, 0
	if s.action.verb != Reveal || chosen.verb() != inRoom || !s.faceUp.has(chosen.slot()) {
		return false
	}
	for c := range cellsInRoom {
		if s.takesToken(chosen.slot().square(c)) {
			free++
		}
	}
	return free >= s.placing.len()
}

func (s *State) isFightable() bool {
	sides := &s.combat.sides
	for i := range sides {
		own := &sides[i]
		if own.seat < 0 || own.seat >= s.players || own.fighters == 0 || own.fighters&^s.seats[own.seat].onBoard != 0 {
			return false
		}
		wounded := own.fighters &^ s.standing(own)
		for c := range wounded.of(own.seat) {
			if i == 0 || !s.targetsIn(s.pileAt(s.at(c))).has(c) {
				return false
			}
		}
		if own.card < 0 || own.card > highestCombatCard || s.seats[own.seat].combatCards[own.card] == 0 ||
			!own.chosen && (own.card != 0 || own.shown) || own.chosen && s.decision != Fight || own.card != 0 && !s.playsCard(own) {
			return false
		}
		if forced := own.confused || !s.playsCard(own); forced && s.decision == Fight && !own.chosen {
			return false
		}
	}
	undecided, _ := s.undecidedCourtesan()
	return s.action.verb == Attack && s.action.chosen == 0 && sides[0].seat != sides[1].seat &&
		(s.decision == Join) == (undecided != noToken) &&
		(s.decision == Fight) == (sides[0].answered && sides[1].answered)
}
