package conspiracy

// addGroups describes how the coalition may grow.
func (p *extractor) addGroups() {
	c, next := p.c, p.c.filled+1
	largest, grown, wanted := p.largest, 0, 0.0
	reachable := c.besideFreeSlots()
	var open [2]int
	for colour, slots := range c.byColour {
		if slots&touching[next] != 0 {
			size := (slots | next.bit()).groupOf(next).len()
			if grown = max(grown, size-largest); size > largest {
				wanted += p.colourOdds[colour]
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
	p.Put(p.inDeck, 2*p.stage+1, 4*wanted)
	for i, size := range open {
		p.Mark(p.openGroups, (2*p.stage+i)*5+min(largest-size, 4))
	}
}

// besideFreeSlots gives the slots that touch a free one.
func (c *chamber) besideFreeSlots() (slots Slots) {
	for slot := c.filled + 1; slot <= lastSlot; slot++ {
		slots |= touching[slot]
	}
	return slots
}

// addOpenGroups describes each group that touches a free slot, with the lords that could join it.
func (p *extractor) addOpenGroups() {
	c := p.c
	for colour, slots := range c.byColour {
		pile := int(p.piles[colour].size)
		for group := range slots.groups() {
			var around Slots
			for slot := range group.all() {
				around |= touching[slot] &^ slotsUpTo(c.filled)
			}
			if around == 0 {
				continue
			}
			size, behind, wait := min(group.len(), 5)-1, min(p.largest-group.len(), 3), min(int(around.first()-c.filled-1), 3)
			first := 3 * ((4*size+behind)*4 + wait)
			p.Put(p.eachGroup, first, 0.7)
			p.Put(p.eachGroup, first+1, float64(pile)/2)
			p.Put(p.eachGroup, first+2, 3*p.colourOdds[colour]*float64(c.free())/8)
		}
		if joined := c.groupJoinedBy(Colour(colour)); joined > 0 || pile > 1 {
			p.Mark(p.joined, ((4*joined+min(pile, 3))*2+p.onTurn)*3+min(max(p.largest-joined, 0), 2))
		}
	}
}

// addSwap describes what the swap of a lord of value 0 would add to the coalition.
func (p *extractor) addSwap() {
	gain, inDeck, inPiles := p.c.largestAfterSwap(p.largest)-p.largest, 0, 0
	for colour := range colourCount {
		inDeck, inPiles = inDeck+int(p.deck[lordOf(colour, zero)]), inPiles+int(p.piles[colour].counts[zero])
	}
	p.Put(p.swap, 4*p.stage, float64(gain))
	p.Put(p.swap, 4*p.stage+1, 8*float64(gain*inDeck)/float64(p.lordDeck.Len()+1))
	p.Put(p.swap, 4*p.stage+2+p.onTurn, float64(gain*min(inPiles, 1)))
}

// largestAfterSwap estimates the largest group that one swap could make. It is at least the size given.
func (c *chamber) largestAfterSwap(largest int) int {
	movable := c.swappable()
	for _, slots := range c.byColour {
		if slots.len() <= largest {
			continue
		}
		for to := range (movable &^ slots).all() {
			if touching[to]&slots == 0 {
				continue
			}
			group := (slots | to.bit()).groupOf(to)
			size := group.len()
			if slots&movable&^group == 0 { // the lord would have to come from the group itself
				size--
			}
			largest = max(largest, size)
		}
	}
	return largest
}
