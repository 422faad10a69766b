package table_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"tablee/internal/account"
	"tablee/internal/game"
	"tablee/internal/gametest/duel"
	"tablee/internal/record"
	"tablee/internal/store/storetest"
	"tablee/internal/table"
)

var (
	ana   = table.Guest{ID: "ana", Name: "Ana"}
	ben   = table.Guest{ID: "ben", Name: "Ben"}
	chloe = table.Guest{ID: "chloe", Name: "Chloé"}
)

// room is a service on a real database, with one duel at its table.
type room struct {
	*table.Service
	t  *testing.T
	id table.ID
}

func newRoom(t *testing.T, flaw duel.Flaw, seats ...string) *room {
	t.Helper()
	db := storetest.Open(t)
	for _, guest := range []table.Guest{ana, ben, chloe} {
		check(t, db.CreateGuest(t.Context(), guest, account.Token(guest.ID), ""))
	}
	r := &room{t: t, Service: table.NewService(table.Config{
		Games: game.Library{duel.Flawed(flaw)}, Store: db, Log: slog.New(slog.DiscardHandler), BotWorkers: 2,
	})}
	created, err := r.Create(t.Context(), ana, table.Request{Game: "duel", Seats: seats})
	check(t, err)
	r.id = created.ID
	return r
}

// newDuel seats Ana and Ben. The game starts at step 1.
func newDuel(t *testing.T) *room {
	t.Helper()
	r := newRoom(t, "", "me", "open")
	_, err := r.Join(t.Context(), r.id, ben)
	check(t, err)
	return r
}

// restarted is another process on the same database.
func (r *room) restarted() *room { return &room{Service: table.NewService(r.Config), t: r.t, id: r.id} }

func (r *room) runBots() {
	ctx, cancel := context.WithCancel(r.t.Context())
	var bots sync.WaitGroup
	bots.Go(func() { r.Run(ctx) })
	r.t.Cleanup(func() { cancel(); bots.Wait() })
}

func as(guest table.Guest) table.Caller { return table.Caller{Guest: guest.ID} }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (r *room) tryMove(guest table.Guest, seen record.Seq, move string) (table.Update, error) {
	return r.Move(r.t.Context(), r.id, as(guest), seen, move)
}

func (r *room) tryUndo(guest table.Guest, seen record.Seq) (table.Update, error) {
	return r.Undo(r.t.Context(), r.id, as(guest), seen)
}

func (r *room) get(guest table.Guest) table.Update {
	r.t.Helper()
	update, err := r.Get(r.t.Context(), r.id, as(guest))
	check(r.t, err)
	return update
}

// move plays on the table as it stands.
func (r *room) move(guest table.Guest, move string) table.Update {
	r.t.Helper()
	update, err := r.tryMove(guest, r.get(guest).Seq, move)
	check(r.t, err)
	return update
}

// at and refused return a function that checks the two results of a request.
func (r *room) at(seq record.Seq) func(table.Update, error) {
	return func(update table.Update, err error) {
		r.t.Helper()
		if err != nil || update.Seq != seq {
			r.t.Fatalf("got seq %d, %v; want seq %d", update.Seq, err, seq)
		}
	}
}

func (r *room) refused(code game.Code) func(table.Update, error) {
	before := r.get(ana).Seq
	return func(_ table.Update, err error) {
		r.t.Helper()
		if refusal, ok := errors.AsType[*game.Error](err); !ok || refusal.Code != code || r.get(ana).Seq != before {
			r.t.Fatalf("got %v, want %s and no change", err, code)
		}
	}
}

// watchUntil returns the updates after since, up to the first that is wanted.
func (r *room) watchUntil(guest table.Guest, since record.Seq, wanted func(table.Update) bool) (seen []table.Update) {
	ctx, cancel := context.WithTimeout(r.t.Context(), time.Minute)
	defer cancel()
	done := errors.New("done")
	err := r.Watch(ctx, r.id, table.Watcher{Caller: as(guest), Since: &since, Send: func(update table.Update) error {
		if seen = append(seen, update); wanted(update) {
			return done
		}
		return nil
	}})
	if !errors.Is(err, done) {
		r.t.Errorf("watching ended with %v", err)
	}
	return seen
}

func isOver(update table.Update) bool { return update.Status == table.Over }

func TestATableStartsWhenItsLastSeatIsTaken(t *testing.T) {
	r := newRoom(t, "", "open", "open")
	r.refused(table.CodeNotYourSeat)(r.tryMove(ben, 0, "pick 1"))
	r.at(1)(r.Join(t.Context(), r.id, ben))
	r.at(1)(r.Join(t.Context(), r.id, ben))
	r.refused(table.CodeNotStarted)(r.tryMove(ben, 1, "pick 1"))
	r.at(2)(r.Join(t.Context(), r.id, chloe))
	r.refused(table.CodeFull)(r.Join(t.Context(), r.id, ana))

	if got := r.restarted().get(chloe); got.Status != table.Playing || got.Seat != 1 || got.Seats[0].Name != "Ben" {
		t.Errorf("got %+v", got)
	}
	if past := r.watchUntil(ana, 0, func(table.Update) bool { return true })[0]; past.Status != table.Waiting || past.Seats[1].Kind != table.Open {
		t.Errorf("step 1 is shown as %+v", past)
	}
	for _, guest := range []table.Guest{ana, ben} {
		if mine, err := r.TablesOf(t.Context(), guest.ID); err != nil || len(mine) != 1 {
			t.Errorf("%s's tables: %v, %v", guest.Name, mine, err)
		}
	}
}

func TestSeatsChoosingAtOnceDoNotBlockEachOther(t *testing.T) {
	r := newDuel(t)
	r.at(2)(r.tryMove(ana, 1, "pick 1"))
	r.refused(table.CodeStale)(r.tryMove(ana, 1, "lock")) // her own move opened a new decision
	r.refused(table.CodeStale)(r.tryMove(ana, 3, "lock"))
	r.at(3)(r.tryMove(ana, 2, "lock"))
	r.refused("not-to-act")(r.tryMove(ana, 3, "pick 2"))
	r.at(4)(r.tryMove(ben, 1, "pick 3; lock"))
	r.refused(table.CodeStale)(r.tryMove(ana, 3, "pick 2")) // something was revealed
}

func TestARepeatedRequestPlaysNothingTwice(t *testing.T) {
	r := newDuel(t)
	r.at(2)(r.tryMove(ana, 1, "pick 1"))
	r.at(2)(r.tryMove(ana, 1, "Pick  1"))
	r.at(3)(r.tryUndo(ana, 2))
	r.at(3)(r.tryUndo(ana, 2))
	r.at(3)(r.tryMove(ana, 1, "pick 1"))
	r.refused(table.CodeStale)(r.tryMove(ben, 1, "pick 1")) // an undo opens a new decision for all

	for range 3 {
		r.move(ana, "pick 1; lock")
		r.move(ben, "pick 2; lock")
	}
	r = r.restarted()
	r.at(9)(r.tryMove(ana, 1, "pick 1"))
	r.refused(table.CodeFinished)(r.tryMove(ana, 9, "pick 1"))

	rec, err := r.Record(t.Context(), r.id)
	check(t, err)
	check(t, rec.Verify(r.Games))
}

func TestUndoStopsAtOthersMovesAndFinalOnes(t *testing.T) {
	r := newDuel(t)
	r.refused(table.CodeCannotUndo)(r.tryUndo(ana, 1))
	r.move(ana, "pick 1")
	r.move(ben, "pick 2")
	r.refused(table.CodeCannotUndo)(r.tryUndo(ana, 3))
	r.refused(table.CodeStale)(r.tryUndo(ben, 2))
	r.at(4)(r.tryUndo(ben, 3))
	if !r.get(ana).CanUndo || r.get(ben).CanUndo {
		t.Error("Ana's move is the latest that stands")
	}
	r.at(5)(r.restarted().tryUndo(ana, 4))
	if view := viewOf(r.get(ana)); view != (duel.View{}) {
		t.Errorf("two undos left %+v", view)
	}
	r.move(ana, "pick 3; lock")
	r.refused(table.CodeCannotUndo)(r.tryUndo(ana, 6))
}

func TestAPreviewStoresNothingAndRefusesFinalMoves(t *testing.T) {
	r := newDuel(t)
	preview, err := r.Preview(t.Context(), r.id, as(ana), 1, "pick 2")
	if err != nil || viewOf(preview).Pick != 2 || preview.Moves[0].Move != "lock" || !preview.Moves[0].Final || r.get(ana).Seq != 1 {
		t.Errorf("got %+v, %v", preview, err)
	}
	r.refused("preview-final")(r.Preview(t.Context(), r.id, as(ana), 1, "pick 2; lock"))
}

func TestOneDeviceHoldsSeveralNamedSeats(t *testing.T) {
	r := newRoom(t, "", "me", "me:  Zoé ")
	if got := r.move(ana, "pick 1; lock"); got.Seat != 1 || got.Seats[1].Name != "Zoé" || got.MySeats.Len() != 2 {
		t.Errorf("got %+v", got)
	}
	first, err := r.Get(t.Context(), r.id, table.Caller{Guest: ana.ID, Seat: new(game.Seat(0))})
	if err != nil || viewOf(first).Pick != 1 {
		t.Errorf("got %+v, %v", first, err)
	}
	r.refused(table.CodeNotYourSeat)(r.Get(t.Context(), r.id, table.Caller{Guest: ben.ID, Seat: new(game.Seat(0))}))
}

func TestASecretChoiceReachesItsSeatAlone(t *testing.T) {
	sentTo := func(guest table.Guest, pick string) string {
		r := newDuel(t)
		r.move(ana, pick)
		r.move(ana, "lock")
		story, err := r.Story(t.Context(), r.id, as(guest))
		check(t, err)
		updates := r.watchUntil(guest, 0, func(u table.Update) bool { return u.Seq == 3 })
		for i := range updates {
			updates[i].ID, updates[i].Updated = "", time.Time{}
		}
		text, _ := json.Marshal([]any{story, updates})
		return string(text)
	}
	for _, guest := range []table.Guest{ana, ben, chloe, {}} {
		if same := sentTo(guest, "pick 1") == sentTo(guest, "pick 2"); same == (guest == ana) {
			t.Errorf("%q is sent the same whatever Ana picks: %v", guest.Name, same)
		}
	}
}

func TestRacingMovesOnTwoProcessesAreEachPlayedOnce(t *testing.T) {
	r := newDuel(t)
	var racers sync.WaitGroup
	for _, node := range []*room{r, r.restarted(), r.restarted()} {
		for _, guest := range []table.Guest{ana, ben} {
			racers.Go(func() {
				if _, err := node.tryMove(guest, 1, "pick 2"); err != nil {
					t.Error(err)
				}
			})
		}
	}
	racers.Wait()
	if got := r.get(ana); got.Seq != 3 || viewOf(got).Picked != [2]bool{true, true} {
		t.Errorf("got %+v", got)
	}
}

func TestBotsPlayOnAfterARestartAndWatchersMissNothing(t *testing.T) {
	r := newRoom(t, "", "bot:easy", "bot:random").restarted()
	r.runBots()
	live := r.watchUntil(chloe, 0, isOver)
	resumed := r.restarted().watchUntil(chloe, 4, isOver)
	for i, update := range append(live[:4:4], resumed...) {
		if update.Seq != record.Seq(i+1) || live[i].Seq != update.Seq || fmt.Sprint(update.View) != fmt.Sprint(live[i].View) {
			t.Fatalf("update %d is %+v", i+1, update)
		}
	}
	if len(live) != 13 || len(resumed) != 9 || live[12].Result == nil {
		t.Errorf("%d updates live and %d resumed", len(live), len(resumed))
	}
}

func TestABotWaitsOnlyAfterAMoveThatCanBeUndone(t *testing.T) {
	r := newRoom(t, "", "me", "bot:easy")
	r.BotDelay = time.Hour
	for _, move := range []string{"pick 1", "lock"} {
		r.move(ana, move)
		stored, err := r.Store.Table(t.Context(), r.id)
		if waits := stored.Due.Sub(stored.Updated) == time.Hour; err != nil || waits != (move != "lock") {
			t.Errorf("after %q the bot is due %v later, %v", move, stored.Due.Sub(stored.Updated), err)
		}
	}
}

func TestAPanicStopsOneTableAndKeepsItsSteps(t *testing.T) {
	r := newRoom(t, duel.PanicsOnLocking, "me", "me")
	if _, err := r.tryMove(ana, 1, "pick 1; lock"); err == nil || !strings.Contains(err.Error(), "internal fault") {
		t.Errorf("got %v", err)
	}
	if got := r.restarted().get(ana); !got.Stopped || got.Seq != 2 || len(got.Moves) > 0 || got.View == nil {
		t.Errorf("got %+v", got)
	}
	r.refused(table.CodeStopped)(r.tryMove(ana, 2, "pick 1"))

	r = newRoom(t, duel.PanicsOnLocking, "bot:normal", "me")
	r.runBots()
	r.watchUntil(ana, 0, func(u table.Update) bool { return u.Stopped })
}

// forgetful makes its next append, and reports that it may not have.
type forgetful struct {
	table.Store
	once sync.Once
}

func (f *forgetful) Append(ctx context.Context, t table.Table, step table.Step) error {
	err := f.Store.Append(ctx, t, step)
	f.once.Do(func() { err = table.ErrUnavailable })
	return err
}

func TestAnUncertainCommitIsSafeToRetry(t *testing.T) {
	r := newDuel(t)
	r.Store = &forgetful{Store: r.Store}
	if _, err := r.tryMove(ana, 1, "pick 1"); !errors.Is(err, table.ErrUnavailable) {
		t.Fatalf("got %v", err)
	}
	r.at(2)(r.tryMove(ana, 1, "pick 1"))
}

func FuzzCleanName(f *testing.F) {
	f.Add("  Zoé \t<b>\u202e")
	f.Fuzz(func(t *testing.T, typed string) {
		if name, err := table.CleanName(typed); err == nil && (strings.ContainsAny(name, "\n\x00\x1b\u202e") || strings.TrimSpace(name) == "") {
			t.Errorf("%q is accepted as %q", typed, name)
		}
	})
}

// viewOf reads a view as a client would, since one that seats share is text already.
func viewOf(update table.Update) (view duel.View) {
	text, _ := json.Marshal(update.View)
	if err := json.Unmarshal(text, &view); err != nil {
		panic(err)
	}
	return view
}
