package conspiracy

import (
	"fmt"
	"sync"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// Verb is a kind of move.
type Verb uint8

const (
	drawLords     Verb = iota // "draw 3"
	takePile                  // "take red"
	keepLord                  // "keep red-3"
	placeLord                 // "place red-3"
	swapLords                 // "swap 1 3"
	noSwap                    // "no-swap"
	drawLocations             // "draw-locations 2"
	takeLocation              // "take seven", from the display
	keepLocation              // "keep seven", after a draw or a search
	spendReplay               // "replay"
	endTurn                   // "end-turn", keeping the Replay token
)

var verbEnum = gamekit.Enum[Verb]{Noun: "verb", List: []string{
	"draw-lords", "take-pile", "keep-lord", "place-lord", "swap", "no-swap",
	"draw-locations", "take-location", "keep-location", "replay", "end-turn",
}}

func (Verb) IDs() []string                  { return verbEnum.IDs() }
func (v Verb) MarshalText() ([]byte, error) { return verbEnum.Marshal(v) }

// maxDraw is the most cards that may be drawn at once (CON-11, CON-20).
const maxDraw = 3

// move is a verb and what it bears on: a count, a card, a colour or two slots.
type move game.Move

func moveOf[Object ~uint8 | ~int](verb Verb, object Object) game.Move {
	return game.Move(verb)<<8 | game.Move(object)
}

func swapMove(a, b Slot) game.Move { return moveOf(swapLords, a<<4|b) }

func (m move) verb() Verb          { return Verb(m >> 8) }
func (m move) count() int          { return int(uint8(m)) }
func (m move) colour() Colour      { return Colour(m) }
func (m move) lord() Lord          { return Lord(m) }
func (m move) location() Location  { return Location(m) }
func (m move) slots() (Slot, Slot) { return Slot(m) >> 4, Slot(m) & 15 }

// moveNames is made at its first use. Making it at each start would slow a phone.
var moveNames = sync.OnceValues(nameMoves)

func nameMoves() (map[game.Move]string, map[string]game.Move) {
	names := map[game.Move]string{moveOf(noSwap, 0): "no-swap", moveOf(spendReplay, 0): "replay", moveOf(endTurn, 0): "end-turn"}
	for n := 1; n <= maxDraw; n++ {
		names[moveOf(drawLords, n)] = fmt.Sprint("draw ", n)
		names[moveOf(drawLocations, n)] = fmt.Sprint("draw-locations ", n)
	}
	for colour := range colourCount {
		names[moveOf(takePile, colour)] = "take " + colour.String()
	}
	for lord := firstLord; lord <= lastLord; lord++ {
		names[moveOf(keepLord, lord)] = "keep " + lord.String()
		names[moveOf(placeLord, lord)] = "place " + lord.String()
	}
	for location := firstLocation; location <= lastLocation; location++ {
		names[moveOf(takeLocation, location)] = "take " + location.String()
		names[moveOf(keepLocation, location)] = "keep " + location.String()
	}
	moves := map[string]game.Move{}
	for a := Slot(1); a < lastSlot; a++ {
		for b := a + 1; b <= lastSlot; b++ {
			names[swapMove(a, b)] = fmt.Sprintf("swap %d %d", a, b)
			moves[fmt.Sprintf("swap %d %d", b, a)] = swapMove(a, b)
		}
	}
	for m, name := range names {
		moves[name] = m
	}
	return names, moves
}

// Name implements [game.Notation].
func (*State) Name(m game.Move) string {
	names, _ := moveNames()
	return names[m]
}

// Parse implements [game.Notation]. A swap's slots may come in either order.
func (*State) Parse(name string) (game.Move, bool) {
	_, moves := moveNames()
	m, ok := moves[name]
	return m, ok
}
