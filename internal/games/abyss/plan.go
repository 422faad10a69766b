package abyss

import (
	"slices"

	"tablee/internal/game"
)

// maxTries bounds the search for one payment, which a large hand would make endless.
const maxTries = 3000

// costTolerance is how many points more than the cheapest payment another may cost, and still be kept.
const costTolerance = 1.0

// Plans implements [game.Rules]: a good whole payment for each card that the seat can afford.
func (s *State) Plans(seat game.Seat, buf []game.Plan) []game.Plan {
	switch t := s.agenda.top(); {
	case t.seat != seat:
	case t.step == Pay:
		return s.planPayment(buf, game.Plan{}, seat, t.card)
	case t.step == Turn:
		for _, m := range s.recruitMoves(seat, nil) {
			buf = s.planPayment(buf, game.Plan{}.Then(m), seat, move(m).card())
		}
	}
	return buf
}

func (s *State) planPayment(buf []game.Plan, opening game.Plan, seat game.Seat, card Card) []game.Plan {
	cheapest := s.cheapestPayments(seat, card)[0]
	if plan, fits := s.withPayment(opening, cheapest); fits && cheapest.allies != s.picked {
		return append(buf, plan)
	}
	return buf
}

// withPayment extends a plan with the rest of a payment, if there is one and it is not too long.
func (s *State) withPayment(plan game.Plan, way costedPayment) (game.Plan, bool) {
	added := way.allies.without(s.picked)
	if !way.found || added.len() > game.MaxPlan-2 {
		return plan, false
	}
	for ally := range added.all() {
		plan = plan.Then(moveOf(toPay, ally))
	}
	return plan.Then(toDone.asMove()), true
}

// costedPayment is a whole payment, with what it gives up.
type costedPayment struct {
	allies Allies
	cost   float64
	found  bool
}

// payments holds the cheapest few that differ in the ally that they federate, cheapest first.
type payments [3]costedPayment

func (s *State) cheapestPayments(seat game.Seat, card Card) payments {
	search := paymentSearch{s: s, seat: seat, needed: s.requirementFor(seat, card), purse: s.purse(seat)}
	rest := s.seats[seat].hand.without(s.picked)
	var scratch [32]Ally
	cards := slices.AppendSeq(scratch[:0], rest.all())
	slices.SortStableFunc(cards, func(a, b Ally) int { return b.value() - a.value() })
	search.try(s.picked, rest, cards)
	return search.best
}

// paymentSearch looks for the payments that give up least, and federate best.
type paymentSearch struct {
	s      *State
	seat   game.Seat
	needed requirement
	purse  int
	tries  int
	best   payments
}

func (p *paymentSearch) consider(allies Allies) {
	way, last := costedPayment{allies, p.s.paymentCost(p.seat, p.needed, allies), true}, len(p.best)-1
	if p.best[last].found && way.cost >= p.best[last].cost {
		return
	}
	federable := p.s.federable(p.seat, allies)
	for i := range last {
		if p.best[i].found && p.s.federable(p.seat, p.best[i].allies) == federable {
			last = i
			break
		}
	}
	for i := last; i >= 0 && (!p.best[i].found || way.cost < p.best[i].cost); i-- {
		if i < last {
			p.best[i+1] = p.best[i]
		}
		p.best[i] = way
	}
}

// try extends a selection with some of the cards, which rest holds too.
func (p *paymentSearch) try(picked, rest Allies, cards []Ally) {
	if p.best[0].found && p.leastCost(picked) > p.best[0].cost+costTolerance {
		return
	}
	if p.needed.metBy(&picked, p.purse) {
		p.consider(picked)
		if p.needed.shortfall(&picked) == 0 {
			return
		}
	}
	for i, ally := range cards {
		if i == 0 || ally != cards[i-1] {
			next, reach := picked, rest
			next.add(ally)
			reach.addAll(picked)
			if funds := resourcesOf(&reach, p.purse); p.tries < maxTries && funds.canComplete(p.needed, next.races()) {
				p.tries++
				p.try(next, rest.without(singleAlly(ally)), cards[i+1:])
			}
		}
		rest.remove(ally)
	}
}

// leastCost is a lower bound for any payment that extends a selection. Cards are added highest first, so none will
// federate better than those already in it.
func (p *paymentSearch) leastCost(picked Allies) float64 {
	const highestValue = 5
	gain := 0
	for ally := range p.s.federable(p.seat, picked).all() {
		gain = max(gain, ally.value())
	}
	if gain == 0 || p.s.picked != (Allies{}) {
		gain = highestValue
	}
	return valueWorth*float64(picked.worth()+p.needed.shortfall(&picked)) + cardWorth*float64(picked.len()) - float64(gain)
}

// paymentCost is what a payment gives up, less what it federates, in the bots' points.
func (s *State) paymentCost(seat game.Seat, t requirement, paid Allies) float64 {
	gain := 0.0
	for ally := range s.federable(seat, paid).all() {
		gain = max(gain, s.federationGain(seat, ally))
	}
	return valueWorth*float64(paid.worth()) + cardWorth*float64(paid.len()) +
		pearlWorth*float64(t.shortfall(&paid)) + float64(nebulisOf(paid)) - gain
}
