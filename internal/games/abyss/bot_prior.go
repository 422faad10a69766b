package abyss

import "tablee/internal/game"

// What the bots assume, in points.
const (
	valueWorth    = 0.45 // of each point of value in hand
	cardWorth     = 0.35 // of each card, for its race
	pearlWorth    = 0.75
	keyWorth      = 3.4
	tokenWorth    = 2.6
	powerWorth    = 1.0 // of a lasting power
	pairWorth     = 5.0 // of a free outcast, since a second one takes a location
	exploreWorth  = 2.6
	drawnWorth    = 8.5 // of one unknown location
	fullHandValue = 22  // the value beyond which a hand is worth half
)

func allyWorth(ally Ally) float64 { return valueWorth*float64(ally.value()) + cardWorth }

func handWorth(hand *Allies) float64 {
	worth := hand.worth()
	return valueWorth*float64(worth+min(worth, fullHandValue))/2 + cardWorth*float64(hand.races().len()+hand.len())/2
}

func (s *State) federationGain(seat game.Seat, ally Ally) float64 {
	return float64(max(ally.value()-s.seats[seat].federated.highest(ally.race()).value(), 0))
}

func (f *cardFace) isAmbassador() bool { return f.required == noRace && f.races == fiveRaces.len() }

func (s *State) cardEstimate(card Card) float64 {
	face := s.face(card)
	worth := float64(face.points) + keyWorth*float64(face.keys)
	switch {
	case face.isAmbassador():
		return worth + drawnWorth
	case !card.isLord():
		return worth + pairWorth
	case face.timing != Never:
		return worth + powerWorth
	}
	return worth
}

// Prior implements [game.Searchable].
func (s *State) Prior(seat game.Seat, played game.Move) float64 {
	return s.priorOf(s.agenda.top(), &s.seats[seat], move(played))
}

func (s *State) priorOf(t task, p *player, m move) float64 {
	switch m.verb() {
	case toExplore:
		return exploreWorth
	case toCouncil, toStack, toReserveStack:
		return handWorth(&s.council[m.race()])
	case toRecruit:
		return s.cardEstimate(m.card()) - valueWorth*float64(s.requirementFor(t.seat, m.card()).total)
	case toPay, toDone:
		return s.paymentPrior(t, m)
	case toBuy:
		return allyWorth(s.revealed()) - 1.5*pearlWorth*float64(s.price())
	case toTake:
		return allyWorth(s.revealed())
	case toContinue, toFlee, toIgnore:
		return exploreWorth - 0.3*float64(s.explored())
	case toFight:
		return 1 + float64(s.threat)
	case toReward:
		reward := rewards[m.number()]
		return pearlWorth*float64(reward.Pearls) + tokenWorth*float64(reward.Tokens)
	case toFederate:
		return s.federationGain(t.seat, m.ally())
	case toKeep:
		return allyWorth(m.ally())
	case toDiscard:
		return -allyWorth(m.ally())
	case toControl, toReconquer, toGiveUp:
		return s.locationPrior(t, m)
	case toDraw:
		return drawnWorth + 0.7*float64(m.number()-1)
	case toChoose:
		if p.free.has(m.card()) {
			return 6 - s.cardEstimate(m.card())
		}
		return s.cardEstimate(m.card()) - corruptorPrice*pearlWorth
	case toAttack:
		return 2*tokenWorth*float64(s.border.lairOf(m.leviathan()).odds(m.attacker()))/36 - allyWorth(m.attacker())
	case toBoost:
		return tokenWorth*float64(s.stepsWithBoost(m.number())) - pearlWorth*float64(m.number())
	case toSearch:
		return 3 - 0.25*float64(s.loot.on[t.place].points())
	case toLeviathanTokens:
		return -0.3 * float64(m.number())
	case toReveal, toNebulis, toSpendKey:
		return 1
	case toPlot, toPayPearl:
		return -pearlWorth
	}
	return 0
}

func (s *State) stepsWithBoost(pearls int) int {
	if fight := s.border.Fight; fight.Foe != noLeviathan {
		return s.border.lairOf(fight.Foe).stepsBeaten(fight.Power + pearls)
	}
	return 0
}

// paymentPrior favours the races still missing, then cards that fit what is left to pay.
func (s *State) paymentPrior(t task, m move) float64 {
	needed := s.requirementFor(t.seat, t.card)
	left := needed.shortfall(&s.picked)
	if m.verb() == toDone {
		return 4 - 2*float64(left)
	}
	ally := m.ally()
	prior := float64(min(ally.value(), left)-max(ally.value()-left, 0))/2 - float64(ally.face().nebulis)
	if s.picked.races().len() < needed.races && ally.race().bit()&^s.picked.races() != 0 {
		prior += 3
	}
	return prior
}

func (s *State) locationPrior(t task, m move) float64 {
	h := s.holdingsOf(t.seat)
	worth := float64(h.worth(m.location()))
	switch {
	case m.verb() == toGiveUp:
		return drawnWorth - worth
	case onTaking[m.location()] != noStep:
		return drawnWorth + 2
	}
	return worth
}
