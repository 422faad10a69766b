package twister

import (
	"slices"

	"tablee/internal/game"
)

// Catalog is what is printed on the components.
type Catalog struct {
	Kinds      []KindFace    `json:"kinds"`
	Terrains   []TerrainFace `json:"terrains"`
	Armies     []ArmyFace    `json:"armies"`
	Colours    []string      `json:"colours" doc:"By seat, then the neutral one. A token's id is its colour, a hyphen and its kind."`
	Characters int           `json:"characters" doc:"In an army."`
	Objects    int           `json:"objects" doc:"In an army."`
	Rooms      []RoomView    `json:"rooms" doc:"Those that come with Tablée, twins side by side."`
	Cards      Handicap      `json:"cards" doc:"Each player's, at the start."`
	Targets    []Points      `json:"targets" doc:"The usual points to win, from the fewest players to the most."`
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
	// The rest is what else a game with this army may bring into play.
	Terrains []Terrain `json:"terrains" doc:"Those of its rooms, at any player count, and those that its characters make."`
	Found    []Kind    `json:"found" doc:"The objects found in those rooms, and the characters that a scroll creates."`
}

func newCatalog() any {
	c := Catalog{Colours: colours[:], Characters: charactersInArmy, Objects: objectsInArmy, Cards: hand{}.handicap()}
	for players := minPlayers; players <= maxPlayers; players++ {
		c.Targets = append(c.Targets, usualTarget(players))
	}
	for i := range housePool().rooms {
		c.Rooms = append(c.Rooms, roomView(&housePool().rooms[i], &tile{}))
	}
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
		c.Armies = append(c.Armies, a.face())
	}
	return c
}

func (a *army) face() ArmyFace {
	f := ArmyFace{ID: a.id, Name: a.name, Kinds: a.kinds, Terrains: []Terrain{Line}, Found: []Kind{}}
	for i := range housePool().rooms {
		if r := &housePool().rooms[i]; slices.Contains(a.pairs, r.pair) || slices.Contains(a.extraPairs, r.pair) {
			f.Terrains = append(f.Terrains, r.terrain[:]...)
		}
	}
	if slices.Contains(a.kinds, Illusionist) { // TWI-113
		f.Terrains = append(f.Terrains, Pit, Rubble)
	}
	slices.Sort(f.Terrains)
	f.Terrains = slices.Compact(f.Terrains)

	for kind := lastCharacter + 1; kind <= lastKind; kind++ { // TWI-151, TWI-162
		source := Library
		if kind == SpeedPotion {
			source = Pedestal
		}
		if faces[kind].neutral && slices.Contains(f.Terrains, source) {
			f.Found = append(f.Found, kind)
		}
	}
	if slices.Contains(slices.Concat(a.kinds, f.Found), ElementalScroll) { // TWI-140
		f.Found = append(f.Found, WaterElemental, FireElemental)
	}
	f.Found = slices.DeleteFunc(f.Found, func(kind Kind) bool { return slices.Contains(a.kinds, kind) })
	return f
}
