package drako

import (
	"math/bits"

	"tablee/internal/game"
)

// placementTable estimates what each card would add on each cell of a kingdom. It counts what the card would see and be
// seen by.
type placementTable struct {
	key   game.Hash
	score int
	// gain is by cell, as if that were empty. It leaves out legends.
	gain [cellCount][kinds]int8
	// portalGain is the points of the links that a portal would make between other cards, which gain leaves out.
	portalGain [cellCount]int8
	// legendGain is the points of the best legend of the river that a card would meet.
	legendGain [cellCount][kinds]int8
	sees       [cellCount]pieces
	// tamersMissing is the tamers that each wild dragon lacks.
	tamersMissing [cellCount]int8
	wild          Cells
	legendProgress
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
	for cell := range (^k.locked).all() {
		v.portalGain[cell] = v.linkedBy(k, v.sees[cell]&present&^k.of[Portal], &kindOf)
	}
	v.addLegends(k, river, points)
	v.computeBestCells(k)
	v.computePromise(k, stage)
}

// linkedBy is what some pieces would gain if they all saw each other through a portal. It needs the wild dragons.
func (v *placementTable) linkedBy(k *kingdom, round pieces, kindOf *[2 * cellCount]Card) (points int8) {
	for rest := round; rest != 0; rest &= rest - 1 {
		p := piece(bits.TrailingZeros32(uint32(rest)))
		for other := range (rest &^ bothHalves(p.cell().bit()) &^ v.sees[p.cell()]).all() {
			// A goblin scores no terrain through a portal (DRA-33).
			if a, b := min(kindOf[p], kindOf[other]), max(kindOf[p], kindOf[other]); b != Goblin || !a.isTerrain() {
				points += affinity[a][b]
			}
		}
	}
	for dragon := range (Cells(round) & v.wild).all() {
		seen := v.sees[dragon] | round
		if max((seen&k.of[Human]).len(), (seen&k.of[Elf]).len(), (seen&k.of[Dwarf]).len()) >= tamersNeeded {
			points += int8(2 * dragonWorth(k.of[Dragon].len()))
		}
	}
	return points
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
