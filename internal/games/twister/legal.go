package twister

import (
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// ToAct implements [game.Rules] (TWI-170).
func (s *State) ToAct() game.Seats {
	switch s.decision {
	case PickArmy, PickRooms, PickStarters:
		return s.choosing()
	case PlaceToken:
		_, by := s.toPlace()
		return game.Only(by)
	case Join:
		c, _ := s.undecidedCourtesan()
		return game.Only(c.owner())
	case Confuse:
		return game.Only(s.combat.sides[s.confusing()].seat)
	case Fight:
		return s.choosingCards()
	case Over:
		return 0
	}
	return game.Only(s.active)
}

// Moves implements [game.Rules] (TWI-170).
func (s *State) Moves(seat game.Seat, buf []game.Move) []game.Move {
	if !s.ToAct().Has(seat) {
		return buf
	}
	switch s.decision {
	case PlayCard:
		for card := range gamekit.Members[AP](s.playableCards()) {
			buf = append(buf, moveOf(playCard, card))
		}
	case Act:
		return s.actions(buf)
	case Aim:
		return actionRules[s.action.verb].choices(s, s.action, buf)
	case Step:
		return s.steps(buf)
	case PlaceToken:
		return s.placements(buf)
	case Join:
		return append(buf, join.asMove(), decline.asMove())
	case Confuse:
		for c := range s.confusers(s.confusing()).of(seat) {
			buf = append(buf, moveOf(confuse, c))
		}
		return append(buf, decline.asMove())
	case Fight:
		for card, copies := range s.seats[seat].combatCards {
			if copies > 0 {
				buf = append(buf, moveOf(fight, Strength(card)))
			}
		}
	default:
		return s.setUpMoves(seat, buf)
	}
	return buf
}

func (s *State) setUpMoves(seat game.Seat, buf []game.Move) []game.Move {
	p := &s.seats[seat]
	for kind := Acrobat; s.decision == PickArmy && kind <= lastKind; kind++ {
		if p.mayRecruit(kind.of(seat)) {
			buf = append(buf, moveOf(recruit, kind))
		}
	}
	for pair := pairIndex(1); s.decision == PickRooms && pair <= s.pool.lastPair(); pair++ {
		if !slices.Contains(p.pairs[:], pair) {
			buf = append(buf, moveTo(pickPair, s.pool.number(pair)))
		}
	}
	for i, t := range p.reserve.List() {
		if s.decision == PickStarters && t.isCharacter() {
			buf = append(buf, moveOf(start, t.kind()))
		}
		if s.decision != HideToken || i > 0 && t == p.reserve.List()[i-1] {
			continue
		}
		for slot := range s.slots.all() {
			if s.hasSpace(slot) {
				buf = append(buf, moveOfTo(hide, t.kind(), slot))
			}
		}
	}
	return buf
}

// Apply implements [game.Rules].
func (s *State) Apply(seat game.Seat, played game.Move, log *game.Log) game.Finality {
	m := move(played)
	switch verb := m.verb(); verb {
	case step:
		s.step(m.direction(), m.load(), log)
	case stop:
		s.stop(log)
	case playCard:
		s.playCard(AP(m.first()), log)
	case endTurn:
		s.endTurn(log)
	case place:
		s.place(seat, m.token(), m.square(), log)
	case fight:
		return s.chooseCard(seat, Strength(m.first()), log)
	case join, confuse, decline:
		if s.decision == Join {
			return s.answerJoin(verb == join, log)
		}
		return s.answerConfuse(m.token(), log)
	case recruit:
		return s.recruit(Kind(m.first()).of(seat), log)
	case pickPair:
		return s.pickPair(seat, PairNumber(m.second()), log)
	case start:
		return s.pickStarter(Kind(m.first()).of(seat), log)
	case hide:
		return s.hide(Kind(m.first()).of(seat), Slot(m.second()), log)
	default:
		if verb.isAction() {
			return s.act(verb, m.token(), log)
		}
		return s.aim(m, log)
	}
	return game.Free
}
