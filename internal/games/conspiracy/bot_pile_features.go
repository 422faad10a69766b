package conspiracy

// pileGain is what a pile would add to a side's estimate, and how many of its lords there is room for.
type pileGain struct {
	points float64
	lords  int
}

func (p *extractor) pileGains() (gains [colourCount]pileGain) {
	start := p.preview(p.side)
	before := start.estimateFrom(int(p.SideFeatures.Score))
	for colour := range colourCount {
		pile := &p.piles[colour]
		if pile.size == 0 {
			continue
		}
		k := start
		k.placeBestFirst(pile)
		coalition := p.largest
		if slots := k.byColour[colour]; slots.len() > coalition {
			coalition = max(coalition, slots.largestGroup().len())
		}
		score := k.tallyWith(coalition, k.pearlMaster, k.opponent).total()
		gains[colour] = pileGain{k.estimateFrom(score) - before, int(k.filled - start.filled)}
	}
	return gains
}

// addPiles describes what the piles would bring the side, if it took one now.
func (p *extractor) addPiles() {
	gains := p.pileGains()
	p.addAllPiles(&gains)
	if p.opponentAt(p.side) != noOpponent {
		p.addPreferredPiles(&gains)
	}
	if p.onTurn == 0 || p.forcedDraw() == 0 {
		p.addBestPiles(&gains)
	}
}

func (p *extractor) addBestPiles(gains *[colourCount]pileGain) {
	var best, next float64
	size, finish := 0, -1.0
	for colour, gain := range gains {
		if gain.lords == p.c.free() {
			finish = max(finish, gain.points)
		}
		net := gain.points - slotCost*float64(gain.lords)
		if net > best {
			size = int(p.piles[colour].size)
		}
		best, next = max(best, net), max(next, min(best, net))
	}
	// A pile counts only for what it brings beyond a draw from the deck.
	const floor = 2
	p.Put(p.bestPile, 2*p.stage+p.onTurn, max(best-floor, 0)/4)
	p.Put(p.nextPile, 2*p.stage+p.onTurn, max(next-floor/2, 0)/4)
	p.Mark(p.pileSize, 2*min(size, 5)+p.onTurn)
	if finish >= 0 && p.ender == nobody {
		p.Put(p.finisher, p.onTurn, finish/8)
		p.Mark(p.finisher, 2+p.onTurn)
	}
}

func (p *extractor) addAllPiles(gains *[colourCount]pileGain) {
	const usualPerLord = 3
	var points, lords, piles, beyondUsual, bestPerLord float64
	for _, gain := range gains {
		if size := float64(gain.lords); size > 0 {
			points, lords, piles = points+gain.points, lords+size, piles+1
			beyondUsual, bestPerLord = beyondUsual+max(gain.points-usualPerLord*size, 0), max(bestPerLord, gain.points/size)
		}
	}
	for i, value := range [allPilesInputs]float64{points / 12, lords / 4, piles / 3, beyondUsual / 4, bestPerLord / 5} {
		p.Put(p.allPiles, (2*p.stage+p.onTurn)*allPilesInputs+i, value)
	}
}

// addPreferredPiles describes the pile that a legendary opponent would take now, and the one that it would take without that.
func (p *extractor) addPreferredPiles(gains *[colourCount]pileGain) {
	piles := p.piles
	for choice := range 2 {
		condition, tied := p.preferredPiles(piles[:])
		p.Mark(conditionFeature, 2*int(condition)+choice)
		if condition == noCondition {
			return
		}
		gain := gains[tied.first()]
		p.Put(preferredFeature, 4*p.stage+choice, gain.points/8)
		p.Put(preferredFeature, 4*p.stage+2+choice, float64(gain.lords)/2)
		p.MarkIf(gain.lords == p.c.free(), preferredFillsFeature, choice)
		piles[tied.first()] = Pile{}
	}
}
