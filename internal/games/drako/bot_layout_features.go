package drako

import (
	"slices"

	"tablee/internal/game"
)

const (
	// gainSteps splits a card's gain into ranges of a point and a half, and spareSteps counts spare cells from 0.
	gainSteps, spareSteps = 8, 4
	portalInputs          = 4
)

// layoutFeatures describe a kingdom's free cells more closely.
type layoutFeatures struct {
	sparePairs, bestOnCell, bestOfKind, nextOfKind, sharedSpare *game.Feature
	wait, waitOffer, portalLinks, replaceable                   *game.Feature
}

func layoutFeaturesFor(prefix string) layoutFeatures {
	feature := func(name string, size int) *game.Feature { return evalSpec.AddFeature(prefix+name, size, 0) }
	return layoutFeatures{
		sparePairs:  feature("pairs of cells: spare, face down, and spare through portals", 3*stages),
		bestOnCell:  feature("cell face down, by its best card and its spare cells, early or late", 8*spareSteps*2),
		bestOfKind:  feature("odds of each kind, by its gain on its best cell", kinds*gainSteps),
		nextOfKind:  feature("points expected of each kind on its second best cell", kinds*stages),
		sharedSpare: feature("spare cells that pieces of two kinds both see", kinds*kinds),
		wait:        feature("cards face down, by the turns to wait", maxPlayers*(maxFaceDown+1)),
		waitOffer:   feature("points for the discard, by the turns to wait, early or late", maxPlayers*2),
		portalLinks: feature("points that a portal would link: drawn, on offer, face down, on any cell", portalInputs*stages),
		replaceable: feature("card face up that can be replaced, by its points", pointSteps*stages),
	}
}

func (p *extractor) addLayout(seat game.Seat) {
	p.addSpareCells()
	p.addSharedSpareCells()
	p.addPortals()
	v := p.table
	for kind := firstCard; kind <= Dragon; kind++ {
		odds := float64(p.odds.deck[kind] + p.odds.discard[kind])
		p.Put(p.bestOfKind, int(kind)*gainSteps+min(int(v.best[kind])*2/3, gainSteps-1), 4*odds)
		p.Put(p.nextOfKind, int(kind)*stages+p.stage, 2*odds*float64(v.second[kind]))
	}
	wait := int((seat - p.s.turn + p.s.players) % p.s.players)
	p.Mark(p.wait, wait*(maxFaceDown+1)+p.k.faceDown().len())
	if top := p.s.discard.Top(); top <= Dragon {
		p.Put(p.waitOffer, wait*2+p.stage/2, float64(v.best[top])/4)
	}
}

// addSpareCells describes the cells on which cards that are still to come could score together.
func (p *extractor) addSpareCells() {
	k, v := p.k, p.table
	var touching, faceDown, seen int
	for cell := range v.spare.all() {
		beside, inSight := cell.bit().neighbours(), (Cells(v.sees[cell]) & v.spare).len()
		touching, seen = touching+(beside&v.spare).len(), seen+inSight
		if !k.faceUp.has(cell) {
			faceDown += (beside & k.faceDown()).len()
			best := min(int(slices.Max(v.gain[cell][:])), 7)
			p.Put(p.bestOnCell, (best*spareSteps+min(inSight, spareSteps-1))*2+p.stage/2, 0.5)
		}
	}
	for i, pairs := range [...]int{touching, faceDown, seen - touching} {
		p.Put(p.sparePairs, i*stages+p.stage, float64(pairs)/10)
	}
	var held [pointSteps]float64
	for cell := range (k.faceUp &^ k.locked &^ k.covered).all() {
		held[pointStepOf(v.held(k, cell))]++
	}
	for step, count := range held {
		p.Put(p.replaceable, step*stages+p.stage, count/3)
	}
}

// addSharedSpareCells describes the cells on which one card would see two kinds. They count for more while there is time to fill them.
func (p *extractor) addSharedSpareCells() {
	k, v := p.k, p.table
	for first := firstCard; first < Dragon; first++ {
		var seen Cells
		for piece := range k.of[first].all() {
			seen |= Cells(v.sees[piece.cell()]) & v.spare
		}
		for second := first + 1; second <= Dragon && seen != 0; second++ {
			shared := 0
			for piece := range k.of[second].all() {
				shared += (Cells(v.sees[piece.cell()]) & seen).len()
			}
			p.Put(p.sharedSpare, int(first)*kinds+int(second), float64(shared*(p.stage+1))/8)
		}
	}
}

// addPortals describes the links that a new portal would make between other cards.
func (p *extractor) addPortals() {
	k, v := p.k, p.table
	var best, faceDown, anywhere float32
	for cell := range (^(k.locked | k.covered)).all() {
		gain := float32(v.portalGain[cell] - v.held(k, cell))
		best, anywhere = max(best, gain), anywhere+max(gain, 0)
		if !k.faceUp.has(cell) {
			faceDown += gain
		}
	}
	var offered float32
	if p.s.discard.Top() == Portal && p.onTurn == 1 {
		offered = best / 3
	}
	drawn := 2 * (p.odds.deck[Portal] + p.odds.discard[Portal]) * best
	for i, value := range [portalInputs]float32{drawn, offered, 2 * p.odds.faceDown[Portal] * faceDown, anywhere / 10} {
		p.Put(p.portalLinks, i*stages+p.stage, float64(value))
	}
}
