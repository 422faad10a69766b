package drako

import "tablee/internal/game"

// Inventory is the new legends, as an owner's box makes them.
type Inventory struct {
	Legends    []LegendView `json:"legends"`
	MostPoints int          `json:"most_points"`
}

// House implements [game.Furnisher]. The house's values need no file: each position holds them.
func (Game) House(game.Setup) game.Content { return nil }

// InventoryShape implements [game.Boxer].
func (Game) InventoryShape() any { return Inventory{} }

// Inventory implements [game.Boxer].
func (Game) Inventory(boxed game.Content) (any, error) {
	values, err := readLegendValues(boxed)
	inventory := Inventory{MostPoints: maxLegendPoints}
	for legend := range newLegends.all() {
		inventory.Legends = append(inventory.Legends, LegendView{Legend: legend, Points: int(values.points[legend]), Own: values.own.has(legend)})
	}
	return inventory, err
}

// Unbox implements [game.Boxer].
func (Game) Unbox(setup game.Setup, boxed game.Content) game.Content {
	if !setup.Options.On(optionLegends) {
		return nil
	}
	return boxed
}
