package conspiracy

import (
	_ "embed"
	"fmt"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/sheet"
)

// Colour is a guild.
type Colour uint8

// The five guilds.
const (
	Yellow Colour = iota
	Red
	Green
	Blue
	Purple
	colourCount
)

// rank is a lord's place among the six kinds of its guild, by rising value.
type rank uint8

const (
	zero   rank = iota // swap
	silver             // value 1
	gold               // value 2
	three              // two pearls
	four               // one pearl
	six                // reveal
	rankCount
)

// Lord is a kind of lord card; copies are interchangeable (CON-1).
type Lord uint8

const (
	noLord    Lord = 0
	firstLord Lord = 1
	lastLord       = Lord(colourCount) * Lord(rankCount)
	lordCount      = 60
)

func lordOf(colour Colour, r rank) Lord { return firstLord + Lord(colour)*Lord(rankCount) + Lord(r) }

func (l Lord) colour() Colour  { return Colour((l - firstLord) / Lord(rankCount)) }
func (l Lord) rank() rank      { return rank((l - firstLord) % Lord(rankCount)) }
func (l Lord) hasKey() bool    { return l.rank() == silver || l.rank() == gold }
func (l Lord) card() *lordCard { return &lordCards[l] }

func (r rank) value() int { return lordOf(Yellow, r).card().value }

// lordCard is what is printed on a lord.
type lordCard struct {
	name   game.Label
	value  int
	copies int
	pearls int
}

//go:embed data/lords.tsv
var lordData string

var (
	lordRows   = sheet.MustRows(lordData)
	lordCards  = readLords()
	lordEnum   = gamekit.EnumOf[Lord]("lord", sheet.Column(lordRows, "id"))
	colourEnum = gamekit.Enum[Colour]{Noun: "colour", List: []string{"yellow", "red", "green", "blue", "purple"}}
)

// allLords is the lord deck before it is shuffled.
var allLords = func() (all gamekit.Deck[Lord]) {
	for lord := firstLord; lord <= lastLord; lord++ {
		for range lord.card().copies {
			all.Push(lord)
		}
	}
	return all
}()

// readLords checks that the data has the order and the effects which the rules
// derive from a lord's number.
func readLords() (cards [lastLord + 1]lordCard) {
	effects := [rankCount]string{"none swap", "silver key", "gold key", "none pearls", "none pearls", "none reveal"}
	total := 0
	for i, row := range lordRows {
		lord := firstLord + Lord(i)
		if row["colour"] != colourEnum.List[lord.colour()] || row["key"]+" "+row["power"] != effects[lord.rank()] ||
			row["value"] != lordRows[lord.rank()]["value"] {
			panic(fmt.Errorf("lords.tsv: %s is out of place", row["id"]))
		}
		cards[lord] = lordCard{name: row.Label(), value: row.Int("value"), copies: row.Int("copies"), pearls: row.Int("pearls")}
		total += cards[lord].copies
	}
	if total != lordCount {
		panic(fmt.Errorf("lords.tsv: %d lords, want %d", total, lordCount))
	}
	return cards
}

func (l Lord) String() string                { return lordEnum.List[l] }
func (Lord) IDs() []string                   { return lordEnum.IDs() }
func (l Lord) MarshalText() ([]byte, error)  { return lordEnum.Marshal(l) }
func (l *Lord) UnmarshalText(b []byte) error { return lordEnum.Unmarshal(b, l) }

func (c Colour) String() string                { return colourEnum.List[c] }
func (Colour) IDs() []string                   { return colourEnum.IDs() }
func (c Colour) MarshalText() ([]byte, error)  { return colourEnum.Marshal(c) }
func (c *Colour) UnmarshalText(b []byte) error { return colourEnum.Unmarshal(b, c) }
