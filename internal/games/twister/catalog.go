package twister

import "tablee/internal/game"

// Catalog is what is printed on the components.
type Catalog struct {
	Kinds      []KindFace    `json:"kinds"`
	Terrains   []TerrainFace `json:"terrains"`
	Armies     []ArmyFace    `json:"armies"`
	Colours    []string      `json:"colours" doc:"By seat, then the neutral one. A token's id is its colour, a hyphen and its kind."`
	Characters int           `json:"characters" doc:"In an army."`
	Objects    int           `json:"objects" doc:"In an army."`
}

// KindFace is a character or an object.
type KindFace struct {
	ID        Kind       `json:"id"`
	Name      game.Label `json:"name"`
	Character bool       `json:"character"`
	Speed     uint8      `json:"speed"`
	Combat    Strength   `json:"combat"`
	MagicUser bool       `json:"magic_user" doc:"A character is one; an object needs one."`
	Heavy     bool       `json:"heavy"`
	Magic     bool       `json:"magic"`
	Once      bool       `json:"once"`
	MayRepeat bool       `json:"may_repeat" doc:"A free army may have several."`
}

// TerrainFace is a terrain.
type TerrainFace struct {
	ID   Terrain    `json:"id"`
	Name game.Label `json:"name"`
}

// ArmyFace is a preset army.
type ArmyFace struct {
	ID    ArmyID     `json:"id"`
	Name  game.Label `json:"name"`
	Kinds []Kind     `json:"kinds"`
}

// Catalog implements [game.Game].
func (Game) Catalog() any {
	c := Catalog{Colours: colours[:], Characters: charactersInArmy, Objects: objectsInArmy}
	for i, row := range kindRows {
		kind := Kind(i + 1)
		f := &faces[kind]
		c.Kinds = append(c.Kinds, KindFace{
			ID: kind, Name: row.Label(), Character: kind.isCharacter(), Speed: f.speed, Combat: f.combat,
			MagicUser: f.magicUser, Heavy: f.heavy, Magic: f.magic, Once: f.once, MayRepeat: f.mayRepeat,
		})
	}
	for i, row := range terrainRows {
		c.Terrains = append(c.Terrains, TerrainFace{ID: Terrain(i + 1), Name: row.Label()})
	}
	for _, a := range armies {
		c.Armies = append(c.Armies, ArmyFace{ID: a.id, Name: a.name, Kinds: a.kinds})
	}
	return c
}
