package main

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tablee/internal/dev/testserver"
	"tablee/internal/games"
	"tablee/internal/record"
	"tablee/internal/store"
	"tablee/internal/store/pgtest"
	"tablee/internal/table"
)

var firstGame = games.All()[0].Info.ID

// inBoth gives a test the flags that name an empty database of each kind.
func inBoth(t *testing.T, test func(t *testing.T, place ...string)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { t.Parallel(); test(t, "--data", t.TempDir()) })
	t.Run("postgres", func(t *testing.T) { t.Parallel(); test(t, "--database", pgtest.Database(t)) })
}

func TestABackupTakenInFullPlayIsRestoredAndPlayedOn(t *testing.T) {
	inBoth(t, func(t *testing.T, place ...string) {
		p := serve(t, t.TempDir(), "", append(place, brisk...)...)
		c := newCrowd(t, false, p)
		c.carriesOn()
		var before []testserver.Table
		for _, party := range c.parties {
			before = append(before, p.table(party.table.Load().Path(), nil))
		}
		file, restored := filepath.Join(t.TempDir(), "backup.db"), filepath.Join(t.TempDir(), "restored")
		run(t, 0, "Wrote 8 guests", append(place, "backup", file)...)
		c.finish()

		run(t, 0, "Wrote 8 guests", "restore", file, "--data", restored)
		for i, state := range before {
			again := serve(t, restored, c.parties[i].tokens[0], brisk...)
			if now := again.table(state.Path(), nil); now.Seq < state.Seq {
				t.Errorf("step %d was played before the backup, which has %d", state.Seq, now.Seq)
			} else if now.Status != table.Over {
				again.table(state.Path()+"/resign", testserver.Object{})
			}
			if steps := ask[[]table.LogEntry](again, state.Path()+"/log", nil); len(steps) < int(state.Seq) {
				t.Errorf("the log has %d steps", len(steps))
			}
			again.Kill()
		}
	})
}

func TestASecondServerOnOneFolderIsRefused(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	first := serve(t, data, "")
	run(t, 1, "another Tablée is using "+data, "serve", "--addr", "127.0.0.1:0", "--data", data)
	first.as("Ana").Kill()
	serve(t, data, "")
}

func TestAnOperatorListsRewindsForgetsAndPrunesWhileServing(t *testing.T) {
	inBoth(t, func(t *testing.T, place ...string) {
		operate := func(code int, says string, args ...string) string {
			t.Helper()
			return run(t, code, says, append(args, place...)...)
		}
		p := serve(t, t.TempDir(), "", append(place, brisk...)...)
		ana, zoe := p.as("Ana"), p.as("Zoé")
		finished := ana.playOn(ana.table("/tables", testserver.Object{"game": firstGame, "seats": []string{"me", "me"}}), math.MaxInt)
		dealt := zoe.table("/tables", testserver.Object{"game": firstGame, "seats": []string{"me", "me"}})
		alone := zoe.playOn(dealt, 3)
		shared := ana.table(zoe.table("/tables", testserver.Object{"game": firstGame, "seats": []string{"me", "open"}}).Path()+"/join",
			testserver.Object{})

		if out := operate(0, "Zoé, Ana", "tables", "--status", "playing"); strings.Contains(out, string(finished.ID)) {
			t.Errorf("got %s", out)
		}
		operate(0, "[]", "tables", "--status", "stopped", "--json")
		operate(2, "stopped", "tables", "--status", "stuck")

		socket, err := zoe.client().Dial(t.Context(), "/api/v1"+alone.Path()+"/live?since=4")
		check(t, err)
		defer func() { _ = socket.CloseNow() }()
		operate(2, "cannot go back to step 4", "rewind", string(alone.ID), "--to", "4")
		operate(0, "Step 5 restores the position of step 1", "rewind", p.URL+"/t/"+string(alone.ID), "--to", "1")
		var rewound liveTable
		if _, text, err := socket.Read(t.Context()); json.Unmarshal(text, &rewound) != nil || rewound.Step.Kind != record.Rewind ||
			!bytes.Equal(rewound.View, dealt.View) {
			t.Fatalf("got %s, %v", text, err)
		}
		zoe.playFirst(rewound.Table)

		ended := ana.table(zoe.table("/tables", testserver.Object{"game": firstGame, "seats": []string{"me", "open"}}).Path()+"/join",
			testserver.Object{})
		ended = zoe.table(ended.Path()+"/resign", testserver.Object{})
		ended = ana.table(ended.Path()+"/propose", testserver.Object{"seq": ended.Seq, "topic": "abandon"})
		watching, err := ana.client().Live(t.Context(), ended, ended.Seq, false)
		check(t, err)
		defer func() { _ = watching.CloseNow() }()

		var found []store.GuestSummary
		check(t, json.Unmarshal([]byte(operate(0, "Zoé", "guests", "ZOE", "--json")), &found))
		operate(2, "no guest", "forget", "Zoé")
		operate(0, "deleted: 1; kept for others: 2", "forget", string(found[0].ID))
		eventually(t, "her token is void", func() bool { _, err := zoe.client().Fetch(t.Context(), "/api/v1/me", nil); return err != nil })
		eventually(t, "a watched table loses her name",
			func() bool { return !bytes.Contains(ana.fetch("/api/v1"+ended.Path(), nil), []byte("Zoé")) })
		if text := ana.fetch("/api/v1"+ana.playOn(shared, 6).Path(), nil); bytes.Contains(text, []byte("Zoé")) || len(found) != 1 {
			t.Errorf("got %s", text)
		}

		operate(2, "number of days", "prune", "--older-than", "soon")
		operate(0, "deleted: 0", "prune", "--older-than", "1d", "--unfinished")
		operate(0, "would be deleted: 3", "prune", "--older-than", "0d", "--unfinished", "--dry-run")
		operate(0, "deleted: 2", "prune", "--older-than", "0d")
		if left := ask[[]testserver.Table](ana, "/tables", nil); len(left) != 1 || left[0].ID != shared.ID {
			t.Errorf("Ana has %+v", left)
		}
		if _, err := ana.client().Fetch(t.Context(), "/api/v1"+finished.Path(), nil); err == nil {
			t.Error("the pruned table is still served")
		}
	})
}

func TestATypedFolderWinsOverTheDatabaseVariable(t *testing.T) {
	t.Parallel()
	data, database := t.TempDir(), pgtest.Database(t)
	p := serve(t, data, "").as("Ana")
	p.table("/tables", testserver.Object{"game": firstGame, "seats": []string{"me", "me"}})
	check(t, p.Stop())
	withVariable := func(args ...string) string {
		cmd := tablee(t, args...)
		cmd.Env = append(cmd.Env, "TABLEE_DATABASE="+database)
		out, err := cmd.Output()
		check(t, err)
		return string(out)
	}
	withVariable("copy", "--data", data)
	check(t, os.Remove(filepath.Join(data, "tablee.moved")))
	if out := withVariable("prune", "--older-than", "0d", "--unfinished", "--data",
		data); out != "Database: "+data+"\nTables deleted: 1\n" {
		t.Errorf("the folder: %s", out)
	}
	if out := withVariable("prune", "--older-than", "0d", "--unfinished"); !strings.Contains(out, "PostgreSQL") ||
		!strings.Contains(out, ": 1\n") {
		t.Errorf("the database: %s", out)
	}
}

func TestAFolderThatWasCopiedIsRetired(t *testing.T) {
	t.Parallel()
	data, file := t.TempDir(), filepath.Join(t.TempDir(), "backup.db")
	check(t, serve(t, data, "").as("Ana").Stop())
	run(t, 0, "Wrote 1 guests", "copy", "--data", data, "--database", pgtest.Database(t))
	run(t, 1, "is retired: it was copied to the PostgreSQL database", "backup", file, "--data", data)
	run(t, 1, "is retired", "guests", "--data", data)

	var log bytes.Buffer
	cmd := serveCommand(t, data)
	cmd.Stderr = &log
	p, err := testserver.Start(cmd)
	check(t, err)
	if p.Kill(); !strings.Contains(log.String(), "is retired") {
		t.Errorf("its server says %s", &log)
	}
	check(t, os.Remove(filepath.Join(data, "tablee.moved")))
	run(t, 0, "Wrote 1 guests", "backup", file, "--data", data)
}

func TestWhatIsDeletedCannotBeReadInTheFiles(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	p := serve(t, data, "", brisk...)
	ana, zoe := p.as("Ana"), p.as("Zénobie")
	shared := ana.table(zoe.table("/tables", testserver.Object{"game": firstGame, "seats": []string{"me", "open"}}).Path()+"/join",
		testserver.Object{})
	zoe.fetch("/api/v1"+shared.Path()+"/chat", testserver.Object{"text": "said by her"})
	ana.fetch("/api/v1"+shared.Path()+"/chat", testserver.Object{"text": "said by Ana"})
	wantReadable := func(want bool, texts ...string) {
		t.Helper()
		files := bytes.Join(readAll(t, data, "*"), nil)
		for _, text := range texts {
			if bytes.Contains(files, []byte(text)) != want {
				t.Errorf("%q: readable is %v", text, !want)
			}
		}
	}
	wantReadable(true, "Zénobie", "said by her")
	var found []struct{ ID string }
	check(t, json.Unmarshal([]byte(run(t, 0, "Zénobie", "guests", "zenobie", "--json", "--data", data)), &found))
	run(t, 0, "Database: "+data, "forget", found[0].ID, "--data", data)
	wantReadable(false, "Zénobie", "said by her")
	wantReadable(true, "said by Ana")
	run(t, 0, "deleted: 1", "prune", "--older-than", "0d", "--unfinished", "--data", data)
	wantReadable(false, "said by Ana", string(shared.ID))
	p.fetch("/readyz", nil)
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
