package abyss

import (
	"encoding/json"
	"errors"
	"iter"
	"strings"

	"tablee/internal/gamekit"
	"tablee/internal/sheet"
)

// Location is a tile.
type Location uint8

const (
	noLocation    Location = 0
	locationCount Location = 27
)

// Measure is what a location counts (ABY-77).
type Measure uint8

const (
	countsNothing Measure = iota
	countsLords
	countsAllies
	countsGuilds
	countsLowestAllies
	countsLowestLord
	countsHighestLord
	countsLordsWithKey
	countsLordsWithoutKey
	countsMirror
	countsNebulis
	countsLoot
)

type locationFace struct {
	base, per int
	counts    Measure
	guild     Guild // narrows countsLords
	race      Race  // narrows countsAllies
}

var (
	locationRows = rowsOf("locations.tsv")
	locationEnum = gamekit.EnumOf[Location]("location", sheet.Column(locationRows, "id"))

	blackSmokers  = locationEnum.Must("black-smokers")
	cityOfMirrors = locationEnum.Must("city-of-mirrors")

	locationFaces = func() (faces [locationCount]locationFace) {
		for i, row := range locationRows {
			counts, which, _ := strings.Cut(row["counts"], ":")
			guild, _ := guildEnum.Find(which)
			race, _ := raceEnum.Find(which)
			faces[i+1] = locationFace{
				base: row.Int("base"), per: row.Int("per"), counts: named(measureEnum, counts), guild: guild, race: race,
			}
		}
		return faces
	}()

	// onTaking holds the step that follows the taking of a tile, if any (ABY-74).
	onTaking [locationCount]Step
)

func (l Location) face() *locationFace { return &locationFaces[l] }
func (l Location) bit() Locations      { return 1 << l &^ 1 }

// Locations is a set of tiles. In JSON it is a list.
type Locations uint32

func (l Locations) has(location Location) bool { return l&location.bit() != 0 }
func (l Locations) all() iter.Seq[Location]    { return gamekit.Members[Location](l) }

// Shape implements [game.Shaped].
func (Locations) Shape() any { return []Location{} }

// MarshalJSON writes the tiles as a list.
func (l Locations) MarshalJSON() ([]byte, error) { return json.Marshal(gamekit.ListOf(l.all())) }

// UnmarshalJSON reads a list of tiles.
func (l *Locations) UnmarshalJSON(data []byte) error {
	var list gamekit.List[Location]
	err := json.Unmarshal(data, &list)
	*l = 0
	for _, location := range list {
		if location == noLocation || l.has(location) {
			return errors.New("a list of locations has a gap or a repeat")
		}
		*l |= location.bit()
	}
	return err
}
