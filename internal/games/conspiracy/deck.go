package conspiracy

import (
	"fmt"
	"slices"

	"tablee/internal/game"
)

// deck is cards in order, the top one last.
type deck[Card ~uint8] struct {
	cards [lordCount]Card
	size  uint8
}

func (d *deck[Card]) len() int     { return int(d.size) }
func (d *deck[Card]) list() []Card { return d.cards[:d.size] }

func (d *deck[Card]) push(card Card) {
	d.cards[d.size] = card
	d.size++
}

func (d *deck[Card]) pop() Card {
	d.size--
	card := d.cards[d.size]
	d.cards[d.size] = 0
	return card
}

func (d *deck[Card]) remove(card Card) {
	i := slices.Index(d.list(), card)
	copy(d.cards[i:], d.cards[i+1:d.size])
	d.pop()
}

func (d *deck[Card]) shuffle(rng *game.Rand) { game.Shuffle(rng, d.list()) }

// topFirst lists the cards as people read a deck.
func (d *deck[Card]) topFirst() []Card {
	cards := append([]Card{}, d.list()...)
	slices.Reverse(cards)
	return cards
}

// fill reverses topFirst.
func (d *deck[Card]) fill(name string, topFirst []Card) error {
	if len(topFirst) > len(d.cards) || slices.Contains(topFirst, 0) {
		return fmt.Errorf("%s has a gap or more than %d cards", name, len(d.cards))
	}
	for _, card := range slices.Backward(topFirst) {
		d.push(card)
	}
	return nil
}
