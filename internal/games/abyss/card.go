package abyss

import (
	"iter"
	"math/bits"
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/sheet"
)

// Card is a card of the court: a lord or, from firstOutcast on, one of the game's own outcasts.
type Card uint8

const (
	noCard       Card = 0
	firstOutcast Card = 64
	cardCount         = firstOutcast + maxOutcasts
)

// CardID names a lord or an outcast outside the engine.
type CardID string

// Named is a card in an event. An outcast brings its name, which is in no catalog.
type Named struct {
	ID      CardID      `json:"id"`
	Outcast *game.Label `json:"outcast,omitempty"`
}

// Guild is a set of lords (ABY-2).
type Guild uint8

// Timing says when a power works (ABY-50, DEP-71).
type Timing uint8

// The timings.
const (
	Never Timing = iota
	Once
	Permanent
	EachTurn
	AtStart
	OnOpponentExplore
	OnOpponentCouncil
	OnOpponentRecruit
	AtEnd
)

// cardFace is what is printed on a lord or an outcast.
type cardFace struct {
	named    Named
	guild    Guild
	cost     int
	races    int
	required Race
	points   int
	keys     int
	timing   Timing
	power    *power
}

var (
	lordRows = rowsOf("lords.tsv")
	lordEnum = gamekit.EnumOf[Card]("lord", sheet.Column(lordRows, "id"))
	// lordPowers is filled in by each guild's and each expansion's file.
	lordPowers [firstOutcast]power

	lordFaces, keyedLords = readLords()
)

func readLords() (faces [firstOutcast]cardFace, keyed uint64) {
	for i, row := range lordRows {
		faces[i+1] = cardFace{
			named: Named{ID: CardID(row["id"])}, guild: named(guildEnum, row["guild"]), cost: row.Int("cost"), races: row.Int("races"),
			required: named(raceEnum, row["required_race"]), points: row.Int("points"), keys: row.Int("keys"),
			timing: named(timingEnum, row["timing"]), power: &lordPowers[i+1],
		}
		keyed |= uint64(row.Int("keys")) << (i + 1)
	}
	return faces, keyed
}

func lordNamed(id string) Card { return named(lordEnum, id) }

func (c Card) isLord() bool { return c != noCard && c < firstOutcast }

func (s *State) face(card Card) *cardFace {
	if card < firstOutcast {
		return &lordFaces[card]
	}
	return &s.outcast(card).cardFace
}

func (s *State) name(card Card) Named { return s.face(card).named }
func (s *State) id(card Card) CardID  { return s.face(card).named.ID }

func (s *State) ids(cards Cards) []CardID {
	ids := []CardID{}
	for card := range cards.all() {
		ids = append(ids, s.id(card))
	}
	return ids
}

func (s *State) findCard(id CardID) (Card, bool) {
	if i := slices.IndexFunc(s.outcasts.cards, func(o outcast) bool { return o.named.ID == id }); i >= 0 {
		return firstOutcast + Card(i), true
	}
	return lordEnum.Find(string(id))
}

// Cards is a set of lords and outcasts.
type Cards struct{ lords, outcasts uint64 }

func (c Card) set() Cards { return Cards{1 << c &^ 1, 1 << (c - firstOutcast)} }

func (c Cards) union(o Cards) Cards   { return Cards{c.lords | o.lords, c.outcasts | o.outcasts} }
func (c Cards) without(o Cards) Cards { return Cards{c.lords &^ o.lords, c.outcasts &^ o.outcasts} }
func (c *Cards) add(card Card)        { *c = c.union(card.set()) }
func (c *Cards) remove(card Card)     { *c = c.without(card.set()) }
func (c Cards) has(card Card) bool    { return c.without(card.set()) != c }
func (c Cards) len() int              { return bits.OnesCount64(c.lords) + bits.OnesCount64(c.outcasts) }
func (c Cards) onlyLords() Cards      { return Cards{lords: c.lords} }
func (c Cards) onlyOutcasts() Cards   { return Cards{outcasts: c.outcasts} }
func (c Cards) withKey() Cards        { return Cards{lords: c.lords & keyedLords} }

func (c Cards) all() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for i, word := range [...]uint64{c.lords, c.outcasts} {
			for ; word != 0; word &= word - 1 {
				if !yield(Card(i)*firstOutcast + Card(bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}
