package abyss

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/bits"

	"tablee/internal/gamekit"
)

const bandWidth = 6

// Allies is exploration cards in no order: a word for each race and a bit for
// each copy. The copies of a card fill its bits from the lowest, so that equal
// sets are equal values. In JSON it is a list.
type Allies [Kraken + 1]uint32

func (a *Allies) add(ally Ally) {
	face := ally.face()
	a[face.race] |= (a[face.race]&face.run<<1 | face.run&-face.run) & face.run
}

func (a *Allies) remove(ally Ally) {
	face := ally.face()
	word := a[face.race]
	a[face.race] = word&^face.run | word&face.run>>1&face.run
}

func (a *Allies) addAll(others Allies) {
	for ally := range others.all() {
		a.add(ally)
	}
}

func (a Allies) without(others Allies) Allies {
	if others.empty() {
		return a
	}
	for ally := range others.all() {
		a.remove(ally)
	}
	return a
}

func singleAlly(ally Ally) (a Allies) {
	a.add(ally)
	return a
}

func (a *Allies) empty() bool         { return a[0]|a[1]|a[2]|a[3]|a[4]|a[5]|a[6] == 0 }
func (a *Allies) count(ally Ally) int { return bits.OnesCount32(a[ally.race()] & ally.face().run) }
func (a *Allies) countOf(r Race) int  { return bits.OnesCount32(a[r]) }

func (a *Allies) len() (n int) {
	for _, word := range a {
		n += bits.OnesCount32(word)
	}
	return n
}

// races gives those of the five that are present.
func (a *Allies) races() (present races) {
	for r := Jellyfish; r <= Squid; r++ {
		if a[r] != 0 {
			present |= 1 << r
		}
	}
	return present
}

// worthOf adds up the values of one race: a card counts once for each band up to its own.
func (a *Allies) worthOf(r Race) (worth int) {
	for word := a[r]; word != 0; word >>= bandWidth {
		worth += bits.OnesCount32(word)
	}
	return worth
}

func (a *Allies) worth() (worth int) {
	for r := Jellyfish; r <= Kraken; r++ {
		worth += a.worthOf(r)
	}
	return worth
}

// lowest and highest give a race's extreme card, or none.
func (a *Allies) lowest(r Race) Ally  { return allyAtBit[r][min(bits.TrailingZeros32(a[r]), 31)] }
func (a *Allies) highest(r Race) Ally { return allyAtBit[r][(bits.Len32(a[r])-1)&31] }

// only keeps the cards of some races.
func (a Allies) only(kept races) Allies {
	for r := range a {
		if kept&(1<<r) == 0 {
			a[r] = 0
		}
	}
	return a
}

// kinds keeps one copy of each ally, and no monster: identical cards are one choice (ABY-49).
func (a Allies) kinds() Allies {
	for r := range a {
		a[r] &= firstCopies[r]
	}
	a[noRace] = 0
	return a
}

// all yields every copy, by race and then by value.
func (a Allies) all() iter.Seq[Ally] {
	return func(yield func(Ally) bool) {
		for r, word := range a {
			for ; word != 0; word &= word - 1 {
				if !yield(allyAtBit[r][bits.TrailingZeros32(word)]) {
					return
				}
			}
		}
	}
}

// takeRandom removes one of the cards.
func (a *Allies) takeRandom(rng *gamekit.Rand) (taken Ally) {
	n := rng.IntN(a.len())
	for ally := range a.all() {
		if n--; n == -1 {
			taken = ally
		}
	}
	a.remove(taken)
	return taken
}

// Shape implements [game.Shaped].
func (Allies) Shape() any { return []Ally{} }

// MarshalJSON writes the cards as a list.
func (a Allies) MarshalJSON() ([]byte, error) { return json.Marshal(gamekit.ListOf(a.all())) }

// UnmarshalJSON reads a list of cards.
func (a *Allies) UnmarshalJSON(data []byte) error {
	var list gamekit.List[Ally]
	err := json.Unmarshal(data, &list)
	*a = Allies{}
	for _, ally := range list {
		if a.count(ally) == bits.OnesCount32(ally.face().run) {
			return fmt.Errorf("a list of allies has a gap, or more copies of %q than exist", ally)
		}
		a.add(ally)
	}
	return err
}
