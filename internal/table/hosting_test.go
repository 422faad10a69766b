package table_test

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"tablee/internal/game"
	"tablee/internal/gametest/duel"
	"tablee/internal/record"
	"tablee/internal/table"
)

// through is another process, whose store is this one's seen through a wrapper.
func (r *room) through(wrap func(table.Store) table.Store) *room {
	config := r.Config
	config.Store = wrap(config.Store)
	return &room{Service: table.NewService(config), t: r.t, id: r.id}
}

func TestAStaleCacheNeverDecides(t *testing.T) {
	r := newDuel(t)
	other := r.restarted()
	other.get(ana)
	r.move(ana, "pick 1")
	other.at(3)(other.tryMove(ana, 2, "lock")) // illegal in the cache, and legal in the store
	r.at(3)(r.tryMove(ana, 2, "lock"))         // legal in the cache, and played already
	r.move(ben, "pick 2")
	other.refused(table.CodeStale)(other.tryMove(ben, 3, "pick 3"))
}

// unsure commits, and says that it may not have.
type unsure struct{ table.Store }

func (s unsure) Append(ctx context.Context, t table.Table, step table.Step) error {
	return errors.Join(s.Store.Append(ctx, t, step), table.ErrUnavailable)
}

func TestAnUncertainCommitIsFoundAndNotDoubled(t *testing.T) {
	r := newDuel(t).through(func(s table.Store) table.Store { return unsure{s} })
	if _, err := r.tryMove(ana, 1, "pick 1"); !errors.Is(err, table.ErrUnavailable) {
		t.Fatalf("got %v", err)
	}
	r.at(2)(r.tryMove(ana, 1, "pick 1"))
}

// deaf hears no notice.
type deaf struct{ table.Store }

func (deaf) Listen(context.Context, func([]table.ID)) {}

func TestALostNoticeOnlyDelaysAnUpdate(t *testing.T) {
	t.Parallel()
	r := newDuel(t)
	other := r.through(func(s table.Store) table.Store { return deaf{s} })
	other.runBots()
	seen := other.watchUntil(ben, 0, func(update table.Update) bool {
		if update.Seq == 1 {
			r.move(ana, "pick 1")
			r.move(ana, "lock")
		}
		return update.Seq == 3
	})
	if len(seen) != 3 {
		t.Errorf("got %d updates", len(seen))
	}
}

func TestAStoppedTableIsRewoundAndItsRecordStillVerifies(t *testing.T) {
	r := newRoom(t, duel.PanicsOnLocking, "me", "me")
	if _, err := r.tryMove(ana, 1, "pick 1"); !r.get(ana).Stopped {
		t.Fatalf("got %v", err)
	}
	mended := r.Config
	mended.Games = game.Library{duel.Definition()}
	r.Service = table.NewService(mended)
	for _, to := range []record.Seq{-1, 3} {
		_, err := r.Rewind(t.Context(), r.id, to)
		r.refused("bad-step")(table.Update{}, err)
	}
	if step, err := r.Rewind(t.Context(), r.id, 0); err != nil || step.Undoes != 2 {
		t.Fatalf("got %+v, %v", step, err)
	}
	for !isOver(r.move(ana, "pick 1; lock")) {
	}
	if seen := r.watchUntil(ana, 0, isOver); !seen[2].Stopped || len(seen[2].Moves) > 0 || seen[3].Stopped {
		t.Errorf("the stop and the rewind read as %+v and %+v", seen[2], seen[3])
	}
	rec, err := r.Record(t.Context(), r.id)
	check(t, err)
	text, _ := json.Marshal(rec)
	rec, err = record.Parse(text)
	check(t, err)
	check(t, rec.Verify(r.Games))
	if _, err := r.Import(t.Context(), ben, rec); err != nil || rec.Version != 3 {
		t.Errorf("version %d: %v", rec.Version, err)
	}
	_, err = r.Rewind(t.Context(), r.id, 0)
	r.refused("not-playing")(table.Update{}, err)
}

// spoiling stores the third step with a position that will not load.
type spoiling struct{ table.Store }

func (s spoiling) Append(ctx context.Context, t table.Table, step table.Step) error {
	if step.Seq == 3 {
		step.Position = &game.Position{Setup: t.Setup, Version: 1, State: []byte(`{}`)}
	}
	return s.Store.Append(ctx, t, step)
}

func TestATableThatWillNotLoadIsRewound(t *testing.T) {
	r := newDuel(t).through(func(s table.Store) table.Store { return spoiling{s} })
	r.move(ana, "pick 1")
	r.move(ana, "lock")
	r = r.restarted()
	if _, err := r.Get(t.Context(), r.id, as(ana)); err == nil {
		t.Fatal("the table loads")
	}
	_, err := r.Rewind(t.Context(), r.id, 0)
	check(t, err)
	r.at(5)(r.tryMove(ana, 4, "lock"))
	if seen := r.watchUntil(ben, 0, func(update table.Update) bool { return update.Seq == 5 }); len(seen) != 5 {
		t.Errorf("a watcher from the start got %d updates", len(seen))
	}
}

func TestAWatcherFromBeforeAFaultDoesNotStopARewoundTable(t *testing.T) {
	r := newRoom(t, duel.PanicsOnLocking, "me", "me")
	_, _ = r.tryMove(ana, 1, "pick 1") // after which the table cannot be shown to her
	_, err := r.Rewind(t.Context(), r.id, 0)
	check(t, err)
	r.get(ana)
	if seen := r.watchUntil(ana, 1, func(update table.Update) bool { return update.Seq == 4 }); len(seen) != 3 || r.get(ana).Stopped {
		t.Errorf("got %+v", seen)
	}
}

func TestAWatcherThatIsStuckHoldsNobodyUpAndSkipsNothing(t *testing.T) {
	r := newDuel(t)
	seen := r.watchUntil(ben, 0, func(update table.Update) bool {
		if update.Seq == 1 { // a whole game goes by, watched by another, before this returns
			for seq := range 6 {
				r.move([]table.Guest{ana, ben}[seq%2], "pick 1; lock")
			}
			r.watchUntil(chloe, 0, isOver)
		}
		return isOver(update)
	})
	for i, update := range seen {
		if update.Seq != record.Seq(i+1) || len(seen) != 7 {
			t.Errorf("update %d of %d is step %d", i+1, len(seen), update.Seq)
		}
	}
}

func TestNobodyWaitsForAGuestWhoIsWithdrawn(t *testing.T) {
	playing := newDuel(t)
	check(t, playing.Withdraw(t.Context(), playing.id, ben.ID))
	if marks := playing.get(ana).Marks; marks.Resigned != game.Only(1) {
		t.Errorf("got %+v", marks)
	}
	waiting := newRoom(t, "", "open", "open")
	_, err := waiting.Join(t.Context(), waiting.id, ben)
	check(t, errors.Join(err, waiting.Withdraw(t.Context(), waiting.id, ben.ID)))
	if got := waiting.get(ben); got.MySeats != 0 || got.Status != table.Waiting {
		t.Errorf("got %+v", got)
	}
	check(t, waiting.Withdraw(t.Context(), waiting.id, ana.ID))
	if got := waiting.get(ana); !got.Abandoned {
		t.Errorf("got %+v", got)
	}
}

// burdened says that every guest has so many unfinished tables more.
type burdened struct {
	table.Store
	more int
}

func (s burdened) Burden(ctx context.Context, guest table.Guest) (table.Burden, error) {
	b, err := s.Store.Burden(ctx, guest)
	b.Unfinished += s.more
	return b, err
}

func (r *room) host(guest table.Guest, client table.Client, seats ...string) (table.Update, error) {
	guest.Client = client
	return r.Create(r.t.Context(), guest, table.Request{Game: "duel", Seats: seats})
}

func TestTablesAreLimitedByGuestAndBotsByClient(t *testing.T) {
	r := newDuel(t)
	nearly := r.through(func(s table.Store) table.Store { return burdened{s, table.MaxUnfinished - 1} })
	nearly.refused(table.CodeTooManyTables)(nearly.host(ana, "home", "me", "me"))
	nearly.at(1)(nearly.host(ben, "home", "me", "me")) // a seat at Ana's table is not one that he made

	for range table.MaxDue {
		r.at(1)(r.host(ben, "farm", "bot:random", "bot:random"))
	}
	r.refused(table.CodeTooManyBots)(r.host(chloe, "farm", "me", "bot:random"))
	r.at(1)(r.host(chloe, "home", "me", "bot:random"))
	r.at(1)(r.host(ben, "", "me", "bot:random"))
}

// leases lists the tables whose turns are taken up.
type leases struct {
	table.Store
	taken chan table.ID
}

func (s leases) Lease(ctx context.Context, id table.ID, due, until time.Time) error {
	select {
	case s.taken <- id:
	default:
	}
	return s.Store.Lease(ctx, id, due, until)
}

func TestAClientWithManyBotsDoesNotStandAheadOfAnother(t *testing.T) {
	taken := make(chan table.ID, 2)
	r := newDuel(t).through(func(s table.Store) table.Store { return leases{s, taken} })
	for range 10 {
		r.at(1)(r.host(ben, "farm", "bot:random", "bot:random"))
	}
	last, err := r.host(ana, "home", "me", "bot:random")
	check(t, err)
	r.runBots()
	if first := []table.ID{<-taken, <-taken}; !slices.Contains(first, last.ID) {
		t.Errorf("the first turns were those of %v, and not of %s", first, last.ID)
	}
}

// unpacking fails to pack once, as when the process dies at that moment.
type unpacking struct {
	table.Store
	calls *atomic.Int32
}

func (s unpacking) Pack(ctx context.Context, id table.ID) error {
	if s.calls.Add(1) == 1 {
		return table.ErrUnavailable
	}
	return s.Store.Pack(ctx, id)
}

func TestAGameThatWasNotPackedAsItEndedIsPackedLater(t *testing.T) {
	var calls atomic.Int32
	r := newRoom(t, "", "me", "me").through(func(s table.Store) table.Store { return unpacking{s, &calls} })
	for !isOver(r.move(ana, "pick 1; lock")) {
	}
	due, err := r.Store.NextDue(t.Context())
	check(t, err)
	check(t, r.Store.Lease(t.Context(), r.id, due.At, time.Now()))
	r.runBots()
	eventually(t, "nothing is due", func() bool { _, err := r.Store.NextDue(t.Context()); return errors.Is(err, table.ErrNotFound) })
	if calls.Load() != 2 {
		t.Errorf("packing was tried %d times", calls.Load())
	}
}
