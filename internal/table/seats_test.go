package table

import (
	"strings"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gametest/duel"
	"tablee/internal/record"
)

func waiting(t *testing.T) *session {
	t.Helper()
	return open(t, duel.Definition(), Request{Seats: []string{"open", "open"}})
}

func TestATableStartsWhenItsLastSeatIsTaken(t *testing.T) {
	s := waiting(t)
	s.refused("not-your-seat", Move{as(ben), 0, "pick 1"})
	s.at(1, Join{ben})
	s.at(1, Join{ben})
	s.refused("not-started", Move{as(ben), 1, "pick 1"})
	s.at(2, Join{chloe})
	s.refused("table-full", Join{ana})
	if got := s.view(chloe); got.Status != Playing || got.Seat != 1 || got.Seats[0].Name != "Ben" {
		t.Errorf("got %+v", got)
	}
	if past, err := s.Missed(as(ana), s.steps[:1]); err != nil || past[0].Status != Waiting || past[0].Seats[1].Kind != Open {
		t.Errorf("step 1 is shown as %+v, %v", past, err)
	}
}

func TestTheHostFillsAndFreesSeats(t *testing.T) {
	s := waiting(t)
	s.at(1, SetSeat{ana.ID, 1, "bot:easy"})
	s.refused("not-host", SetSeat{ben.ID, 1, "open"})
	s.refused("bad-seat", SetSeat{ana.ID, 0, "me"})
	s.refused("bad-seat", SetSeat{ana.ID, 2, "open"})
	s.at(2, SetSeat{ana.ID, 1, "open"})
	s.at(3, Join{ben})
	s.refused("seat-taken", SetSeat{ana.ID, 0, "bot:easy"})
	s.refused("not-host", SetSeat{chloe.ID, 0, "open"})
	s.at(4, SetSeat{ben.ID, 0, "open"})
	s.at(5, Join{chloe})
	s.at(6, SetSeat{ana.ID, 1, "bot:expert"})
	s.refused("already-started", SetSeat{ana.ID, 0, "open"})
	s.refused("not-your-seat", Move{as(ben), 6, "pick 1"})
}

func TestAGuestWhomTheHostUnseatsIsToldAndStaysOutUntilReadmitted(t *testing.T) {
	s := waiting(t)
	s.do(Join{ben})
	s.do(SetSeat{ben.ID, 0, "open"})
	s.do(Join{ben}) // he had left of his own accord
	s.do(SetSeat{ana.ID, 0, "open"})
	s.refused("unseated", Join{ben})
	if got := s.view(ben); !got.Unseated || got.CanJoin || s.view(chloe).Unseated || !s.view(chloe).CanJoin || !s.view(ana).CanReadmit {
		t.Errorf("got %+v", got)
	}
	s.refused("not-host", Readmit{ben.ID})
	s.do(Readmit{ana.ID})
	s.at(6, Join{ben})
}

func TestOneDeviceHoldsSeveralNamedSeats(t *testing.T) {
	s := open(t, duel.Definition(), Request{Seats: []string{"me", "me:  Zoé "}})
	if got := s.move(ana, "pick 1; lock"); got.Seat != 1 || got.Seats[1].Name != "Zoé" || got.MySeats.Len() != 2 {
		t.Errorf("got %+v", got)
	}
	if first, err := s.View(Caller{ana.ID, new(game.Seat(0))}, 0); err != nil || first.View.(duel.View).Pick != 1 {
		t.Errorf("got %+v, %v", first, err)
	}
	if _, err := s.View(Caller{ben.ID, new(game.Seat(0))}, 0); codeOf(err) != "not-your-seat" {
		t.Errorf("got %v", err)
	}
}

func TestABotThatWouldThinkTooLongIsToldTheTablesLimits(t *testing.T) {
	for _, level := range []string{"expert:1h", "expert:3s", "expert:50001", "expert:0"} {
		err := waiting(t).try(SetSeat{ana.ID, 0, "bot:" + level})
		if err == nil || !strings.Contains(err.Error(), "50000") || !strings.Contains(err.Error(), "2s") {
			t.Errorf("%s: %v", level, err)
		}
	}
}

func TestNobodyWaitsForAGuestWhoIsWithdrawn(t *testing.T) {
	playing := newDuel(t, TimeControl{})
	if playing.do(Withdraw{ben.ID}); playing.Progress.Marks.Resigned != game.Only(1) {
		t.Errorf("got %+v", playing.Progress.Marks)
	}
	s := waiting(t)
	s.do(Join{ben})
	if s.do(Withdraw{ben.ID}); s.view(ben).MySeats != 0 || s.Status != Waiting {
		t.Errorf("got %+v", s.view(ben))
	}
	if s.do(Withdraw{ana.ID}); !s.view(ana).Abandoned {
		t.Errorf("got %+v", s.view(ana))
	}
}

func TestOnlyTheHostEndsAWaitingTableOrOneOfBots(t *testing.T) {
	for _, seat := range []string{"open", "bot:easy"} {
		s := open(t, duel.Definition(), Request{Seats: []string{seat, "bot:easy"}})
		s.refused("not-host", s.propose(ben, record.ToAbandon))
		if s.do(s.propose(ana, record.ToAbandon)); s.Status != Over || s.BotsToAct() != 0 {
			t.Errorf("got %+v", s.view(ana))
		}
	}
}
