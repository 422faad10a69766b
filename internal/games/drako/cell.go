package drako

import (
	_ "embed"
	"iter"
	"math/bits"
	"slices"
	"strings"

	"tablee/internal/gamekit"
	"tablee/internal/sheet"
)

// Cell is a place in a kingdom, in reading order from a1 to d4 (DRA-6).
type Cell uint8

const cellCount Cell = 16

var cellEnum = gamekit.Enum[Cell]{Noun: "cell", List: strings.Fields("a1 b1 c1 d1 a2 b2 c2 d2 a3 b3 c3 d3 a4 b4 c4 d4")}

func (c Cell) String() string                { return cellEnum.List[c] }
func (Cell) IDs() []string                   { return cellEnum.IDs() }
func (c Cell) MarshalText() ([]byte, error)  { return cellEnum.Marshal(c) }
func (c *Cell) UnmarshalText(b []byte) error { return cellEnum.Unmarshal(b, c) }

// Cells is a set of cells.
type Cells uint16

const (
	startingSquare Cells = 0b0000_0110_0110_0000
	westColumn     Cells = 0b0001_0001_0001_0001
	eastColumn           = westColumn << 3
)

// startingCells are those of the starting square, in the order of an arrangement.
var startingCells = [4]Cell(slices.Collect(startingSquare.all()))

func (c Cell) bit() Cells           { return 1 << c }
func (s Cells) has(c Cell) bool     { return s&c.bit() != 0 }
func (s Cells) len() int            { return bits.OnesCount16(uint16(s)) }
func (s Cells) first() Cell         { return Cell(bits.TrailingZeros16(uint16(s))) }
func (s Cells) all() iter.Seq[Cell] { return gamekit.Members[Cell](s) }

// Edge is a side of a card.
type Edge uint8

// The edges. Each lies two from its opposite.
const (
	North Edge = iota
	East
	South
	West
)

var edgeEnum = gamekit.Enum[Edge]{Noun: "edge", List: []string{"north", "east", "south", "west"}}

func (Edge) IDs() []string                  { return edgeEnum.IDs() }
func (e Edge) MarshalText() ([]byte, error) { return edgeEnum.Marshal(e) }

// edges is a set of edges.
type edges uint8

const allEdges edges = 0b1111

// beyond gives the cells across each edge of these. The grid does not wrap (DRA-31).
func (s Cells) beyond() [4]Cells {
	return [4]Cells{North: s >> 4, East: (s &^ eastColumn) << 1, South: s << 4, West: (s &^ westColumn) >> 1}
}

func (s Cells) neighbours() Cells {
	beyond := s.beyond()
	return beyond[North] | beyond[East] | beyond[South] | beyond[West]
}

// Corner is how a mixed terrain is turned: the corner that its first-named
// terrain fills (DRA-72).
type Corner uint8

const (
	noCorner    Corner = 0
	firstCorner Corner = 1
	lastCorner  Corner = 4
)

// corners.tsv holds the geometry of mixed terrains, which is a house ruling (DRA-71).
//
//go:embed data/corners.tsv
var cornerData string

var (
	cornerRows = sheet.MustRows(cornerData)
	cornerEnum = gamekit.EnumOf[Corner]("corner", sheet.Column(cornerRows, "id"))
	// firstHalfEdges gives the edges that the first-named terrain owns.
	firstHalfEdges = func() (table [lastCorner + 1]edges) {
		for i, row := range cornerRows {
			for id := range strings.SplitSeq(row["edges"], ",") {
				table[firstCorner+Corner(i)] |= 1 << edgeEnum.Must(id)
			}
		}
		return table
	}()
)

// opposite is the corner that the other terrain fills.
func (c Corner) opposite() Corner {
	return Corner(slices.Index(firstHalfEdges[:], allEdges&^firstHalfEdges[c]))
}

func (c Corner) String() string                { return cornerEnum.List[c] }
func (Corner) IDs() []string                   { return cornerEnum.IDs() }
func (c Corner) MarshalText() ([]byte, error)  { return cornerEnum.Marshal(c) }
func (c *Corner) UnmarshalText(b []byte) error { return cornerEnum.Unmarshal(b, c) }
