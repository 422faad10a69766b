package conspiracy

import (
	"fmt"
	"iter"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// Pile is some face-up lords of one colour, in no order. In JSON it is a list
// by rising value.
type Pile struct {
	colour Colour // Yellow when the pile is empty, so that equal piles compare equal
	size   uint8
	counts [rankCount]uint8
}

func pileOf(lord Lord) (p Pile) {
	p.add(lord)
	return p
}

func (p *Pile) add(lord Lord) {
	p.colour = lord.colour()
	p.counts[lord.rank()]++
	p.size++
}

func (p *Pile) remove(lord Lord) {
	p.counts[lord.rank()]--
	if p.size--; p.size == 0 {
		*p = Pile{}
	}
}

// kinds yields each different lord once.
func (p *Pile) kinds() iter.Seq[Lord] {
	return func(yield func(Lord) bool) {
		for r, n := range p.counts {
			if n > 0 && !yield(lordOf(p.colour, rank(r))) {
				return
			}
		}
	}
}

// all yields every card.
func (p *Pile) all() iter.Seq[Lord] {
	return func(yield func(Lord) bool) {
		for r, n := range p.counts {
			for range n {
				if !yield(lordOf(p.colour, rank(r))) {
					return
				}
			}
		}
	}
}

// bestFirst yields every card, by falling value.
func (p *Pile) bestFirst() iter.Seq[Lord] {
	return func(yield func(Lord) bool) {
		for below := range rankCount {
			for range p.counts[six-below] {
				if !yield(lordOf(p.colour, six-below)) {
					return
				}
			}
		}
	}
}

// onlyKind returns the lord of a pile that is not empty, if all are alike.
func (p *Pile) onlyKind() (Lord, bool) {
	for r, n := range p.counts {
		if n == p.size {
			return lordOf(p.colour, rank(r)), true
		}
	}
	return noLord, false
}

func (Pile) Shape() any { return []Lord{} }

func (p Pile) MarshalJSON() ([]byte, error) {
	var list gamekit.ListText
	for lord := range p.all() {
		list.AddID(lordEnum.List[lord])
	}
	return list.End()
}

func (p *Pile) UnmarshalJSON(data []byte) error {
	var lords gamekit.List[Lord]
	if err := game.Decode(data, &lords); err != nil {
		return err
	}
	if len(lords) > lordCount {
		return fmt.Errorf("a pile cannot hold %d lords", len(lords))
	}
	*p = Pile{}
	for _, lord := range lords {
		if lord == noLord || lord.colour() != lords[0].colour() {
			return fmt.Errorf("the pile %v is not of one colour", lords)
		}
		p.add(lord)
	}
	return nil
}
