package twister

import "tablee/internal/game"

// This file has the features of what a side might still get: loose objects, and the tokens that lie face down.

// The kinds of loose object, as indexes of looseFeature.
const (
	looseTool = iota
	looseLoot
	libraryScroll
	pedestalPotion
	looseKinds
)

// addLooseObjects counts each object that nobody holds, for each side's character that could best use it.
func (t *heuristics) addLooseObjects(s *State, sides []game.SideFeatures) {
	var worth [maxPlayers][looseKinds]float64
	for slot := range s.faceUp.all() {
		tile, room := &s.tiles[slot], s.roomIn(slot)
		corner := slot.square(0)
		for y := range roomSide {
			row := squareAt(corner.x(), corner.y()+y)
			for q := row; q < row+roomSide; q++ {
				if lying := s.pileAt(q); lying != 0 && s.standingIn(lying) == noToken {
					for object := range lying.objects().all() {
						t.addLoose(s, &worth, object, q, looseTool+int(object.face().loot))
					}
				}
			}
		}
		for i, scroll := range tile.scrolls {
			if scroll != noToken { // which scroll it is, nobody knows
				t.addLoose(s, &worth, CharmScroll.of(neutral), s.squareOf(slot, room.scrollCells[i]), libraryScroll)
			}
		}
		if tile.potion {
			for c := range room.cellsOf(Pedestal).all() {
				t.addLoose(s, &worth, SpeedPotion.of(neutral), s.squareOf(slot, c), pedestalPotion)
			}
		}
	}
	for seat := range sides {
		for kind, sum := range worth[seat] {
			sides[seat].Put(looseFeature, kind, sum)
		}
	}
}

func (t *heuristics) addLoose(s *State, worth *[maxPlayers][looseKinds]float64, object Token, at Square, kind int) {
	const lootUsefulness = 0.3
	var around *stepMap
	for seat := range s.players {
		best := 0.0
		for i := range t.units[seat] {
			f := &t.units[seat][i]
			face := f.token.face()
			if !f.standing || f.load.len() >= face.capacity || face.speed == 0 || f.at.stepsTo(at) > farthestStep {
				continue
			}
			if around == nil {
				around = t.stepsAround(s, at)
			}
			if steps := float64(*around.at(f.at)); steps > 0 {
				gain := usefulness(f.token, object) + lootUsefulness*float64(object.face().loot)
				best = max(best, 4*gain/(1+steps/float64(face.speed)))
			}
		}
		worth[seat][kind] += best
	}
}

// addHidden describes the seat's face-down tokens, and the rooms that it is about to reveal. It returns how many of its
// characters are face down.
func (p *extractor) addHidden() (characters int) {
	s := p.s
	var byRow [roomRows]float64
	var nearOwn, nearOthers, nearEmpty float64
	for slot := range s.faceDown().all() {
		own, others := 0, 0
		for t := range s.tiles[slot].hidden.all() {
			switch {
			case t.owner() != p.seat:
				others++
			case t.isCharacter():
				own++
				p.Put(hiddenKindFeature, int(t.kind()), 0.5)
			}
		}
		centre, steps := slot.square(cellsInRoom/2), 2*boardSide
		for i := range p.units[p.seat] {
			if f := &p.units[p.seat][i]; f.standing {
				steps = min(steps, f.at.stepsTo(centre))
			}
		}
		nearness := max(0, 1-float64(max(steps-3, 0))/10)
		nearOwn, nearOthers, nearEmpty = nearOwn+nearness*float64(own), nearOthers+nearness*float64(others), nearEmpty+nearness
		if characters += own; own > 0 {
			byRow[s.rowsOut(p.seat, slot)] += float64(own)
		}
	}
	for row, n := range byRow {
		p.Put(hiddenRowFeature, row, n/2)
	}
	for i, sum := range [...]float64{nearOwn / 2, nearOthers / 4, nearEmpty / 2} {
		p.Put(revealFeature, i, sum)
	}
	p.Mark(atExitFeature, int(byRow[0]))
	p.Put(hiddenFeature, 0, float64(characters)/2)
	return characters
}

// roomRows is how many rooms lie between two facing lines.
const roomRows = 4

// rowsOut is how many rooms lie between a slot and the seat's nearest exit, and rowsIn between it and the seat's own line.
func (s *State) rowsOut(seat game.Seat, slot Slot) int {
	return min(s.stepsOut(seat, slot.square(cellsInRoom/2))/roomSide, roomRows-1)
}

func (s *State) rowsIn(seat game.Seat, slot Slot) int {
	return min(s.stepsToLine(seat, slot.square(cellsInRoom/2))/roomSide, roomRows-1)
}
