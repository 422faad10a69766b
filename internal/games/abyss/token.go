package abyss

import (
	"encoding/json"
	"errors"
	"iter"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/sheet"
)

// Token is a kind of monster token.
type Token uint8

const (
	noToken    Token = 0
	tokenCount Token = 8
)

// Pile is where a token comes from, which its back shows (LEV-3).
type Pile uint8

// The piles.
const (
	BasePile Pile = iota
	LeviathanPile
	pileCount
)

var (
	tokenRows = rowsOf("monster-tokens.tsv")
	tokenEnum = gamekit.EnumOf[Token]("monster token", sheet.Column(tokenRows, "id"))

	tokenPoints, tokenPiles = func() (points [tokenCount]int, piles [tokenCount]Pile) {
		for i, row := range tokenRows {
			points[i+1], piles[i+1] = row.Int("points"), named(pileEnum, row["set"])
		}
		return points, piles
	}()
)

func (t Token) pile() Pile { return tokenPiles[t] }

// Tokens counts monster tokens by kind. In JSON it is a list.
type Tokens [tokenCount]uint8

func (t Tokens) all() iter.Seq[Token] {
	return func(yield func(Token) bool) {
		for token, copies := range t {
			for range copies {
				if !yield(Token(token)) {
					return
				}
			}
		}
	}
}

func (t Tokens) from(pile Pile) Tokens {
	for token := range tokenCount {
		if token.pile() != pile {
			t[token] = 0
		}
	}
	return t
}

func (t Tokens) len() (n int) {
	for _, copies := range t {
		n += int(copies)
	}
	return n
}

func (t Tokens) points() (points int) {
	for token, copies := range t {
		points += int(copies) * tokenPoints[token]
	}
	return points
}

// Shape implements [game.Shaped].
func (Tokens) Shape() any { return []Token{} }

// MarshalJSON writes the tokens as a list.
func (t Tokens) MarshalJSON() ([]byte, error) { return json.Marshal(gamekit.ListOf(t.all())) }

// UnmarshalJSON reads a list of tokens.
func (t *Tokens) UnmarshalJSON(data []byte) error {
	var list gamekit.List[Token]
	err := json.Unmarshal(data, &list)
	*t = Tokens{}
	for _, token := range list {
		if token == noToken || len(list) > gamekit.MaxDeck {
			return errors.New("a list of monster tokens has a gap or is too long")
		}
		t[token]++
	}
	return err
}

// earn gives a seat monster tokens.
func (s *State) earn(seat game.Seat, n int) {
	s.thenTimes(task{step: s.ruleset.earnTokens, seat: seat}, n)
}

// drawTokens takes up to n tokens of a pile, which only their owner sees (ABY-6).
func (s *State) drawTokens(seat game.Seat, pile Pile, n int) {
	public := TokensDrawn{Seat: seat, Pile: pile, Count: min(n, s.piles[pile].Len())}
	if public.Count == 0 {
		return
	}
	secret := public
	for range public.Count {
		token := s.piles[pile].Pop()
		s.seats[seat].tokens[token]++
		secret.Tokens[token]++
	}
	emitPrivate(s, game.Only(seat), secret, public)
}
