package drako

// addNextCards describes what a draw or the discard may bring.
func (p *extractor) addNextCards() {
	k, best, second := p.k, &p.table.best, &p.table.second
	drawn, again := mean(&p.odds.deck, best), mean(&p.odds.deck, second)
	var luckiest float32
	for kind := firstCard; kind <= Dragon; kind++ {
		p.Put(p.drawKind, 2*int(kind)+p.onTurn, 2*float64(p.odds.deck[kind]*float32(best[kind])))
		if p.odds.deck[kind] > 0 && float32(best[kind]) > luckiest {
			luckiest = float32(best[kind])
		}
	}
	p.Put(p.drawPoints, 2*p.stage, float64(drawn)/3)
	p.Put(p.drawPoints, 2*p.stage+1, float64(luckiest)/10)
	p.Put(p.second, p.stage, float64(again)/3)
	p.Put(p.penalty, p.stage, float64(p.table.penalty)/4)
	p.Put(p.spareCards, p.stage, float64((p.table.spare&k.faceUp).len())/3)
	var offered int8
	switch top := p.s.discard.Top(); {
	case top.isMixed() && k.mixed.len() < maxMixed:
		offered = max(best[top.face().halves[0]], best[top.face().halves[1]])
	case top <= Dragon:
		offered = best[top]
	case top == Spider:
		p.MarkIf(k.covered != 0 && p.onTurn == 1, p.spiders, 3)
	}
	p.Put(p.discardPoints, 2*p.stage+p.onTurn, max(float64(offered)-0.8*float64(drawn), 0)/4)
	p.Mark(p.offer, (min(int(offered), maxOffer)*2+p.onTurn)*2+p.stage/2)
	p.Mark(p.discardKind, (int(p.s.discard.Top())*2+p.onTurn)*2+p.stage/2)
}

// addPromise is like addNextCards, with the room that a card would have to score more.
func (p *extractor) addPromise() {
	v, first := p.table, (2*p.stage+p.onTurn)*promiseInputs
	drawn, replacing := mean(&p.odds.deck, &v.promise), mean(&p.odds.deck, &v.replacingPromise)
	var beyondLarge float32
	for kind, odds := range p.odds.deck {
		beyondLarge += odds * max(v.promise[kind]-largePromise, 0)
	}
	p.Put(p.promise, first, float64(drawn)/3)
	p.Put(p.promise, first+1, float64(replacing)/3)
	p.Put(p.promise, first+2, float64(beyondLarge))
	if top := p.s.discard.Top(); top <= Dragon {
		p.Put(p.promise, first+3, float64(max(v.promise[top]-drawn, 0))/3)
		p.Put(p.promise, first+4, float64(max(v.replacingPromise[top]-replacing, 0))/3)
	}
}

// addLaterCards describes the cards beyond this deck: those of the discard, which will make the next one, and those face down.
func (p *extractor) addLaterCards() {
	v, left := p.table, min(p.s.deck.Len(), longDeck)
	p.Mark(p.deckSize, 2*left+p.onTurn)
	for i, odds := range [...]*kindOdds{&p.odds.discard, &p.odds.faceDown} {
		first := ((2*p.stage+left/4)*2 + i) * 2
		p.Put(p.later, first, float64(mean(odds, &v.best))/3)
		p.Put(p.later, first+1, float64(mean(odds, &v.promise))/3)
	}
	for kind := firstCard; kind <= Dragon; kind++ {
		for i, odds := range [...]float32{p.odds.deck[kind], p.odds.discard[kind], p.odds.faceDown[kind]} {
			p.Put(p.promiseKind, (3*int(kind)+i)*2+p.stage/2, 2*float64(odds*v.promise[kind]))
		}
	}
}
