package abyss

import "tablee/internal/game"

var (
	intrepid    = lordNamed("intrepid")
	taxidermist = lordNamed("taxidermist")
	metamorph   = lordNamed("metamorph")
	altruist    = lordNamed("altruist")
	coward      = lordNamed("coward")
)

func init() {
	lordPowers[lordNamed("border-guard")] = power{resolve: asks(BorderGuard)}
	lordPowers[lordNamed("arms-dealer")] = power{resolve: func(s *State, t task) {
		s.gain(t.seat, Pearls, s.border.count(), by(t.card))
	}} // LEV-41
	lordPowers[lordNamed("sorcerer")] = power{resolve: asks(FightOn)}
	lordPowers[lordNamed("rebel")] = power{resolve: asks(Rebel)}
	lordPowers[lordNamed("breeder")] = power{resolve: breeder}

	steps[BorderGuard] = step{
		rule: "LEV-40", moves: borderGuardMoves, answer: func(s *State, _ task, m move) { s.addLeviathan(m.seat()) }, ask: ifSeveral,
	}
	steps[Rebel] = step{rule: "LEV-43", moves: rebelMoves, answer: rebel, ask: ifSeveral}
	steps[Breeder] = step{rule: "LEV-44", moves: breederMoves, answer: breed, ask: ifSeveral}
}

func borderGuardMoves(s *State, t task, buf []game.Move) []game.Move {
	if s.border.deck.Len() == 0 {
		return buf
	}
	return forEach(buf, toTarget, s.targetsOf(t))
}

func rebelMoves(s *State, _ task, buf []game.Move) []game.Move {
	for _, lair := range s.border.Spaces {
		if lair.Leviathan != noLeviathan {
			buf = append(buf, moveOf(toWound, lair.Leviathan))
		}
	}
	return buf
}

func rebel(s *State, t task, m move) {
	s.border.Fight = Fight{}
	s.beat(t.seat, s.border.lairOf(m.leviathan()), 1)
}

// breeder shows the top leviathan, for its owner to place (LEV-44).
func breeder(s *State, t task) {
	if b := &s.border; b.deck.Len() > 0 && b.count() < len(b.Spaces) && b.Incoming == noLeviathan {
		b.Incoming = b.deck.Pop()
		s.markRevealing()
		s.then(t.as(Breeder))
	}
}

func breederMoves(s *State, _ task, buf []game.Move) []game.Move {
	for space, lair := range s.border.Spaces {
		if lair.Leviathan == noLeviathan && s.border.Incoming != noLeviathan {
			buf = append(buf, moveOf(toBreed, space))
		}
	}
	return buf
}

func breed(s *State, t task, m move) {
	b := &s.border
	b.Spaces[Space(m)], b.Incoming = Lair{Leviathan: b.Incoming}, noLeviathan
	emit(s, LeviathanAdded{Seat: t.seat, Leviathan: b.Spaces[Space(m)].Leviathan, Space: Space(m)})
}
