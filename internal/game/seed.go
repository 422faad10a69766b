package game

import (
	"crypto/rand"
	"encoding/binary"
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
	_, _ = rand.Read(raw[:]) // documented never to fail
	return Seed{binary.BigEndian.Uint64(raw[:]), binary.BigEndian.Uint64(raw[8:])}
}
