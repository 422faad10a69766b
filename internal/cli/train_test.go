package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tablee/internal/ai/eval"
	"tablee/internal/ai/train"
	"tablee/internal/games"
)

func TestTrainingThatWinsNoMatchKeepsTheFileAndGoesOn(t *testing.T) {
	g, out := games.All()[0], filepath.Join(t.TempDir(), "weights.bin")
	spec, _ := train.SpecOf(g)
	own := eval.Untrained(spec).Encode(spec)
	if err := os.WriteFile(out, own, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"round 1 of 1", "round 2 of 2"} {
		var printed bytes.Buffer
		cmd := trainCommand(games.All())
		cmd.SetOut(&printed)
		cmd.SetArgs([]string{string(g.Info.ID), "--rounds", "1", "--games", "2", "--out", out})
		if err := cmd.ExecuteContext(t.Context()); err != nil || !strings.Contains(printed.String(), want) {
			t.Fatalf("got %q and %v, want %q", printed.String(), err, want)
		}
		if kept, _ := os.ReadFile(out); !bytes.Equal(kept, own) {
			t.Fatalf("%s replaced the weights, after a match of two games", want)
		}
	}
}
