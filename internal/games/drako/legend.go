package drako

import (
	_ "embed"
	"fmt"
	"iter"

	"tablee/internal/gamekit"
	"tablee/internal/sheet"
)

// Legend is one of the 15 legends, or of the 3 new ones (DRA-5, DRA-45).
type Legend uint8

const (
	noLegend    Legend = 0
	firstLegend Legend = 1
	lastLegend  Legend = 18
)

// Test is a kind of condition on a kingdom (DRA-44).
type Test uint8

const (
	pair Test = iota
	twoVsOne
	trio
	allOf
	threeOf
)

var testEnum = gamekit.Enum[Test]{Noun: "test", List: []string{"pair", "two-vs-one", "trio", "all", "three-of"}}

func (Test) IDs() []string                  { return testEnum.IDs() }
func (t Test) MarshalText() ([]byte, error) { return testEnum.Marshal(t) }

type condition struct {
	test  Test
	cards []Card
}

// legendPoints is what each legend is worth. A game keeps its own copy, since
// the new legends' values are a house ruling (DRA-46).
type legendPoints [lastLegend + 1]uint8

//go:embed data/legends.tsv
var legendData string

var (
	legendRows = sheet.MustRows(legendData)
	legendEnum = gamekit.EnumOf[Legend]("legend", sheet.Column(legendRows, "id"))

	conditions, printedPoints, newLegends = readLegends()
)

const allLegends Legends = 1<<(lastLegend+1) - 2

func readLegends() (conditions [lastLegend + 1]condition, points legendPoints, added Legends) {
	if len(legendRows) != int(lastLegend) {
		panic(fmt.Errorf("legends.tsv: %d legends, want %d", len(legendRows), lastLegend))
	}
	for i, row := range legendRows {
		legend := firstLegend + Legend(i)
		conditions[legend], points[legend] = condition{testEnum.Must(row["test"]), mustCards(row["args"], ",")}, uint8(row.Int("points"))
		added |= sheet.Lookup(row, "module", map[string]Legends{"base": 0, "legends": legend.bit()})
	}
	return conditions, points, added
}

// meets tests a legend's condition (DRA-44).
func (k *kingdom) meets(c *condition) bool {
	x := c.cards[0]
	switch c.test {
	case pair:
		return k.oneSees(x, 1, c.cards[1])
	case twoVsOne:
		return k.oneSees(x, 2, c.cards[1]) || k.oneSees(c.cards[1], 2, x)
	case trio:
		return k.oneSees(x, 2, x)
	case threeOf:
		return k.of[x].len() >= 3
	}
	for _, card := range c.cards { // allOf
		if k.of[card] == 0 {
			return false
		}
	}
	return true
}

// oneSees reports whether some piece of one kind sees at least n of another.
func (k *kingdom) oneSees(seer Card, n int, seen Card) bool {
	for p := range k.of[seer].all() {
		if (k.of[seen] &^ p.bit()).len() < n {
			break
		}
		if (k.sees(p) & k.of[seen]).len() >= n {
			return true
		}
	}
	return false
}

// legendsAffectedBy gives the legends whose conditions a card can make or break.
var legendsAffectedBy = func() (table [Spider + 1]Legends) {
	for legend := range allLegends.all() {
		for _, card := range conditions[legend].cards {
			table[card] |= legend.bit()
		}
	}
	for card := Dragon + 1; card < Spider; card++ {
		table[card] = table[card.face().halves[0]] | table[card.face().halves[1]]
	}
	table[Portal] = allLegends
	return table
}()

// retestLegends tests again the legends that a change of pieces bears on.
func (k *kingdom) retestLegends(legends Legends) {
	k.metLegends &^= legends
	for legend := range legends.all() {
		if k.meets(&conditions[legend]) {
			k.metLegends |= legend.bit()
		}
	}
}

// met picks out the legends whose conditions the kingdom meets.
func (k *kingdom) met(among Legends) Legends { return among & k.metLegends }

func (s *State) riverSet() Legends { return legendSet(s.river.List()) }

func legendSet(list []Legend) (set Legends) {
	for _, legend := range list {
		set |= legend.bit()
	}
	return set
}

func (l Legend) String() string                { return legendEnum.List[l] }
func (Legend) IDs() []string                   { return legendEnum.IDs() }
func (l Legend) MarshalText() ([]byte, error)  { return legendEnum.Marshal(l) }
func (l *Legend) UnmarshalText(b []byte) error { return legendEnum.Unmarshal(b, l) }

// Legends is a set of legends.
type Legends uint32

func (l Legend) bit() Legends           { return 1 << l }
func (s Legends) has(l Legend) bool     { return s&l.bit() != 0 }
func (s Legends) all() iter.Seq[Legend] { return gamekit.Members[Legend](s) }
