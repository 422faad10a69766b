package twister

import "tablee/internal/game"

// Verb is the first word of a move.
type Verb uint8

// The actions come first: each is followed by its actor (TWI-22).
const (
	noVerb Verb = iota
	Walk
	Jump
	Reveal
	Rotate
	Attack
	Drink
	Search
	TakePotion
	Vault
	Heal
	Breathe
	BreakWall
	BreakGate
	WorkGate
	Conjure
	CrossWall
	Steal
	Look
	Levitate
	Regenerate
	Repel
	Teleport
	Fireball
	Stride
	Summon
	Invert
	Charm
	Reconstruct
	Quaff

	// The parameters of actions.
	inRoom
	turnRoom
	atTarget
	onSide
	toSquare
	carry
	theObject
	recoverObject
	theMarker
	withdraw
	orient
	step
	stop

	// The other decisions.
	recruit
	pickPair
	start
	hide
	playCard
	endTurn
	place
	join
	confuse
	decline
	fight

	lastAction = Quaff
)

func (v Verb) isAction() bool { return v != noVerb && v <= lastAction }

// verbs is a set of actions.
type verbs uint32

func (v Verb) bit() verbs       { return 1 << v }
func (s verbs) has(v Verb) bool { return s&v.bit() != 0 }

// move packs a verb in its low byte, then one argument of a byte and one of up
// to two. A lone argument of two bytes takes the second place.
type move game.Move

type (
	narrow interface{ ~uint8 | ~int8 }
	wide   interface{ narrow | ~uint16 | pile }
)

func (v Verb) asMove() game.Move                            { return game.Move(v) }
func moveOf[A narrow](v Verb, a A) game.Move                { return game.Move(v) | game.Move(uint8(a))<<8 }
func moveTo[B wide](v Verb, b B) game.Move                  { return game.Move(v) | game.Move(b)<<16 }
func moveOfTo[A narrow, B wide](v Verb, a A, b B) game.Move { return moveOf(v, a) | moveTo(v, b) }

func (m move) verb() Verb           { return Verb(m) }
func (m move) first() uint8         { return uint8(m >> 8) }
func (m move) second() uint16       { return uint16(m >> 16) }
func (m move) token() Token         { return Token(m.first()) }
func (m move) slot() Slot           { return Slot(m.first()) }
func (m move) direction() Direction { return Direction(m.first()) }
func (m move) square() Square       { return Square(m.second()) }
func (m move) load() pile           { return pile(m.second()) }
