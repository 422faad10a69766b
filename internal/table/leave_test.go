package table

import (
	"slices"
	"testing"
	"time"

	"tablee/internal/game"
	"tablee/internal/gametest/duel"
	"tablee/internal/record"
)

// benOutOfTime is a duel at which a bot has taken Ben's seat, and is to act.
func benOutOfTime(t *testing.T, clock TimeControl) *session {
	t.Helper()
	s := newDuel(t, clock)
	s.move(ana, "pick 1; lock")
	s.pass(clock.full() - time.Second)
	s.at(2, Timeout{})
	s.pass(time.Second)
	s.at(3, Timeout{})
	return s
}

func TestBetweenPeopleASeatThatABotFinishedIsLast(t *testing.T) {
	resigned := newDuel(t, TimeControl{})
	resigned.move(ana, "pick 1; lock")
	resigned.at(3, Resign{as(ben)})
	resigned.at(3, Resign{as(ben)})
	resigned.refused("seat-replaced", Return{as(ben)})
	for _, s := range []*session{resigned, benOutOfTime(t, TimeControl{Seconds: 60})} {
		s.refused("seat-replaced", Move{as(ben), 3, "pick 1"})
		s.refused("seat-replaced", s.propose(ben, record.ToAbandon))
		if moves := s.view(ben).Moves; len(moves) > 0 {
			t.Errorf("Ben is offered %v", moves)
		}
		for s.botMove(1, "pick 3; lock"); s.Status != Over; s.botMove(1, "pick 3; lock") {
			s.move(ana, "pick 1; lock")
		}
		got := s.view(ana).Result
		if !slices.Equal(got.Scores, []int{0, 7}) || !slices.Equal(got.Winners, []game.Seat{0}) || !slices.Equal(got.Places, []int{1, 2}) {
			t.Errorf("got %+v", got)
		}
	}
}

func TestOnASharedDeviceASeatThatABotFinishedIsLastToo(t *testing.T) {
	s := open(t, duel.Definition(), Request{Seats: []string{"me", "me:Ben"}})
	s.do(Resign{Caller{ana.ID, new(game.Seat(1))}})
	for s.Status != Over {
		s.move(ana, "pick 1; lock")
		s.botMove(1, "pick 3; lock")
	}
	if got := s.Result; got.Scores[1] <= got.Scores[0] || !slices.Equal(got.Winners, []game.Seat{0}) {
		t.Errorf("got %+v", got)
	}
}

func TestALiveClockAllowsOneReturnAndNoIncrementFromTheBotsMoves(t *testing.T) {
	s := benOutOfTime(t, TimeControl{Seconds: 600, Increment: 30})
	s.botMove(1, "pick 1; lock")
	s.at(5, Return{as(ben)})
	s.wantClocks(630*time.Second, time.Minute)
	s.move(ana, "pick 1; lock")
	s.pass(time.Minute)
	s.at(7, Timeout{})
	s.refused("seat-replaced", Return{as(ben)})
	if got := s.view(ben); got.CanReturn || s.view(ana).MustAgree.Abandon != 0 {
		t.Errorf("got %+v", got.Permissions)
	}
}

func TestSomeoneWhoReturnsAndFinishesKeepsTheirPlace(t *testing.T) {
	s := benOutOfTime(t, TimeControl{Days: 1})
	s.do(Return{as(ben)})
	s.pass(24 * time.Hour)
	s.at(5, Timeout{})
	s.at(6, Return{as(ben)}) // there is no limit by days
	s.move(ben, "pick 2; lock")
	s.finish()
	if got := s.view(ben).Result; got.Marks != (record.Marks{TimedOut: game.Only(1)}) || !slices.Equal(got.Winners, []game.Seat{1}) {
		t.Errorf("got %+v", got)
	}
}

func TestSomeoneOutOfTimeIsAskedAndCanAnswer(t *testing.T) {
	for topic, outcome := range map[record.Topic]record.Kind{record.ToAbandon: record.Abandon, record.ToTakeTurnBack: record.TakeBack} {
		s := benOutOfTime(t, TimeControl{Seconds: 600})
		if got := s.view(ana).MustAgree; got != (MustAgree{TakeBack: game.Only(1), Abandon: game.Only(1)}) {
			t.Errorf("Ana is told %+v", got)
		}
		s.at(4, s.propose(ana, topic))
		if got := s.view(ben); got.Proposal.Waiting != game.Only(1) || !got.CanAccept || !got.CanDecline {
			t.Errorf("Ben is told %+v", got)
		}
		s.at(5, s.answer(ben, false))
		s.at(6, s.propose(ana, topic))
		if s.at(7, s.answer(ben, true)); s.Step.Kind != outcome {
			t.Errorf("%s led to %s", topic, s.Step.Kind)
		}
	}
}

func TestBotsWaitWhileTheOnlyPersonLeftMayComeBack(t *testing.T) {
	s := benOutOfTime(t, TimeControl{Seconds: 600})
	if s.do(Resign{as(ana)}); s.BotsToAct() != 0 {
		t.Error("the bots play on")
	}
	if s.do(Resign{as(ben)}); s.BotsToAct() == 0 {
		t.Error("the bots wait for nobody")
	}
}
