package main

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tablee/internal/account"
	"tablee/internal/dev/testserver"
	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/history"
	"tablee/internal/record"
	"tablee/internal/store/pgtest"
	"tablee/internal/table"
)

// Each of a game's released folders holds what a release stored: a database, the token of
// its one guest, records, positions and a box. They are never rewritten.
func TestWhatReleasesStoredStillOpensAndPlaysOn(t *testing.T) {
	t.Parallel()
	folders, _ := filepath.Glob("../../internal/games/*/testdata/released-*")
	if len(folders) < len(games.All()) {
		t.Fatalf("a game has no released data: %v", folders)
	}
	for _, folder := range folders {
		t.Run(strings.TrimPrefix(folder, "../../internal/games/"), func(t *testing.T) {
			data, database := t.TempDir(), pgtest.Database(t)
			check(t, os.CopyFS(data, os.DirFS(folder)))
			token := account.Token(bytes.TrimSpace(readAll(t, folder, "token.txt")[0]))
			run(t, 0, "Wrote 1 guests", "copy", "--data", data, "--database", database)
			copied := serve(t, t.TempDir(), token, "--database", database)
			p := serve(t, data, token, "--bot-delay", "0", "--no-rate-limit")
			if here, there := p.fetch("/api/v1/tables", nil), copied.fetch("/api/v1/tables", nil); !bytes.Equal(here, there) {
				t.Errorf("the tables are %s\nand in PostgreSQL %s", here, there)
			}
			checkResults(t, p)
			for _, exported := range readAll(t, folder, "box.txt") {
				heir := p.as("Ben")
				heir.fetch("/api/v1/box/file", testserver.Object{"name": "box.txt", "text": string(exported)})
				if kept, imported := p.fetch("/api/v1/box/file", nil), heir.fetch("/api/v1/box/file", nil); !bytes.Equal(kept, imported) {
					t.Errorf("the stored box is\n%s\nand the one that was exported\n%s", kept, imported)
				}
			}

			statuses := map[table.Status]bool{}
			for _, listed := range ask[[]table.Summary](p, "/tables", nil) {
				state := p.table("/tables/"+string(listed.ID), nil)
				if statuses[state.Status] = true; state.Status == table.Waiting {
					continue
				}
				if listed.Prepared { // there are many, one for each kind of decision
					copied.playOn(state, 1)
					state = p.playOn(state, 10)
				} else {
					state = p.playOn(state, math.MaxInt)
				}
				if state.Status == table.Over {
					openRecord(t, p.fetch("/api/v1"+state.Path()+"/record", nil))
				}
			}
			records := readAll(t, folder, "*.json")
			for _, raw := range records {
				openRecord(t, raw)
				p.fetch("/api/v1/imports", json.RawMessage(raw))
			}
			for _, raw := range readAll(t, folder, "positions/*.json") {
				var setup game.Setup
				check(t, json.Unmarshal(raw, &setup))
				p.playOn(p.table("/tables", testserver.Object{"game": setup.Game, "position": json.RawMessage(raw),
					"seats": slices.Repeat([]string{"me"}, setup.Players)}), 3)
			}
			if len(statuses) != 3 || len(records) == 0 {
				t.Errorf("found tables that are %v, and %d records", statuses, len(records))
			}
		})
	}
}

func readAll(t *testing.T, folder, pattern string) (contents [][]byte) {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(folder, pattern))
	for _, path := range paths {
		raw, err := os.ReadFile(path)
		check(t, err)
		contents = append(contents, raw)
	}
	return contents
}

// checkResults wants each game that a release finished to be counted, against its rival if the rules played one.
func checkResults(t *testing.T, p *process) {
	t.Helper()
	listed, results := ask[[]table.Summary](p, "/me/history", nil), ask[[]history.Results](p, "/me/results", nil)
	var want, got [2]int // games, and those against a rival
	for _, finished := range listed {
		if finished.MySeats.Len() == 1 && !finished.Prepared {
			want[0]++
			want[1] += len(finished.Result.Scores) - finished.Players
		}
	}
	for _, row := range results {
		got[0] += row.Played
		for _, rival := range row.Automas {
			got[1] += rival.Played
		}
	}
	if len(listed) == 0 || got != want {
		t.Errorf("%d finished tables give the counts %v, want %v", len(listed), got, want)
	}
}

// openRecord loads every position. It does not verify: a rule may have been corrected since.
func openRecord(t *testing.T, raw []byte) {
	t.Helper()
	rec, err := record.Parse(bytes.NewReader(raw))
	check(t, err)
	for _, step := range rec.Steps {
		_, err := games.All().LoadWith(rec.Content, *step.Position)
		check(t, err)
	}
}
