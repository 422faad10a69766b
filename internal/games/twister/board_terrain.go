package twister

import (
	_ "embed"

	"tablee/internal/gamekit"
	"tablee/internal/sheet"
)

// Terrain is what a square is made of (TWI-43), in the order of its data file.
type Terrain uint8

// The terrains. A square that is off the board or in a face-down room has none.
const (
	noTerrain Terrain = iota
	Floor
	Gear
	Pentacle
	Mist
	Stairs
	WaterBridge
	LavaBridge
	Pit
	Crevasse
	Water
	Lava
	FallingRocks
	Fountain
	Pedestal
	Library
	Artifact
	Rubble
	Line
)

type class uint8

const (
	ground class = iota + 1
	obstacle
	solid  // flown over, and never stopped on
	sealed // not even flown over
)

type terrainFace struct {
	class       class
	blocksSight bool
	takesRope   bool
}

var (
	//go:embed data/terrain.tsv
	terrainData string

	terrainRows  = sheet.MustRows(terrainData)
	terrains     = gamekit.EnumOf[Terrain]("terrain", sheet.Column(terrainRows, "id"))
	terrainFaces = readTerrains()
)

func readTerrains() (all [Line + 1]terrainFace) {
	classes := map[string]class{"ground": ground, "obstacle": obstacle, "solid": solid, "sealed": sealed}
	for i, row := range terrainRows {
		all[i+1] = terrainFace{sheet.Lookup(row, "class", classes), row.Int("blocks_sight") == 1, row.Int("rope") == 1}
	}
	return all
}

func (t Terrain) class() class    { return terrainFaces[t].class }
func (t Terrain) isSolid() bool   { return t.class() >= solid }
func (t Terrain) takesRope() bool { return terrainFaces[t].takesRope }
func (t Terrain) isBridge() bool  { return t == WaterBridge || t == LavaBridge }

// beneath is what is left when a small bridge breaks (TWI-161).
func (t Terrain) beneath() Terrain { return t - WaterBridge + Water }

// hinders reports whether the terrain is an obstacle to this character.
func (t Terrain) hinders(c Token) bool {
	return t.class() == obstacle || t.isBridge() && c.face().heavy
}

func (t Terrain) String() string { return terrains.List[t] }

// IDs implements [game.Enumerated].
func (Terrain) IDs() []string                    { return terrains.IDs() }
func (t Terrain) MarshalText() ([]byte, error)   { return terrains.Marshal(t) }
func (t *Terrain) UnmarshalText(id []byte) error { return terrains.Unmarshal(id, t) }
