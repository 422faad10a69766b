package app_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"tablee/internal/account"
	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/notify"
	"tablee/internal/table"
)

func (n *node) listed(guest table.Guest) []table.Summary {
	return must(n.History.TablesOf(n.t.Context(), guest.ID))
}

func TestAListGivesTheCallersTimeOrElseThatOfWhoeverIsAwaited(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n.run()
		n = n.open(table.Request{Seats: []string{"me", "open"}, Clock: table.TimeControl{Seconds: 100}})
		pass(10 * time.Second)
		n.move(ana, "pick 1; lock")
		pass(20 * time.Second)
		waiting := *n.listed(ana)[0].Left
		n.move(ben, "pick 1; lock")
		got := fmt.Sprint(waiting, *n.listed(ana)[0].Left, *n.listed(ben)[0].Left)
		if n.finish(); got != "70000 90000 70000" || n.listed(ana)[0].Left != nil {
			t.Errorf("got %s", got)
		}
	})
}

func TestHidingIsEachGuestsOwnAndLeavingGivesUpTheSeat(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.duel()
		check(t, n.History.Hide(t.Context(), n.id, ana.ID, true))
		if !n.listed(ana)[0].Hidden || n.listed(ben)[0].Hidden {
			t.Error("Ana's mark is lost, or is Ben's too")
		}
		check(t, n.History.Hide(t.Context(), n.id, ana.ID, false))
		check(t, n.History.Leave(t.Context(), n.id, chloe.ID))
		check(t, n.History.Leave(t.Context(), n.id, ben.ID))
		if left := n.listed(ben)[0]; !left.Hidden || left.Marks.Resigned != game.Only(1) || n.listed(ana)[0].Hidden {
			t.Errorf("Ben's list has %+v", left)
		}
	})
}

func TestAForgottenGuestHasNoTokenAndNoTableOfTheirOwn(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		alone := n.seating("me", "bot:random")
		check(t, n.History.LeaveAll(t.Context(), ana.ID))
		check(t, n.Accounts.Store.Forget(t.Context(), ana.ID))
		_, err := n.Accounts.Authenticate(t.Context(), account.Token(ana.ID))
		if !errors.Is(err, dberr.ErrNotFound) || refusal(n.Tables.Get(t.Context(), alone.id)) != "no-table" {
			t.Errorf("her token gives %v, or her table is left", err)
		}
	})
}

// configure changes the table as Ana, its host.
func (n *node) configure(change func(*table.Request)) (*table.Snapshot, error) {
	s := n.snapshot()
	asked := table.Request{Game: s.Setup.Game, Title: s.Title, Seats: []string{"open", "open", "open", "open"}[:len(s.Seats)]}
	change(&asked)
	return n.apply(table.Configure{Guest: ana.ID, Settings: new(must(table.New(n.App.Games, ana, asked))).Settings()})
}

func TestAHostChangesAWaitingTableUnderItsLinkAndNobodyLosesTheirSeat(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.open(table.Request{Game: "conspiracy", Seats: []string{"me", "bot:easy", "open", "open"}})
		must(n.apply(table.Join{Guest: ben}))
		if refusal(n.apply(table.Configure{Guest: ben.ID, Settings: n.snapshot().Settings()})) != "not-host" {
			t.Error("a guest changes the table")
		}
		must(n.configure(func(r *table.Request) { r.Title = " Jeudi  soir " }))
		if s := n.another().view(ben); s.Title != "Jeudi soir" || s.Changed || s.Seq != 1 {
			t.Errorf("a new name gives %+v", s.Summary)
		}
		if refusal(n.configure(func(r *table.Request) { r.Seats = r.Seats[:1] })) != "too-few-seats" {
			t.Error("two people fit in one seat")
		}
		must(n.configure(func(r *table.Request) {
			r.Seats, r.Clock, r.Options = r.Seats[:2], table.TimeControl{Days: 3}, game.Options{"bonus-locations": "on"}
		}))
		n = n.another()
		if listed := n.listed(ben)[0]; listed.Status != table.Waiting || !listed.KeptForMe || !listed.Changed || n.view(ana).Changed {
			t.Errorf("before he agrees, Ben's list has %+v", listed)
		}
		must(n.apply(table.Join{Guest: ben}))
		s := n.view(ben)
		if s.Status != table.Playing || s.Seat != 1 || s.Changed || s.Options["bonus-locations"] != "on" ||
			len(s.Clocks) != 2 || s.Clocks[0].Left != 72*time.Hour.Milliseconds() {
			t.Errorf("Ben sees %+v", s.Summary)
		}
		if missed := must(n.Tables.Missed(t.Context(), n.snapshot(), as(ben), 1, 1)); missed[0].Status != table.Waiting {
			t.Errorf("the step of a seat that is gone gives %+v", missed[0].Summary)
		}
		if refusal(n.configure(func(r *table.Request) { r.Hints = true })) != "already-started" {
			t.Error("a game under way is changed")
		}
	})
}

func TestEachChangeOfSettingsWaitsForThoseWhoHadSatDown(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.open(table.Request{Game: "conspiracy", Seats: []string{"me", "open", "open", "open"}})
		for what, change := range map[string]func(*table.Request){
			"clock":   func(r *table.Request) { r.Clock = table.TimeControl{Seconds: 60} },
			"hints":   func(r *table.Request) { r.Hints = true },
			"options": func(r *table.Request) { r.Options = game.Options{"bonus-locations": "on"} },
		} {
			must(n.apply(table.JoinAsSeen{Guest: ben, Seen: n.view(ben).Seq}))
			agreed := n.view(ben)
			must(n.configure(change))
			if asked := n.view(ben); agreed.Changed || !asked.Changed || asked.MySeats != 0 || !asked.CanJoin {
				t.Errorf("%s: Ben saw %+v, and sees %+v", what, agreed.Summary, asked.Summary)
			}
			if unseen := refusal(n.apply(table.JoinAsSeen{Guest: ben, Seen: agreed.Seq})); unseen != "settings-changed" {
				t.Errorf("%s: agreeing to the settings of before gives %q", what, unseen)
			}
		}
		must(n.apply(table.SetSeat{Guest: ana.ID, Seat: 2, Occupant: "bot:easy"}))
		if s := must(n.apply(table.Join{Guest: chloe})); s.Status != table.Waiting || s.Seats.Of(chloe.ID) != game.Only(3) {
			t.Errorf("without Ben, the table is %+v", s.Table)
		}
		replaced := refusal(n.apply(table.SetSeat{Guest: ana.ID, Seat: 1, Occupant: "bot:easy"}))
		must(n.apply(table.SetSeat{Guest: ana.ID, Seat: 1, Occupant: "open"}))
		if s := n.view(ben); replaced != "seat-taken" || !s.Unseated || s.Changed {
			t.Errorf("a bot in his seat gives %q, and Ben sees %+v", replaced, s.Summary)
		}
	})
}

func TestARivalIsToldOfAChangedRematchAndSeesItBeforeSittingDown(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		service := new(pushService)
		finished := n.duel().finish()
		check(t, n.Reminders.Seen(t.Context(), finished.id, as(ana), finished.snapshot().Seq))
		n = n.pushingTo(service)
		check(t, n.Stores.Reminders.Subscribe(t.Context(), account.Token(ben.ID), notify.Subscription{Endpoint: "ben"}))
		check(t, n.Reminders.Seen(t.Context(), finished.id, as(ben), finished.snapshot().Seq))
		n.id = must(n.History.Rematch(t.Context(), finished.id, ana)).ID
		service.want(t, time.Minute, "[ben]")
		must(n.configure(func(r *table.Request) { r.Hints = true }))
		if service.want(t, time.Minute, "[ben ben]"); service.lastNotice().About != notify.Settings {
			t.Errorf("got %+v", service.lastNotice())
		}
		if s := must(n.History.Rematch(t.Context(), finished.id, ben)); s.ID != n.id || s.Status != table.Waiting || !n.view(ben).Changed {
			t.Errorf("the rematch button gives %+v", s.Table)
		}
		if s := must(n.apply(table.Join{Guest: ben})); s.Status != table.Playing {
			t.Errorf("once Ben agrees, the table is %+v", s.Table)
		}
	})
}

func TestAPlayerIsToldOfAResultThatTheyHaveNotSeen(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		service := new(pushService)
		n = n.pushingTo(service, "phone")
		seen := n.duel().finish()
		check(t, n.Reminders.Seen(t.Context(), seen.id, as(ana), seen.snapshot().Seq))
		unseen := n.duel().finish()
		if service.want(t, time.Minute, "[phone]"); service.lastNotice().About != notify.Result || service.lastNotice().Table != unseen.id {
			t.Errorf("got %+v", service.lastNotice())
		}
	})
}
