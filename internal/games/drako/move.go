package drako

import (
	"fmt"
	"strings"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// Verb is a kind of move.
type Verb uint8

const (
	arrange       Verb = iota // "arrange elf dragon portal plain-forest:ne", on b2, c2, b3 and c3
	draw                      // "draw"
	take                      // "take b2", or "take b2 ne" for a mixed terrain
	takeSpider                // "take-spider"
	place                     // "place b2", "place b2 ne"
	explore                   // "explore a1"
	orient                    // "orient ne"
	claim                     // "claim human-elf"
	noClaim                   // "no-claim"
	offer                     // "offer"
	noOffer                   // "no-offer"
	cover                     // "cover b2"
	accept                    // "accept 2": that seat's offer
	discardSpider             // "discard-spider"
)

var verbEnum = gamekit.Enum[Verb]{Noun: "verb", List: strings.Fields(
	"arrange draw take take-spider place explore orient claim no-claim offer no-offer cover accept discard-spider")}

func (Verb) IDs() []string                  { return verbEnum.IDs() }
func (v Verb) MarshalText() ([]byte, error) { return verbEnum.Marshal(v) }

// move is a verb in the top 4 bits. Below lie an object (a cell, a legend or a
// seat) and a corner, or an arrangement's four cards at 7 bits each.
type move game.Move

func moveOf[Object ~uint8 | ~int8 | ~int](verb Verb, object Object) game.Move {
	return game.Move(verb)<<28 | game.Move(object)
}

func turned(m game.Move, corner Corner) game.Move { return m | game.Move(corner)<<8 }

func (m move) verb() Verb      { return Verb(m >> 28) }
func (m move) cell() Cell      { return Cell(m) }
func (m move) legend() Legend  { return Legend(m) }
func (m move) seat() game.Seat { return game.Seat(m) }
func (m move) corner() Corner  { return Corner(m >> 8) }

// Laid is a card as it is laid: a mixed terrain has a corner.
type Laid struct {
	Card   Card   `json:"card"`
	Corner Corner `json:"corner,omitempty"`
}

// arranging adds the card for one cell of the starting square to an arrangement.
func arranging(m game.Move, index int, laid Laid) game.Move {
	return m | (game.Move(laid.Card)|game.Move(max(laid.Corner, firstCorner)-firstCorner)<<5)<<(7*index)
}

func (m move) arrangement() (cards [4]Laid) {
	for i := range cards {
		packed := m >> (7 * i)
		if cards[i].Card = Card(packed & 31); cards[i].Card.isMixed() {
			cards[i].Corner = firstCorner + Corner(packed>>5&3)
		}
	}
	return cards
}

var moveNames, movesByName = nameMoves()

// nameMoves names every move but the arrangements, which are too many.
func nameMoves() (map[game.Move]string, map[string]game.Move) {
	names, moves := map[game.Move]string{}, map[string]game.Move{}
	add := func(m game.Move, words ...any) {
		names[m] = strings.TrimSpace(verbEnum.List[move(m).verb()] + " " + fmt.Sprintln(words...))
		moves[names[m]] = m
	}
	for _, verb := range []Verb{draw, takeSpider, noClaim, offer, noOffer, discardSpider} {
		add(moveOf(verb, 0))
	}
	for corner := noCorner; corner <= lastCorner; corner++ {
		for cell := range cellCount {
			add(turned(moveOf(take, cell), corner), cell, corner)
			add(turned(moveOf(place, cell), corner), cell, corner)
		}
		if corner != noCorner {
			add(turned(moveOf(orient, 0), corner), corner)
		}
	}
	for cell := range cellCount {
		add(moveOf(explore, cell), cell)
		add(moveOf(cover, cell), cell)
	}
	for legend := range allLegends.all() {
		add(moveOf(claim, legend), legend)
	}
	for seat := range maxPlayers {
		add(moveOf(accept, seat), seat)
	}
	return names, moves
}

// Name implements [game.Notation].
func (*State) Name(m game.Move) string {
	if move(m).verb() != arrange {
		return moveNames[m]
	}
	name := "arrange"
	for _, laid := range move(m).arrangement() {
		name += strings.TrimSuffix(fmt.Sprintf(" %s:%s", laid.Card, laid.Corner), ":")
	}
	return name
}

// Parse implements [game.Notation].
func (*State) Parse(name string) (game.Move, bool) {
	cards, isArrangement := strings.CutPrefix(name, "arrange ")
	if !isArrangement {
		m, ok := movesByName[name]
		return m, ok
	}
	m, words := moveOf(arrange, 0), strings.Fields(cards)
	if len(words) != len(startingCells) {
		return 0, false
	}
	for i, word := range words {
		cardID, cornerID, hasCorner := strings.Cut(word, ":")
		card, isCard := cardEnum.Find(cardID)
		corner, isCorner := cornerEnum.Find(cornerID)
		if !isCard || hasCorner != isCorner || isCorner != card.isMixed() {
			return 0, false
		}
		m = arranging(m, i, Laid{card, corner})
	}
	return m, true
}
