package twister

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"
	"slices"

	"tablee/internal/gamekit"
)

// pile is up to eight tokens, one a byte, lowest first, so that equal contents
// are equal numbers. In JSON it is a list.
type pile uint64

// maxPile is the most that a square or a face-down room ever holds.
const maxPile = 4

func (t Token) asPile() pile { return pile(t) }

func (p pile) first() Token { return Token(p) }
func (p pile) len() int     { return (bits.Len64(uint64(p)) + 7) / 8 }

func (p pile) all() iter.Seq[Token] {
	return func(yield func(Token) bool) {
		for rest := p; rest != 0 && yield(Token(rest)); rest >>= 8 {
		}
	}
}

// distinct yields identical tokens once (TWI-170).
func (p pile) distinct() iter.Seq[Token] {
	return func(yield func(Token) bool) {
		for rest := p; rest != 0; rest >>= 8 {
			if Token(rest) != Token(rest>>8) && !yield(Token(rest)) {
				return
			}
		}
	}
}

func (p pile) with(t Token) pile {
	shift := 0
	for at := Token(p); at != noToken && at < t; at = Token(p >> shift) {
		shift += 8
	}
	return p&(1<<shift-1) | pile(t)<<shift | p>>shift<<(shift+8)
}

// without takes out one copy of the token, if there is any.
func (p pile) without(t Token) pile {
	for shift := 0; p>>shift != 0; shift += 8 {
		if Token(p>>shift) == t {
			return p&(1<<shift-1) | p>>(shift+8)<<shift
		}
	}
	return p
}

func (p pile) plus(other pile) pile {
	for t := range other.all() {
		p = p.with(t)
	}
	return p
}

func (p pile) minus(other pile) pile {
	for t := range other.all() {
		p = p.without(t)
	}
	return p
}

func (p pile) has(t Token) bool { return p.without(t) != p }

// find returns a token that has the ability, or none.
func (p pile) find(wanted ability) Token {
	for t := range p.all() {
		if t.is(wanted) {
			return t
		}
	}
	return noToken
}

func (p pile) hasRope() bool { return p.find(ropesObstacle) != noToken }

func (p pile) objects() (found pile) {
	for t := range p.all() {
		if t.isObject() {
			found = found.with(t)
		}
	}
	return found
}

func (p pile) characters() pile { return p.minus(p.objects()) }

func (p pile) list() []Token { return gamekit.ListOf(p.all()) }

// Shape implements [game.Shaped].
func (pile) Shape() any                     { return []Token{} }
func (p pile) MarshalJSON() ([]byte, error) { return json.Marshal(p.list()) }

// UnmarshalJSON reads a list of tokens.
func (p *pile) UnmarshalJSON(data []byte) error {
	var list gamekit.List[Token]
	if err := json.Unmarshal(data, &list); err != nil {
		return err
	}
	if len(list) > maxPile || slices.Contains(list, noToken) {
		return fmt.Errorf("a pile has a gap or more than %d tokens", maxPile)
	}
	*p = 0
	for _, t := range list {
		*p = p.with(t)
	}
	return nil
}

// bag is any number of tokens, in no order. In JSON it is a list.
type bag [lastToken + 1]uint8

// distinct yields each different token once.
func (b *bag) distinct() iter.Seq[Token] {
	return func(yield func(Token) bool) {
		for t, copies := range b {
			if copies > 0 && !yield(Token(t)) {
				return
			}
		}
	}
}

func (b *bag) add(p pile) {
	for t := range p.all() {
		b[t]++
	}
}

func (b *bag) list() []Token {
	list := []Token{}
	for t := range b.distinct() {
		list = append(list, slices.Repeat([]Token{t}, int(b[t]))...)
	}
	return list
}
