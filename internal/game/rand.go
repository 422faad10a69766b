package game

import (
	crypto "crypto/rand"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"math/bits"
	"math/rand/v2"
)

// Seed is the 128 bits from which a game or a search is drawn.
type Seed [2]uint64

// SeedNumber is a seed as people and programs type it.
type SeedNumber int64

// MaxSeedNumber is the largest integer that every JSON reader keeps exact.
const MaxSeedNumber SeedNumber = 1<<53 - 1

// Check refuses a number outside 0 to [MaxSeedNumber].
func (n SeedNumber) Check() error {
	if n < 0 || n > MaxSeedNumber {
		return Errorf("bad-seed", "a seed is an integer from 0 to %d, not %d", MaxSeedNumber, n)
	}
	return nil
}

// Seed spreads the number over a whole seed.
func (n SeedNumber) Seed() Seed { return Seed{}.Branch(uint64(n)) }

// Branch derives an unrelated seed for each n.
func (s Seed) Branch(n uint64) Seed {
	high := splitMix(s[0] ^ splitMix(n))
	return Seed{high, splitMix(s[1] ^ high)}
}

func splitMix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// FreshSeed draws a seed that nobody can guess.
func FreshSeed() Seed {
	var raw [16]byte
	_, _ = crypto.Read(raw[:]) // documented never to fail
	return seedOf(raw[:])
}

func seedOf(raw []byte) Seed {
	return Seed{binary.BigEndian.Uint64(raw), binary.BigEndian.Uint64(raw[8:])}
}

// Rand is a generator small enough to live inside a state. Its output for a
// seed never changes, so that records can be played again.
type Rand struct {
	pcg rand.PCG
}

// NewRand returns the generator of a seed.
func NewRand(seed Seed) Rand {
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
func (r *Rand) Seed() Seed { return Seed{r.pcg.Uint64(), r.pcg.Uint64()} }

// Pick returns one of the items, each as likely as another.
func Pick[T any](r *Rand, items []T) T { return items[r.IntN(len(items))] }

// Shuffle puts the items in a random order.
func Shuffle[T any](r *Rand, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := r.IntN(i + 1)
		items[i], items[j] = items[j], items[i]
	}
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
	*r = NewRand(seedOf(raw))
	return nil
}
