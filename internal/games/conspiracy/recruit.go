package conspiracy

import (
	"slices"

	"tablee/internal/game"
)

// drawLords turns lords up, one of which is to be kept (CON-11).
func (p *play) drawLords(count int) {
	p.finality = game.Revealing
	for range count {
		p.drawnLords.Push(p.topLord(revealToDraw))
	}
	drawn := p.drawnLords.List()
	game.Emit(p.log, LordsDrawn{Side: p.turn, Lords: drawn})
	if slices.ContainsFunc(drawn, func(lord Lord) bool { return lord != drawn[0] }) {
		p.decision = KeepLord
	} else {
		p.keepLord(drawn[0])
	}
}

// keepLord sends the other lords to their piles before placing this one (CON-11).
func (p *play) keepLord(kept Lord) {
	p.drawnLords.Remove(kept)
	if p.drawnLords.Len() > 0 {
		game.Emit(p.log, LordsRejected{Side: p.turn, Lords: p.drawnLords.List()})
	}
	for p.drawnLords.Len() > 0 {
		p.discard(p.drawnLords.Pop())
	}
	p.place(kept)
}

func (s *State) discard(lord Lord) { s.piles[lord.colour()].add(lord) }

// takePile sets a whole pile aside, to be placed lord by lord (CON-12).
func (p *play) takePile(colour Colour) {
	p.waiting, p.piles[colour] = p.piles[colour], Pile{}
	game.Emit(p.log, PileTaken{Side: p.turn, Colour: colour, Lords: p.waiting})
}

func (p *play) placeWaiting(lord Lord) {
	p.waiting.remove(lord)
	p.place(lord)
}

// returnOverflow puts back the lords that a full chamber has no room for (CON-13).
func (p *play) returnOverflow() {
	if p.waiting.size == 0 {
		return
	}
	game.Emit(p.log, LordsReturned{Side: p.turn, Lords: p.waiting})
	for lord := range p.waiting.all() {
		p.discard(lord)
	}
	p.waiting = Pile{}
}

// place puts a lord in the lowest free slot and resolves it (CON-14).
func (p *play) place(lord Lord) {
	c := p.active()
	c.add(lord)
	game.Emit(p.log, LordPlaced{Side: p.turn, Lord: lord, Slot: c.filled})
	if c.full() && p.ender == nobody { // CON-30
		p.ender = p.turn
		game.Emit(p.log, LastRoundBegan{Side: p.turn})
	}
	if p.mayEarnReplay() && c.placedNewZone() {
		p.earnReplay()
	}
	p.imposeMilitaryForce(lord)

	switch lord.rank() {
	case zero: // CON-16, CON-51
		if !p.legendOnTurn() && c.swappable().len() >= 2 {
			p.decision = Swap
		}
	case silver, gold:
		p.useKeys()
	case three, four:
		p.gainedPearls(lord.card().pearls)
	case six: // CON-17
		if p.lordDeck.Len() > 0 {
			p.turnUpLord(revealBySix)
		}
	}
}

func (p *play) swap(a, b Slot) {
	c := p.active()
	game.Emit(p.log, LordsSwapped{Side: p.turn, First: c.lords[a], FirstSlot: a, Second: c.lords[b], SecondSlot: b})
	c.swap(a, b)
	if p.mayEarnReplay() && c.swappedNewZone(a, b) {
		p.earnReplay()
	}
}

// turnUpLord moves the top lord of the deck to its pile.
func (p *play) turnUpLord(reason Reveal) Lord {
	p.finality = game.Revealing
	lord := p.topLord(reason)
	p.discard(lord)
	game.Emit(p.log, LordTurnedUp{Side: p.turn, Lord: lord, BySix: reason == revealBySix})
	return lord
}

// gainedPearls settles the Pearl Master token after a gain (CON-18).
func (p *play) gainedPearls(gain int) {
	if gain == 0 {
		return
	}
	total := p.active().pearls
	game.Emit(p.log, PearlsGained{Side: p.turn, Gain: gain, Total: int(total)})
	if p.pearlMaster != p.turn && total >= p.masterPearls() {
		p.pearlMaster = p.turn
		game.Emit(p.log, PearlMasterTaken{Side: p.turn})
	}
}

// masterPearls is the total to equal for the Pearl Master token.
func (s *State) masterPearls() uint8 {
	if s.pearlMaster == nobody {
		return 0
	}
	return s.chambers[s.pearlMaster].pearls
}
