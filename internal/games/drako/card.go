package drako

import (
	_ "embed"
	"fmt"
	"strings"

	"tablee/internal/gamekit"
	"tablee/internal/sheet"
)

// Card is a kind of kingdom card; copies are interchangeable (DRA-4).
type Card uint8

// The cards, in the order of cards.tsv. The six mixed terrains lie between
// Dragon and Spider.
const (
	noCard Card = iota
	Plain
	Forest
	Mountain
	Swamp
	Human
	Elf
	Dwarf
	Goblin
	Portal
	Dragon
	Spider = Dragon + 7

	firstCard = Plain
)

func (c Card) isTerrain() bool { return c >= Plain && c <= Swamp }
func (c Card) isMixed() bool   { return c > Dragon && c < Spider }
func (c Card) face() *cardFace { return &cardFaces[c] }

// cardFace is what is printed on a card, and how many the box holds.
type cardFace struct {
	copies  [2][maxPlayers + 1]int // without and with mixed terrains, by player count
	locked  bool
	harmony [Swamp + 1]int // a tribe's points for each terrain that it sees (DRA-50)
	enemies []Card
	halves  [2]Card // of a mixed terrain
}

//go:embed data/cards.tsv
var cardData string

var (
	cardRows  = sheet.MustRows(cardData)
	cardEnum  = gamekit.EnumOf[Card]("card", sheet.Column(cardRows, "id"))
	cardFaces = readCards()
)

func readCards() (faces [Spider + 1]cardFace) {
	if got := strings.Join(cardEnum.List[:Dragon+1], " "); len(cardRows) != int(Spider) ||
		got != " plain forest mountain swamp human elf dwarf goblin portal dragon" {
		panic(fmt.Errorf("cards.tsv: the cards are out of order:%s", got))
	}
	for i, row := range cardRows {
		card := firstCard + Card(i)
		face := &faces[card]
		face.locked = row["locked"] == "yes"
		for players := minPlayers; players <= maxPlayers; players++ {
			face.copies[0][players] = row.Int(fmt.Sprint("n", players))
			face.copies[1][players] = row.Int(fmt.Sprint("n", players, "_mixed"))
		}
		for terrain := Plain; terrain <= Swamp; terrain++ {
			face.harmony[terrain] = row.Int(terrain.String())
		}
		if row["enemies"] != "-" {
			face.enemies = mustCards(row["enemies"], ",")
		}
		if card.isMixed() {
			face.halves = [2]Card(mustCards(row["id"], "-"))
		}
	}
	return faces
}

func mustCards(list, separator string) (cards []Card) {
	for id := range strings.SplitSeq(list, separator) {
		cards = append(cards, cardEnum.Must(id))
	}
	return cards
}

func (c Card) String() string                { return cardEnum.List[c] }
func (Card) IDs() []string                   { return cardEnum.IDs() }
func (c Card) MarshalText() ([]byte, error)  { return cardEnum.Marshal(c) }
func (c *Card) UnmarshalText(b []byte) error { return cardEnum.Unmarshal(b, c) }
