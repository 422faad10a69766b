package gamekit

import (
	"encoding/binary"
	"encoding/hex"
	"errors"
	"math/bits"
	"math/rand/v2"

	"tablee/internal/game"
)

// Rand is a generator small enough to live inside a state. Its output for a
// seed never changes, so that records can be played again.
type Rand struct {
	pcg rand.PCG
}

// NewRand returns the generator of a seed.
func NewRand(seed game.Seed) Rand {
	var r Rand
	r.pcg.Seed(seed[0], seed[1])
	return r
}

// IntN returns a number from 0 to n-1. Its bias, under n/2^64, cannot be seen.
func (r *Rand) IntN(n int) int {
	high, _ := bits.Mul64(r.pcg.Uint64(), uint64(n))
	return int(high)
}

// Float64 returns a number from 0 up to, but not including, 1.
func (r *Rand) Float64() float64 { return float64(r.pcg.Uint64()>>11) / (1 << 53) }

// Seed draws a seed for another generator.
func (r *Rand) Seed() game.Seed { return game.Seed{r.pcg.Uint64(), r.pcg.Uint64()} }

// Pick returns one of the items, each as likely as another.
func Pick[T any](r *Rand, items []T) T { return items[r.IntN(len(items))] }

// Shuffle puts the items in a random order.
func Shuffle[T any](r *Rand, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}

// Reshuffle is Shuffle with a result that does not depend on the order before, as resampling needs.
func Reshuffle[Card ~uint8](r *Rand, cards []Card) {
	// A counting sort, since every iteration of a search starts with this. It is a tenth of one with slices.Sort.
	var copies [256]uint8
	var highest Card
	for _, card := range cards {
		copies[card]++
		highest = max(highest, card)
	}
	next := 0
	for card, count := range copies[:int(highest)+1] {
		for range count {
			cards[next] = Card(card)
			next++
		}
	}
	Shuffle(r, cards)
}

// MarshalText writes the generator as 32 hexadecimal digits.
func (r Rand) MarshalText() ([]byte, error) {
	raw, err := r.pcg.MarshalBinary()
	if err != nil {
		return nil, err
	}
	return hex.AppendEncode(nil, raw[len(raw)-16:]), nil
}

// UnmarshalText reverses MarshalText.
func (r *Rand) UnmarshalText(text []byte) error {
	raw, err := hex.DecodeString(string(text))
	if err != nil || len(raw) != 16 {
		return errors.New("the generator must be 32 hexadecimal digits")
	}
	*r = NewRand(game.Seed{binary.BigEndian.Uint64(raw), binary.BigEndian.Uint64(raw[8:])})
	return nil
}
