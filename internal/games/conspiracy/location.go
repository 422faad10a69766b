package conspiracy

import (
	_ "embed"
	"fmt"
	"iter"
	"math/bits"
	"strings"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/sheet"
)

// Location is one of the 24 location cards or the 5 bonus ones (CON-2).
type Location uint8

const (
	noLocation    Location = 0
	firstLocation Location = 1
	lastLocation  Location = 29
)

func (l Location) card() *locationCard { return &locationCards[l] }

// power is what a location or an opponent does besides scoring.
type power uint8

const (
	noPower power = iota
	forceOne
	forceTwo
	recallLords
	recallLocations
	anyKeys
	deckChoice
)

var powers = map[string]power{
	"none": noPower, "force-1": forceOne, "force-2": forceTwo, "recall-lords": recallLords,
	"recall-locations": recallLocations, "any-keys": anyKeys, "deck-choice": deckChoice,
}

// locationCard is what is printed on a location.
type locationCard struct {
	name     game.Label
	bonus    bool
	alliance bool // it scores lords of one value that touch (CON-35)
	base     int
	pearls   int
	perUnit  int
	units    unit
	power    power
}

//go:embed data/locations.tsv
var locationData string

var (
	locationRows  = sheet.MustRows(locationData)
	locationCards = readLocations()
	locationEnum  = gamekit.EnumOf[Location]("location", sheet.Column(locationRows, "id"))

	baseLocations  = locationsWhere(func(card *locationCard) bool { return !card.bonus })
	alliances      = locationsWhere(func(card *locationCard) bool { return card.alliance })
	bonusLocations = locationsWhere(func(card *locationCard) bool { return card.bonus })
)

func readLocations() (cards [lastLocation + 1]locationCard) {
	if len(locationRows) != int(lastLocation) {
		panic(fmt.Errorf("locations.tsv: %d locations, want %d", len(locationRows), lastLocation))
	}
	units := locationUnits()
	for i, row := range locationRows {
		cards[firstLocation+Location(i)] = locationCard{
			name:     row.Label(),
			bonus:    sheet.Lookup(row, "set", map[string]bool{"base": false, "bonus": true}),
			alliance: strings.HasPrefix(row["unit"], "alliance-"),
			base:     row.Int("base_ip"),
			pearls:   row.Int("pearls"),
			perUnit:  row.Int("per_unit_ip"),
			units:    sheet.Lookup(row, "unit", units),
			power:    sheet.Lookup(row, "power", powers),
		}
	}
	return cards
}

func locationsWhere(wanted func(*locationCard) bool) (set Locations) {
	for location := firstLocation; location <= lastLocation; location++ {
		if wanted(location.card()) {
			set.add(location)
		}
	}
	return set
}

func (l Location) String() string                { return locationEnum.List[l] }
func (Location) IDs() []string                   { return locationEnum.IDs() }
func (l Location) MarshalText() ([]byte, error)  { return locationEnum.Marshal(l) }
func (l *Location) UnmarshalText(b []byte) error { return locationEnum.Unmarshal(b, l) }

// Locations is a set of locations. In JSON it is a list in the order of the
// data file, which says nothing of any deck's.
type Locations uint32

func setOf(locations []Location) (set Locations) {
	for _, location := range locations {
		set.add(location)
	}
	return set
}

func (s Locations) has(l Location) bool { return s&(1<<l) != 0 }
func (s Locations) len() int            { return bits.OnesCount32(uint32(s)) }
func (s Locations) first() Location     { return Location(bits.TrailingZeros32(uint32(s))) }
func (s *Locations) add(l Location)     { *s |= 1 << l }
func (s *Locations) remove(l Location)  { *s &^= 1 << l }

func (s Locations) all() iter.Seq[Location] { return gamekit.Members[Location](s) }

func (s Locations) random(rng *gamekit.Rand) Location {
	for range rng.IntN(s.len()) {
		s &= s - 1
	}
	return s.first()
}

func (Locations) Shape() any { return []Location{} }

func (s Locations) MarshalJSON() ([]byte, error) {
	var list gamekit.ListText
	for location := range s.all() {
		list.AddID(locationEnum.List[location])
	}
	return list.End()
}

func (s *Locations) UnmarshalJSON(data []byte) error {
	var list gamekit.List[Location]
	if err := game.Decode(data, &list); err != nil {
		return err
	}
	if *s = setOf(list); s.len() != len(list) || s.has(noLocation) {
		return fmt.Errorf("the list of locations %v has a gap or a repeat", list)
	}
	return nil
}
