package drako

import (
	"iter"
	"math/bits"

	"tablee/internal/gamekit"
)

// maxMixed is the most mixed terrains that lie face up in a kingdom (DRA-75).
const maxMixed = 2

// piece is a face-up card, or half of one (DRA-30): a cell, or that cell plus 16
// for the second-named half of a mixed terrain.
type piece uint8

const secondHalf = piece(cellCount)

func (p piece) cell() Cell  { return Cell(p % secondHalf) }
func (p piece) bit() pieces { return 1 << p }

type pieces uint32

func (s pieces) len() int             { return bits.OnesCount32(uint32(s)) }
func (s pieces) all() iter.Seq[piece] { return gamekit.Members[piece](s) }

// bothHalves gives every piece that these cells can hold.
func bothHalves(cells Cells) pieces { return pieces(cells) | pieces(cells)<<secondHalf }

// kingdom is one player's sixteen cards and legends.
type kingdom struct {
	cards     [cellCount]Card
	corners   [cellCount]Corner
	faceUp    Cells
	covered   Cells // by a spider: one cell at most
	legends   Legends
	toArrange [4]Card // until the starting square is laid

	// The rest is derived from the above, for speed.
	of         [Dragon + 1]pieces
	mixed      Cells    // face up, covered or not
	locked     Cells    // face up, and never to be replaced
	metLegends Legends  // whose conditions hold
	second     [4]Cells // by edge: the cells where the second half owns it
}

func (k *kingdom) arranged() bool { return k.toArrange[0] == noCard }

// faceDown leaves out a starting square that is still to be laid.
func (k *kingdom) faceDown() Cells { return ^k.faceUp &^ startingSquare }

// lay puts a card face up on a cell. A mixed terrain with no corner yet is no piece.
func (k *kingdom) lay(cell Cell, card Card, corner Corner) {
	affected := legendsAffectedBy[card]
	if k.faceUp.has(cell) {
		affected |= legendsAffectedBy[k.cards[cell]]
	}
	k.cards[cell], k.corners[cell] = card, corner
	k.faceUp |= cell.bit()
	if card.face().locked {
		k.locked |= cell.bit()
	}
	if card.isMixed() {
		k.mixed |= cell.bit()
	}
	k.dropPieces(cell)
	k.addPieces(cell)
	k.retestLegends(affected)
}

// cover lays a spider on a cell, whose card then has no effect (DRA-84).
func (k *kingdom) cover(cell Cell) {
	k.covered = cell.bit()
	k.dropPieces(cell)
	k.retestLegends(legendsAffectedBy[k.cards[cell]])
}

// uncover takes the spider away (DRA-86).
func (k *kingdom) uncover() Cell {
	cell := k.covered.first()
	k.covered = 0
	k.addPieces(cell)
	k.retestLegends(legendsAffectedBy[k.cards[cell]])
	return cell
}

func (k *kingdom) dropPieces(cell Cell) {
	for card := range k.of {
		k.of[card] &^= bothHalves(cell.bit())
	}
}

func (k *kingdom) addPieces(cell Cell) {
	card, corner := k.cards[cell], k.corners[cell]
	if !card.isMixed() {
		k.of[card] |= piece(cell).bit()
	} else if corner != noCorner {
		halves := card.face().halves
		k.of[halves[0]] |= piece(cell).bit()
		k.of[halves[1]] |= (piece(cell) + secondHalf).bit()
		for edge := range gamekit.Members[Edge](allEdges &^ firstHalfEdges[corner]) {
			k.second[edge] |= cell.bit()
		}
	}
}

// unoriented gives the mixed terrains that are face up and wait for a corner.
func (k *kingdom) unoriented() (cells Cells) {
	for cell := range k.mixed.all() {
		if k.corners[cell] == noCorner {
			cells |= cell.bit()
		}
	}
	return cells
}

// openTo gives the cells on which a card may be placed (DRA-22, DRA-75).
func (k *kingdom) openTo(card Card) Cells {
	if !card.isMixed() {
		return ^(k.locked | k.covered | Cells(k.of[card]))
	}
	if k.mixed.len() >= maxMixed {
		return 0
	}
	return ^(k.locked | k.covered)
}

func (k *kingdom) tribes() pieces { return k.of[Human] | k.of[Elf] | k.of[Dwarf] | k.of[Goblin] }

// coverable gives the cells that a first spider may cover (DRA-82).
func (k *kingdom) coverable() Cells {
	if tribes := k.tribes(); tribes != 0 {
		return Cells(tribes)
	}
	return k.faceUp &^ Cells(k.of[Dragon])
}

// touched gives whatever lies across some edges of these cells; of a mixed
// terrain, the half that faces them (DRA-31, DRA-71).
func (k *kingdom) touched(cells Cells, across edges) (found pieces) {
	for edge, beyond := range cells.beyond() {
		if across&(1<<edge) != 0 {
			second := beyond & k.second[(edge+2)%4]
			found |= pieces(beyond&^second) | pieces(second)<<secondHalf
		}
	}
	return found
}

func (k *kingdom) edgesOf(p piece) edges {
	switch first := firstHalfEdges[k.corners[p.cell()]]; {
	case first == 0:
		return allEdges
	case p < secondHalf:
		return first
	default:
		return allEdges &^ first
	}
}

// sees gives all that a piece touches, or reaches through the portal chains that
// it touches (DRA-32, DRA-33, DRA-74). Mask it with the pieces wanted.
func (k *kingdom) sees(p piece) pieces {
	touched := k.touched(p.cell().bit(), k.edgesOf(p))
	if k.cards[p.cell()] == Goblin {
		return touched
	}
	return k.throughPortals(p.cell(), touched)
}

// throughPortals adds to what a cell touches all that the portals among it lead to.
func (k *kingdom) throughPortals(from Cell, touched pieces) pieces {
	portals := Cells(k.of[Portal])
	chains := Cells(touched) & portals
	if chains == 0 {
		return touched
	}
	for grown := chains | chains.neighbours()&portals; grown != chains; grown = chains | chains.neighbours()&portals {
		chains = grown
	}
	return touched | k.touched(chains, allEdges)&^bothHalves(from.bit())
}
