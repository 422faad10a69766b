package abyss

import (
	"math"
	"strings"

	"tablee/internal/game"
)

// Detail is what a board needs to show a move or a plan, beyond the words of its name.
type Detail struct {
	Verb    Verb     `json:"verb" doc:"Of the first move."`
	Objects []string `json:"objects" doc:"The words that follow that verb."`
	Payment *Payment `json:"payment,omitempty" doc:"For whatever ends in done."`
	Price   int      `json:"price,omitempty" doc:"In pearls."`
	Loss    int      `json:"loss,omitempty" doc:"What a reconquered tile was worth to its owner."`
	Odds    int      `json:"odds,omitempty" doc:"The chance in 36 that an attack beats a step, before any pearl."`
	Steps   int      `json:"steps,omitempty" doc:"The health steps that a boost would beat."`
}

// Payment is a whole payment for a card.
type Payment struct {
	Allies    Allies `json:"allies"`
	Shortfall int    `json:"shortfall"`
	Federates Allies `json:"federates" doc:"The cards of which one will be federated."`
	Nebulis   int    `json:"nebulis" doc:"What its krakens bring."`
}

// Describe implements [game.Notation]. It works out points on a copy, by moving
// only what is already face up.
func (s *State) Describe(seat game.Seat, moves []game.Move) game.Description {
	t, m, next := s.agenda.top(), move(moves[0]), *s
	detail, p := Detail{Verb: m.verb(), Objects: strings.Fields(s.Name(moves[0]))[1:]}, &next.seats[seat]
	switch m.verb() {
	case toRecruit:
		t.card = m.card()
		next.previewRecruit(seat, t.card)
	case toBuy:
		detail.Price = s.price()
	case toFederate:
		p.federated.add(m.ally())
	case toChoose:
		if p.free.has(m.card()) {
			p.owned.remove(m.card())
		} else if t.step == Corruptor || t.step == TraitorTake {
			p.owned.add(m.card())
		}
	case toReconquer:
		victim := s.controller(m.location())
		h := s.holdingsOf(victim)
		detail.Loss = h.worth(m.location())
		next.removeLocation(victim, m.location())
		next.spendOutcasts(seat, m.location())
		p.locations |= m.location().bit()
	case toControl:
		p.locations = p.locations&^t.place.bit() | m.location().bit()
	case toAttack:
		detail.Odds = s.border.lairOf(m.leviathan()).odds(m.attacker())
	case toBoost:
		detail.Steps = s.stepsWithBoost(m.number())
	}
	if move(moves[len(moves)-1]).verb() == toDone {
		detail.Payment = s.payment(seat, t.card, moves)
		next.previewRecruit(seat, t.card)
		next.federateBest(seat, detail.Payment.Federates)
		p.goods[Nebulis] += detail.Payment.Nebulis
	}
	return game.Description{Points: next.shownScore(seat) - s.shownScore(seat), Detail: detail}
}

// previewRecruit gives a seat the card that it recruits. An outcast keeps its bonus only until it has a partner (DEP-30, DEP-51).
func (s *State) previewRecruit(seat game.Seat, card Card) {
	if p := &s.seats[seat]; !p.owned.has(card) {
		p.owned.add(card)
		if p.free.add(card); s.mustReconquer(seat) {
			p.free = p.free.onlyLords()
		}
	}
}

func (s *State) payment(seat game.Seat, card Card, moves []game.Move) *Payment {
	paid := s.picked
	for _, m := range moves {
		if move(m).verb() == toPay {
			paid.add(move(m).ally())
		}
	}
	return &Payment{
		Allies: paid, Shortfall: s.requirementFor(seat, card).shortfall(&paid),
		Federates: s.federable(seat, paid), Nebulis: nebulisOf(paid),
	}
}

func (s *State) federateBest(seat game.Seat, candidates Allies) {
	federated := &s.seats[seat].federated
	before, best, bestScore := *federated, *federated, math.MinInt
	for ally := range candidates.all() {
		federated.add(ally)
		if score := s.shownScore(seat); score > bestScore {
			best, bestScore = *federated, score
		}
		*federated = before
	}
	*federated = best
}

// odds counts the rolls of two dice, out of 36, with which an ally beats a step.
func (l Lair) odds(ally Ally) int {
	misses := min(max(l.Leviathan.face().Resistances[l.Beaten]-ally.value()-1, 0), 6)
	if ally.face().bonus == "dice" {
		return 36 - misses*misses
	}
	return 36 - 6*misses
}
