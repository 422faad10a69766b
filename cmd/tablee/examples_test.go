package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
)

// onPath makes this binary the `tablee` of the programs that a test starts.
func onPath(t *testing.T) {
	t.Helper()
	self, err := os.Executable()
	check(t, err)
	folder := t.TempDir()
	check(t, os.Symlink(self, filepath.Join(folder, "tablee")))
	t.Setenv("PATH", folder+string(os.PathListSeparator)+os.Getenv("PATH"))
	t.Setenv(asMain, "1")
}

func output(t *testing.T, program string, args ...string) []byte {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	check(t, err)
	return out
}

func TestTheDocsExampleBotsPlayAWholeGame(t *testing.T) {
	onPath(t)
	page, err := os.ReadFile("../../docs/bots.md")
	check(t, err)
	examples := regexp.MustCompile("(?s)```js\n(.*?)```").FindAllSubmatch(page, -1)
	if len(examples) != 2 {
		t.Fatalf("found %d examples, want one for the engine and one for HTTP", len(examples))
	}
	server := serve(t, t.TempDir(), "", "--bot-delay", "0s")
	for _, example := range examples {
		file := filepath.Join(t.TempDir(), "bot.mjs")
		check(t, os.WriteFile(file, example[1], 0o600))
		if out := output(t, "node", file, server.URL); !regexp.MustCompile(`^scores \[ \d+, \d+ \]\n$`).Match(out) {
			t.Errorf("it prints %q", out)
		}
	}
}

func TestSimSeatsAnotherProgramsBot(t *testing.T) {
	onPath(t)
	var report struct {
		Finished int
		Bots     []struct {
			WinRate float64 `json:"win_rate"`
		}
	}
	check(t, json.Unmarshal(output(t, "tablee", "sim", "drako", "--bots", "expert:10@tablee,random", "--games", "2", "--json"), &report))
	if report.Finished != 2 || report.Bots[0].WinRate != 1 {
		t.Errorf("got %+v", report)
	}
}
