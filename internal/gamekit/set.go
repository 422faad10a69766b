package gamekit

import (
	"iter"
	"math/bits"
)

// Members yields the numbers of the bits that are set, lowest first.
func Members[Member ~uint8 | ~int8 | ~int, Set ~uint8 | ~uint16 | ~uint32](set Set) iter.Seq[Member] {
	return func(yield func(Member) bool) {
		for rest := uint32(set); rest != 0 && yield(Member(bits.TrailingZeros32(rest))); rest &= rest - 1 {
		}
	}
}
