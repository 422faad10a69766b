package conspiracy

import (
	"iter"
	"math/bits"

	"tablee/internal/gamekit"
)

// Slot is a place in a chamber, from 1 at the top left to 15 at the tip (CON-4).
type Slot uint8

const lastSlot Slot = 15

// rowLengths are the rows of the inverted pyramid, from the top.
var rowLengths = [...]int{5, 4, 3, 2, 1}

// Slots is a set of slots. In JSON it is a list.
type Slots uint16

// touching gives the slots adjacent to each slot.
var touching = func() (table [lastSlot + 1]Slots) {
	join := func(a, b Slot) {
		table[a] |= b.bit()
		table[b] |= a.bit()
	}
	slot := Slot(1)
	for _, length := range rowLengths {
		for range length - 1 {
			below := slot + Slot(length)
			join(slot, slot+1)
			join(slot, below)
			join(slot+1, below)
			slot++
		}
		slot++
	}
	return table
}()

func (s Slot) bit() Slots { return 1 << s }

// slotsUpTo returns slots 1 to last.
func slotsUpTo(last Slot) Slots { return Slots(1<<(last+1) - 2) }

func (s Slots) has(slot Slot) bool { return s&slot.bit() != 0 }
func (s Slots) len() int           { return bits.OnesCount16(uint16(s)) }
func (s Slots) first() Slot        { return Slot(bits.TrailingZeros16(uint16(s))) }

// last returns the highest slot, or 0 if there is none.
func (s Slots) last() Slot { return Slot(bits.Len16(uint16(s >> 1))) }

func (s Slots) all() iter.Seq[Slot] { return gamekit.Members[Slot](s) }

// groups yields the largest sets that are linked through adjacent slots (CON-5).
func (s Slots) groups() iter.Seq[Slots] {
	return func(yield func(Slots) bool) {
		for rest := s; rest != 0; {
			group := rest.groupOf(rest.first())
			if !yield(group) {
				return
			}
			rest &^= group
		}
	}
}

func (s Slots) groupOf(slot Slot) Slots {
	group := slot.bit()
	for todo := group; todo != 0; {
		found := touching[todo.first()] & s &^ group
		group |= found
		todo = todo&(todo-1) | found
	}
	return group
}

func (s Slots) largestGroup() (largest Slots) {
	for group := range s.groups() {
		if group.len() > largest.len() {
			largest = group
		}
	}
	return largest
}

func (Slots) Shape() any { return []int{} }

func (s Slots) MarshalJSON() ([]byte, error) {
	var list gamekit.ListText
	for slot := range s.all() {
		list.AddNumber(int(slot))
	}
	return list.End()
}
