package main

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"tablee/internal/dev/testserver"
	"tablee/internal/game"
	"tablee/internal/history"
	"tablee/internal/record"
	"tablee/internal/store"
	"tablee/internal/store/pgtest"
	"tablee/internal/store/storetest"
	"tablee/internal/table"
)

// Each release's folder was written by that release, through internal/dev/fixtures, and is never rewritten.
func TestWhatReleasesStoredStillOpensAndPlaysOn(t *testing.T) {
	t.Parallel()
	files, _ := filepath.Glob("testdata/release-*/" + store.FileName)
	if len(files) == 0 {
		t.Fatal("there is no release")
	}
	for _, file := range files {
		folder := filepath.Dir(file)
		packed, err := os.ReadFile(filepath.Join(folder, "release.json.zst"))
		check(t, err)
		text, err := zstd.DecodeTo(nil, packed)
		check(t, err)
		var release testserver.Release
		check(t, json.Unmarshal(text, &release))

		for _, way := range []string{"SQLite", "copied to PostgreSQL", "PostgreSQL in place"} {
			t.Run(filepath.Base(folder)+"/"+way, func(t *testing.T) {
				data, flags := t.TempDir(), []string{"--bot-delay", "0", "--no-rate-limit"}
				check(t, os.CopyFS(data, os.DirFS(folder)))
				if way != "SQLite" {
					flags = append(flags, "--database", pgtest.Database(t))
				}
				switch database := flags[len(flags)-1]; way {
				case "copied to PostgreSQL":
					run(t, 0, "Wrote 2 guests", "copy", "--data", data, "--database", database)
				case "PostgreSQL in place":
					fillAsItIs(t, filepath.Join(data, store.FileName), database)
				}
				ana := serve(t, data, release.Ana, flags...)
				ben := &process{Process: ana.Process, t: t, token: release.Ben}
				checkAnswers(ana, release)
				checkDealsAndResults(ana)
				checkSigningIn(ana, release)
				checkWhatWasDue(ben, release)
				finishGames(ana, ben)
				if way == "SQLite" {
					checkFiles(ana.as("Chloé"), release)
				}
			})
		}
	}
}

// checkAnswers wants all that the release said of its tables, logs, replays, records and chats to be said still.
func checkAnswers(ana *process, release testserver.Release) {
	for path, was := range release.Answers {
		var then, now any
		check(ana.t, json.Unmarshal(was, &then))
		check(ana.t, json.Unmarshal(ana.fetch("/api/v1"+path, nil), &now))
		if lost := missing(then, now, path); lost != "" {
			ana.t.Error(lost)
		}
	}
}

// checkDealsAndResults wants each game that the release finished to count, to have its parts, and to be dealt again by a code.
func checkDealsAndResults(ana *process) {
	counted := 0
	for _, results := range ask[[]history.Results](ana, "/me/results", nil) {
		counted += results.Played
	}
	for _, old := range ask[[]history.PlayedGame](ana, "/me/games", nil) {
		if old.Outcome == nil {
			continue
		}
		path, total := "/tables/"+string(old.ID), 0
		for _, points := range old.Parts {
			total += points[old.MySeats.First()]
		}
		if counted--; total != old.Outcome.Score || old.Players == 1 && old.Automa.Value == "" {
			ana.t.Errorf("%s lacks its parts or its opponent: %+v", path, old)
		}
		if ask[table.Summary](ana, path, nil).Deal == "" {
			ana.t.Errorf("%s, a game of %s, has no deal", path, old.Setup)
		}
	}
	if counted != 0 {
		ana.t.Errorf("the results and the list of games differ by %d", counted)
	}
}

// missing names the first part of a JSON value that has gone or changed. Members may be added, clocks run,
// and a record is written in today's version.
func missing(then, now any, at string) string {
	if strings.HasSuffix(at, ".left_ms") || strings.HasSuffix(at, "/record.version") {
		return ""
	}
	switch then := then.(type) {
	case map[string]any:
		members, _ := now.(map[string]any)
		for name, value := range then {
			if lost := missing(value, members[name], at+"."+name); lost != "" {
				return lost
			}
		}
	case []any:
		items, _ := now.([]any)
		if len(items) != len(then) {
			return fmt.Sprintf("%s had %d items, and has %d", at, len(then), len(items))
		}
		for i := range then {
			if lost := missing(then[i], items[i], fmt.Sprintf("%s[%d]", at, i)); lost != "" {
				return lost
			}
		}
	default:
		if then != now {
			return fmt.Sprintf("%s was %v, and is %v", at, then, now)
		}
	}
	return ""
}

func checkSigningIn(p *process, release testserver.Release) {
	request, _ := http.NewRequestWithContext(p.t.Context(), http.MethodGet, p.URL+"/api/v1/me/devices", nil)
	request.Header.Set("Cookie", "tablee="+string(release.Ana))
	answer, err := http.DefaultClient.Do(request)
	check(p.t, err)
	check(p.t, answer.Body.Close())
	recovered := ask[testserver.Client](&process{Process: p.Process, t: p.t}, "/devices", testserver.Object{"key": release.RecoveryKey})
	me := ask[struct{ Name string }](&process{Process: p.Process, t: p.t, token: recovered.Token}, "/me", nil)
	if answer.StatusCode != http.StatusOK || me.Name != "Ana" {
		p.t.Errorf("Ana's cookie gets %s, and her recovery key signs in %q", answer.Status, me.Name)
	}
}

func checkWhatWasDue(ben *process, release testserver.Release) {
	eventually(ben.t, "the bot plays", func() bool { return ben.table(release.BotDue.Path(), nil).Seq > release.BotDue.Seq })
	eventually(ben.t, "the clock runs out", func() bool {
		return ask[table.Summary](ben, release.ClockDue.Path(), nil).Marks.TimedOut != 0
	})
	ben.playOn(release.BotDue, math.MaxInt)
}

// finishGames plays on at each of Ana's tables, and ends it. Its record needs every position that the release stored.
func finishGames(ana, ben *process) {
	for _, listed := range ask[[]table.Summary](ana, "/tables", nil) {
		if listed.Status == table.Over {
			continue
		}
		state := ben.table("/tables/"+string(listed.ID)+"/join", testserver.Object{})
		for last := state.Seq + 20; state.Seq < last && state.Status != table.Over; {
			for _, player := range []*process{ana, ben} {
				if state = player.table(state.Path(), nil); len(state.Moves) > 0 {
					state = player.playFirst(state)
				}
			}
		}
		if state.Status != table.Over {
			proposed := ask[table.Summary](ana, state.Path()+"/propose", testserver.Object{"seq": state.Seq, "topic": "abandon"})
			ben.table(state.Path()+"/answer", testserver.Object{"seq": proposed.Proposal.Seq, "accept": true})
		}
		text := ana.fetch("/api/v1"+state.Path()+"/record", nil)
		whole, err := record.Parse(bytes.NewReader(text))
		check(ana.t, err)
		if slices.ContainsFunc(whole.Steps, func(step record.Step) bool { return step.Damaged }) {
			ana.t.Errorf("%s has a damaged step", state.ID)
		}
		ana.fetch("/api/v1/imports", json.RawMessage(text)) // which loads each position
	}
}

// checkFiles opens what people took away from the release: records, positions and a box.
func checkFiles(p *process, release testserver.Release) {
	versions := map[int]bool{}
	for path, text := range release.Answers {
		if strings.HasSuffix(path, "/record") {
			var head record.Record
			check(p.t, json.Unmarshal(text, &head))
			versions[head.Version] = true
			p.fetch("/api/v1/imports", text)
		}
	}
	for _, position := range release.Positions {
		var setup game.Setup
		check(p.t, json.Unmarshal(position, &setup))
		seats := slices.Repeat([]string{"me"}, setup.Players)
		p.playOn(p.table("/tables", testserver.Object{"game": setup.Game, "position": position, "seats": seats}), 3)
	}
	p.fetch("/api/v1/box/file", testserver.Object{"name": "box.txt", "text": release.BoxFile})
	if box := string(p.fetch("/api/v1/box/file", nil)); box != release.BoxFile || len(versions) == 0 || len(release.Positions) == 0 {
		p.t.Errorf("there are records of versions %v and %d positions, and the box reads\n%s", versions, len(release.Positions), box)
	}
}

// fillAsItIs gives an empty PostgreSQL database a SQLite file's schema and rows. The copy command would migrate them.
func fillAsItIs(t *testing.T, file, database string) {
	from, err := sql.Open("sqlite", file)
	check(t, err)
	defer func() { check(t, from.Close()) }()
	ask := func(query string, args ...any) (text string) {
		check(t, from.QueryRowContext(t.Context(), query, args...).Scan(&text))
		return text
	}
	var schema int
	check(t, from.QueryRowContext(t.Context(), `SELECT MAX(version_id) FROM goose_db_version`).Scan(&schema))
	migrations, _ := filepath.Glob("../../internal/store/migrations/*.sql")
	script := `CREATE TABLE goose_db_version (id SERIAL, version_id BIGINT, is_applied BOOLEAN, tstamp TIMESTAMP);`
	for _, name := range migrations[:schema] {
		text, err := os.ReadFile(name)
		check(t, err)
		script += strings.NewReplacer(" INTEGER", " BIGINT", " BLOB", " BYTEA", " TEXT", ` TEXT COLLATE "C"`).Replace(string(text))
	}
	for name := range strings.FieldsSeq(ask(`SELECT group_concat(name, ' ' ORDER BY rowid) FROM sqlite_schema
		WHERE type = 'table' AND name NOT LIKE 'sqlite_%'`)) {
		members := ask(`SELECT group_concat(format('%Q, %s', name, iif(type = 'BLOB', '''\x'' || hex(' || name || ')', name)))
			FROM pragma_table_info($1)`, name)
		rows := ask(`SELECT quote(json_group_array(json_object(` + members + `))) FROM ` + name)
		script += fmt.Sprintf("DELETE FROM %[1]s; INSERT INTO %[1]s SELECT * FROM json_populate_recordset(NULL::%[1]s, %s);", name, rows)
	}
	storetest.Exec(t, store.Location{URL: database}, script+`SELECT setval('goose_db_version_id_seq', MAX(id)) FROM goose_db_version`)
}
