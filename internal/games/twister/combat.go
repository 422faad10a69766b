package twister

import (
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

func (s *State) attack(a action, m move, log *game.Log) game.Finality {
	s.engage(a.actor, m.token())
	game.Emit(log, Attacked{Actor: a.actor, Target: m.token()})
	return s.continueCombat(log)
}

// continueCombat goes on to the combat's next decision, or to its result (TWI-63).
func (s *State) continueCombat(log *game.Log) game.Finality {
	if c, _ := s.undecidedCourtesan(); c != noToken {
		s.decision = Join
		return game.Free
	}
	for i := range s.combat.sides {
		if own := &s.combat.sides[i]; !own.answered && s.confusers(i) != 0 {
			s.decision = Confuse
			return game.Free
		}
		s.combat.sides[i].answered = true
	}
	s.decision = Fight
	finality := s.chooseForcedCards()
	if s.combat.sides[0].chosen && s.combat.sides[1].chosen {
		s.resolveCombat(log)
		return game.Revealing
	}
	for i := range s.combat.sides {
		if other := &s.combat.sides[1-i]; s.readsFirst(i) && other.chosen && !other.shown && s.playsCard(other) {
			other.shown, finality = true, game.Revealing
			game.Emit(log, CardShown{Seat: other.seat, Card: other.card})
		}
	}
	return finality
}

func (s *State) answerJoin(joins bool, log *game.Log) game.Finality {
	c, i := s.undecidedCourtesan()
	if own := &s.combat.sides[i]; joins {
		own.fighters |= c.kind().bit()
		s.addFighters()
	} else {
		own.stayedOut = true
	}
	game.Emit(log, JoinAnswered{Token: c, Joins: joins})
	return s.continueCombat(log)
}

// playsCard is false for a side with no standing fighter (TWI-64).
func (s *State) playsCard(of *side) bool { return s.woundedCard || s.standing(of) != 0 }

// confusers gives a side's characters that may use a Scroll of Confusion (TWI-143).
func (s *State) confusers(i int) (able kindSet) {
	own, other := &s.combat.sides[i], &s.combat.sides[1-i]
	for c := range s.charactersOf(own.seat) {
		if !c.face().magicUser || !s.isStanding(c) || s.character(c).spent {
			continue
		}
		if scroll := s.held(c).find(confuses); scroll != noToken && s.mayUse(c, scroll) && s.mayConfuseFor(c, i) && s.canBeConfused(other) {
			able |= c.kind().bit()
		}
	}
	return able
}

// mayConfuseFor reports whether a character defends, or shares a room with another who attacks.
func (s *State) mayConfuseFor(c Token, i int) bool {
	own := &s.combat.sides[i]
	if i == 1 {
		return own.fighters.has(c.kind())
	}
	for friend := range own.fighters.of(own.seat) {
		if slot := s.at(c).slot(); friend != c && slot != noSlot && s.at(friend).slot() == slot {
			return true
		}
	}
	return false
}

func (s *State) canBeConfused(target *side) bool {
	for c := range target.fighters.of(target.seat) {
		if q := s.at(c); s.terrainAt(q) != Mist && !s.isMagicless(q) {
			return s.playsCard(target)
		}
	}
	return false
}

// confusing is the side that is being asked about Confusion.
func (s *State) confusing() int {
	if s.combat.sides[0].answered {
		return 1
	}
	return 0
}

// answerConfuse has a holder, or nobody, use its scroll.
func (s *State) answerConfuse(holder Token, log *game.Log) game.Finality {
	i := s.confusing()
	if s.combat.sides[i].answered = true; holder != noToken {
		s.useUpObject(holder, s.held(holder).find(confuses), log)
		s.combat.sides[1-i].confused = true
		game.Emit(log, Confused{Actor: holder, Seat: s.combat.sides[1-i].seat})
	}
	return s.continueCombat(log)
}

// chooseForcedCards plays for each side that everyone can see has no choice.
func (s *State) chooseForcedCards() (finality game.Finality) {
	for i := range s.combat.sides {
		switch own := &s.combat.sides[i]; {
		case own.chosen:
		case !s.playsCard(own) || s.seats[own.seat].combatCards == [len(allCombatCards)]uint8{1}:
			own.chosen = true
		case own.confused:
			own.card, own.chosen, finality = s.drawCard(own.seat), true, game.Revealing
		}
	}
	return finality
}

// drawCard picks one of a seat's Combat cards, each as likely as another.
func (s *State) drawCard(seat game.Seat) Strength {
	var hand gamekit.Deck[uint8]
	for card, copies := range s.seats[seat].combatCards {
		for range copies {
			hand.Push(uint8(card + 1))
		}
	}
	return Strength(gamekit.Pick(&s.rng, hand.List()) - 1)
}

// readsFirst reports whether a side sees the other's card before it chooses (TWI-116, TWI-143).
func (s *State) readsFirst(i int) bool {
	own, other := &s.combat.sides[i], &s.combat.sides[1-i]
	return s.standing(own)&cardReaders != 0 && s.standing(other)&cardReaders == 0 && !own.confused
}

func (s *State) choosingCards() (seats game.Seats) {
	for i := range s.combat.sides {
		if own := &s.combat.sides[i]; !own.chosen && (s.combat.sides[1-i].chosen || !s.readsFirst(i)) {
			seats |= game.Only(own.seat)
		}
	}
	return seats
}

func (s *State) sideOf(seat game.Seat) int {
	if s.combat.sides[0].seat == seat {
		return 0
	}
	return 1
}

func (s *State) chooseCard(seat game.Seat, card Strength, log *game.Log) game.Finality {
	own := &s.combat.sides[s.sideOf(seat)]
	own.card, own.chosen = card, true
	game.Emit(log, CardChosen{Seat: seat})
	return max(game.Binding, s.continueCombat(log))
}

// resolveCombat shows and spends both cards, and hits the lower side (TWI-65).
func (s *State) resolveCombat(log *game.Log) {
	if log != nil {
		game.Emit(log, CombatResolved{Sides: s.sideViews(func(*side) bool { return true })})
	}
	var totals [2]Strength
	for i := range s.combat.sides {
		own := &s.combat.sides[i]
		if totals[i] = s.strength(i) + own.card; own.card > 0 {
			s.seats[own.seat].combatCards[own.card]--
			s.progress()
		}
	}
	for i := range s.combat.sides {
		if winner, loser := &s.combat.sides[i], &s.combat.sides[1-i]; totals[i] > totals[1-i] {
			s.combat.victor = uint8(i + 1)
			for c := range loser.fighters.of(loser.seat) {
				s.strike(c, s.isWounded(c) || s.isSlain(c, winner), log)
			}
		}
	}
	s.finish(log)
}
