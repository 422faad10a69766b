package store

import (
	"database/sql"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"tablee/internal/account"
	"tablee/internal/box"
	"tablee/internal/cardboard"
	"tablee/internal/chat"
	"tablee/internal/club"
	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/jobs"
	"tablee/internal/live"
	"tablee/internal/notify"
	"tablee/internal/study"
	"tablee/internal/table"
)

// fill gives every table of the schema a row. Ana plays at "one" with a bot, and has finished "two" with Ben.
func fill(t *testing.T, s *Store) {
	t.Helper()
	ctx, one := t.Context(), mustCreate(t, s)
	check(t, s.Features().Accounts.CreateGuest(ctx, table.Guest{ID: "ben", Name: "Ben"}, "ben's", ""))
	check(t, s.Features().Accounts.RenameGuest(ctx, table.Guest{ID: "ana", Name: "Anaïs"}))
	check(t, s.Features().Reminders.Subscribe(ctx, "token", notify.Subscription{Endpoint: "https://push.example.org/anaïs"}))
	check(t, s.Features().Accounts.SetKey(ctx, account.IssuedKey{Guest: "ana", Kind: account.Recovery, Key: "KEY", Made: epoch}))
	check(t, s.Features().Boxes.SetBox(ctx, "ana", box.Box{}, 0))
	check(t, s.Features().Uptime.SetHeartbeat(ctx, live.Heartbeat{At: time.UnixMilli(0)}, live.Heartbeat{Uptime: math.MaxInt64, At: epoch}))
	must(s.Secret(ctx, "gate", "shut"))
	for one.Seq <= 2*copyBatch {
		check(t, appendStep(t, s, &one))
	}
	two := one
	two.ID, two.Public, two.Setup.Content = "two", true, game.Content{{Name: "rooms", Text: "\x00"}}
	two.Seats = []table.Occupant{{Kind: table.Human, Guest: "ana", Name: "Anaïs"}, {Kind: table.Human, Guest: "ben", Name: "Ben"}}
	mustImport(t, s, two)
	check(t, s.Features().Cardboard.Save(ctx, "ana", cardboard.SavedGame{Key: "k", Players: []cardboard.SavedPlayer{{Name: "Anaïs"}}}))
	studied := study.StudySummary{ID: "study", Game: "duel", Title: "Anaïs", Steps: 1, Revision: 1, Updated: epoch}
	check(t, s.Features().Studies.SetStudy(ctx, study.Saved{StudySummary: studied, Owner: "ana", Packed: []byte("\x1f\x8b\x00")}))
	check(t, s.Clubs().Save(ctx, club.Change{
		Head:    club.Head{ID: "club", Name: "Les Dés", Invitation: "club", Revision: 1},
		Members: []club.Member{{ID: 1, Guest: "ana", Name: "Anaïs", Organiser: true, Status: club.Present, Joined: epoch}},
		Results: []*club.Result{{ID: 1}}, Leagues: []*club.League{{ID: "league", Number: 1}},
		Said: &club.Message{ID: 1, Author: 1, Text: "bonjour", At: epoch},
	}))
	for _, id := range []table.ID{"one", "two"} {
		stores := s.Features()
		check(t, stores.Orders.SetOrders(ctx, 0, []byte(`{"for":"anaïs"}`), nil, jobs.Job{Kind: jobs.Orders, Table: id, Due: epoch}))
		check(t, stores.Reviews.Queue(ctx, jobs.Job{Kind: jobs.Review, Table: id, Due: epoch}))
		check(t, stores.Reminders.SetReminded(ctx, notify.Turn{Table: id}, "https://push.example.org/anaïs"))
		check(t, stores.Chat.SetVisit(ctx, chat.Visit{ID: "visit", Table: id, Guest: "ana"}, epoch.AddDate(100, 0, 0)))
		must(stores.Chat.AddMessage(ctx, id, chat.Message{Circle: chat.Players, Guest: "ana", Name: "Anaïs", Text: "bonjour"}, 9))
	}
}

// dump gives every row of every table, in a form that is the same for both databases.
func dump(t *testing.T, s *Store) map[string][]string {
	t.Helper()
	names, err := column[string](t.Context(), s.db, s.dialect.tables)
	check(t, err)
	all := map[string][]string{}
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return name == versionTable }) {
		all[name] = nil
		check(t, queryAll(t.Context(), s.db, func(rows *sql.Rows) error {
			columns, _ := rows.Columns()
			cells, into := make([]sql.NullString, len(columns)), make([]any, len(columns))
			for i := range cells {
				into[i] = &cells[i]
			}
			err := rows.Scan(into...)
			all[name] = append(all[name], strings.NewReplacer("{true ", "{1 ", "{false ", "{0 ").Replace(fmt.Sprint(cells)))
			return err
		}, `SELECT * FROM `+name))
		slices.Sort(all[name])
	}
	return all
}

func TestABackupOfEitherDatabaseRestoresWholeIntoEither(t *testing.T) {
	inBoth(t, func(t *testing.T, from Location) {
		s, file := mustOpen(t, from), filepath.Join(t.TempDir(), "sauvegarde #1.db")
		fill(t, s)
		want := dump(t, s)
		for name, rows := range want {
			if len(rows) == 0 {
				t.Errorf("the test puts nothing in %s", name)
			}
		}
		counts, err := Backup(t.Context(), from, file)
		if err != nil || counts != (Counts{Guests: 2, Tables: 2}) {
			t.Fatalf("got %v, %v", counts, err)
		}
		_, err = Backup(t.Context(), from, file)
		refused(t, err, "exists already")
		if beside, _ := os.ReadDir(filepath.Dir(file)); len(beside) != 1 {
			t.Errorf("the backup left %v", beside)
		}
		for kind, empty := range emptyLocations {
			to := empty(t)
			_, err := Restore(t.Context(), file, to)
			check(t, err)
			_, err = Restore(t.Context(), file, to)
			refused(t, err, "already holds 2 guests and 2 tables")
			if got := dump(t, mustOpen(t, to)); !reflect.DeepEqual(got, want) {
				t.Errorf("in %s: got %q\nwant %q", kind, got, want)
			}
		}
	})
}

func TestOnlyAWholeBackupIsRestored(t *testing.T) {
	from, folder := Location{Folder: t.TempDir()}, t.TempDir()
	fill(t, mustOpen(t, from))
	_, err := Copy(t.Context(), from.Folder, Location{Folder: t.TempDir()})
	refused(t, err, "another Tablée is using")
	file := filepath.Join(folder, "backup")
	_, err = Backup(t.Context(), from, file)
	check(t, err)
	whole, err := os.ReadFile(file)
	check(t, err)
	for cause, content := range map[string][]byte{"malformed": whole[:len(whole)/2],
		"not a database": []byte(strings.Repeat("text\n", 99)), "not a Tablée database": nil} {
		check(t, os.WriteFile(file, content, 0o600))
		to := Location{Folder: filepath.Join(folder, "restored")}
		_, err := Restore(t.Context(), file, to)
		if refused(t, err, cause); !os.IsNotExist(os.Remove(to.Folder)) {
			t.Errorf("%s: the folder was made", cause)
		}
	}
}

func TestDeletingATableLeavesNothingOfIt(t *testing.T) {
	onBoth(t, func(t *testing.T, s *Store) {
		fill(t, s)
		old, err := s.FindIDs(t.Context(), Filter{Status: table.Over, Before: epoch.Add(time.Second)})
		if err != nil || !slices.Equal(old, []table.ID{"two"}) {
			t.Fatalf("found %v, %v", old, err)
		}
		for before, want := range []int{0, 2} {
			if deleted, err := s.Delete(t.Context(), []table.ID{"one", "two"},
				epoch.Add(time.Duration(before)*time.Second)); deleted != want || err != nil {
				t.Errorf("deleted %d, %v; want %d", deleted, err, want)
			}
		}
		if left := fmt.Sprint(dump(t, s)); strings.Contains(left, "{one ") || strings.Contains(left, "{two ") {
			t.Errorf("left %s", left)
		}
	})
}

func TestAForgottenGuestLeavesOnlyOtherPeoplesGames(t *testing.T) {
	onBoth(t, func(t *testing.T, s *Store) {
		fill(t, s)
		if deleted, err := s.Forget(t.Context(), "ana"); deleted != 1 || err != nil {
			t.Fatalf("deleted %d, %v", deleted, err)
		}
		left := dump(t, s)
		if text := strings.ToLower(fmt.Sprint(left)); strings.Contains(text, "anaïs") ||
			len(left["boxes"])+len(left["device_keys"])+len(left["visits"]) > 0 || len(left["tokens"]) != 1 {
			t.Errorf("left %s", text)
		}
		if tables, err := s.Features().History.TablesOf(t.Context(), "ben", 9); err != nil || len(tables) != 1 ||
			tables[0].Seats[1].Name != "Ben" {
			t.Errorf("Ben has %+v, %v", tables, err)
		}
		_, err := s.Forget(t.Context(), "nobody")
		refused(t, err, dberr.ErrConflict.Error())
	})
}

func TestAGuestsTablesAreListedPageByPage(t *testing.T) {
	onBoth(t, func(t *testing.T, s *Store) {
		finished := mustCreate(t, s)
		for i, id := range []table.ID{"d", "e", "b", "c", "a"} {
			finished.ID, finished.Updated = id, epoch.Add(time.Duration(i/2)*time.Second)
			mustImport(t, s, finished)
		}
		var got string
		note := func(tables []table.Table, err error) {
			check(t, err)
			for _, listed := range tables {
				got += string(listed.ID) + " "
			}
			got += "| "
		}
		note(s.Features().History.TablesOf(t.Context(), "ana", 3))
		for _, after := range []table.ID{"", "b", "d", "e"} {
			note(s.Features().History.FinishedOf(t.Context(), "ana", after, 2))
		}
		if want := "one a b | a b | c d | e | | "; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func TestOddArgumentsFindNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, s *Store) {
		fill(t, s)
		for _, id := range []table.ID{"one\x00", "\xff", "' OR ''='"} {
			_, err := s.Features().Tables.Table(t.Context(), id)
			refused(t, err, dberr.ErrNotFound.Error())
		}
	})
}

func TestNothingIsLeftOnceEveryoneIsForgotten(t *testing.T) {
	onBoth(t, func(t *testing.T, s *Store) {
		fill(t, s)
		change := club.Change{
			Head:    club.Head{ID: "club", Name: "Les Dés", Invitation: "club", Revision: 2},
			Members: []club.Member{{ID: 2, Guest: "ben", Name: "Ben", Status: club.Left, Joined: epoch}},
			Jobs:    []jobs.Job{{Kind: jobs.ClubNotice, Table: "club/1", Due: epoch}},
		}
		check(t, s.Clubs().Save(t.Context(), change))
		must(s.Forget(t.Context(), "ana"))
		head := must(s.Clubs().Find(t.Context(), "club")) // Ben still has a name in it
		if deleted, err := s.Forget(t.Context(), "ben"); deleted != 1 || err != nil {
			t.Errorf("deleted %d, %v", deleted, err)
		}
		head.Revision++
		refused(t, s.Clubs().Save(t.Context(), club.Change{Head: head}), dberr.ErrConflict.Error()) // decided just before
		for name, rows := range dump(t, s) {
			if len(rows) > 0 && name != "secrets" && name != "uptime" {
				t.Errorf("%s keeps %q", name, rows)
			}
		}
	})
}
