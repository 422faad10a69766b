package abyss

import (
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

const (
	lastCard   = 7  // ABY-80
	idleRounds = 20 // ABY-85
)

// Ending is what triggered the end of the game.
type Ending uint8

const (
	notEnding Ending = iota
	bySeventhCard
	byShortCourt
	byStalling
	byShortage
)

func init() {
	steps[BeginTurn] = step{run: (*State).beginTurn}
	steps[Turn] = step{rule: "ABY-10", moves: (*State).turnMoves, answer: (*State).openTurn, ask: always}
	steps[LastPowers] = step{rule: "ABY-10", moves: (*State).powerMoves, answer: (*State).usePower, exit: toEndTurn}
	steps[EndTurn] = step{run: (*State).endTurn}
	steps[FederateHands] = step{run: (*State).federateHands}
	steps[EndGame] = step{run: func(s *State, _ task) { emit(s, GameEnded{}) }}
}

// beginTurn lays out the steps of a turn (ABY-10).
func (s *State) beginTurn(t task) {
	s.turn = t.seat
	s.turnNumber++
	s.idleTurns++
	emit(s, TurnBegan{Seat: t.seat, Number: s.turnNumber, Extra: s.thisTurn.extraTurn})
	s.thisTurn = turnFacts{}
	if s.seats[t.seat].has(landlord) {
		s.resolve(t.seat, landlord)
	}
	s.runHooks(onTurnStart, t.seat)
	s.then(t.as(Turn))
	s.then(t.as(ControlLocation))
	s.then(t.as(LastPowers))
	s.then(task{step: Commander, seat: t.seat, card: commander})
	s.runHooks(onHandLimit, t.seat)
	s.then(t.as(EndTurn))
}

// turnMoves lists the actions, and all that may come before one (ABY-10 to ABY-12).
func (s *State) turnMoves(t task, buf []game.Move) []game.Move {
	before := len(buf)
	if s.ruleset.canReveal(s) {
		buf = append(buf, toExplore.asMove())
	}
	buf = s.recruitMoves(t.seat, forEach(buf, toCouncil, s.stacksOpenTo(t.seat)))
	if len(buf) == before {
		buf = append(buf, toPass.asMove())
	}
	return s.sentinelMoves(t, s.powerMoves(t, s.plotMoves(t.seat, buf)))
}

func (s *State) openTurn(t task, m move) {
	switch m.verb() {
	case toExplore:
		s.explore(t.seat)
	case toCouncil:
		s.councilAction(t.seat, m.race())
	case toRecruit:
		s.then(task{step: Pay, seat: t.seat, card: m.card()})
	case toPass:
		emit(s, ActionPassed{Seat: t.seat})
	case toUse:
		s.usePower(t, m)
	case toPlot:
		s.plot(t.seat, Deck(m))
		s.then(t)
	default:
		s.placeSentinel(t, m)
		s.then(t)
	}
}

// endTurn is step 7 (ABY-80, ABY-81, ABY-58).
func (s *State) endTurn(t task) {
	switch {
	case s.seats[t.seat].owned.len() >= lastCard:
		s.triggerEnd(bySeventhCard)
	case s.refillFellShort:
		s.triggerEnd(byShortCourt)
	case s.idleTurns >= s.idleLimit():
		s.triggerEnd(byStalling)
	}
	s.runHooks(onTurnEnd, t.seat)
	switch next := s.after(t.seat); {
	case s.thisTurn.extraTurn:
		s.then(t.as(BeginTurn))
	case s.ending != notEnding && next == s.ender:
		s.runHooks(beforeFinalFederation, t.seat)
		s.then(t.as(FederateHands))
		s.then(t.as(EndGame))
	default:
		s.then(task{step: BeginTurn, seat: next})
	}
}

func (s *State) idleLimit() int { return idleRounds * int(s.players) }

func (s *State) triggerEnd(cause Ending) {
	if s.ending == notEnding {
		s.ending, s.ender = cause, s.turn
		emit(s, EndTriggered{Seat: s.turn, Cause: cause})
	}
}

// federateHands federates the lowest card of each race in hand, and discards the rest (ABY-82).
func (s *State) federateHands(task) {
	for seat := range s.players {
		hand := &s.seats[seat].hand
		for race := range gamekit.Members[Race](hand.races()) {
			s.federateFromHand(seat, hand.lowest(race))
		}
		s.discardFromHand(seat, *hand, because(forTheEnd))
	}
}
