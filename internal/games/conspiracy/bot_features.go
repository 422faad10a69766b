package conspiracy

import "tablee/internal/game"

// pearlGap is the lead in pearls beyond which more makes no difference.
const pearlGap = 5

// pearlRaceInputs has one input for each lead in pearls, as Pearl Master or not.
const pearlRaceInputs = 2 * (2*pearlGap + 1)

func pearlRaceInput(own, rival uint8, master bool) int {
	return oneIf(master)*pearlRaceInputs/2 + pearlGap + min(max(int(own)-int(rival), -pearlGap), pearlGap)
}

// extractor sets the features of one side.
type extractor struct {
	*State
	*featureSet
	*game.SideFeatures
	side Side
	c    *chamber
	deck *[lastLord + 1]uint8
	// colourOdds is the chance of drawing each colour.
	colourOdds *[colourCount]float64
	// stage says how near the end is, and onTurn is 1 for the side that is to recruit.
	stage, onTurn int
	// largest is the size of the coalition.
	largest int
}

func (heuristics) ExtractFeatures(state game.State, into *game.Features) {
	s := state.(*State)
	var fullest Slot
	var coalitions [maxSides]int
	for side := range s.sides {
		c := &s.chambers[side]
		coalitions[side], fullest = c.coalition().len(), max(fullest, c.filled)
		into.AddSide(c.tallyWith(coalitions[side], s.pearlMaster == side, s.opponentAt(side)).total())
	}
	if s.decision == Over {
		return
	}
	deck := s.lordsInDeck()
	var colourOdds [colourCount]float64
	for lord := firstLord; lord <= lastLord; lord++ {
		colourOdds[lord.colour()] += float64(deck[lord]) / float64(s.lordDeck.Len()+1)
	}
	for side := range s.sides {
		p := extractor{
			State: s, featureSet: s.featureSetOf(side), SideFeatures: &into.Sides[side], side: side, c: &s.chambers[side], deck: &deck,
			colourOdds: &colourOdds, largest: coalitions[side],
		}
		p.stage = min(int(fullest+p.c.filled)/6, gameStages-1)
		if side == s.turn {
			p.onTurn = 1
		}
		if s.solo() {
			p.Mark(p.featureSet.opponent, int(s.opponent))
		}
		if p.addStanding(into.Sides) {
			p.addHoldings()
			p.addGroups()
			if p.playerFeatures != nil {
				p.addLocationDeck()
				p.addOpenGroups()
				p.addSwap()
			}
			p.addPiles()
			if s.opponent.card().power == forceOne { // the Military
				p.addReds()
			}
		}
	}
}

func (s *State) featureSetOf(side Side) *featureSet {
	switch {
	case s.solo():
		return [...]*featureSet{human: &soloFeatures, legend: &opponentFeatures}[side]
	case s.sides == 2:
		return &twoPlayerFeatures
	}
	return &manyPlayerFeatures
}

// addStanding compares the side with its rivals, and reports whether it will place any more lords.
func (p *extractor) addStanding(sides []game.SideFeatures) bool {
	var rivalFilled Slot
	var rivalPearls uint8
	var rivalScore float32
	for other := range p.sides {
		if other != p.side {
			rivalFilled, rivalPearls = max(rivalFilled, p.chambers[other].filled), max(rivalPearls, p.chambers[other].pearls)
			rivalScore = max(rivalScore, sides[other].Score)
		}
	}
	p.Mark(p.turnOrder, game.TurnOrderIndex(p.sides, p.side, p.turn))
	p.Put(p.lead, p.stage, float64(p.SideFeatures.Score-rivalScore)/20)
	p.Mark(p.pearlRace, pearlRaceInput(p.c.pearls, rivalPearls, p.pearlMaster == p.side))
	if p.ender != nobody {
		if wait := func(side Side) Side { return (side + p.sides - p.turn) % p.sides }; wait(p.side) >= wait(p.ender) {
			p.Mark(p.lastRound, 0)
			return false
		}
		p.Mark(p.lastRound, 1)
	} else {
		p.Put(freeSlotFeature, 0, float64(p.c.free())/5)
	}
	p.Mark(p.filled, 2*int(p.c.filled)+p.onTurn)
	p.Mark(p.rivalFilled, int(rivalFilled))
	p.MarkIf(p.force.Draw > 0 && p.force.Owner != p.side, p.forced, int(p.force.Draw))
	if p.solo() && p.side == human {
		p.MarkIf(p.State.replay.held, p.featureSet.replay, 0)
		p.Put(p.featureSet.replay, 1, float64(p.State.replay.owed))
	}
	return !p.c.full()
}

func (p *extractor) addHoldings() {
	c, toCome := p.c, 0
	var guilds, inDeck [7]float64
	for colour := range colourCount {
		top := c.topValue(c.byColour[colour])
		guilds[top]++
		for r := silver; r < rankCount; r++ {
			gain := max(0, r.value()-top)
			toCome += gain * int(p.deck[lordOf(colour, r)]+p.piles[colour].counts[r])
			inDeck[top] += float64(gain * int(p.deck[lordOf(colour, r)]))
		}
	}
	for top, n := range guilds {
		p.Put(p.topValues, top, n/2)
		p.Put(p.guilds, 2*(7*p.stage+top), n/2)
		p.Put(p.guilds, 2*(7*p.stage+top)+1, 2*inDeck[top]/float64(p.lordDeck.Len()+1))
	}
	p.Put(p.valuesToCome, p.stage, float64(toCome)/float64(p.lordDeck.Len()+5))
	p.Put(p.pearls, p.stage, float64(c.pearls)/5)
	p.Put(p.spentKeys, 0, float64(c.byRank[silver].len())/3)
	p.Put(p.spentKeys, 1, float64(c.byRank[gold].len())/2)
	for location := range c.faceUp.all() {
		p.Mark(p.locations, int(location))
	}
	open, pairing := c.openKeyRanks(), 0
	if open != 0 && p.anyTwoKeys(p.side) {
		open = 3
	}
	for colour := range colourCount {
		pairing += open&1*int(p.deck[lordOf(colour, silver)]) + open>>1*int(p.deck[lordOf(colour, gold)])
	}
	p.MarkIf(open != 0, p.keys, 3*p.stage+open-1)
	p.Put(p.inDeck, 2*p.stage, 2*float64(pairing)/float64(p.lordDeck.Len()+1))
	best := 0
	for location := range p.display.all() {
		best = max(best, c.worthWithPearls(location))
	}
	p.Put(p.onDisplay, min(open, 1), float64(max(best-3, 0))/3)
}

// openKeyRanks is 1 for an open silver key, 2 for a gold one, 3 for both, and 0 for none.
func (c *chamber) openKeyRanks() int {
	return oneIf(c.openKeys()&c.byRank[silver] != 0) + 2*oneIf(c.openKeys()&c.byRank[gold] != 0)
}

// worthWithPearls is what a location would score now, and a point for every two of its pearls.
func (c *chamber) worthWithPearls(location Location) int {
	return c.worth(location) + location.card().pearls/2
}

// addLocationDeck describes what the locations still to be drawn would score, and how much those held may yet grow.
func (p *extractor) addLocationDeck() {
	const usual = 5
	var sum, beyondUsual, growth int
	for _, location := range p.locationDeck.List() {
		worth := p.c.worthWithPearls(location)
		sum, beyondUsual = sum+worth, beyondUsual+max(worth-usual, 0)
	}
	for location := range p.c.faceUp.all() {
		growth += location.card().perUnit
	}
	first, withKey, count := locationDeckInputs*p.stage, min(p.c.openKeys().len(), 1), float64(p.locationDeck.Len()+1)
	p.Put(p.unseenLocations, first+withKey, float64(sum)/count/2-2)
	p.Put(p.unseenLocations, first+2+withKey, 2*float64(beyondUsual)/count)
	p.Put(p.unseenLocations, first+4, float64(growth*p.c.free())/10)
}

// addReds describes the lords that score for the Military, and bind the player's next turn.
func (p *extractor) addReds() {
	p.Put(p.reds, 3*p.stage, 5*p.colourOdds[Red])
	p.Put(p.reds, 3*p.stage+1, float64(p.c.byColour[Red].len())/2)
	p.Put(p.reds, 3*p.stage+2, float64(p.piles[Red].size))
	p.Mark(p.redGroup, p.c.groupJoinedBy(Red))
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
