package abyss

import (
	"slices"

	"tablee/internal/game"
)

// maxBoost is more than any leviathan's whole resistance.
const maxBoost = 20

func init() {
	steps[FightOrFlee] = step{rule: "LEV-10", moves: fightOrFleeMoves, answer: fightOrFlee, run: dropMonster}
	steps[Boost] = step{rule: "LEV-21", moves: boostMoves, answer: boost}
	steps[Strike] = step{run: strike}
	steps[FightOn] = step{rule: "LEV-25", moves: fightOnMoves, answer: fightOn, run: endFight}
}

// attackMoves pairs the fight's foe, or else each leviathan, with the allies that can attack it (LEV-20, LEV-60).
func (s *State) attackMoves(seat game.Seat, buf []game.Move) []game.Move {
	p, foe := &s.seats[seat], s.border.Fight.Foe
	for _, lair := range s.border.Spaces {
		if lair.Leviathan == noLeviathan || foe != noLeviathan && foe != lair.Leviathan {
			continue
		}
		for ally := range p.hand.kinds().all() {
			if isKraken(ally) || p.has(metamorph) || slices.Contains(lair.Leviathan.face().Races, ally.race()) {
				buf = append(buf, moveOf(toAttack, lair.Leviathan)|game.Move(ally)<<8)
			}
		}
	}
	return buf
}

// fightOrFleeMoves is LEV-10 to LEV-13. After a shortage a monster asks nothing (LEV-50).
func fightOrFleeMoves(s *State, t task, buf []game.Move) []game.Move {
	if s.revealed() != monster || s.border.Shortage {
		return buf
	}
	before := len(buf)
	if buf = s.attackMoves(t.seat, buf); len(buf) == before || s.explored() < trackLength {
		buf = append(buf, toFlee.asMove())
	}
	if s.seats[t.seat].has(coward) {
		buf = append(buf, toIgnore.asMove())
	}
	return s.powerMoves(t, buf)
}

func fightOrFlee(s *State, t task, m move) {
	switch m.verb() {
	case toUse:
		s.usePower(t, m)
	case toAttack:
		s.payLastSpace(t.seat)
		s.attack(t, m)
	case toFlee:
		emit(s, Fled{Seat: t.seat})
		s.addLeviathan(t.seat)
		dropMonster(s, t)
	default:
		dropMonster(s, t)
	}
}

// dropMonster discards the monster, and has the next card revealed in its place.
func dropMonster(s *State, t task) {
	if s.revealed() == monster {
		s.discardAllies(t.seat, singleAlly(s.takeRevealed()), fromTrack, cause{})
		s.then(t.as(RevealCard))
	}
}

// attack discards an ally and rolls (LEV-21).
func (s *State) attack(t task, m move) {
	ally, fight := m.attacker(), &s.border.Fight
	s.show(t.seat, singleAlly(ally))
	s.discard.add(ally)
	dice := [2]int{s.roll()}
	if ally.face().bonus == "dice" {
		dice[1] = s.roll()
	}
	fight.Foe, fight.Power = m.leviathan(), ally.value()+max(dice[0], dice[1])
	emit(s, Attacked{Seat: t.seat, Leviathan: fight.Foe, Ally: ally, Dice: dice, Power: fight.Power})
	s.useKrakens(t.seat, singleAlly(ally))
	s.examineFigure(t.seat)
	if ally.face().bonus == "pearls" {
		s.then(t.as(Boost))
	}
	s.then(t.as(Strike))
	s.then(t.as(FightOn))
}

func boostMoves(s *State, t task, buf []game.Move) []game.Move {
	if pearls := s.seats[t.seat].goods[Pearls]; pearls > 0 {
		return forNumbers(buf, toBoost, 0, min(pearls, maxBoost))
	}
	return buf
}

func boost(s *State, t task, m move) {
	s.lose(t.seat, Pearls, m.number(), because(forBoost))
	s.border.Fight.Power += m.number()
}

// stepsBeaten counts the health steps that a power takes (LEV-22).
func (l Lair) stepsBeaten(power int) (n int) {
	for _, resistance := range l.Leviathan.face().Resistances[l.Beaten:] {
		if power -= resistance; power >= 0 {
			n++
		}
	}
	return n
}

func strike(s *State, t task) {
	fight := &s.border.Fight
	if fight.Foe == noLeviathan {
		return
	}
	lair := s.border.lairOf(fight.Foe)
	beaten := lair.stepsBeaten(fight.Power)
	if fight.Power = 0; beaten == 0 {
		s.gain(t.seat, Pearls, 1, because(forMiss))
	} else if s.beat(t.seat, lair, beaten) {
		*fight = Fight{Kills: fight.Kills + 1}
	}
}

// beat takes health steps and pays for them, and reports a kill (LEV-23 to LEV-25).
func (s *State) beat(seat game.Seat, lair *Lair, n int) (killed bool) {
	p, b, face, tokens := &s.seats[seat], &s.border, lair.Leviathan.face(), 0
	killed = lair.Beaten+n == len(face.Resistances)
	emit(s, LeviathanHurt{Seat: seat, Leviathan: face.ID, Steps: n, Killed: killed})
	for range n {
		tokens += face.Rewards[lair.Beaten]
		lair.Beaten++
		if p.has(altruist) {
			tokens++
		}
		if p.has(taxidermist) {
			s.gain(seat, Pearls, 2, by(taxidermist))
		}
	}
	if killed {
		*lair = Lair{}
		b.Gone++
		b.Kills[seat]++
		if holder := b.Scourge.First(); holder == game.Spectator || holder != seat && b.Kills[seat] >= b.Kills[holder] {
			b.Scourge = game.Only(seat)
			emit(s, ScourgeMoved{Seat: seat})
		}
		if b.count() == 0 {
			s.addLeviathan(seat)
		}
	}
	s.earn(seat, tokens)
	return killed
}

// fightOnMoves asks whoever holds a card, even if they can only stop (LEV-25, LEV-26, LEV-42, ABY-15).
func fightOnMoves(s *State, t task, buf []game.Move) []game.Move {
	p, kills := &s.seats[t.seat], s.border.Fight.Kills
	if p.hand.empty() || s.border.count() == 0 || kills > 1 || kills == 1 && !p.has(intrepid) {
		return buf
	}
	return append(s.attackMoves(t.seat, buf), toStop.asMove())
}

func fightOn(s *State, t task, m move) {
	if m.verb() == toAttack {
		s.attack(t, m)
	} else {
		endFight(s, t)
	}
}

func endFight(s *State, _ task) { s.border.Fight = Fight{} }
