package gametest_test

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gametest"
	"tablee/internal/gametest/duel"
	"tablee/internal/record"
)

func TestASoundGamePasses(t *testing.T) {
	if err := gametest.TestGame(duel.Definition(), 50); err != nil {
		t.Fatal(err)
	}
}

func TestEachFlawIsCaughtAndLeavesARecord(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	for flaw, want := range map[duel.Flaw]string{
		duel.ViewLeaks:       "view, moves or plans change",
		duel.EventLeaks:      "what it may not know",
		duel.ResampleCheats:  "depends on something that the seat cannot know",
		duel.UndoLooksAhead:  "exposes something hidden",
		duel.LosesPrize:      "do not add up",
		duel.SaveForgets:     "saving and loading gives another state",
		duel.NeverEnds:       "past its bound",
		duel.DeadEnd:         "has 0 moves",
		duel.NamesCollide:    "does not parse back",
		duel.CloneShares:     "changed it",
		duel.PanicsOnLocking: "panic: the lock is jammed",
	} {
		t.Run(string(flaw), func(t *testing.T) {
			err := gametest.TestGame(duel.Flawed(flaw), 20)
			failure, ok := errors.AsType[*gametest.Failure](err)
			if !ok || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "seed ") {
				t.Fatalf("got %v, want a failure with its seed that says %q", err, want)
			}
			raw, err := os.ReadFile(failure.Path)
			if err != nil {
				t.Fatal(err)
			}
			if _, err := record.Parse(bytes.NewReader(raw)); err != nil {
				t.Errorf("the record does not open: %v", err)
			}
		})
	}
}

func TestVariesTellsASecretFromAFact(t *testing.T) {
	s, _ := duel.Definition().New(game.Setup{}, game.Seed{})
	s.Apply(0, 2, nil)
	pick := func(s game.State) any { return s.(*duel.State).Picks[0] }
	if err := gametest.Varies(s, 1, pick); err != nil {
		t.Errorf("the other seat's pick: %v", err)
	}
	if gametest.Varies(s, 0, pick) == nil {
		t.Error("a seat's own pick was said to vary")
	}
}
