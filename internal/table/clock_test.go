package table

import (
	"testing"
	"time"

	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/gametest/duel"
	"tablee/internal/record"
)

func (s *session) wantClocks(anas, bens time.Duration) {
	s.t.Helper()
	if got := s.view(chloe).Clocks; got[0].Left != anas.Milliseconds() || got[1].Left != bens.Milliseconds() {
		s.t.Fatalf("the clocks are %+v; want %v and %v", got, anas, bens)
	}
}

func TestClocksRunForEverySeatToActAndGainOnceATurn(t *testing.T) {
	const second = time.Second
	s := newDuel(t, TimeControl{Seconds: 60, Increment: 5})
	s.pass(10 * second)
	s.wantClocks(50*second, 50*second)
	s.move(ana, "pick 1")
	s.at(3, Undo{Caller: as(ana), Seen: 2})
	s.move(ana, "pick 2")
	s.move(ana, "lock")
	s.pass(10 * second)
	s.wantClocks(55*second, 40*second)
	s.move(ben, "pick 1; lock")
	s.move(ana, "pick 1")
	s.wantClocks(60*second, 45*second)

	s.do(s.propose(ana, record.ToPause))
	s.do(s.answer(ben, true))
	s.pass(time.Hour)
	s.do(Resume{as(ana)})
	s.pass(second)
	s.wantClocks(59*second, 44*second)
}

func TestDaysAreGivenAfreshWhenPlayComesToASeat(t *testing.T) {
	const hour = time.Hour
	s := newDuel(t, TimeControl{Days: 2})
	s.pass(10 * hour)
	s.move(ana, "pick 1")
	s.wantClocks(38*hour, 38*hour)
	s.move(ana, "lock")
	s.pass(30 * hour)
	s.wantClocks(38*hour, 8*hour)
	s.move(ben, "pick 1; lock")
	s.wantClocks(48*hour, 48*hour)

	s.pass(47 * hour)
	s.move(ana, "pick 1; lock")
	s.do(s.propose(ana, record.ToTakeMoveBack))
	s.do(s.answer(ben, true))
	s.wantClocks(48*hour, hour)
}

func TestUndoingAndReplayingCostsTheOtherPlayerNeitherTimeNorTheirMove(t *testing.T) {
	for _, rules := range games.All() {
		s := open(t, rules, Request{Seats: []string{"me", "open"}, Clock: TimeControl{Seconds: 60}})
		s.do(Join{ben})
		s.playUntil(func() bool { return s.ToAct == game.Only(1) && s.view(ana).CanUndo && !s.steps[s.Seq-2].ToAct.Has(1) })
		handOver, chosen := s.Step.Move, Move{as(ben), s.Seq, s.view(ben).Moves[0].Move}
		for range 100 {
			s.pass(time.Second)
			s.do(Undo{Caller: as(ana), Seen: s.Seq})
			s.move(ana, handOver)
			s.at(s.Seq, Timeout{})
		}
		s.wantClocks(time.Minute, time.Minute)
		s.at(s.Seq+1, chosen)
	}
}

func TestAMoveChosenOnAnotherPositionIsStale(t *testing.T) {
	s := open(t, games.All()[0], Request{Seats: []string{"me", "open"}})
	s.do(Join{ben})
	s.playUntil(func() bool { return s.ToAct == game.Only(1) && s.view(ana).CanUndo })
	chosen := Move{as(ben), s.Seq, s.view(ben).Moves[0].Move}
	s.do(Undo{Caller: as(ana), Seen: s.Seq})
	s.refused("stale", chosen)
}

func TestAnImpossibleClockIsRefused(t *testing.T) {
	for _, clock := range []TimeControl{
		{Days: 15}, {Days: 1, Seconds: 60}, {Increment: 5}, {Seconds: -1}, {Seconds: 1 << 40}, {Seconds: 60, Increment: -1},
	} {
		_, err := New(game.Library{duel.Definition()}, ana, Request{Game: "duel", Seats: []string{"me", "me"}, Clock: clock})
		if codeOf(err) != "bad-clock" {
			t.Errorf("%+v: %v", clock, err)
		}
	}
}
