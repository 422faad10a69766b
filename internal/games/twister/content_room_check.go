package twister

import (
	"math/bits"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// minFloor is what a room may receive: four tokens and two scrolls.
const minFloor = maxPile + scrollsInLibrary

// check applies the rows of ROOM-12 that concern one whole room, in their
// order. A room is never refused for being hard to cross (ROOM-13).
func (r *room) check() error {
	if gates := r.gates & border; gates != 0 {
		return onEdges(gates,
			r.fault(lineOfEdge(Edge(bits.TrailingZeros64(uint64(gates)))), "border-portcullis", "a portcullis cannot lie on the border"))
	}
	if gears := r.cellsOf(Gear); gears.len() != 1 {
		return onCells(gears, r.fault(0, "gear", `it has %d gears, and needs exactly one "@"`, gears.len()))
	}
	if r.walls&border == border {
		return onEdges(border, r.fault(0, "sealed", "its border is walled all round"))
	}
	if floor := r.cellsOf(Floor, Gear).len(); floor < minFloor {
		return r.fault(0, "floor", `it has %d squares that are "." or "@", and needs %d`, floor, minFloor)
	}
	for c := range r.cellsOf(WaterBridge, LavaBridge).all() {
		end := West
		if r.upright.has(c) {
			end = North
		}
		if r.walls.has(c.edge(end)) || r.walls.has(c.edge(end.opposite())) {
			return onCells(c.bit(), r.fault(lineOfCell(c), "bridge", "a wall closes an end of the bridge"))
		}
	}
	if r.pentacle != 0 && (r.pentacle.len() != 4 || r.pentacle&^r.neighbours(r.pentacle) != 0) {
		return onCells(r.pentacle, r.fault(0, "pentacle", `a pentacle is exactly four "P" squares, each open to another`))
	}
	if r.cellsOf(Pedestal).len() > 1 {
		return onCells(r.cellsOf(Pedestal), r.fault(0, "pedestal", "it has more than one pedestal"))
	}
	if r.cellsOf(Library) != 0 && len(r.scrollCells) < scrollsInLibrary {
		return onCells(r.cellsOf(Library), r.fault(0, "library", `its libraries must open on two "." squares, for their scrolls`))
	}
	for c := range r.cellsOf(Fountain, Pedestal).all() {
		if r.neighbours(c.bit())&r.cellsOf(Floor, Gear, Mist, Pentacle, Stairs) == 0 {
			return onCells(c.bit(), r.fault(lineOfCell(c), "access", "the %s opens on no square where one could stand", r.terrain[c]))
		}
	}
	return nil
}

// onCells and onEdges say where in the drawing a fault lies, numbered as in a [RoomView].
func onCells(cells cellSet, err *game.Error) error {
	err.Args["cells"] = gamekit.ListOf(gamekit.Members[int](cells))
	return err
}

func onEdges(edges edgeSet, err *game.Error) error {
	numbers := []int{}
	for _, e := range edges.list() {
		numbers = append(numbers, int(e))
	}
	err.Args["edges"] = numbers
	return err
}

// lineOfCell and lineOfEdge count the lines of a room from its header.
func lineOfCell(c Cell) int { return 2*c.row() + 2 }

func lineOfEdge(e Edge) int {
	if e < edgesInRoom/2 {
		return 2*(int(e)/roomSide) + 1
	}
	return 2*(int(e-edgesInRoom/2)/(roomSide+1)) + 2
}
