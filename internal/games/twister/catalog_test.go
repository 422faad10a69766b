package twister

import (
	"fmt"
	"testing"
)

func TestEachArmyListsWhatElseItsGamesBringIntoPlay(t *testing.T) { // TWI-11, TWI-13
	wanted := map[ArmyID]string{
		"base":    "[floor gear pit line] []",
		"dragons": "[floor gear pentacle mist pit crevasse falling-rocks fountain rubble line] []",
		"elements": "[floor gear stairs water-bridge lava-bridge pit water lava pedestal library artifact " +
			"line] [elemental-scroll inversion-scroll charm-scroll speed-potion]",
		"arcana": "[floor gear stairs lava-bridge pit water lava fountain pedestal library artifact rubble line] " +
			"[confusion-scroll reconstruction-scroll speed-potion water-elemental fire-elemental]",
	}
	for _, army := range newCatalog().(Catalog).Armies {
		if got := fmt.Sprintf("%v %v", army.Terrains, army.Found); got != wanted[army.ID] {
			t.Errorf("%s: got %s", army.ID, got)
		}
	}
}
