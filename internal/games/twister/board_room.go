package twister

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"
	"strings"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// Cell is a square of a room, written "row,col" (ROOM-4).
type Cell uint8

const cellsInRoom Cell = roomSide * roomSide

func cellAt(row, column int) Cell { return Cell(row*roomSide + column) }

func (c Cell) row() int    { return int(c) / roomSide }
func (c Cell) column() int { return int(c) % roomSide }

func (c Cell) turned(by Quarters) Cell { return turnedCells[by][c] }

var turnedCells = func() (turned [4][cellsInRoom]Cell) {
	for c := range cellsInRoom {
		turned[0][c] = c
		for by := 1; by < len(turned); by++ {
			turned[by][c] = cellAt(turned[by-1][c].column(), roomSide-1-turned[by-1][c].row())
		}
	}
	return turned
}()

// beyond is the cell across an edge, if that is in the room.
func (c Cell) beyond(d Direction) (Cell, bool) {
	q := firstSlot.square(c).next(d)
	return q.cell(), q.slot() == firstSlot
}

func (c Cell) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%d,%d", c.row(), c.column()), nil
}

// UnmarshalText reads "row,col".
func (c *Cell) UnmarshalText(text []byte) error {
	row, column, ok := parsePair(string(text), roomSide)
	if *c = cellAt(row, column); !ok {
		return fmt.Errorf("%s is not a square of a room, such as 0,4", game.Quote(string(text)))
	}
	return nil
}

// cellSet is a set of cells.
type cellSet uint32

func (c Cell) bit() cellSet           { return 1 << c }
func (s cellSet) has(c Cell) bool     { return s&c.bit() != 0 }
func (s cellSet) len() int            { return bits.OnesCount32(uint32(s)) }
func (s cellSet) all() iter.Seq[Cell] { return gamekit.Members[Cell](s) }

// Edge is a side of a cell. The 30 that run west to east come first, then the
// 30 that run north to south, each in reading order. Two cells share their
// common edge (ROOM-5). It is written as a cell and a side: "3,4 w".
type Edge uint8

const edgesInRoom Edge = 2 * roomSide * (roomSide + 1)

func (c Cell) edge(d Direction) Edge {
	west := edgesInRoom/2 + Edge(c.row()*(roomSide+1)+c.column())
	return [...]Edge{North: Edge(c), East: west + 1, South: Edge(c) + roomSide, West: west}[d]
}

func (c Cell) edges() edgeSet {
	return c.edge(North).bit() | c.edge(East).bit() | c.edge(South).bit() | c.edge(West).bit()
}

func (e Edge) MarshalText() ([]byte, error) {
	for c := range cellsInRoom {
		for d := range allSides.all() {
			if c.edge(d) == e {
				return fmt.Appendf(nil, "%d,%d %s", c.row(), c.column(), d), nil
			}
		}
	}
	return nil, fmt.Errorf("there is no edge %d", e)
}

// UnmarshalText reads a cell and a side.
func (e *Edge) UnmarshalText(text []byte) error {
	var c Cell
	cell, side, _ := strings.Cut(string(text), " ")
	d, ok := directions.Find(side)
	if !ok || c.UnmarshalText([]byte(cell)) != nil {
		return fmt.Errorf("%s is not an edge of a room, such as \"3,4 w\"", game.Quote(string(text)))
	}
	*e = c.edge(d)
	return nil
}

// edgeSet is a set of edges.
type edgeSet uint64

func (e Edge) bit() edgeSet       { return 1 << e }
func (s edgeSet) has(e Edge) bool { return s&e.bit() != 0 }

func (s edgeSet) list() (edges []Edge) {
	for e := range edgesInRoom {
		if s.has(e) {
			edges = append(edges, e)
		}
	}
	return edges
}

var border = func() (edges edgeSet) {
	for c := range cellsInRoom {
		for d := range allSides.all() {
			if _, inside := c.beyond(d); !inside {
				edges |= c.edge(d).bit()
			}
		}
	}
	return edges
}()

// PairNumber is the number on the gears of two twin rooms.
type PairNumber uint16

// RoomID names a room, and SetID the set that it belongs to (ROOM-8).
type (
	RoomID string
	SetID  string
)

// Standing says where a room's layout comes from.
type Standing string

// The standings.
const (
	Published Standing = "published"
	House     Standing = "house"
	Owned     Standing = "own"
)

// room is a tile as it is printed, in orientation 0 (ROOM-3, ROOM-6).
type room struct {
	id       RoomID
	pair     PairNumber
	arrow    Quarters
	set      SetID
	standing Standing
	terrain  [cellsInRoom]Terrain
	walls    edgeSet
	gates    edgeSet
	// upright holds the bridges that run north to south.
	upright cellSet
	source  source

	// What follows is worked out from the above, by derive.
	hazards     cellSet // where Settle may have work
	pentacle    cellSet
	antiMagic   bool
	hasPedestal bool
	scrollCells []Cell
}

// source is where a room is written: its file, and the line of its header.
type source struct {
	file game.File
	line int
}

// isBoxed reports whether the room comes from an owner's box, which prefers it to ours (ROOM-15).
func (r *room) isBoxed() bool { return r.source.file.Box != "" }

func (r *room) cellsOf(wanted ...Terrain) (cells cellSet) {
	for c := range cellsInRoom {
		if slices.Contains(wanted, r.terrain[c]) {
			cells |= c.bit()
		}
	}
	return cells
}

// neighbours are the cells across the open edges of these.
func (r *room) neighbours(of cellSet) (cells cellSet) {
	for c := range of.all() {
		for d := range allSides.all() {
			if next, inside := c.beyond(d); inside && !(r.walls | r.gates).has(c.edge(d)) {
				cells |= next.bit()
			}
		}
	}
	return cells
}

func (r *room) derive() {
	r.hazards = r.cellsOf(WaterBridge, LavaBridge, Pit, Crevasse, Water, Lava, FallingRocks)
	r.pentacle, r.antiMagic, r.hasPedestal = r.cellsOf(Pentacle), r.cellsOf(Artifact) != 0, r.cellsOf(Pedestal) != 0

	// The libraries take turns to give their first free floor neighbour (ROOM-14).
	free := r.cellsOf(Floor)
	for range scrollsInLibrary {
		for library := range r.cellsOf(Library).all() {
			if near := r.neighbours(library.bit()) & free; near != 0 && len(r.scrollCells) < scrollsInLibrary {
				first := Cell(bits.TrailingZeros32(uint32(near)))
				r.scrollCells, free = append(r.scrollCells, first), free&^first.bit()
			}
		}
	}
}
