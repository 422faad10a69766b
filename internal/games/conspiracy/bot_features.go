package conspiracy

import "tablee/internal/game"

// pearlGap is the lead in pearls beyond which more makes no difference.
const pearlGap = 5

// extractor sets the features of one side.
type extractor struct {
	*State
	*featureSet
	*game.SideFeatures
	side Side
	c    *chamber
	deck *[lastLord + 1]uint8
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
	for side := range s.sides {
		p := extractor{
			State: s, featureSet: &multiplayerFeatures, SideFeatures: &into.Sides[side], side: side, c: &s.chambers[side], deck: &deck,
			largest: coalitions[side],
		}
		p.stage = min(int(fullest+p.c.filled)/6, gameStages-1)
		if side == s.turn {
			p.onTurn = 1
		}
		if s.solo() {
			p.featureSet = [...]*featureSet{human: &soloFeatures, legend: &opponentFeatures}[side]
			p.Mark(p.featureSet.opponent, int(s.opponent))
		}
		if p.addStanding(into.Sides) {
			p.addHoldings()
			p.addGroups()
			p.addPiles()
			if s.opponent.card().power == forceOne { // the Military
				p.addReds()
			}
		}
	}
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
	gap := pearlGap + min(max(int(p.c.pearls)-int(rivalPearls), -pearlGap), pearlGap)
	if p.pearlMaster == p.side {
		gap += 2*pearlGap + 1
	}
	p.Mark(p.pearlRace, gap)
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
	var guilds [7]float64
	for colour := range colourCount {
		top := c.topValue(c.byColour[colour])
		guilds[top]++
		for r := silver; r < rankCount; r++ {
			toCome += max(0, r.value()-top) * int(p.deck[lordOf(colour, r)]+p.piles[colour].counts[r])
		}
	}
	for top, n := range guilds {
		p.Put(p.topValues, top, n/2)
	}
	p.Put(p.valuesToCome, p.stage, float64(toCome)/float64(p.lordDeck.Len()+5))
	p.Put(p.pearls, p.stage, float64(c.pearls)/5)
	p.Put(p.spentKeys, 0, float64(c.byRank[silver].len())/3)
	p.Put(p.spentKeys, 1, float64(c.byRank[gold].len())/2)
	for location := range c.faceUp.all() {
		p.Mark(p.locations, int(location))
	}
	open, pairing := 0, 0
	for i, r := range [...]rank{silver, gold} {
		if c.openKeys()&c.byRank[r] != 0 {
			open |= 1 << i
		}
	}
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
		best = max(best, c.worth(location)+location.card().pearls/2)
	}
	p.Put(p.onDisplay, min(open, 1), float64(max(best-3, 0))/3)
}

// addGroups describes how the coalition may grow.
func (p *extractor) addGroups() {
	c, next := p.c, p.c.filled+1
	largest, grown, wanted := p.largest, 0, 0
	var reachable Slots // the lords that touch a free slot
	for slot := next; slot <= lastSlot; slot++ {
		reachable |= touching[slot]
	}
	var open [2]int
	for colour, slots := range c.byColour {
		if slots&touching[next] != 0 {
			size := (slots | next.bit()).groupOf(next).len()
			grown = max(grown, size-largest)
			for r := zero; r < rankCount && size > largest; r++ {
				wanted += int(p.deck[lordOf(Colour(colour), r)])
			}
		}
		for rest := slots & reachable; rest != 0; {
			group := slots.groupOf(rest.first())
			rest &^= group
			open = [2]int{max(open[0], group.len()), max(open[1], min(open[0], group.len()))}
		}
	}
	p.Mark(p.coalition, largest)
	p.Mark(p.nextSlot, 4*p.stage+min(grown, 3))
	p.Put(p.inDeck, 2*p.stage+1, 4*float64(wanted)/float64(p.lordDeck.Len()+1))
	for i, size := range open {
		p.Mark(p.openGroups, (2*p.stage+i)*5+min(largest-size, 4))
	}
}

// addReds describes the lords that score for the Military, and bind the player's next turn.
func (p *extractor) addReds() {
	inDeck := 0
	for r := range rankCount {
		inDeck += int(p.deck[lordOf(Red, r)])
	}
	p.Put(p.reds, 3*p.stage, 5*float64(inDeck)/float64(p.lordDeck.Len()+1))
	p.Put(p.reds, 3*p.stage+1, float64(p.c.byColour[Red].len())/2)
	p.Put(p.reds, 3*p.stage+2, float64(p.piles[Red].size))
	p.Mark(p.redGroup, p.c.groupJoinedBy(Red))
}
