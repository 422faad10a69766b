package abyss

import (
	"math"
	"slices"

	"tablee/internal/game"
)

// mostTries bounds the search for one payment, which a large hand would make endless.
const mostTries = 3000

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

func (s *State) planPayment(buf []game.Plan, plan game.Plan, seat game.Seat, card Card) []game.Plan {
	search := paymentSearch{s: s, seat: seat, terms: s.termsFor(seat, card), purse: s.purse(seat), bestCost: math.Inf(1)}
	rest := s.seats[seat].hand.without(s.picked)
	cards := game.ListOf(rest.all())
	slices.SortStableFunc(cards, func(a, b Ally) int { return b.value() - a.value() })
	search.try(s.picked, rest, cards)
	added := search.best.without(s.picked)
	if added.empty() || added.len() > game.MaxPlan-2 {
		return buf
	}
	for ally := range added.all() {
		plan = plan.Then(moveOf(toPay, ally))
	}
	return append(buf, plan.Then(toDone.alone()))
}

// paymentSearch looks for the payment that gives up least, and federates best.
type paymentSearch struct {
	s        *State
	seat     game.Seat
	terms    terms
	purse    int
	tries    int
	best     Allies
	bestCost float64
}

// try extends a selection with some of the cards, which rest holds too.
func (p *paymentSearch) try(picked, rest Allies, cards []Ally) {
	if p.terms.metBy(&picked, p.purse) {
		if cost := p.s.paymentCost(p.seat, p.terms, picked); cost < p.bestCost {
			p.best, p.bestCost = picked, cost
		}
		if p.terms.shortfall(&picked) == 0 {
			return
		}
	}
	for i, ally := range cards {
		if i == 0 || ally != cards[i-1] {
			next, reach := picked, rest
			next.add(ally)
			reach.addAll(picked)
			if means := meansOf(&reach, p.purse); p.tries < mostTries && means.complete(p.terms, next.races()) {
				p.tries++
				p.try(next, rest.without(justOne(ally)), cards[i+1:])
			}
		}
		rest.remove(ally)
	}
}

// paymentCost is what a payment gives up, less what it federates, in the bots' points.
func (s *State) paymentCost(seat game.Seat, t terms, paid Allies) float64 {
	gain := 0.0
	for ally := range s.federable(seat, paid).all() {
		gain = max(gain, s.federationGain(seat, ally))
	}
	return valueWorth*float64(paid.worth()) + cardWorth*float64(paid.len()) + pearlWorth*float64(t.shortfall(&paid)) + float64(nebulisOf(paid)) - gain
}
