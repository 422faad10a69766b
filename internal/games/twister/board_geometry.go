package twister

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

const (
	roomSide    = 5
	slotsAcross = 4
	boardSide   = slotsAcross*roomSide + 2 // with the starting lines
	boardArea   = boardSide * boardSide
)

// Direction is a side of a square. North is up.
type Direction uint8

// The directions, clockwise.
const (
	noDirection Direction = iota
	North
	East
	South
	West
)

var (
	directions = gamekit.Enum[Direction]{Noun: "direction", List: []string{"", "n", "e", "s", "w"}}
	strides    = [...]int{North: -boardSide, East: 1, South: boardSide, West: -1}
)

func (d Direction) turned(by Quarters) Direction { return (d-North+Direction(by))%4 + North }
func (d Direction) opposite() Direction          { return d.turned(2) }
func (d Direction) String() string               { return directions.List[d] }

// IDs implements [game.Enumerated].
func (Direction) IDs() []string                  { return directions.IDs() }
func (d Direction) MarshalText() ([]byte, error) { return directions.Marshal(d) }

// sides is a set of directions.
type sides uint8

const allSides sides = 1<<North | 1<<East | 1<<South | 1<<West

func (d Direction) bit() sides           { return 1 << d }
func (s sides) has(d Direction) bool     { return s&d.bit() != 0 }
func (s sides) all() iter.Seq[Direction] { return gamekit.Members[Direction](s) }

// Quarters counts clockwise quarter turns, from 0 to 3 (ROOM-4).
type Quarters uint8

const (
	clockwise     Quarters = 1
	anticlockwise Quarters = 3
)

func (q Quarters) reversed() Quarters { return (4 - q) % 4 }

// Square is a place on the whole board, written "x,y" (TWI-4).
type Square uint16

// nowhere is a corner that no board includes.
const nowhere Square = 0

func squareAt(x, y int) Square { return Square(y*boardSide + x) }

func (q Square) x() int { return int(q % boardSide) }
func (q Square) y() int { return int(q / boardSide) }

// next is the square across an edge that is known to lead somewhere.
func (q Square) next(d Direction) Square { return Square(int(q) + strides[d]) }

// beyond is the square across any edge, or nowhere.
func (q Square) beyond(d Direction) Square {
	if outerSides[q].has(d) {
		return nowhere
	}
	return q.next(d)
}

// outerSides gives the sides of each square that lie on the rim of the board.
var outerSides = func() (outer [boardArea]sides) {
	for i := range boardSide {
		outer[squareAt(i, 0)] |= North.bit()
		outer[squareAt(boardSide-1, i)] |= East.bit()
		outer[squareAt(i, boardSide-1)] |= South.bit()
		outer[squareAt(0, i)] |= West.bit()
	}
	return outer
}()

func (q Square) stepsTo(other Square) int {
	dx, dy := q.x()-other.x(), q.y()-other.y()
	return max(dx, -dx) + max(dy, -dy)
}

// slot is where the square's room lies, or noSlot on a starting line.
func (q Square) slot() Slot { return squareSlots[q] }

var squareSlots = func() (slots [boardArea]Slot) {
	for slot := firstSlot; slot <= lastSlot; slot++ {
		for cell := range cellsInRoom {
			slots[slot.square(cell)] = slot
		}
	}
	return slots
}()

// cell is the square's place in its slot, as the room now lies.
func (q Square) cell() Cell { return cellAt((q.y()-1)%roomSide, (q.x()-1)%roomSide) }

func (q Square) String() string { return fmt.Sprintf("%d,%d", q.x(), q.y()) }

// Shape implements [game.Shaped].
func (Square) Shape() any                     { return "" }
func (q Square) MarshalText() ([]byte, error) { return []byte(q.String()), nil }

// UnmarshalText reads "x,y".
func (q *Square) UnmarshalText(text []byte) error {
	x, y, ok := parsePair(string(text), boardSide)
	if *q = squareAt(x, y); !ok || *q == nowhere {
		return fmt.Errorf("%s is not a square such as 3,2", game.Quote(string(text)))
	}
	return nil
}

// parsePair reads two numbers below a limit, joined by a comma.
func parsePair(text string, limit int) (a, b int, ok bool) {
	first, second, _ := strings.Cut(text, ",")
	a, firstErr := strconv.Atoi(first)
	b, secondErr := strconv.Atoi(second)
	if firstErr != nil || secondErr != nil || min(a, b) < 0 || max(a, b) >= limit {
		return 0, 0, false
	}
	return a, b, true
}

// Slot is a place for a room, from "a1" to "d4" (TWI-4).
type Slot uint8

const (
	noSlot    Slot = 0
	firstSlot Slot = 1
	lastSlot  Slot = slotsAcross * slotsAcross
)

var slots = gamekit.Enum[Slot]{Noun: "slot", List: strings.Split(" a1 b1 c1 d1 a2 b2 c2 d2 a3 b3 c3 d3 a4 b4 c4 d4", " ")}

func (s Slot) column() int { return int(s-firstSlot) % slotsAcross }
func (s Slot) row() int    { return int(s-firstSlot) / slotsAcross }

func (s Slot) square(c Cell) Square {
	return squareAt(roomSide*s.column()+1+c.column(), roomSide*s.row()+1+c.row())
}

func (s Slot) touches(other Slot) bool { return s.square(0).stepsTo(other.square(0)) == roomSide }
func (s Slot) String() string          { return slots.List[s] }

// IDs implements [game.Enumerated].
func (Slot) IDs() []string                    { return slots.IDs() }
func (s Slot) MarshalText() ([]byte, error)   { return slots.Marshal(s) }
func (s *Slot) UnmarshalText(id []byte) error { return slots.Unmarshal(id, s) }

// slotSet is a set of slots.
type slotSet uint32

func (s Slot) bit() slotSet           { return 1 << s }
func (s slotSet) has(slot Slot) bool  { return s&slot.bit() != 0 }
func (s slotSet) all() iter.Seq[Slot] { return gamekit.Members[Slot](s) }
