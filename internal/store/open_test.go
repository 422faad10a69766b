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

	"tablee/internal/dberr"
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
	inBoth(t, func(t *testing.T, location Location) {
		s, err := Open(t.Context(), location)
		check(t, err)
		mustCreate(t, s)
		_, err = s.db.ExecContext(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`)
		check(t, err)
		check(t, s.Close())
		file := filepath.Join(location.Folder, FileName)
		if location.URL == "" { // a backup is not in WAL mode, so merely opening it for writing would change it
			_, err = Backup(t.Context(), location, file+".new")
			check(t, err)
			check(t, os.Rename(file+".new", file))
			_, err = Restore(t.Context(), file, Location{Folder: t.TempDir()})
			refused(t, err, "a newer Tablée")
		}
		before, _ := os.ReadFile(file)
		for _, open := range []func(context.Context, Location) (*Store, error){Open, Attach} {
			_, err := open(t.Context(), location)
			refused(t, err, "a newer Tablée")
		}
		if after, _ := os.ReadFile(file); !bytes.Equal(before, after) {
			t.Error("the file has changed")
		}
	})
}

func TestAFolderHasOneServerAndAnyOperators(t *testing.T) {
	location := Location{Folder: t.TempDir()}
	_, err := Attach(t.Context(), location)
	refused(t, err, "there is no tablee.db")
	emptied := Location{Folder: t.TempDir()}
	check(t, os.WriteFile(filepath.Join(emptied.Folder, FileName), nil, 0o600))
	_, err = Open(t.Context(), emptied)
	refused(t, err, "the file is empty")
	first, err := Open(t.Context(), location)
	check(t, err)
	_, err = Open(t.Context(), location)
	refused(t, err, "another Tablée is using")
	operator, err := Attach(t.Context(), location)
	check(t, err)
	check(t, operator.Close())
	check(t, first.Close())
	mustOpen(t, location)
}

func TestServersThatStartTogetherMigrateOnceAndHearEachOther(t *testing.T) {
	location, nodes := Location{URL: pgtest.Database(t)}, make([]*Store, 3)
	var starting sync.WaitGroup
	for i := range nodes {
		starting.Go(func() { nodes[i] = mustOpen(t, location) })
	}
	starting.Wait()
	heard := make(chan []table.ID)
	go nodes[0].Listen(t.Context(), func(ids []table.ID) { heard <- ids })
	if ids := <-heard; ids != nil {
		t.Fatalf("listening began with %v", ids)
	}
	nodes[0].Features().Tables.Announce("own")
	nodes[1].Features().Tables.Announce("one")
	if ids := <-heard; !slices.Equal(ids, []table.ID{"one"}) {
		t.Errorf("heard %v", ids)
	}
}

func TestAPasswordIsNeverRepeated(t *testing.T) {
	for _, url := range []string{
		"postgres://ana:hunter2@/none?host=" + t.TempDir(), "postgres://ana:hunter2@:port/", "mysql://ana:hunter2@/none",
		"password=hunter2",
	} {
		location := Location{URL: url}
		if _, err := Open(t.Context(), location); err == nil || strings.Contains(err.Error()+location.String(), "hunter2") {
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

func TestAServerStopsWritingOnceANewerOneHasMigrated(t *testing.T) {
	onBoth(t, func(t *testing.T, s *Store) {
		check(t, s.Ping(t.Context()))
		_, err := s.db.ExecContext(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`)
		check(t, err)
		refused(t, s.Features().Accounts.CreateGuest(t.Context(), table.Guest{ID: "ana"}, "token", ""), "a newer Tablée")
		refused(t, s.Ping(t.Context()), dberr.ErrUnavailable.Error())
		if guests := dump(t, s)["guests"]; len(guests) != 0 {
			t.Errorf("stored %v", guests)
		}
	})
}

// atSchema makes a PostgreSQL database as the program of that schema left it.
func atSchema(t *testing.T, schema int) (Location, *Store) {
	t.Helper()
	location := Location{URL: pgtest.Start(t).Database(t)} // tests that share a server share its advisory locks
	s, err := openPostgres(t.Context(), location.URL, func(s *Store, ctx context.Context) error { return migrateTo(ctx, s, schema) })
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return location, s
}

func TestOnlyAMigrationWaitsForTheLockAndNotForEver(t *testing.T) {
	defer func(was uint64) { lockSeconds = was }(lockSeconds)
	lockSeconds = 1
	for _, schema := range []int{Schema(), Schema() - 1} {
		location, holder := atSchema(t, schema)
		check(t, holder.exec(t.Context(), `SELECT pg_advisory_lock($1)`, migrationLock))
		_, err := Backup(t.Context(), location, filepath.Join(t.TempDir(), "backup"))
		check(t, err)
		if schema == Schema() {
			mustOpen(t, location)
		} else {
			_, err = Open(t.Context(), location)
			refused(t, err, "migration lock")
		}
	}
}

func TestAnOlderPostgreSQLDatabaseIsBackedUpAsItIs(t *testing.T) {
	const released = 8
	location, old := atSchema(t, released)
	check(t, old.exec(t.Context(), `INSERT INTO guests VALUES ('ana', 'Ana', 0), ('gone', '', 0)`))
	check(t, old.exec(t.Context(), `INSERT INTO device_keys VALUES ('ana', 'recovery', $1, 0), ('ana', 'link', $2, 0)`, hash("KEY"),
		hash("LINK")))
	file, restored := filepath.Join(t.TempDir(), "backup"), Location{Folder: t.TempDir()}
	_, err := Backup(t.Context(), location, file)
	check(t, err)
	inFile, err := schemaOfFile(t.Context(), file)
	if left, _ := readSchema(t.Context(), old.db); err != nil || inFile != released || left != released {
		t.Errorf("the backup has schema %d and the database %d: %v", inFile, left, err)
	}
	_, err = Restore(t.Context(), file, restored)
	check(t, err)
	s := mustOpen(t, restored)
	check(t, s.Features().Accounts.Redeem(t.Context(), "KEY", "token", "", epoch))
	refused(t, s.Features().Accounts.Redeem(t.Context(), "LINK", "late", "", epoch), dberr.ErrConflict.Error())
	if ids, err := column[string](t.Context(), s.db, `SELECT id FROM guests WHERE forgotten`); !slices.Equal(ids, []string{"gone"}) {
		t.Errorf("the forgotten are %v, %v", ids, err)
	}
}
