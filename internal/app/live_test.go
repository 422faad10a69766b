package app_test

import (
	"bytes"
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tablee/internal/app"
	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/gametest/duel"
	"tablee/internal/history"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/table"
)

func TestRacingMovesOnSeveralNodesAreEachPlayedOnce(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.duel()
		var racers sync.WaitGroup
		for _, racer := range []*node{n, n.another(), n.another()} {
			for _, guest := range []table.Guest{ana, ben} {
				racers.Go(func() { must(racer.apply(move(guest, 1, "pick 2"))) })
			}
		}
		racers.Wait()
		if got := n.view(ana); got.Seq != 3 || got.View.(duel.View).Picked != [2]bool{true, true} {
			t.Errorf("got %+v", got)
		}
	})
}

func TestAStaleCacheNeverDecides(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.duel()
		other := n.another()
		other.view(ana)
		n.move(ana, "pick 1")
		other.at(3, move(ana, 2, "lock")) // illegal in the cache, and legal in the store
		n.at(3, move(ana, 2, "lock"))     // legal in the cache, and played already
		n.move(ben, "pick 2")
		if code := refusal(other.apply(move(ben, 3, "pick 3"))); code != "stale" {
			t.Errorf("got %q", code)
		}
		n.another().at(5, table.Undo{Caller: as(ben), Seen: 4})
		n.move(ben, "pick 2; lock")
		n.finish().another().at(10, move(ana, 1, "pick 1")) // a finished table still knows what it has played
	})
}

// unsure commits, and says that it may not have.
type unsure struct{ live.Store }

func (s unsure) Save(ctx context.Context, before table.Revision, change live.Change) error {
	if err := s.Store.Save(ctx, before, change); err != nil {
		return err
	}
	return dberr.ErrUnavailable
}

func TestAnUncertainCommitIsFoundAndNotDoubled(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.duel().another(func(c *app.Config) { c.Stores.Tables = unsure{c.Stores.Tables} })
		if _, err := n.apply(move(ana, 1, "pick 1")); !errors.Is(err, dberr.ErrUnavailable) {
			t.Fatalf("got %v", err)
		}
		n.at(2, move(ana, 1, "pick 1"))
	})
}

func TestALostNoticeOnlyDelaysAnUpdate(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.duel()
		other := n.another()
		other.run()
		var woken atomic.Int32
		remove := other.Tables.Watchers.Add(n.id, func() { woken.Add(1) })
		defer remove()
		other.view(ben)
		n.move(ana, "pick 1")
		pass(5 * time.Second)
		if s := must(other.Tables.Cached(t.Context(), n.id)); s.Seq != 2 || woken.Load() != 1 {
			t.Errorf("the other node is at step %d, and woke its watcher %d times", s.Seq, woken.Load())
		}
	})
}

func TestANodeThatIsToldOfEachStepShowsWhatAFreshOneLoads(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n.id = must(n.create(ana, table.Request{Seats: []string{"me", "open"}, Hints: true, Clock: table.TimeControl{Days: 1}})).ID
		other := n.another()
		remove := other.Tables.Watchers.Add(n.id, func() {})
		defer remove()
		for _, change := range []func(){
			func() { must(n.apply(table.Join{Guest: ben})) },
			func() { n.move(ana, "pick 1") },
			func() { must(n.apply(table.Undo{Caller: as(ana), Seen: n.snapshot().Seq})) },
			func() { must(n.apply(table.NoteHint{Seat: 1})) },
			func() { must(n.apply(table.Propose{Caller: as(ben), Seen: n.snapshot().Seq, Topic: record.ToPause})) },
			func() { must(n.apply(table.Answer{Caller: as(ana), Proposed: n.snapshot().Seq})) },
			func() { n.move(ana, "pick 2"); n.move(ben, "pick 1") },
			func() { must(n.apply(table.Stop{})) },
			func() { must(n.apply(table.Rewind{To: 1})) },
			func() { n.finish() },
		} {
			change()
			if err := other.Refresh(t.Context(), []table.ID{n.id}); err != nil {
				t.Fatal(err)
			}
			told, loaded := must(other.Tables.Cached(t.Context(), n.id)), n.another().snapshot()
			for _, guest := range []table.Guest{ana, ben} {
				if got, want := asJSON(must(told.View(as(guest), 0))), asJSON(must(loaded.View(as(guest), 0))); !bytes.Equal(got, want) {
					t.Errorf("got  %s\nwant %s", got, want)
				}
			}
		}
	})
}

func TestAPanicStopsOneTableWhichARewindStartsAgain(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		flawed := n.another(playing(duel.Flawed(duel.PanicsOnLocking))).seating("me", "me")
		if _, err := flawed.apply(move(ana, 1, "pick 1; lock")); !errors.Is(err, table.ErrStopped) {
			t.Errorf("got %v", err)
		}
		mended := flawed.another(playing(duel.Definition()))
		if got := mended.view(ana); !got.Stopped || got.Seq != 2 || len(got.Moves) > 0 || got.View == nil ||
			n.logged.count(string(got.ID)) != 1 {
			t.Errorf("got %+v", got)
		}
		for _, to := range []record.Seq{-1, 2} {
			if code := refusal(mended.apply(table.Rewind{To: to})); code != "bad-step" {
				t.Errorf("to %d: got %q", to, code)
			}
		}
		mended.at(3, table.Rewind{})
		for mended.move(ana, "pick 1; lock").Status != table.Over {
		}
		if past := must(mended.Tables.Missed(t.Context(), mended.snapshot(), as(ana), 2, 3)); !past[0].Stopped || past[1].Stopped {
			t.Errorf("the stop and the rewind read as %+v", past)
		}
		must(mended.importing(ben, mended.record()))

		flawed = flawed.seating("bot:normal", "me")
		flawed.run()
		if pass(time.Second); !flawed.snapshot().Stopped {
			t.Error("a bot's panic did not stop its table")
		}
	})
}

func TestATableThatDoesNotLoadIsStoppedOnceAndNamed(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.seating("me", "bot:easy")
		n.move(ana, "pick 1")
		n.move(ana, "lock")
		n.damage(cutPosition)
		n = n.another()
		n.run()
		pass(time.Minute)
		if stored := must(n.Stores.Tables.Table(t.Context(), n.id)); !stored.Stopped || n.logged.count(string(n.id)) != 1 {
			t.Errorf("got %+v, and the log is %s", stored, n.logged.text.String())
		}
	})
}

func TestADamagedStepCostsThatStepAlone(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.duel()
		n.move(ana, "pick 1")
		n.move(ana, "lock")
		n.damage(cutPosition)
		n = n.another()
		n.at(5, table.Rewind{})
		n.move(ana, "lock")
		n.move(ben, "pick 2; lock")
		n.finish().run()
		pass(time.Second)
		n.damage(spoilUnpackedSteps)

		n = n.another()
		log := must(record.Collect(must(n.History.Log(t.Context(), n.id, as(ana), history.StepRange{}))))
		whole := n.record()
		for i, step := range whole.Steps {
			if step.Damaged != (step.Seq == 3) || log[i].Kind != step.Kind {
				t.Errorf("got %+v", step)
			}
		}
		past := must(n.Tables.Missed(t.Context(), n.snapshot(), as(ben), 1, 10))
		if imported := must(n.importing(chloe, whole)); len(whole.Steps) != 11 || len(past) != 10 || !imported.record().Steps[2].Damaged {
			t.Errorf("%d steps are exported, and %d sent to a watcher", len(whole.Steps), len(past))
		}
	})
}

func TestOneUnreadableTableSpoilsNoList(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		public := table.Request{Seats: []string{"me", "open"}, Public: true}
		sound, damaged := n.open(public), n.open(public)
		damaged.at(2, table.Resign{Caller: as(ben)})
		damaged.damage(spoilProgress)
		if lobby := must(n.History.Lobby(t.Context(), "")); len(lobby) != 1 || lobby[0].ID != sound.id {
			t.Errorf("the lobby is %+v", lobby)
		}
		if mine := must(n.History.TablesOf(t.Context(), ana.ID)); len(mine) != 2 || mine[0].Stopped == mine[1].Stopped {
			t.Errorf("Ana's tables are %+v", mine)
		}
		damaged = damaged.another()
		if damaged.at(4, table.Rewind{}); damaged.view(ana).Marks.Resigned != game.Only(1) {
			t.Errorf("the rewound table is %+v", damaged.view(ana))
		}
	})
}

func TestARunningClockTimesOutOnceAndDowntimeIsNotCharged(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		stop := n.run()
		pass(time.Second)
		n = n.open(table.Request{Seats: []string{"me", "open"}, Clock: table.TimeControl{Seconds: 60}})
		n.move(ana, "pick 1; lock")
		pass(20 * time.Second)
		stop()
		time.Sleep(time.Hour)

		n = n.another()
		n.run()
		n.another().run()
		pass(39 * time.Second)
		if got := n.view(ben); got.Seq != 2 || got.Clocks[1].Left > 2000 {
			t.Fatalf("Ben has %d ms left, at step %d", got.Clocks[1].Left, got.Seq)
		}
		pass(4 * time.Second)
		past := must(n.Tables.Missed(t.Context(), n.snapshot(), as(ben), 3, 4))
		if past[0].Step.Kind != record.Timeout || past[0].Step.Seat != 1 || past[1].Step.Kind != record.Move {
			t.Errorf("got %+v", past)
		}
	})
}

// busyHost says that every guest has so many unfinished tables more.
type busyHost struct {
	live.Store
	more int
}

func (s busyHost) Usage(ctx context.Context, host table.GuestID, client table.AddressHash) (live.Usage, error) {
	usage, err := s.Store.Usage(ctx, host, client)
	usage.Unfinished += s.more
	return usage, err
}

func (n *node) host(guest table.Guest, client table.AddressHash, seats ...string) (*table.Snapshot, error) {
	guest.Client = client
	return n.create(guest, table.Request{Seats: seats})
}

func TestTablesAreLimitedByGuestAndBotsByClient(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		nearly := n.duel().another(func(c *app.Config) { c.Stores.Tables = busyHost{c.Stores.Tables, live.MaxUnfinished - 1} })
		if code := refusal(nearly.host(ana, "home", "me", "me")); code != "too-many-tables" {
			t.Errorf("got %q", code)
		}
		must(nearly.host(ben, "home", "me", "me")) // a seat at Ana's table is not one that he made

		for range live.MaxBotsDue {
			must(n.host(ben, "farm", "bot:random", "bot:random"))
		}
		if code := refusal(n.host(chloe, "farm", "me", "bot:random")); code != "too-many-bots" {
			t.Errorf("got %q", code)
		}
		must(n.host(chloe, "home", "me", "bot:random"))
	})
}
