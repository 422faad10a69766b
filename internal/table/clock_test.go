package table_test

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/table"
)

// stopwatch is a store whose uptime the test sets.
type stopwatch struct {
	table.Store
	now atomic.Int64
}

func (s *stopwatch) LastBeat(context.Context) (table.Beat, error) {
	return table.Beat{Uptime: table.Uptime(s.now.Load())}, nil
}

func (s *stopwatch) SetBeat(context.Context, table.Beat, table.Beat) error { return nil }
func (s *stopwatch) pass(d time.Duration)                                  { s.now.Add(int64(d)) }

func timedDuel(t *testing.T, pace table.Pace) (*room, *stopwatch) {
	r := newDuel(t)
	watch := &stopwatch{Store: r.Store}
	r.Store = watch
	r.open(table.Request{Seats: []string{"me", "open"}, Pace: pace})
	watch.pass(time.Hour) // waiting for players is free
	r.at(1)(r.Join(t.Context(), r.id, ben))
	return r, watch
}

func (r *room) wantClocks(anas, bens time.Duration) {
	r.t.Helper()
	if got := r.get(chloe).Clocks; got[0].Left != anas.Milliseconds() || got[1].Left != bens.Milliseconds() {
		r.t.Fatalf("the clocks are %+v; want %v and %v", got, anas, bens)
	}
}

func TestClocksRunForEverySeatToActAndGainOnceATurn(t *testing.T) {
	const s = time.Second
	r, watch := timedDuel(t, table.Pace{Seconds: 60, Increment: 5})
	watch.pass(10 * s)
	r.wantClocks(50*s, 50*s)
	r.move(ana, "pick 1")
	r.at(3)(r.tryUndo(ana, 2))
	r.move(ana, "pick 2")
	r.move(ana, "lock")
	watch.pass(10 * s)
	r.wantClocks(55*s, 40*s)
	r.move(ben, "pick 1; lock")
	r.move(ana, "pick 1")
	r.wantClocks(60*s, 45*s)

	r.at(8)(r.propose(ana, record.ToPause))
	r.at(9)(r.answer(ben, 8, true))
	watch.pass(time.Hour)
	r.at(10)(r.Resume(t.Context(), r.id, as(ana)))
	watch.pass(s)
	r.wantClocks(59*s, 44*s)
}

func TestDaysAreGivenAfreshWhenPlayComesToASeat(t *testing.T) {
	const h = time.Hour
	r, watch := timedDuel(t, table.Pace{Days: 2})
	watch.pass(10 * h)
	r.move(ana, "pick 1")
	r.wantClocks(38*h, 38*h)
	r.move(ana, "lock")
	watch.pass(30 * h)
	r.wantClocks(38*h, 8*h)
	r.move(ben, "pick 1; lock")
	r.wantClocks(48*h, 48*h)

	watch.pass(47 * h)
	r.move(ana, "pick 1; lock")
	asked, err := r.propose(ana, record.ToTakeMoveBack)
	check(t, err)
	r.at(asked.Seq + 1)(r.answer(ben, asked.Seq, true))
	r.wantClocks(48*h, h)
}

func TestABotStandsInForSomeoneOutOfTimeUntilTheyReturn(t *testing.T) {
	r, watch := timedDuel(t, table.Pace{Seconds: 600})
	r.move(ana, "pick 1; lock")
	watch.pass(601 * time.Second)
	r.runBots()
	r.restarted().runBots()
	seen := r.watchUntil(ben, 2, func(u table.Update) bool { return u.Turn.Number == 2 && u.ToAct == game.Only(0) })
	if first := seen[0]; first.Step.Kind != record.Timeout || first.Step.Seat != 1 || seen[1].Step.Kind != record.Move || len(first.Moves) > 0 {
		t.Fatalf("got %+v", first)
	}
	r.at(r.get(ben).Seq + 1)(r.Return(t.Context(), r.id, as(ben)))
	r.wantClocks(10*time.Minute, time.Minute)
	r.move(ana, "pick 1; lock")
	r.move(ana, "pick 1; lock")
	if got := r.move(ben, "pick 1; lock").Result; got.Marks != (record.Marks{TimedOut: game.Only(1)}) {
		t.Errorf("got %+v", got)
	}
}

func TestSomeoneOutOfTimeKeepsTheirSayAndAGameWithNobodyLeftWaits(t *testing.T) {
	r, watch := timedDuel(t, table.Pace{Seconds: 600})
	r.move(ana, "pick 1; lock")
	watch.pass(601 * time.Second)
	r.runBots()
	r.watchUntil(ben, 2, func(u table.Update) bool { return u.Turn.Number == 2 && u.ToAct == game.Only(0) })
	for _, topic := range []record.Topic{record.ToAbandon, record.ToTakeTurnBack} {
		asked, err := r.propose(ana, topic)
		if err != nil || asked.Proposal == nil || asked.Proposal.Waiting != game.Only(1) {
			t.Fatalf("%s: got %+v, %v", topic, asked, err)
		}
		r.at(asked.Seq + 1)(r.answer(ana, asked.Seq, false))
	}
	r.at(r.get(ana).Seq + 1)(r.Resign(t.Context(), r.id, as(ana)))
	if stored, err := r.Store.Table(t.Context(), r.id); err != nil || !stored.Due.IsZero() || stored.Status != table.Playing {
		t.Fatalf("got %+v, %v", stored, err)
	}
	left, err := r.Resign(t.Context(), r.id, as(ben))
	check(t, err)
	r.watchUntil(ben, left.Seq, isOver)
}

func TestDowntimeIsNotCharged(t *testing.T) {
	r := newDuel(t)
	r.open(table.Request{Seats: []string{"me", "me"}, Pace: table.Pace{Seconds: 600}})
	left := func() time.Duration { return time.Duration(r.get(ana).Clocks[0].Left) * time.Millisecond }
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { r.Run(ctx) })
	eventually(t, "the clock runs", func() bool { return left() < 598800*time.Millisecond })
	stop()
	running.Wait()
	before := left()

	time.Sleep(1500 * time.Millisecond)
	r = r.restarted()
	restart := time.Now()
	r.runBots()
	eventually(t, "the clock runs again", func() bool { return left() < before })
	if charged, up := before-left(), time.Since(restart); charged > up+time.Millisecond {
		t.Errorf("%v was charged in the %v since the restart", charged, up)
	}
}

func TestAnImpossibleClockIsRefused(t *testing.T) {
	r := newDuel(t)
	for _, pace := range []table.Pace{{Days: 15}, {Days: 1, Seconds: 60}, {Increment: 5}, {Seconds: -1}, {Seconds: 1 << 40}, {Seconds: 60, Increment: -1}} {
		r.refused("bad-clock")(r.Create(t.Context(), ana, table.Request{Game: "duel", Seats: []string{"me", "me"}, Pace: pace}))
	}
}
