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

func TestTrainingReplacesNoFileThatItCannotRead(t *testing.T) {
	otherGame, _ := train.SpecOf(games.All()[1])
	for _, content := range [][]byte{[]byte("my notes"), otherGame.Weights} {
		out := filepath.Join(t.TempDir(), "weights.bin")
		if err := os.WriteFile(out, content, 0o600); err != nil {
			t.Fatal(err)
		}
		cmd := trainCommand(games.All())
		cmd.SetOut(new(bytes.Buffer))
		cmd.SetErr(new(bytes.Buffer))
		cmd.SetArgs([]string{string(games.All()[0].Info.ID), "--rounds", "1", "--games", "2", "--out", out})
		if err := cmd.ExecuteContext(t.Context()); err == nil || !strings.Contains(err.Error(), "holds no weights") {
			t.Errorf("got %v", err)
		}
		if kept, _ := os.ReadFile(out); !bytes.Equal(kept, content) {
			t.Error("the file has changed")
		}
	}
}
