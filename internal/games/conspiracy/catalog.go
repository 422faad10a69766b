package conspiracy

import "tablee/internal/game"

// Catalog lists what is printed on the cards.
type Catalog struct {
	Lords     []LordCard     `json:"lords"`
	Locations []LocationCard `json:"locations"`
	Opponents []OpponentCard `json:"opponents"`
}

// LordCard describes a lord.
type LordCard struct {
	ID     Lord       `json:"id"`
	Name   game.Label `json:"name"`
	Colour Colour     `json:"colour"`
	Value  int        `json:"value"`
	Copies int        `json:"copies"`
	Key    string     `json:"key" enum:"none,silver,gold"`
	Pearls int        `json:"pearls"`
	Power  string     `json:"power" enum:"swap,key,pearls,reveal"`
}

// LocationCard describes a location. It scores Base, plus PerUnit for each Unit.
type LocationCard struct {
	ID      Location   `json:"id"`
	Name    game.Label `json:"name"`
	Bonus   bool       `json:"bonus"`
	Base    int        `json:"base"`
	Pearls  int        `json:"pearls"`
	PerUnit int        `json:"per_unit"`
	Unit    string     `json:"unit"`
	Power   string     `json:"power" enum:"none,force-1,force-2,recall-lords,recall-locations,any-keys,deck-choice"`
}

// OpponentCard describes a legendary opponent.
type OpponentCard struct {
	ID         Opponent    `json:"id"`
	Name       game.Label  `json:"name"`
	Colour     Colour      `json:"colour"`
	Conditions []Condition `json:"conditions"`
	Bonus      string      `json:"bonus" enum:"none,red-lords,pearl-pairs,top-lord,locations"`
	Power      string      `json:"power" enum:"none,force-1,any-keys"`
}

func newCatalog() any {
	var catalog Catalog
	for i, row := range lordRows {
		lord := firstLord + Lord(i)
		card := lord.card()
		catalog.Lords = append(catalog.Lords, LordCard{
			ID: lord, Name: card.name, Colour: lord.colour(), Value: card.value, Copies: card.copies,
			Key: row["key"], Pearls: card.pearls, Power: row["power"],
		})
	}
	for i, row := range locationRows {
		location := firstLocation + Location(i)
		card := location.card()
		catalog.Locations = append(catalog.Locations, LocationCard{
			ID: location, Name: card.name, Bonus: card.bonus, Base: card.base, Pearls: card.pearls,
			PerUnit: card.perUnit, Unit: row["unit"], Power: row["power"],
		})
	}
	for i, row := range opponentRows {
		opponent := firstOpponent + Opponent(i)
		card := opponent.card()
		catalog.Opponents = append(catalog.Opponents, OpponentCard{
			ID: opponent, Name: card.name, Colour: card.colour, Conditions: card.conditions,
			Bonus: row["bonus"], Power: row["power"],
		})
	}
	return catalog
}
