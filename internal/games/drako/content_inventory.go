package drako

import "tablee/internal/game"

// Inventory is the new legends, as an owner's box makes them.
type Inventory struct {
	Legends    []LegendView `json:"legends"`
	MostPoints int          `json:"most_points"`
}

// houseFiles is empty because each position holds the legends' values.
func houseFiles(game.Setup) game.Content { return nil }

func inventory(boxed game.Content) (any, error) {
	values, err := readLegendValues(boxed)
	inventory := Inventory{MostPoints: maxLegendPoints}
	for legend := range newLegends.all() {
		inventory.Legends = append(inventory.Legends,
			LegendView{Legend: legend, Points: int(values.points[legend]), Own: values.own.has(legend)})
	}
	return inventory, err
}

func filesForSetup(setup game.Setup, boxed game.Content) game.Content {
	if !setup.Options.On(optionLegends) {
		return nil
	}
	return boxed
}
