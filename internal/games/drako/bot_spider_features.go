package drako

import "math"

const spiderCostSteps, spiderOddsInputs = 8, 3

// costOfSpider is the points that the kingdom's spider hides, or else the fewest that a first one would.
func (p *extractor) costOfSpider() int8 {
	const mixedTerrainPoints, pointsWithNoTribe = 3, 2 // the table has no figure for these
	k, gain := p.k, &p.table.gain
	if k.covered != 0 {
		if cell := k.covered.first(); k.cards[cell] <= Dragon {
			return gain[cell][k.cards[cell]]
		}
		return mixedTerrainPoints
	}
	least := int8(math.MaxInt8)
	for tribe := Human; tribe <= Goblin; tribe++ {
		for cell := range Cells(k.of[tribe]).all() {
			least = min(least, gain[cell][tribe])
		}
	}
	if least == math.MaxInt8 {
		return pointsWithNoTribe
	}
	return least
}

// addSpiders describes the next spider, which would cover a card or free the one that is covered.
func (p *extractor) addSpiders() {
	covered, cost := p.k.covered.len(), p.costOfSpider()
	if p.Mark(p.spiders, covered); covered > 0 && p.k.cards[p.k.covered.first()] <= Dragon {
		p.Put(p.spiders, 2, float64(cost)/4)
	}
	step := min(max(int(cost)+2, 0)*2/3, spiderCostSteps-1) // ranges of a point and a half, from -2
	p.Mark(p.spiderCost, (covered*spiderCostSteps+step)*stages+p.stage)
	first := ((covered*2+p.onTurn)*stages + p.stage) * spiderOddsInputs
	p.Put(p.spiderOdds, first, 8*float64(p.odds.spider))
	p.Put(p.spiderOdds, first+1, 2*float64(p.odds.spider)*float64(cost))
	if p.s.discard.Top() == Spider {
		p.Put(p.spiderOdds, first+2, float64(cost)/3)
	}
}
