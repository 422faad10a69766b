package twister

import (
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// tile is a room in a slot, with all that has changed in it. Cells and edges
// are those of the drawing, so that they turn with it (TWI-34).
type tile struct {
	room  roomIndex
	turns Quarters
	// opened holds portcullises, and broken both portcullises and walls.
	opened, broken edgeSet
	fallen         cellSet // bridges
	potion         bool
	// scrolls lie face down on the room's scrollCells.
	scrolls [scrollsInLibrary]Token

	// What follows matters only while the room is face down.
	hidden pile
	seenBy game.Seats
	// orientedBy is the last to have looked, who alone knows the orientation (TWI-121).
	orientedBy game.Seats
}

// square is a place on the board. All but its tokens is worked out from the tiles.
type square struct {
	tokens  uint32 // a pile
	terrain Terrain
	// shut holds its own sides that have a wall or a closed portcullis.
	shut sides
	// exits lead to adjacent squares (TWI-6), and doors to face-down rooms (TWI-30).
	exits, doors sides
}

// Barrier is what lies on one side of an edge.
type Barrier uint8

// The barriers.
const (
	Gap Barrier = iota
	Wall
	BrokenWall
	ClosedGate
	OpenGate
	BrokenGate
)

var barriers = gamekit.Enum[Barrier]{List: []string{"none", "wall", "broken-wall", "closed", "open", "broken"}}

// IDs implements [game.Enumerated].
func (Barrier) IDs() []string                  { return barriers.IDs() }
func (b Barrier) MarshalText() ([]byte, error) { return barriers.Marshal(b) }

func (t *tile) barrier(r *room, e Edge) Barrier {
	switch broken := t.broken.has(e); {
	case r.walls.has(e) && broken:
		return BrokenWall
	case r.walls.has(e):
		return Wall
	case !r.gates.has(e):
		return Gap
	case broken:
		return BrokenGate
	case t.opened.has(e):
		return OpenGate
	}
	return ClosedGate
}

func (t *tile) terrain(r *room, c Cell) Terrain {
	if t.fallen.has(c) {
		return r.terrain[c].beneath()
	}
	return r.terrain[c]
}

func (s *State) roomIn(slot Slot) *room     { return s.pool.room(s.tiles[slot].room) }
func (s *State) faceDown() slotSet          { return s.slots &^ s.faceUp }
func (s *State) terrainAt(q Square) Terrain { return s.grid[q].terrain }
func (s *State) pileAt(q Square) pile       { return pile(s.grid[q].tokens) }
func (s *State) setPile(q Square, p pile)   { s.grid[q].tokens = uint32(p) }

// squareOf is where a cell of a room's drawing now lies, and drawnCell the reverse.
func (s *State) squareOf(slot Slot, c Cell) Square { return slot.square(c.turned(s.tiles[slot].turns)) }
func (s *State) drawnCell(q Square) Cell           { return q.cell().turned(s.tiles[q.slot()].turns.reversed()) }

func (s *State) drawnEdge(q Square, d Direction) Edge {
	return s.drawnCell(q).edge(d.turned(s.tiles[q.slot()].turns.reversed()))
}

// barrier is a square's own side of an edge. Only a face-up room has any.
func (s *State) barrier(q Square, d Direction) Barrier {
	slot := q.slot()
	if !s.faceUp.has(slot) {
		return Gap
	}
	return s.tiles[slot].barrier(s.roomIn(slot), s.drawnEdge(q, d))
}

func (s *State) adjacent(a, b Square) bool {
	for d := range s.grid[a].exits.all() {
		if a.next(d) == b {
			return true
		}
	}
	return false
}

// twin is the slot of the other room of a pair, if it is face up.
func (s *State) twin(of Slot) Slot {
	for slot := range (s.faceUp &^ of.bit()).all() {
		if s.tiles[slot].room.pair() == s.tiles[of].room.pair() {
			return slot
		}
	}
	return noSlot
}

// roomsAround are the slots that share a side with a square's room, or lie along its starting line.
func (s *State) roomsAround(q Square) (around slotSet) {
	if q.slot() == noSlot {
		return s.lines[s.lineOwner[q]].rooms
	}
	for slot := range s.slots.all() {
		if slot.touches(q.slot()) {
			around |= slot.bit()
		}
	}
	return around
}

// scrollAt returns the place of the face-down scroll on a square, or nil.
func (s *State) scrollAt(q Square) *Token {
	if t := &s.tiles[q.slot()]; t.scrolls != [scrollsInLibrary]Token{} {
		for i, c := range s.roomIn(q.slot()).scrollCells {
			if t.scrolls[i] != noToken && c == s.drawnCell(q) {
				return &t.scrolls[i]
			}
		}
	}
	return nil
}

// isEmpty reports whether a square has no token, illusion or face-down scroll (TWI-7).
func (s *State) isEmpty(q Square) bool {
	return s.pileAt(q) == 0 && s.scrollAt(q) == nil && s.illusionMaker(q) == game.Spectator
}

func (s *State) isEmptyFloor(q Square) bool {
	return s.terrainAt(q) == Floor && s.pileAt(q) == 0 && s.scrollAt(q) == nil
}

func (s *State) layLines() {
	for seat := range s.players {
		for _, q := range s.lines[seat].squares {
			s.grid[q].terrain = Line
		}
	}
	for seat := range s.players {
		for _, q := range s.lines[seat].squares {
			s.linkSquare(q)
		}
	}
}

// rebuildSlot works out a slot's squares anew, after any change to its tile or to an illusion in it.
func (s *State) rebuildSlot(slot Slot) {
	t, r := &s.tiles[slot], s.roomIn(slot)
	shut := (r.walls | r.gates) &^ (t.opened | t.broken)
	for c := range cellsInRoom {
		at := &s.grid[s.squareOf(slot, c)]
		*at = square{tokens: at.tokens}
		if !s.faceUp.has(slot) {
			continue
		}
		at.terrain = t.terrain(r, c)
		for d := range allSides.all() {
			if shut.has(c.edge(d)) {
				at.shut |= d.turned(t.turns).bit()
			}
		}
	}
	for seat := range s.players {
		for i, q := range s.seats[seat].illusions {
			if q.slot() == slot {
				s.grid[q].terrain = illusionTerrains[i]
			}
		}
	}
	corner := slot.square(0)
	for y := corner.y() - 1; y <= corner.y()+roomSide; y++ {
		for x := corner.x() - 1; x <= corner.x()+roomSide; x++ {
			s.linkSquare(squareAt(x, y))
		}
	}
}

func (s *State) linkSquare(q Square) {
	at := &s.grid[q]
	if at.exits, at.doors = 0, 0; at.terrain == noTerrain {
		return
	}
	for d := range (allSides &^ at.shut).all() {
		next := q.beyond(d)
		if s.grid[next].terrain != noTerrain && !s.grid[next].shut.has(d.opposite()) {
			at.exits |= d.bit()
		} else if s.faceDown().has(next.slot()) {
			at.doors |= d.bit()
		}
	}
}
