package twister

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// argument is a kind of word that follows a verb. All fit in a byte but squares and pairs.
type argument uint8

const (
	aToken argument = iota
	aKind
	aSlot
	aDirection
	aTerrain
	aNumber
	aWay
	aSquare
	aPair
	aLoad // no token, one or two
)

type syntax struct {
	word      string
	arguments []argument
}

var grammar = func() []syntax {
	actions := strings.Fields(`move jump reveal rotate attack drink search take-potion vault heal breathe break-wall break-portcullis
		portcullis conjure cross-wall steal look levitate regenerate repel teleport fireball boots summon invert charm reconstruct potion`)
	all := []syntax{
		inRoom: {"room", []argument{aSlot}}, turnRoom: {"turn", []argument{aSlot, aWay}}, atTarget: {"target", []argument{aToken}},
		onSide: {"side", []argument{aDirection}}, toSquare: {"to", []argument{aSquare}}, carry: {"carry", []argument{aLoad}},
		theObject: {"object", []argument{aToken, aSquare}}, recoverObject: {"recover", []argument{aToken}},
		theMarker: {"marker", []argument{aTerrain}}, withdraw: {word: "withdraw"}, orient: {"orient", []argument{aNumber}},
		step: {"step", []argument{aDirection, aLoad}}, stop: {word: "stop"},
		recruit: {"recruit", []argument{aKind}}, pickPair: {"pair", []argument{aPair}}, start: {"start", []argument{aKind}},
		hide: {"hide", []argument{aKind, aSlot}}, playCard: {"card", []argument{aNumber}}, endTurn: {word: "end"},
		place: {"place", []argument{aToken, aSquare}}, join: {word: "join"}, confuse: {"confuse", []argument{aToken}},
		decline: {word: "decline"}, fight: {"fight", []argument{aNumber}},
	}
	for i, word := range actions {
		all[Walk+Verb(i)] = syntax{word, []argument{aToken}}
	}
	return all
}()

var verbIDs = func() gamekit.Enum[Verb] {
	ids := gamekit.Enum[Verb]{Noun: "verb"}
	for _, s := range grammar {
		ids.List = append(ids.List, s.word)
	}
	return ids
}()

func (v Verb) String() string { return verbIDs.List[v] }

// IDs implements [game.Enumerated].
func (Verb) IDs() []string                    { return verbIDs.IDs() }
func (v Verb) MarshalText() ([]byte, error)   { return verbIDs.Marshal(v) }
func (v *Verb) UnmarshalText(id []byte) error { return verbIDs.Unmarshal(id, v) }

var ways = gamekit.Enum[Quarters]{List: []string{clockwise: "cw", anticlockwise: "ccw"}}

// shift is where the nth argument lies in a move.
func (a argument) shift(n int) int {
	if n == 0 && a < aSquare {
		return 8
	}
	return 16
}

func (a argument) words(value uint16) []string {
	switch a {
	case aSquare:
		return []string{Square(value).String()}
	case aNumber, aPair:
		return []string{strconv.Itoa(int(value))}
	case aLoad:
		var words []string
		for t := range pile(value).all() {
			words = append(words, t.String())
		}
		return words
	}
	return []string{a.ids()[value]}
}

func (a argument) ids() []string {
	return [...][]string{
		aToken: tokens.List, aKind: kinds.List, aSlot: slots.List, aDirection: directions.List, aTerrain: terrains.List, aWay: ways.List,
	}[a]
}

func (a argument) parse(word string) (value uint16, ok bool) {
	switch a {
	case aSquare:
		var q Square
		err := q.UnmarshalText([]byte(word))
		return uint16(q), err == nil
	case aNumber:
		n, err := strconv.ParseUint(word, 10, 7)
		return uint16(n), err == nil
	case aPair:
		n, err := strconv.ParseUint(word, 10, 16)
		return uint16(n), err == nil
	}
	i := slices.Index(a.ids(), word)
	return uint16(i), i >= 0
}

func (m move) String() string {
	s := grammar[m.verb()]
	words := []string{s.word}
	for n, a := range s.arguments {
		value := m.second()
		if a.shift(n) == 8 {
			value = uint16(m.first())
		}
		words = append(words, a.words(value)...)
	}
	return strings.Join(words, " ")
}

func parseMove(name string) (move, bool) {
	words := strings.Fields(name)
	if len(words) == 0 {
		return 0, false
	}
	verb, ok := verbIDs.Find(words[0])
	m, words := move(verb), words[1:]
	for n, a := range grammar[verb].arguments {
		if a == aLoad {
			load, fits := parseLoad(words)
			return m | move(load)<<16, ok && fits
		}
		if len(words) == 0 {
			return 0, false
		}
		value, known := a.parse(words[0])
		m, words, ok = m|move(value)<<a.shift(n), words[1:], ok && known
	}
	return m, ok && len(words) == 0
}

func parseLoad(words []string) (load pile, ok bool) {
	if len(words) > 2 {
		return 0, false
	}
	for _, word := range words {
		t, known := tokens.Find(word)
		if !known {
			return 0, false
		}
		load = load.with(t)
	}
	return load, true
}

// Name implements [game.Notation].
func (*State) Name(m game.Move) string { return move(m).String() }

// Parse implements [game.Notation].
func (*State) Parse(name string) (game.Move, bool) {
	m, ok := parseMove(name)
	return game.Move(m), ok
}

func (m move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a move's name.
func (m *move) UnmarshalText(name []byte) error {
	parsed, ok := parseMove(string(name))
	if *m = parsed; !ok {
		return fmt.Errorf("%s is not a move", game.Quote(string(name)))
	}
	return nil
}
