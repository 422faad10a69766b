package conspiracy

import (
	_ "embed"
	"fmt"
	"strings"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/sheet"
)

// Opponent is one of the five legendary opponents (CON-38).
type Opponent uint8

const (
	noOpponent    Opponent = 0
	firstOpponent Opponent = 1
	opponentCount          = 5
)

func (o Opponent) card() *opponentCard { return &opponentCards[o] }

// Condition is a reason for the opponent to take a pile (CON-46).
type Condition uint8

const (
	noCondition Condition = iota
	wantsSeveral
	wantsKey
	wantsPearl
	wantsMilitary
	wantsSix
	wantsCoalition
)

// opponentCard is what is printed on an opponent.
type opponentCard struct {
	name       game.Label
	colour     Colour
	conditions []Condition
	bonus      unit
	power      power
}

//go:embed data/opponents.tsv
var opponentData string

var (
	opponentRows  = sheet.MustRows(opponentData)
	opponentCards = readOpponents()
	opponentEnum  = gamekit.EnumOf[Opponent]("opponent", sheet.Column(opponentRows, "id"))
	conditionEnum = gamekit.Enum[Condition]{
		Noun: "condition", List: []string{"", "several", "key", "pearl", "military", "six", "coalition"},
	}
)

func readOpponents() (cards [opponentCount + 1]opponentCard) {
	if len(opponentRows) != opponentCount {
		panic(fmt.Errorf("opponents.tsv: %d opponents, want %d", len(opponentRows), opponentCount))
	}
	for i, row := range opponentRows {
		card := opponentCard{
			name: row.Label(), bonus: sheet.Lookup(row, "bonus", opponentBonuses()), power: sheet.Lookup(row, "power", powers),
		}
		err := card.colour.UnmarshalText([]byte(row["colour"]))
		ids := strings.Split(row["conditions"], ",")
		card.conditions = make([]Condition, len(ids))
		for j := 0; j < len(ids) && err == nil; j++ {
			err = card.conditions[j].UnmarshalText([]byte(ids[j]))
		}
		if err != nil {
			panic(fmt.Errorf("opponents.tsv: %s: %w", row["id"], err))
		}
		cards[firstOpponent+Opponent(i)] = card
	}
	return cards
}

func (o Opponent) String() string                { return opponentEnum.List[o] }
func (Opponent) IDs() []string                   { return opponentEnum.IDs() }
func (o Opponent) MarshalText() ([]byte, error)  { return opponentEnum.Marshal(o) }
func (o *Opponent) UnmarshalText(b []byte) error { return opponentEnum.Unmarshal(b, o) }

func (c Condition) String() string                { return conditionEnum.List[c] }
func (Condition) IDs() []string                   { return conditionEnum.IDs() }
func (c Condition) MarshalText() ([]byte, error)  { return conditionEnum.Marshal(c) }
func (c *Condition) UnmarshalText(b []byte) error { return conditionEnum.Unmarshal(b, c) }
