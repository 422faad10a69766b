// Package gamekit has the parts that games are built from: decks, enums, sets and a random generator.
// Each is a flat value, so that a state made of them is copied by one assignment.
package gamekit

import (
	"fmt"
	"slices"
)

// MaxDeck is the most cards that a [Deck] holds.
const MaxDeck = 95

// Deck is cards in order, as a flat value. Card 0 means "none", and is never in one.
type Deck[Card ~uint8] struct {
	cards [MaxDeck]Card
	size  uint8
}

// Len counts the cards.
func (d *Deck[Card]) Len() int { return int(d.size) }

// List is the deck's own cards, the top one last.
func (d *Deck[Card]) List() []Card { return d.cards[:d.size] }

// Top returns the top card, or 0 if there is none.
func (d *Deck[Card]) Top() Card { return d.cards[max(d.size, 1)-1] }

// Push puts a card on top.
func (d *Deck[Card]) Push(card Card) {
	d.cards[d.size] = card
	d.size++
}

// Pop takes the top card.
func (d *Deck[Card]) Pop() Card {
	d.size--
	card := d.cards[d.size]
	d.cards[d.size] = 0
	return card
}

// Remove takes out the lowest copy of a card that the deck holds.
func (d *Deck[Card]) Remove(card Card) {
	i := slices.Index(d.List(), card)
	copy(d.cards[i:], d.cards[i+1:d.size])
	d.Pop()
}

// Shuffle puts the cards in a random order.
func (d *Deck[Card]) Shuffle(rng *Rand) { Shuffle(rng, d.List()) }

// Reshuffle is [Reshuffle] on the deck.
func (d *Deck[Card]) Reshuffle(rng *Rand) { Reshuffle(rng, d.List()) }

// TopFirst lists the cards as people read a deck; it is never nil.
func (d *Deck[Card]) TopFirst() []Card {
	cards := append([]Card{}, d.List()...)
	slices.Reverse(cards)
	return cards
}

// Fill reverses TopFirst on an empty deck, which its error calls by name.
func (d *Deck[Card]) Fill(name string, topFirst []Card) error {
	if len(topFirst) > MaxDeck || slices.Contains(topFirst, 0) {
		return fmt.Errorf("%s has a gap or more than %d cards", name, MaxDeck)
	}
	for _, card := range slices.Backward(topFirst) {
		d.Push(card)
	}
	return nil
}
