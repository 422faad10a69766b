package table

import (
	"testing"
	"time"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
	"tablee/internal/gametest/duel"
	"tablee/internal/record"
)

func TestItIsNobodysTurnAtATableThatIsDamagedConcededOrPaused(t *testing.T) {
	s := newDuel(t, TimeControl{})
	s.move(ana, "pick 1; lock")
	if s.view(ana).MyTurn || !s.view(ben).MyTurn || s.view(chloe).MyTurn {
		t.Fatal("it is not Ben's turn alone")
	}
	damaged := s.Table
	damaged.Damage = errFull
	if shown := damaged.Summary(ben.ID); !shown.Stopped || shown.MyTurn || shown.Leaving != "" {
		t.Errorf("a damaged table is listed as %+v", shown)
	}
	survived := s.Table
	if survived.Progress.Terms.Survivor = game.Only(1); survived.Summary(ben.ID).MyTurn {
		t.Error("it is Ben's turn, though he has won by forfeit")
	}
	s.do(s.propose(ana, record.ToPause))
	s.do(s.answer(ben, true))
	if s.view(ben).MyTurn {
		t.Error("it is Ben's turn during a pause")
	}
}

func TestASharedDeviceIsToldWhichSeatItWouldBeShown(t *testing.T) {
	s := open(t, duel.Definition(), Request{Seats: []string{"me", "me:Ben"}})
	defaultFor := func(seat game.Seat) *game.Seat {
		update, _ := s.View(Caller{ana.ID, &seat}, 0)
		return update.DefaultSeat
	}
	s.do(Resign{Caller{ana.ID, new(game.Seat(0))}}) // which leaves it to act, for a bot
	if other := defaultFor(0); other == nil || *other != 1 || defaultFor(1) != nil {
		t.Errorf("seat 0 is sent on to %v, and seat 1 to %v", other, defaultFor(1))
	}
}

func TestEachGuestIsOfferedWhatTheyMayChangeAtAWaitingTable(t *testing.T) {
	threeSeats := *duel.Definition()
	threeSeats.Info.MaxPlayers = 3
	s := open(t, &threeSeats, Request{Seats: []string{"open", "bot:easy", "open"}})
	s.do(Join{ben})
	for guest, want := range map[Guest]struct {
		configure bool
		reseat    game.Seats
		leaving   Leaving
	}{ana: {true, s.Setup.Seats(), ClosesTable}, ben: {false, game.Only(0), FreesSeat}, chloe: {}, {}: {}} {
		if got := s.view(guest); got.CanConfigure != want.configure || got.CanReseat != want.reseat || got.Leaving != want.leaving {
			t.Errorf("%s may %+v, and leave by %q", guest.Name, got.Permissions, got.Leaving)
		}
	}
}

func TestBotsWaitOnlyOnceNoPersonIsLeft(t *testing.T) {
	s := benOutOfTime(t, TimeControl{Seconds: 60})
	if s.view(ben).BotsWait {
		t.Fatal("the bots wait, though Ana is playing")
	}
	s.do(Resign{as(ana)})
	if s.pass(time.Second); !s.view(ben).BotsWait || s.BotsToAct() != 0 {
		t.Error("the bots do not wait for Ben")
	}
}

func TestAGameCountsAgainstALevelOnlyIfEveryOtherSeatIsABotOfThatLevel(t *testing.T) {
	for others, want := range map[[2]string]bot.Name{{"easy", "easy"}: bot.Easy, {"easy", "expert"}: "", {"expert:1", "expert:1"}: ""} {
		finished := Table{
			Setup: game.Setup{Players: 3}, Result: &game.Result{Scores: []int{1, 2, 3}},
			Seats: Seating{{Kind: Bot, Bot: others[0]}, {Kind: Human, Guest: ana.ID}, {Kind: Bot, Bot: others[1]}},
		}
		if got := finished.Summary(ana.ID).Outcome; got == nil || got.Bot != want {
			t.Errorf("against %v, the outcome is %+v", others, got)
		}
	}
}

func TestThereIsNoOutcomeForASpectatorOnASharedDeviceOrAfterPlayingOn(t *testing.T) {
	result, mine := &game.Result{Scores: []int{1, 2}}, Occupant{Kind: Human, Guest: ana.ID}
	for name, finished := range map[string]Table{
		"watched":   {Result: result, Seats: Seating{{Kind: Bot}, {Kind: Bot}}},
		"shared":    {Result: result, Seats: Seating{mine, mine}},
		"played on": {Result: result, Seats: Seating{mine, {Kind: Bot}}, Origin: PlayedOn},
	} {
		if got := finished.Summary(ana.ID).Outcome; got != nil {
			t.Errorf("%s: the outcome is %+v", name, got)
		}
	}
}
