package twister

import (
	"fmt"
	"slices"
)

// startersOnLine is how many characters begin on a starting line (TWI-14).
const startersOnLine = 4

// checkArmy wants a whole free army, in any order (TWI-12).
func checkArmy(pieces []string) error { return checkLineup(pieces, charactersInArmy, objectsInArmy) }

func checkStarters(pieces []string) error { return checkLineup(pieces, startersOnLine, 0) }

func checkLineup(pieces []string, characters, objects int) error {
	found := 0
	for i, id := range pieces {
		var kind Kind
		if err := kind.UnmarshalText([]byte(id)); err != nil || kind == noKind {
			return fmt.Errorf("its piece %d is no character or object", i+1)
		}
		if slices.Contains(pieces[:i], id) && !faces[kind].mayRepeat {
			return fmt.Errorf("it has %s twice", kind)
		}
		if kind.isCharacter() {
			found++
		}
	}
	if found != characters || len(pieces) != characters+objects {
		return fmt.Errorf("it needs %d characters and %d objects, and has %d and %d", characters, objects, found, len(pieces)-found)
	}
	return nil
}
