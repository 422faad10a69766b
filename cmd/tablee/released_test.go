package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tablee/internal/games"
	"tablee/internal/record"
	"tablee/internal/table"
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
			checkResults(t, p)
			for _, path := range records {
				raw, err := os.ReadFile(path)
				check(t, err)
				p.fetch("/api/v1/imports", json.RawMessage(raw))
			}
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

// checkResults wants each game that a release finished to be counted, against its rival if the rules played one.
func checkResults(t *testing.T, p *process) {
	t.Helper()
	var history []table.Summary
	var results []table.Results
	check(t, json.Unmarshal(p.fetch("/api/v1/me/history", nil), &history))
	check(t, json.Unmarshal(p.fetch("/api/v1/me/results", nil), &results))
	var want, got [2]int // games, and those against a rival
	for _, finished := range history {
		if finished.MySeats.Len() == 1 && !finished.Prepared {
			want[0]++
			want[1] += len(finished.Result.Scores) - finished.Players
		}
	}
	for _, row := range results {
		got[0] += row.Played
		for _, rival := range row.Rivals {
			got[1] += rival.Played
		}
	}
	if len(history) == 0 || got != want {
		t.Errorf("%d finished tables give the counts %v, want %v", len(history), got, want)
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
