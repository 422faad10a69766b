package store

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"tablee/internal/store/pgtest"
	"tablee/internal/table"
)

func refused(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want %q", err, cause)
	}
}

func TestANewerDatabaseIsRefusedUntouched(t *testing.T) {
	inBoth(t, func(t *testing.T, place Place) {
		s, err := Open(t.Context(), place)
		check(t, err)
		mustCreate(t, s)
		check(t, s.exec(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`))
		check(t, s.Close())
		file := filepath.Join(place.Folder, FileName)
		if place.URL == "" { // a backup is not in WAL mode, so merely opening it for writing would change it
			_, err = Backup(t.Context(), place, file+".new")
			check(t, err)
			check(t, os.Rename(file+".new", file))
			_, err = Restore(t.Context(), file, Place{Folder: t.TempDir()})
			refused(t, err, "a newer Tablée")
		}
		before, _ := os.ReadFile(file)
		for _, open := range []func(context.Context, Place) (*Store, error){Open, Attach} {
			_, err := open(t.Context(), place)
			refused(t, err, "a newer Tablée")
		}
		if after, _ := os.ReadFile(file); !bytes.Equal(before, after) {
			t.Error("the file has changed")
		}
	})
}

func TestAFolderHasOneServerAndAnyOperators(t *testing.T) {
	place := Place{Folder: t.TempDir()}
	_, err := Attach(t.Context(), place)
	refused(t, err, "there is no tablee.db")
	emptied := Place{Folder: t.TempDir()}
	check(t, os.WriteFile(filepath.Join(emptied.Folder, FileName), nil, 0o600))
	_, err = Open(t.Context(), emptied)
	refused(t, err, "the file is empty")
	first, err := Open(t.Context(), place)
	check(t, err)
	_, err = Open(t.Context(), place)
	refused(t, err, "another Tablée is using")
	operator, err := Attach(t.Context(), place)
	check(t, err)
	check(t, operator.Close())
	check(t, first.Close())
	mustOpen(t, place)
}

func TestServersThatStartTogetherMigrateOnceAndHearEachOther(t *testing.T) {
	place, nodes := Place{URL: pgtest.Database(t)}, make([]*Store, 3)
	var starting sync.WaitGroup
	for i := range nodes {
		starting.Go(func() { nodes[i] = mustOpen(t, place) })
	}
	starting.Wait()
	heard := make(chan []table.ID)
	go nodes[0].Listen(t.Context(), func(ids []table.ID) { heard <- ids })
	if ids := <-heard; ids != nil {
		t.Fatalf("listening began with %v", ids)
	}
	nodes[0].Announce("own")
	nodes[1].Announce("one")
	if ids := <-heard; !slices.Equal(ids, []table.ID{"one"}) {
		t.Errorf("heard %v", ids)
	}
}

func TestAPasswordIsNeverRepeated(t *testing.T) {
	for _, url := range []string{
		"postgres://ana:hunter2@/none?host=" + t.TempDir(), "postgres://ana:hunter2@:port/", "mysql://ana:hunter2@/none", "password=hunter2",
	} {
		place := Place{URL: url}
		if _, err := Open(t.Context(), place); err == nil || strings.Contains(err.Error()+place.String(), "hunter2") {
			t.Errorf("%s: got %v", url, err)
		}
	}
}

func FuzzParseURL(f *testing.F) {
	f.Add("ana:secret@db.example.org:5432/tablee")
	f.Fuzz(func(t *testing.T, rest string) {
		if strings.Contains(rest, "?") {
			return // settings may name files to read
		}
		if config, err := parseURL("postgres://" + rest); err == nil && config.ConnectTimeout == 0 {
			t.Error("connecting may take for ever")
		}
	})
}
