package drako

import "tablee/internal/game"

// placementTable estimates what each card would add on each cell of a kingdom. It counts what the card would see and be
// seen by. It ignores the links that a new portal would make between other cards.
type placementTable struct {
	key   game.Hash
	score int
	// gain is by cell, as if that were empty. It leaves out legends.
	gain [cellCount][kinds]int8
	// legendGain is the points of the best legend of the river that a card would meet.
	legendGain [cellCount][kinds]int8
	sees       [cellCount]pieces
	// tamersMissing is the tamers that each wild dragon lacks.
	tamersMissing [cellCount]int8
	wild          Cells
	nextCards
}

// affinity is the points that two pieces make by seeing each other.
var affinity = func() (table [kinds][kinds]int8) {
	for tribe := Human; tribe <= Goblin; tribe++ {
		for terrain := Plain; terrain <= Swamp; terrain++ {
			table[tribe][terrain] = int8(tribe.face().harmony[terrain])
			table[terrain][tribe] = table[tribe][terrain]
		}
		for _, enemy := range tribe.face().enemies {
			table[tribe][enemy], table[enemy][tribe] = warPoints, warPoints
		}
	}
	return table
}()

func (v *placementTable) compute(key game.Hash, k *kingdom, river Legends, points *legendPoints, stage int) {
	*v = placementTable{key: key, score: k.tally(points).total()}
	var kindOf [2 * cellCount]Card
	var present pieces
	for kind, all := range k.of {
		present |= all
		for p := range all.all() {
			kindOf[p] = Card(kind)
		}
	}
	for cell := range cellCount {
		touched := k.touched(cell.bit(), allEdges)
		v.sees[cell] = k.throughPortals(cell, touched)
		adds := &v.gain[cell]
		for p := range (v.sees[cell] & present &^ k.of[Portal] &^ k.of[Dragon]).all() {
			seen, near := kindOf[p], touched&p.bit() != 0
			if seen == Goblin && !near { // it does not see the terrain, but is seen by its enemies
				adds[Human], adds[Elf], adds[Dwarf] = adds[Human]+warPoints, adds[Elf]+warPoints, adds[Dwarf]+warPoints
				continue
			}
			for kind := Plain; kind < Goblin; kind++ {
				adds[kind] += affinity[seen][kind]
			}
			if near || !seen.isTerrain() {
				adds[Goblin] += affinity[seen][Goblin]
			}
		}
	}
	v.addDragons(k)
	for legend := range (river &^ k.metLegends).all() {
		v.addLegend(k, &conditions[legend], int8(points[legend]))
	}
	v.computeBestCells(k)
	v.computePromise(k, stage)
}

func (v *placementTable) addDragons(k *kingdom) {
	dragons := k.of[Dragon].len()
	swing := int8(2 * dragonWorth(dragons))
	for dragon := range k.of[Dragon].all() {
		seen, most := v.sees[dragon], 0
		for tribe := Human; tribe < Goblin; tribe++ {
			most = max(most, (seen & k.of[tribe]).len())
		}
		if v.tamersMissing[dragon] = int8(max(tamersNeeded-most, 0)); most < tamersNeeded {
			v.wild |= dragon.cell().bit()
		}
		for tribe := Human; tribe < Goblin; tribe++ {
			tamers := Cells(seen & k.of[tribe])
			var decisive Cells
			if tamers.len() == tamersNeeded-1 && most < tamersNeeded {
				decisive = Cells(seen) &^ tamers
			} else if tamers.len() == tamersNeeded {
				decisive = tamers
			}
			for cell := range decisive.all() {
				v.gain[cell][tribe] += swing
			}
		}
	}
	balance := dragons - 2*v.wild.len()
	for cell := range (^k.locked).all() {
		one := -1
		for tribe := Human; tribe < Goblin; tribe++ {
			if (v.sees[cell] & k.of[tribe]).len() >= tamersNeeded {
				one = 1
			}
		}
		v.gain[cell][Dragon] = int8(dragonWorth(dragons+1)*(balance+one) - dragonWorth(dragons)*balance)
	}
}

// addLegend finds the cells on which one card would meet a legend.
func (v *placementTable) addLegend(k *kingdom, c *condition, points int8) {
	note := func(card Card, cells Cells) {
		for cell := range (cells &^ k.locked).all() {
			v.legendGain[cell][card] = max(v.legendGain[cell][card], points)
		}
	}
	// round gives the free cells that would see n of a kind, or be seen by one that sees n-1 of the card.
	round := func(card, kind Card, n int) (cells Cells) {
		var once Cells
		for p := range k.of[kind].all() {
			seen := v.sees[p.cell()]
			if (seen & k.of[card]).len() >= n-1 {
				cells |= Cells(seen)
			}
			cells, once = cells|once&Cells(seen), once|Cells(seen)
		}
		return cells &^ Cells(k.of[card]|k.of[kind])
	}
	x, y := c.cards[0], c.cards[len(c.cards)-1]
	switch c.test {
	case pair, twoVsOne, trio:
		n := 2
		if c.test == pair {
			n = 1
		}
		if note(x, round(x, y, n)); x != y {
			note(y, round(y, x, n))
		}
	case threeOf:
		if k.of[x].len() == 2 {
			note(x, ^Cells(k.of[x]))
		}
	case allOf:
		missing, lacking := noCard, 0
		for _, card := range c.cards {
			if k.of[card] == 0 {
				missing, lacking = card, lacking+1
			}
		}
		if lacking == 1 {
			note(missing, ^Cells(0))
		}
	}
}
