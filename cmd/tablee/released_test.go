package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tablee/internal/games"
	"tablee/internal/record"
)

// Each of a game's released folders holds what a release stored: a database, the token of
// its one guest, and records. They are never rewritten.
func TestWhatReleasesStoredStillOpensAndPlaysOn(t *testing.T) {
	folders, _ := filepath.Glob("../../internal/games/*/testdata/released-*")
	if len(folders) < len(games.All()) {
		t.Fatalf("a game has no released data: %v", folders)
	}
	for _, folder := range folders {
		t.Run(strings.TrimPrefix(folder, "../../internal/games/"), func(t *testing.T) {
			records, _ := filepath.Glob(filepath.Join(folder, "*.json"))
			for _, path := range records {
				raw, err := os.ReadFile(path)
				check(t, err)
				openRecord(t, raw)
			}

			data := t.TempDir()
			check(t, os.CopyFS(data, os.DirFS(folder)))
			token, err := os.ReadFile(filepath.Join(folder, "token.txt"))
			check(t, err)
			p := serve(t, data, strings.TrimSpace(string(token)), "--bot-delay", "0", "--no-rate-limit")
			var tables []tableState
			check(t, json.Unmarshal(p.fetch("/api/v1/tables", nil), &tables))
			statuses := map[string]bool{}
			for _, state := range tables {
				statuses[state.Status] = true
				if state = p.table("/"+state.ID, nil); state.Status == "waiting" {
					continue
				}
				for state = p.awaitTurn(state); state.Status != "over"; {
					state = p.awaitTurn(p.playFirst(state))
				}
				openRecord(t, p.fetch("/api/v1/tables/"+state.ID+"/record", nil))
			}
			if len(statuses) != 3 || len(records) == 0 {
				t.Errorf("found tables that are %v, and %d records", statuses, len(records))
			}
		})
	}
}

// openRecord loads every position. It does not verify: a rule may have been corrected since.
func openRecord(t *testing.T, raw []byte) {
	t.Helper()
	rec, err := record.Parse(raw)
	check(t, err)
	for _, step := range rec.Steps {
		_, err := games.All().LoadWith(rec.Content, *step.Position)
		check(t, err)
	}
}
