package abyss

import (
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// move is a verb in the third byte, and its objects in the first and second.
type move game.Move

const noMove move = 0

func (v Verb) asMove() game.Move { return game.Move(v) << 16 }

func moveOf[Object ~uint8 | ~int8 | ~int](verb Verb, object Object) game.Move {
	return verb.asMove() | game.Move(uint8(object))
}

func (m move) verb() Verb           { return Verb(m >> 16) }
func (m move) number() int          { return int(uint8(m)) }
func (m move) seat() game.Seat      { return game.Seat(m) }
func (m move) card() Card           { return Card(m) }
func (m move) ally() Ally           { return Ally(m) }
func (m move) race() Race           { return Race(m) }
func (m move) location() Location   { return Location(m) }
func (m move) leviathan() Leviathan { return Leviathan(m) }
func (m move) attacker() Ally       { return Ally(m >> 8) }

// The functions below append a move for each member of a set.

func forAllies(buf []game.Move, verb Verb, allies Allies) []game.Move {
	for ally := range allies.kinds().all() {
		buf = append(buf, moveOf(verb, ally))
	}
	return buf
}

func forCards(buf []game.Move, verb Verb, cards Cards) []game.Move {
	for card := range cards.all() {
		buf = append(buf, moveOf(verb, card))
	}
	return buf
}

func forEach[Set races | Locations | game.Seats](buf []game.Move, verb Verb, set Set) []game.Move {
	for member := range gamekit.Members[int](uint32(set)) {
		buf = append(buf, moveOf(verb, member))
	}
	return buf
}

func forNumbers(buf []game.Move, verb Verb, least, most int) []game.Move {
	for n := least; n <= most; n++ {
		buf = append(buf, moveOf(verb, n))
	}
	return buf
}
