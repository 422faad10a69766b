package drako

import (
	"slices"

	"tablee/internal/game"
)

// play is a state with the log and finality of the move being applied.
type play struct {
	*State
	log      *game.Log
	finality game.Finality
}

// Apply implements [game.Rules].
func (s *State) Apply(seat game.Seat, played game.Move, log *game.Log) game.Finality {
	p, m := play{State: s, log: log}, move(played)
	switch m.verb() {
	case arrange:
		p.arrange(seat, m.arrangement())
	case draw:
		p.draw()
	case take:
		p.takeDiscard()
		p.place(m.cell(), m.corner())
	case takeSpider:
		p.takeDiscard()
		p.receiveSpider()
	case place:
		p.place(m.cell(), m.corner())
	case explore:
		p.explore(m.cell())
	case orient:
		p.orient(m.corner())
	case claim:
		p.claim(m.legend())
	case noClaim:
		p.endTurn()
	case offer, noOffer:
		p.answer(m.verb() == offer)
	case cover:
		p.cover(m.cell())
	case accept:
		p.discardSpiders(m.seat())
	case discardSpider:
		p.discardHand()
		p.endTurn()
	}
	return p.finality
}

func (k *kingdom) arrange(cards [4]Laid) {
	k.toArrange = [4]Card{}
	for i, laid := range cards {
		k.lay(startingCells[i], laid.Card, laid.Corner)
	}
}

// arrange lays a starting square; the last one laid starts the game (DRA-13 to DRA-15, DRA-80).
func (p *play) arrange(seat game.Seat, cards [4]Laid) {
	p.finality = game.Binding
	p.kingdoms[seat].arrange(cards)
	game.Emit(p.log, Arranged{Seat: seat, Cards: cards})
	if p.ToAct() != 0 {
		return
	}
	p.finality = game.Revealing
	p.discard.Push(p.deck.Pop())
	game.Emit(p.log, DiscardStarted{Card: p.discard.Top()})
	if spiders := p.copies(Spider); spiders > 0 {
		for range spiders {
			p.deck.Push(Spider)
		}
		p.deck.Shuffle(&p.rng)
		game.Emit(p.log, SpidersAdded{Count: spiders})
	}
	p.beginTurn(0)
}

func (p *play) beginTurn(seat game.Seat) {
	p.turn, p.asked, p.decision = seat, seat, TurnStart
	p.turnNumber++
	game.Emit(p.log, TurnBegan{Seat: seat, Number: p.turnNumber})
}

// draw turns up the top of the deck (DRA-20).
func (p *play) draw() {
	p.finality = game.Revealing
	p.hand, p.decision = p.deck.Pop(), Drawn
	game.Emit(p.log, CardDrawn{Seat: p.turn, Card: p.hand})
	p.refillDeck()
	if p.hand == Spider {
		p.receiveSpider()
	}
}

// refillDeck makes the discard the new deck the moment the last card is drawn (DRA-24).
func (p *play) refillDeck() {
	if p.deck.Len() == 0 {
		p.deck, p.discard, p.reshuffled = p.discard, p.deck, true
		p.deck.Shuffle(&p.rng)
		game.Emit(p.log, Reshuffled{Count: p.deck.Len()})
	}
}

func (p *play) takeDiscard() {
	p.hand = p.discard.Pop()
	game.Emit(p.log, CardTaken{Seat: p.turn, Card: p.hand})
}

func (p *play) discardHand() {
	game.Emit(p.log, CardDiscarded{Seat: p.turn, Card: p.hand})
	p.discard.Push(p.hand)
	p.hand = noCard
}

// place lays the card in hand, and discards the one that was there (DRA-21).
func (p *play) place(cell Cell, corner Corner) {
	k := p.active()
	hidden := k.faceDown().has(cell)
	if hidden {
		p.finality, p.advanced = game.Revealing, true
	}
	p.discard.Push(k.cards[cell])
	game.Emit(p.log, CardPlaced{Seat: p.turn, Cell: cell, Card: p.hand, Corner: corner, Replaced: k.cards[cell], WasFaceDown: hidden})
	k.lay(cell, p.hand, corner)
	p.hand = noCard
	p.afterAction()
}

func (p *play) explore(cell Cell) {
	p.discardHand()
	p.advanced = true
	p.turnUp(p.turn, cell)
	p.afterAction()
}

// turnUp turns a card face up where it lies. A third mixed terrain gives way to
// the first card of the deck that is neither one nor a spider (DRA-76).
func (p *play) turnUp(seat game.Seat, cell Cell) {
	p.finality = game.Revealing
	k := &p.kingdoms[seat]
	card := k.cards[cell]
	game.Emit(p.log, TurnedUp{Seat: seat, Cell: cell, Card: card})
	for k.mixed.len() >= maxMixed && (card.isMixed() || card == Spider) {
		p.discard.Push(card)
		replaced := card
		card = p.deck.Pop()
		game.Emit(p.log, CardReplaced{Seat: seat, Cell: cell, Card: card, Replaced: replaced})
		p.refillDeck()
	}
	k.lay(cell, card, noCorner)
}

// orient turns the first mixed terrain that waits for its corner (DRA-73, DRA-78).
func (p *play) orient(corner Corner) {
	k := &p.kingdoms[p.asked]
	cell := k.unoriented().first()
	k.lay(cell, k.cards[cell], corner)
	game.Emit(p.log, Oriented{Seat: p.asked, Cell: cell, Card: k.cards[cell], Corner: corner})
	if p.closing {
		p.turnUpTheRest()
	} else {
		p.afterAction()
	}
}

// afterAction is what follows placing or exploring (DRA-23, DRA-41, DRA-60).
func (p *play) afterAction() {
	switch k := p.active(); {
	case k.unoriented() != 0:
		p.decision = Orient
	case k.faceDown() == 0:
		p.idleTurns = 0 // DRA-63
		p.close(false)
	case p.claimable() != 0:
		p.decision = Claim
	default:
		p.endTurn()
	}
}

// claim takes a legend from the river, whose gap the legend deck fills (DRA-43).
func (p *play) claim(legend Legend) {
	p.claimed = true
	p.active().legends |= legend.bit()
	replacement := p.legendDeck.Top()
	if replacement == noLegend {
		p.river.Remove(legend)
	} else {
		p.finality = game.Revealing
		p.river.List()[slices.Index(p.river.List(), legend)] = p.legendDeck.Pop()
	}
	game.Emit(p.log, LegendClaimed{Seat: p.turn, Legend: legend, Replacement: replacement})
	if p.decision == Claim {
		p.endTurn()
	}
}

// endTurn passes the turn, unless too many in a row have been idle (DRA-63).
func (p *play) endTurn() {
	if p.idleTurns++; p.advanced {
		p.idleTurns = 0
	}
	p.claimed, p.advanced, p.offers = false, false, 0
	if p.idleTurns >= p.idleLimit() {
		p.close(true)
	} else {
		p.beginTurn(p.after(p.turn))
	}
}

func (p *play) close(stalled bool) {
	p.closing, p.asked = true, p.after(p.turn)
	game.Emit(p.log, ClosingBegan{Seat: p.turn, Stalled: stalled})
	p.turnUpTheRest()
}

// turnUpTheRest goes round the kingdoms, ending with the last active player's,
// and stops wherever a mixed terrain needs its corner (DRA-61, DRA-78).
func (p *play) turnUpTheRest() {
	for ; ; p.asked = p.after(p.asked) {
		k := &p.kingdoms[p.asked]
		for cell := range k.faceDown().all() {
			p.turnUp(p.asked, cell)
		}
		if k.unoriented() != 0 {
			p.decision = Orient
			return
		}
		if p.asked == p.turn {
			p.decision, p.finality = Over, game.Revealing
			game.Emit(p.log, GameEnded{})
			return
		}
	}
}
