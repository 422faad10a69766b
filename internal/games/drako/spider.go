package drako

import "tablee/internal/game"

// receiveSpider deals with a spider just drawn or taken (DRA-81, DRA-85).
func (p *play) receiveSpider() {
	if p.active().covered != 0 {
		p.discardSpiders(p.turn)
	} else {
		p.askNextOffer()
	}
}

// askNextOffer goes on round the opponents who have a spider (DRA-88).
func (p *play) askNextOffer() {
	p.asked, p.decision = p.after(p.asked), Offer
	for p.asked != p.turn && p.kingdoms[p.asked].covered == 0 {
		p.asked = p.after(p.asked)
	}
	if p.asked == p.turn {
		p.decision = SpiderInHand
	}
}

// answer records an offer or its refusal, which is binding (DRA-88).
func (p *play) answer(offers bool) {
	p.finality = game.Binding
	if offers {
		p.offers |= game.Only(p.asked)
	}
	game.Emit(p.log, OfferAnswered{Seat: p.asked, Offers: offers})
	p.askNextOffer()
}

// cover lays the spider in hand on a card, which ends the turn (DRA-81, DRA-90).
func (p *play) cover(cell Cell) {
	k := p.active()
	k.cover(cell)
	p.hand = noCard
	game.Emit(p.log, CardCovered{Seat: p.turn, Cell: cell, Card: k.cards[cell], Refused: p.offers})
	p.endTurn()
}

// discardSpiders discards the spider in hand with that of a kingdom: the player's
// own, or one whose offer they accept (DRA-85, DRA-89).
func (p *play) discardSpiders(owner game.Seat) {
	k := &p.kingdoms[owner]
	cell := k.uncover()
	p.hand = noCard
	p.discard.Push(Spider)
	p.discard.Push(Spider)
	game.Emit(p.log, SpidersShed{Seat: p.turn, Owner: owner, Cell: cell, Card: k.cards[cell]})
	p.endTurn()
}
