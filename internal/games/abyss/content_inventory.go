package abyss

import (
	"strings"

	"tablee/internal/game"
)

// Inventory is the outcasts, as an owner's box makes them, with what a form needs to edit them (DEP-70, DEP-72).
type Inventory struct {
	Outcasts    []OutcastFace `json:"outcasts"`
	Powers      []PowerForm   `json:"powers"`
	Races       []Race        `json:"races"`
	Bounds      CardBounds    `json:"bounds"`
	MostCards   int           `json:"most_cards"`
	LongestName int           `json:"longest_name"`
}

// PowerForm is the fields that go with a power.
type PowerForm struct {
	Power   Effect   `json:"power"`
	Timings []Timing `json:"timings"`
	Counted bool     `json:"counted" doc:"It has an n."`
	Args    []string `json:"args"`
	Shows   bool     `json:"shows" doc:"Its arg is a number, from n up."`
}

// CardBounds is the highest value of each figure of a card.
type CardBounds struct {
	Cost   int `json:"cost"`
	Races  int `json:"races"`
	Points int `json:"points"`
	Keys   int `json:"keys"`
	N      int `json:"n" doc:"Also of a price, and of an arg that is a number."`
}

func inventory(boxed game.Content) (any, error) {
	cards, err := boxedOutcasts(boxed)
	if err != nil {
		return nil, err
	}
	inventory := Inventory{Outcasts: cards.faces(), Bounds: bounds, MostCards: maxOutcasts, LongestName: longestName}
	for race := Jellyfish; race < Kraken; race++ {
		inventory.Races = append(inventory.Races, race)
	}
	for effect, rule := range effectRules {
		form := PowerForm{
			Power: Effect(effect), Counted: rule.counted, Args: strings.Fields(rule.args), Shows: Effect(effect) == drawAllies,
		}
		for timing := range strings.FieldsSeq(rule.timings) {
			form.Timings = append(form.Timings, timingEnum.Must(timing))
		}
		inventory.Powers = append(inventory.Powers, form)
	}
	return inventory, nil
}

func filesForSetup(setup game.Setup, boxed game.Content) game.Content {
	if !setup.Options.On(optionProfundis) {
		return nil
	}
	return boxed
}
