package store

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"testing"
	"time"

	"tablee/internal/account"
	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/push"
	"tablee/internal/record"
	"tablee/internal/store/pgtest"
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

var epoch = time.UnixMilli(1_700_000_000_000)

func stepAt(seq record.Seq) table.Step {
	return table.Step{
		Step: record.Step{
			Seq: seq, Kind: record.Move, Seat: 1, Move: "pick 2",
			Events:   []game.Entry{{Public: json.RawMessage(`{"a":1}`), Secret: json.RawMessage(`{"a":2}`), SeenBy: 2}},
			Position: &game.Position{Setup: game.Setup{Game: "toy", Players: 2}, Version: 1, State: json.RawMessage(`{}`)},
		},
		Seen: seq - 1, Finality: game.Binding, ToAct: 3, At: epoch,
	}
}

func mustCreate(t *testing.T, s *Store) table.Table {
	t.Helper()
	check(t, s.CreateGuest(t.Context(), table.Guest{ID: "ana"}, "token", ""))
	created := table.Table{
		ID: "one", Setup: game.Setup{Game: "toy", Players: 2, Options: game.Options{"fast": "on"}}, Host: "ana", Client: "home",
		Seats:  []table.Occupant{{Kind: table.Human, Guest: "ana", Name: "Robert'); DROP TABLE seats;--"}, {Kind: table.Bot, Bot: "easy"}},
		Status: table.Playing, Seq: 1, ToAct: 3, Due: epoch, Created: epoch, Updated: epoch,
	}
	check(t, s.Create(t.Context(), created, []table.Step{stepAt(1)}))
	return created
}

func TestATableAndItsStepsReadBackBeforeAndAfterPacking(t *testing.T) {
	onBoth(t, func(t *testing.T, s *Store) {
		want := mustCreate(t, s)
		if err := s.Pack(t.Context(), want.ID); !errors.Is(err, table.ErrConflict) {
			t.Errorf("packing a game that is on: %v", err)
		}
		want.Seq, want.Status, want.Due, want.Result = 2, table.Over, time.Time{}, &game.Result{Scores: []int{1, 2}, Winners: []game.Seat{1}}
		check(t, s.Append(t.Context(), want, stepAt(2)))
		if err := s.Append(t.Context(), want, stepAt(2)); !errors.Is(err, table.ErrConflict) {
			t.Errorf("appending step 2 again: %v", err)
		}

		want.Client = "" // which is kept no longer than the game lasts
		for range 2 {
			got, err := s.Table(t.Context(), want.ID)
			check(t, err)
			steps, err := s.Steps(t.Context(), want.ID, 2, 2)
			check(t, err)
			outline, err := s.Outline(t.Context(), want.ID, 1, 2)
			check(t, err)
			if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(steps, []table.Step{stepAt(2)}) || len(outline) != 2 || outline[1].Position != nil {
				t.Errorf("got %+v\n%+v\n%+v", got, steps, outline)
			}
			check(t, s.Pack(t.Context(), want.ID))
		}
		if rows, _ := outlineRows(t.Context(), s.db, want.ID, 1, 2); len(rows) != 0 {
			t.Errorf("%d rows remain after packing", len(rows))
		}
	})
}

func TestADueTimeIsLeasedOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, s *Store) {
		created := mustCreate(t, s)
		later := epoch.Add(time.Second)
		check(t, s.Lease(t.Context(), created.ID, epoch, later))
		if err := s.Lease(t.Context(), created.ID, epoch, later); !errors.Is(err, table.ErrConflict) {
			t.Errorf("a second lease: %v", err)
		}
		if due, err := s.NextDue(t.Context()); due.Table != created.ID || !due.At.Equal(later) {
			t.Errorf("got %v, %v", due, err)
		}
		if due, err := s.NextDue(t.Context(), "other", created.Client); !errors.Is(err, table.ErrNotFound) {
			t.Errorf("without its client: %v, %v", due, err)
		}
	})
}

func TestAFailedWriteLeavesItsGroupStanding(t *testing.T) {
	s := mustOpen(t, Location{Folder: t.TempDir()})
	insert := func(id string, then error) write {
		return write{run: func(tx *sql.Tx) error {
			_, err := tx.Exec(`INSERT INTO guests (id, name, created_at) VALUES ($1, '', 0)`, id)
			return errors.Join(err, then)
		}}
	}
	outcomes := s.writer.(*groupWriter).commit([]write{insert("a", nil), insert("b", table.ErrConflict), insert("c", nil)})
	var ids string
	check(t, s.db.QueryRow(`SELECT group_concat(id) FROM guests`).Scan(&ids))
	if ids != "a,c" || outcomes[0] != nil || outcomes[1] == nil || outcomes[2] != nil {
		t.Errorf("stored %q, with outcomes %v", ids, outcomes)
	}
}

func TestATokenIsNeverStored(t *testing.T) {
	const token = "SECRETSECRETSECRETSECRET"
	folder := t.TempDir()
	s := mustOpen(t, Location{Folder: folder})
	check(t, s.CreateGuest(t.Context(), table.Guest{ID: "ana", Name: "Ana"}, token, ""))
	if guest, err := s.GuestByToken(t.Context(), token); guest.Name != "Ana" {
		t.Errorf("got %v, %v", guest, err)
	}
	if _, err := s.GuestByToken(t.Context(), account.Token(hash(token))); !errors.Is(err, table.ErrNotFound) {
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
		accounts := account.Accounts{Store: s}
		for kind, lifetime := range map[account.KeyKind]time.Duration{account.Link: 10 * time.Minute, account.OperatorLink: 24 * time.Hour} {
			link, err := accounts.IssueKey(ctx, "ana", kind, "")
			check(t, err)
			if err := s.Redeem(ctx, link.Key, "late", "", link.Made.Add(lifetime)); !errors.Is(err, dberr.ErrConflict) {
				t.Errorf("an old %s: %v", kind, err)
			}
			check(t, s.Redeem(ctx, link.Key, account.Token(kind), "", link.Made.Add(lifetime-2*time.Second)))
		}
		recovery, err := accounts.IssueKey(ctx, "ana", account.Recovery, "token")
		check(t, err)
		for i := range account.MaxDevices + 2 {
			check(t, s.Redeem(ctx, recovery.Key, account.Token(strconv.Itoa(i)), "", recovery.Made.AddDate(10, 0, 0)))
		}
		if devices, err := s.Devices(ctx, "ana", ""); len(devices) != account.MaxDevices {
			t.Errorf("%d devices, %v", len(devices), err)
		}
	})
}

func TestOneCircleCannotFillAnothersChat(t *testing.T) {
	onBoth(t, func(t *testing.T, s *Store) {
		id := mustCreate(t, s).ID
		for i, circle := range []table.Circle{table.Spectators, table.Spectators, table.Players} {
			if _, err := s.AddMessage(t.Context(), id, table.Message{Circle: circle, Guest: "ana"}, 1); errors.Is(err, table.ErrConflict) != (i == 1) {
				t.Errorf("message %d: %v", i, err)
			}
		}
	})
}

func TestOnlyASubscriberIsNudgedBeforeAndAfterARestart(t *testing.T) {
	inBoth(t, func(t *testing.T, location Location) {
		s, err := Open(t.Context(), location)
		check(t, err)
		one := mustCreate(t, s)
		wantNudges := func(want int) {
			t.Helper()
			one.Seq++
			step := stepAt(one.Seq)
			step.Nudges = []table.Nudge{{Seat: 0, Answered: one.Seq, Due: epoch}}
			check(t, s.Append(t.Context(), one, step))
			if nudges, err := s.ClaimNudges(t.Context(), one.ID, epoch); len(nudges) != want || err != nil {
				t.Errorf("step %d: got %v, %v; want %d", one.Seq, nudges, err, want)
			}
		}
		wantNudges(0)
		check(t, s.Subscribe(t.Context(), "token", push.Subscription{Endpoint: "https://push.example.org/ana"}))
		wantNudges(1)
		check(t, s.Close())
		s = mustOpen(t, location)
		wantNudges(1)
		check(t, s.Unsubscribe(t.Context(), "token"))
		wantNudges(0)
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
		check(t, s.SetKey(ctx, account.IssuedKey{Guest: "ana", Kind: account.Recovery, Key: "KEY", Made: time.UnixMilli(2)}))
		check(t, s.Redeem(ctx, "KEY", "later", "", epoch))
		for _, token := range []account.Token{"later", "token"} {
			check(t, s.SignOut(ctx, "ana", account.DeviceID(hash(token)[:16])))
			if has, err := s.HasRecoveryKey(ctx, "ana"); has != (token == "later") || err != nil {
				t.Errorf("after signing %q out: %v, %v", token, has, err)
			}
		}
		err := s.SetKey(ctx, account.IssuedKey{Guest: "ana", Kind: account.Recovery, Key: "NEW", MadeBy: "token"})
		refused(t, err, dberr.ErrConflict.Error())
	})
}
