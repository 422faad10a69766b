package twister

import (
	"iter"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

type (
	// Points counts victory points.
	Points int8
	// AP counts action points, and names the Action card that gives that many.
	AP uint8
	// Strength is a combat value, and names the Combat card that adds it.
	Strength int8
)

// Decision is the kind of question that the game is asking (TWI-170).
type Decision uint8

// The decisions, in the order that a game meets them.
const (
	noDecision Decision = iota
	PickArmy
	PickRooms
	PickStarters
	HideToken
	PlayCard
	Act
	Aim // the parameters of an action
	Step
	PlaceToken
	Join
	Confuse
	Fight
	Over
)

var decisions = gamekit.Enum[Decision]{Noun: "decision", List: []string{
	"", "army", "rooms", "starters", "hide", "card", "action", "aim", "step", "place", "join", "confuse", "fight", "over",
}}

// IDs implements [game.Enumerated].
func (Decision) IDs() []string                    { return decisions.IDs() }
func (d Decision) MarshalText() ([]byte, error)   { return decisions.Marshal(d) }
func (d *Decision) UnmarshalText(id []byte) error { return decisions.Unmarshal(id, d) }

// State is one moment of a game.
type State struct {
	*config
	rng      gamekit.Rand
	decision Decision
	// active is on turn or, during set-up, is to hide a token.
	active game.Seat
	turn   int
	ap     AP
	// highest is the highest Action card played so far (TWI-21).
	highest AP
	// idle counts the whole turns since the last progress, and progressed says whether this one made any (TWI-82).
	idle       int
	progressed bool
	// lastTurn is set once this turn is the last (TWI-81).
	lastTurn bool
	// ringsUsed names the Rings of Repulsion that have worked this turn, by their colour (TWI-131).
	ringsUsed game.Seats

	seats           [maxPlayers]player
	characterStates [maxPlayers][lastCharacter + 1]character
	tiles           [lastSlot + 1]tile
	faceUp          slotSet
	grid            [boardArea]square
	discard         bag
	scrolls         gamekit.Deck[Token]

	action action
	combat combat
	// placing holds the tokens of a room just revealed (TWI-32).
	placing pile
}

// player is what belongs to one seat.
type player struct {
	// points are those never lost, and escapes the part of them scored by escaping.
	points, escapes Points
	// pentacles is the points held on pentacles, as of the last action (TWI-164).
	pentacles Points
	hand
	// reserve holds the tokens not yet put on the board, in order.
	reserve  gamekit.Deck[Token]
	starters [len(dotPlaces)]Token // face down
	pairs    [2]pairIndex
	onBoard  kindSet
	// illusions gives the squares of the Illusionist's pit and rubble.
	illusions [len(illusionTerrains)]Square
	// looted holds the objects of this colour that have scored.
	looted pile
}

// Fate says what has become of a character.
type Fate uint8

// The fates. A character that is face down, or in no army, has none.
const (
	noFate Fate = iota
	Upright
	Wounded
	Dead
	Escaped
)

var fates = gamekit.Enum[Fate]{Noun: "fate", List: []string{"", "standing", "wounded", "dead", "escaped"}}

// IDs implements [game.Enumerated].
func (Fate) IDs() []string                    { return fates.IDs() }
func (f Fate) MarshalText() ([]byte, error)   { return fates.Marshal(f) }
func (f *Fate) UnmarshalText(id []byte) error { return fates.Unmarshal(id, f) }

// character is the state of one character.
type character struct {
	at   Square
	fate Fate
	// summoned marks an Elemental that a scroll created.
	summoned bool
	breaks   uint8 // walls broken (TWI-111)
	turnFlags
}

// turnFlags is what lasts until the turn ends.
type turnFlags struct {
	ap      AP // private (TWI-23)
	spent   bool
	hurt    bool // wounded during this turn
	charmed bool
	looked  bool
}

const (
	allActionCards             = 1<<2 | 1<<3 | 1<<4 | 1<<5 // TWI-1
	lowestActionCard  AP       = 2
	highestActionCard AP       = 5
	highestCombatCard Strength = 6
	jumpCards                  = 3
)

var allCombatCards = [highestCombatCard + 1]uint8{1, 1, 2, 2, 1, 1, 1}

func emptyState(t *config) *State {
	s := &State{config: t}
	for seat := range s.players {
		s.seats[seat].hand = t.hands[seat]
	}
	s.layLines()
	return s
}

func (s *State) character(c Token) *character { return &s.characterStates[c.owner()][c.kind()] }
func (s *State) at(c Token) Square            { return s.character(c).at }

func (s *State) isStanding(t Token) bool { return t.isCharacter() && s.character(t).fate == Upright }
func (s *State) isWounded(t Token) bool  { return t.isCharacter() && s.character(t).fate == Wounded }

// of yields the characters of a set of kinds, in one colour.
func (r kindSet) of(seat game.Seat) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		for kind := range gamekit.Members[Kind](r) {
			if !yield(kind.of(seat)) {
				return
			}
		}
	}
}

// charactersOf yields a seat's characters that are face up on the board.
func (s *State) charactersOf(seat game.Seat) iter.Seq[Token] { return s.seats[seat].onBoard.of(seat) }

func (s *State) after(seat game.Seat) game.Seat  { return (seat + 1) % s.players }
func (s *State) before(seat game.Seat) game.Seat { return (seat + s.players - 1) % s.players }
func (s *State) everyone() game.Seats            { return 1<<s.players - 1 }

// Clone implements [game.State].
func (s *State) Clone() game.State {
	clone := *s
	return &clone
}

// CopyFrom implements [game.State].
func (s *State) CopyFrom(other game.State) { *s = *other.(*State) }

// Turn implements [game.Rules].
func (s *State) Turn() game.Turn {
	if s.turn == 0 {
		return game.Turn{Seat: game.Spectator}
	}
	return game.Turn{Number: s.turn, Seat: s.active}
}
