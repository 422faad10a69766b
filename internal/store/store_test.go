package store

import (
	"bytes"
	"database/sql"
	"errors"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"tablee/internal/account"
	"tablee/internal/app"
	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/history"
	"tablee/internal/jobs"
	"tablee/internal/live"
	"tablee/internal/notify"
	"tablee/internal/store/pgtest"
	"tablee/internal/store/storesuite"
	"tablee/internal/table"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func mustOpen(t *testing.T, location Location) *Store {
	t.Helper()
	s, err := Open(t.Context(), location)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

var emptyLocations = map[string]func(*testing.T) Location{
	"sqlite": func(t *testing.T) Location {
		return Location{Folder: filepath.Join(t.TempDir(), "Mes données #1?%20")}
	},
	"postgres": func(t *testing.T) Location { return Location{URL: pgtest.Database(t)} },
}

// inBoth runs a test on an empty location of each kind.
func inBoth(t *testing.T, test func(*testing.T, Location)) {
	for name, empty := range emptyLocations {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, empty(t))
		})
	}
}

// onBoth runs a test on an empty store of each kind.
func onBoth(t *testing.T, test func(*testing.T, *Store)) {
	inBoth(t, func(t *testing.T, location Location) { test(t, mustOpen(t, location)) })
}

var epoch, stepAt = storesuite.Epoch, storesuite.Step

func mustCreate(t *testing.T, s *Store) table.Table {
	t.Helper()
	check(t, s.Features().Accounts.CreateGuest(t.Context(), table.Guest{ID: "ana"}, "token", ""))
	created := storesuite.Table("one")
	check(t, s.Features().Tables.Create(t.Context(), live.Change{Table: created, Step: new(stepAt(1))}, live.Rematch{}))
	return created
}

// appendStep stores a table's next step.
func appendStep(t *testing.T, s *Store, at *table.Table, due ...jobs.Job) error {
	before := at.Revision
	at.Seq++
	return s.Features().Tables.Save(t.Context(), before, live.Change{Table: *at, Step: new(stepAt(at.Seq)), Jobs: due})
}

// mustImport stores a table of one step that is over.
func mustImport(t *testing.T, s *Store, finished table.Table) {
	t.Helper()
	finished.Status, finished.Seq = table.Over, 1
	steps := func(yield func(table.Step, error) bool) { yield(stepAt(1), nil) }
	check(t, s.Features().History.Import(t.Context(), &finished, steps, history.ImportQuota))
}

func TestWhatEveryStoreMustDo(t *testing.T) {
	for name, empty := range emptyLocations {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			storesuite.Run(t, func(t *testing.T) app.Stores { return mustOpen(t, empty(t)).Features() })
		})
	}
}

func TestPackingLeavesNoRow(t *testing.T) {
	onBoth(t, func(t *testing.T, s *Store) {
		one := mustCreate(t, s)
		one.Status = table.Over
		check(t, appendStep(t, s, &one))
		check(t, s.Features().History.Pack(t.Context(), one.ID))
		if rows := must(s.unpackedRows(t.Context(), one.ID, 1, 2, live.Outline)); len(rows) != 0 {
			t.Errorf("%d rows remain after packing", len(rows))
		}
	})
}

func TestNoRowIsDeletedUnlessAllArePacked(t *testing.T) {
	onBoth(t, func(t *testing.T, s *Store) {
		one := mustCreate(t, s)
		check(t, appendStep(t, s, &one))
		one.Status = table.Over
		check(t, appendStep(t, s, &one))
		check(t, s.exec(t.Context(), `DELETE FROM steps WHERE seq = 2`))
		refused(t, s.Features().History.Pack(t.Context(), one.ID), "missing")
		if rows := must(s.unpackedRows(t.Context(), one.ID, 1, 3, live.Outline)); len(rows) != 2 {
			t.Errorf("%d rows remain", len(rows))
		}
	})
}

func TestAFailedWriteLeavesItsGroupStanding(t *testing.T) {
	s := mustOpen(t, Location{Folder: t.TempDir()})
	insert := func(id string, then error) write {
		return func(tx *sql.Tx) error {
			_, err := tx.Exec(`INSERT INTO guests (id, name, created_at) VALUES ($1, '', 0)`, id)
			return errors.Join(err, then)
		}
	}
	outcomes := s.writer.(*sqliteWriter).commit([]write{insert("a", nil), insert("b", dberr.ErrConflict), insert("c", nil)})
	var ids string
	check(t, s.db.QueryRow(`SELECT group_concat(id) FROM guests`).Scan(&ids))
	if ids != "a,c" || outcomes[0] != nil || outcomes[1] == nil || outcomes[2] != nil {
		t.Errorf("stored %q, with outcomes %v", ids, outcomes)
	}
}

func TestARefusedBatchLeavesItsGroupStandingOnPostgreSQL(t *testing.T) {
	s := mustOpen(t, Location{URL: pgtest.Database(t)})
	insert := func(ids ...string) (batch []statement) {
		for _, id := range ids {
			batch = append(batch, sqlOf(`INSERT INTO guests (id, name, created_at) VALUES ($1, '', 0)`, id))
		}
		return batch
	}
	outcomes := s.writer.(*postgresWriter).commit([][]statement{insert("a"), insert("b", "a"), insert("c")})
	var ids string
	check(t, s.db.QueryRow(`SELECT string_agg(id, ',' ORDER BY id) FROM guests`).Scan(&ids))
	if ids != "a,c" || outcomes[0] != nil || outcomes[1] == nil || outcomes[2] != nil {
		t.Errorf("stored %q, with outcomes %v", ids, outcomes)
	}
}

func TestTokensThatAreLookedUpTogetherEachGetTheirOwnGuest(t *testing.T) {
	for _, location := range []Location{{Folder: t.TempDir()}, {URL: pgtest.Database(t)}} {
		accounts := accountStore{mustOpen(t, location).database}
		check(t, accounts.CreateGuest(t.Context(), table.Guest{ID: "a", Name: "Ana"}, "first", ""))
		check(t, accounts.CreateGuest(t.Context(), table.Guest{ID: "b", Name: "Ben"}, "second", ""))
		group := []*tokenLookup{{hash: hash("second")}, {hash: hash("unknown")}, {hash: hash("first")}, {hash: hash("second")}}
		outcomes := accounts.lookUp(group)
		for i, want := range []string{"Ben", "", "Ana", "Ben"} {
			if group[i].guest.Name != want || errors.Is(outcomes[i], dberr.ErrNotFound) != (want == "") {
				t.Errorf("lookup %d gives %+v, %v; want %q", i, group[i].guest, outcomes[i], want)
			}
		}
	}
}

func TestATokenIsNeverStored(t *testing.T) {
	const token = "SECRETSECRETSECRETSECRET"
	folder := t.TempDir()
	s := mustOpen(t, Location{Folder: folder})
	check(t, s.Features().Accounts.CreateGuest(t.Context(), table.Guest{ID: "ana", Name: "Ana"}, token, ""))
	if guest, err := s.Features().Accounts.GuestByToken(t.Context(), token); guest.Name != "Ana" {
		t.Errorf("got %v, %v", guest, err)
	}
	if _, err := s.Features().Accounts.GuestByToken(t.Context(), account.Token(hash(token))); !errors.Is(err, dberr.ErrNotFound) {
		t.Errorf("the hash works as a token: %v", err)
	}
	files, _ := filepath.Glob(filepath.Join(folder, "*"))
	for _, file := range files {
		if content, _ := os.ReadFile(file); bytes.Contains(content, []byte(token)) {
			t.Errorf("%s holds the token", file)
		}
	}
}

func TestALinkRunsOutAndTheOldestDeviceMakesRoom(t *testing.T) {
	onBoth(t, func(t *testing.T, s *Store) {
		ctx := t.Context()
		mustCreate(t, s)
		accounts := account.Accounts{Store: s.Features().Accounts}
		for kind, lifetime := range map[account.KeyKind]time.Duration{account.Link: 10 * time.Minute,
			account.OperatorLink: 24 * time.Hour} {
			link, err := accounts.IssueKey(ctx, "ana", kind, "")
			check(t, err)
			if err := s.Features().Accounts.Redeem(ctx, link.Key, "late", "", link.Made.Add(lifetime)); !errors.Is(err, dberr.ErrConflict) {
				t.Errorf("an old %s: %v", kind, err)
			}
			check(t, s.Features().Accounts.Redeem(ctx, link.Key, account.Token(kind), "", link.Made.Add(lifetime-2*time.Second)))
		}
		recovery, err := accounts.IssueKey(ctx, "ana", account.Recovery, "token")
		check(t, err)
		for i := range account.MaxDevices + 2 {
			check(t, s.Features().Accounts.Redeem(ctx, recovery.Key, account.Token(strconv.Itoa(i)), "", recovery.Made.AddDate(10, 0, 0)))
		}
		if devices, err := s.Features().Accounts.Devices(ctx, "ana", ""); len(devices) != account.MaxDevices {
			t.Errorf("%d devices, %v", len(devices), err)
		}
	})
}

func TestAReminderIsStoredOnlyForASubscriber(t *testing.T) {
	onBoth(t, func(t *testing.T, s *Store) {
		ctx, stores, one := t.Context(), s.Features(), mustCreate(t, s)
		wantStored := func(want bool) {
			t.Helper()
			check(t, appendStep(t, s, &one, jobs.Job{Kind: jobs.Reminder, Table: one.ID, Seq: one.Seq + 1, Due: epoch}))
			check(t, stores.Reminders.Cancel(ctx, one.ID, game.Only(1), math.MaxInt64)) // another seat's
			if _, err := stores.Jobs.Next(ctx, jobs.Reminder); (err == nil) != want {
				t.Errorf("step %d: got %v", one.Seq, err)
			}
			check(t, stores.Reminders.Cancel(ctx, one.ID, game.Only(0), one.Seq))
		}
		wantStored(false)
		check(t, stores.Reminders.Subscribe(ctx, "token", notify.Subscription{Endpoint: "https://push.example.org/ana"}))
		wantStored(true)
		check(t, stores.Reminders.Unsubscribe(ctx, "token"))
		wantStored(false)
	})
}

func TestParametersLoseTheirNamesOnlyIfEachComesOnceAndInOrder(t *testing.T) {
	for query, want := range map[string]string{
		"$1 $2 $3 $4 $5 $6 $7 $8 $9 $10": "? ? ? ? ? ? ? ? ? ?",
		"$2 $1":                          "$2 $1",
		"$1 $2 $1":                       "$1 $2 $1",
		"$1 $3":                          "$1 $3",
	} {
		if got := unnamed(query); got != want {
			t.Errorf("%s gives %s", query, got)
		}
	}
}

func TestARecoveryKeyOfUnknownMakerEndsWithAnyDeviceThatCouldHaveMadeIt(t *testing.T) {
	onBoth(t, func(t *testing.T, s *Store) {
		ctx := t.Context()
		mustCreate(t, s)
		check(t, s.exec(ctx, `UPDATE tokens SET created_at = 1`))
		check(t, s.Features().Accounts.SetKey(ctx,
			account.IssuedKey{Guest: "ana", Kind: account.Recovery, Key: "KEY", Made: time.UnixMilli(2)}))
		check(t, s.Features().Accounts.Redeem(ctx, "KEY", "later", "", epoch))
		for _, token := range []account.Token{"later", "token"} {
			check(t, s.Features().Accounts.SignOut(ctx, "ana", account.DeviceID(hash(token)[:16])))
			if has, err := s.Features().Accounts.HasRecoveryKey(ctx, "ana"); has != (token == "later") || err != nil {
				t.Errorf("after signing %q out: %v, %v", token, has, err)
			}
		}
		err := s.Features().Accounts.SetKey(ctx, account.IssuedKey{Guest: "ana", Kind: account.Recovery, Key: "NEW", MadeBy: "token"})
		refused(t, err, dberr.ErrConflict.Error())
	})
}
