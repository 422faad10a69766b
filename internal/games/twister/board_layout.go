package twister

import (
	"slices"

	"tablee/internal/game"
)

const lineLength = 2 * roomSide

// dotPlaces are the squares of a starting line, from 0, on which characters start (TWI-5).
var dotPlaces = [...]int{1, 3, 6, 8}

// layout is the shape of the board for a number of players (TWI-4, TWI-5).
type layout struct {
	slots    slotSet
	pairs    int
	capacity [lastSlot + 1]int // tokens hidden at set-up
	lines    [maxPlayers]startingLine
	// dots holds the squares on which the set-up puts a seat's starting characters.
	dots [maxPlayers][]Square
	// lineOwner is [game.Spectator] for a square of no line.
	lineOwner [boardArea]game.Seat
}

type startingLine struct {
	squares []Square
	rooms   slotSet
}

// lineStart is the first square of a line, and the way to its rooms.
type lineStart struct {
	x, y   int
	inward Direction
}

var layouts = [...]*layout{
	2: newLayout("2332"+"2332", lineStart{0, 1, East}, lineStart{21, 1, West}),
	3: newLayout("2332"+"2332"+"0330"+"0220", lineStart{0, 1, East}, lineStart{21, 1, West}, lineStart{6, 21, North}),
	4: newLayout("0330"+"3443"+"3443"+"0330", lineStart{0, 6, East}, lineStart{6, 0, South},
		lineStart{21, 6, West}, lineStart{6, 21, North}),
}

func newLayout(capacities string, starts ...lineStart) *layout {
	l, rooms := new(layout), 0
	for i, digit := range capacities {
		if slot := firstSlot + Slot(i); digit != '0' {
			l.slots |= slot.bit()
			l.capacity[slot] = int(digit - '0')
			rooms++
		}
	}
	l.pairs = rooms / 2
	for q := range l.lineOwner {
		l.lineOwner[q] = game.Spectator
	}
	for seat, start := range starts {
		line, along := &l.lines[seat], East
		if start.inward == East || start.inward == West {
			along = South
		}
		for i, q := 0, squareAt(start.x, start.y); i < lineLength; i, q = i+1, q.next(along) {
			line.squares, l.lineOwner[q] = append(line.squares, q), game.Seat(seat)
			line.rooms |= q.next(start.inward).slot().bit()
		}
		for _, place := range dotPlaces {
			l.dots[seat] = append(l.dots[seat], line.squares[place])
		}
	}
	return l
}

// without returns the layout less some slots, and less the squares of a line that would lie along them (SCN-4).
func (l layout) without(empty slotSet) *layout {
	l.slots &^= empty
	stranded := func(q Square) bool {
		for d := range allSides.all() {
			if l.slots.has(q.beyond(d).slot()) {
				return false
			}
		}
		return true
	}
	for seat := range l.lines {
		line := &l.lines[seat]
		for _, q := range line.squares {
			if stranded(q) {
				l.lineOwner[q] = game.Spectator
			}
		}
		line.squares, line.rooms = slices.DeleteFunc(slices.Clone(line.squares), stranded), line.rooms&^empty
		l.dots[seat] = slices.DeleteFunc(slices.Clone(l.dots[seat]), stranded)
	}
	return &l
}

func (l *layout) dot(seat game.Seat, n int) Square { return l.dots[seat][n] }

// isExit reports whether a character escapes on entering the square (TWI-48).
func (l *layout) isExit(q Square, c Token) bool {
	owner := l.lineOwner[q]
	return owner != game.Spectator && owner != c.owner()
}
