package drako

import (
	"testing"

	"tablee/internal/game/gametest"
)

func TestContract(t *testing.T) {
	if err := gametest.TestGame(Game{}, 1); err != nil {
		t.Fatal(err)
	}
}
