package abyss

import (
	"cmp"
	"math/bits"
	"slices"
	"strconv"

	"tablee/internal/game"
)

// Catalog lists what is printed on the components. A game's outcasts are in its view.
type Catalog struct {
	Allies     []AllyFace      `json:"allies"`
	Lords      []CardFace      `json:"lords"`
	Locations  []LocationFace  `json:"locations"`
	Rewards    []RewardFace    `json:"rewards"`
	Leviathans []LeviathanFace `json:"leviathans"`
	Spaces     []Space         `json:"spaces"`
	Outcasts   []OutcastFace   `json:"outcasts" doc:"Tablée's own designs, as they are today."`
	Tokens     []TokenFace     `json:"tokens"`
	Loot       []LootFace      `json:"loot"`
}

// TokenFace describes a monster token.
type TokenFace struct {
	ID     Token `json:"id"`
	Points int   `json:"points"`
	Copies int   `json:"copies"`
}

// LootFace describes a loot card.
type LootFace struct {
	ID     Loot       `json:"id"`
	Name   game.Label `json:"name"`
	Points int        `json:"points"`
	Copies int        `json:"copies"`
}

// AllyFace describes an exploration card.
type AllyFace struct {
	ID      Ally       `json:"id"`
	Name    game.Label `json:"name"`
	Race    Race       `json:"race,omitempty"`
	Value   int        `json:"value"`
	Nebulis int        `json:"nebulis"`
	Bonus   string     `json:"bonus,omitempty" enum:"dice,pearls"`
	Copies  int        `json:"copies" doc:"In the box with every expansion."`
}

// CardFace describes a lord or an outcast.
type CardFace struct {
	ID        CardID     `json:"id"`
	Name      game.Label `json:"name"`
	HouseName bool       `json:"house_name,omitempty" doc:"The French name is our own."`
	Guild     Guild      `json:"guild,omitempty" doc:"An outcast has none."`
	Cost      int        `json:"cost"`
	Races     int        `json:"races"`
	Required  Race       `json:"required,omitempty"`
	Points    int        `json:"points"`
	Keys      int        `json:"keys" doc:"An outcast's are key tokens."`
	Timing    Timing     `json:"timing"`
}

// OutcastFace describes an outcast, with its power as its file gives it.
type OutcastFace struct {
	Card  CardFace `json:"card"`
	Power Effect   `json:"power"`
	Price int      `json:"price"`
	N     int      `json:"n"`
	Arg   string   `json:"arg"`
	House bool     `json:"house,omitempty" doc:"It is one of Tablée's designs, which an owner's file may have kept unchanged."`
}

// LocationFace describes a tile.
type LocationFace struct {
	ID        Location   `json:"id"`
	Name      game.Label `json:"name"`
	HouseName bool       `json:"house_name,omitempty" doc:"The French name is our own."`
	Base      int        `json:"base"`
	Per       int        `json:"per"`
	Counts    Measure    `json:"counts"`
	Guild     Guild      `json:"guild,omitempty"`
	Race      Race       `json:"race,omitempty"`
}

func (f *cardFace) printed(name game.Label) CardFace {
	return CardFace{
		ID: f.named.ID, Name: name, Guild: f.guild, Cost: f.cost, Races: f.races, Required: f.required,
		Points: f.points, Keys: f.keys, Timing: f.timing,
	}
}

func (o *outcastSet) faces() []OutcastFace {
	faces := []OutcastFace{}
	for _, c := range o.cards {
		face := c.written()
		face.House = o.house || isTodaysCard(face)
		faces = append(faces, face)
	}
	return faces
}

func (o *outcast) written() OutcastFace {
	return OutcastFace{
		Card: o.printed(*o.named.Outcast), Power: o.effect, Price: o.price, N: o.n, Arg: cmp.Or(o.arg, strconv.Itoa(o.shown)),
	}
}

func isTodaysCard(face OutcastFace) bool {
	today, err := boxedOutcasts(nil)
	return err == nil && slices.ContainsFunc(today.cards, func(o outcast) bool { return o.written() == face })
}

func newCatalog() any {
	catalog := Catalog{Rewards: rewards, Leviathans: leviathanFaces}
	for _, row := range allyRows {
		if ally, ok := allyEnum.Find(row["id"]); ok {
			f := ally.face()
			catalog.Allies = append(catalog.Allies, AllyFace{
				ID: ally, Name: row.Label(), Race: f.race, Value: f.value, Nebulis: f.nebulis, Bonus: f.bonus,
				Copies: bits.OnesCount32(f.run),
			})
		}
	}
	for i, row := range lordRows {
		face := lordFaces[i+1].printed(row.Label())
		face.HouseName = row["name_fr_standing"] == "H"
		catalog.Lords = append(catalog.Lords, face)
	}
	for i, row := range locationRows {
		f := locationFaces[i+1]
		catalog.Locations = append(catalog.Locations, LocationFace{
			ID: Location(i + 1), Name: row.Label(), HouseName: row["name_fr_standing"] == "H", Base: f.base,
			Per: f.per, Counts: f.counts, Guild: f.guild, Race: f.race,
		})
	}
	if today, err := boxedOutcasts(nil); err == nil { // a test holds that they can be read
		catalog.Outcasts = today.faces()
	}
	for _, row := range tokenRows {
		catalog.Tokens = append(catalog.Tokens,
			TokenFace{ID: named(tokenEnum, row["id"]), Points: row.Int("points"), Copies: row.Int("count")})
	}
	for _, row := range lootRows {
		catalog.Loot = append(catalog.Loot,
			LootFace{ID: named(lootEnum, row["id"]), Name: row.Label(), Points: row.Int("points"), Copies: row.Int("count")})
	}
	for space := range spaceCount {
		catalog.Spaces = append(catalog.Spaces, space)
	}
	return catalog
}
