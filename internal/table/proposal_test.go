package table

import (
	"testing"

	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/gametest/duel"
	"tablee/internal/record"
)

func TestATakeBackNeedsTheOtherPerson(t *testing.T) {
	s := newDuel(t, TimeControl{})
	s.refused("cannot-undo", s.propose(ana, record.ToTakeMoveBack))
	s.move(ana, "pick 1")
	s.move(ana, "lock")
	s.move(ben, "pick 2; lock")
	s.refused("not-your-seat", s.propose(chloe, record.ToTakeMoveBack))
	s.at(5, s.propose(ana, record.ToTakeMoveBack))
	s.at(5, Propose{as(ana), 4, record.ToTakeMoveBack}) // sent again
	s.refused("proposal-open", s.propose(ben, record.ToPause))
	s.at(5, s.answer(ana, true))
	s.refused("not-your-seat", s.answer(chloe, true))
	s.at(6, s.answer(ben, false))
	s.refused("no-proposal", Answer{as(ben), 5, true})

	s.at(7, s.propose(ana, record.ToTakeTurnBack))
	s.at(8, s.answer(ben, true))
	got := s.view(ana)
	if got.Step.Kind != record.TakeBack || got.Step.Undoes != 2 || got.View != (duel.View{}) || got.CanTakeBack ||
		got.Marks != (record.Marks{}) {
		t.Errorf("got %+v, after %+v", got, got.Step)
	}
	s.refused("stale", Move{as(ben), 7, "pick 1"})
}

func TestAProposalLeavesDecisionsOpenAndATakeBackLapsesWithItsPlayersOwnMove(t *testing.T) {
	s := newDuel(t, TimeControl{})
	s.move(ana, "pick 1")
	s.at(3, s.propose(ben, record.ToPause))
	s.at(4, Undo{Caller: as(ana), Seen: 2})
	s.at(5, s.answer(ben, false))
	s.at(6, Move{as(ana), 4, "pick 2"})
	s.at(7, s.propose(ana, record.ToTakeMoveBack))
	s.move(ben, "pick 1; lock")
	if s.do(AutoMove{Seat: 0, Seen: s.Seq, Text: "lock", Ordered: true}); s.view(ana).Proposal == nil {
		t.Error("Ben's move, or Ana's standing order, withdrew her request")
	}
	if s.move(ana, "pick 1").Proposal != nil {
		t.Error("Ana played on, and her request stands")
	}
}

func TestEveryOtherPersonMustAccept(t *testing.T) {
	s := open(t, games.All()[0], Request{Seats: []string{"me", "open", "open", "bot:easy"}})
	s.do(Join{ben})
	s.do(Join{chloe})
	if got := s.view(ben).MustAgree.Abandon; got != game.Only(0)|game.Only(2) {
		t.Errorf("Ben is told that %v must agree", got)
	}
	s.at(3, s.propose(ben, record.ToAbandon))
	s.at(4, s.answer(ana, true))
	if got := s.view(ana); got.Status != Playing || got.Proposal.Waiting != game.Only(2) || got.CanAccept || !s.view(chloe).CanAccept {
		t.Errorf("got %+v", got.Proposal)
	}
	s.at(5, s.answer(chloe, true))
	if got := s.view(ana); got.Status != Over || !got.Abandoned || got.Result != nil || got.ToAct != 0 || len(got.Moves) > 0 {
		t.Errorf("got %+v", got)
	}
	past, err := s.Missed(as(ana), s.steps[2:4])
	if err != nil || past[0].Proposal.Waiting.Len() != 2 || past[1].Proposal.Waiting.Len() != 1 || past[1].Abandoned {
		t.Errorf("the missed steps are %+v, %v", past, err)
	}
}

func TestAgainstBotsATakeBackIsGrantedOnceAndMarksTheResult(t *testing.T) {
	s := open(t, duel.Definition(), Request{Seats: []string{"me", "bot:random"}})
	s.move(ana, "pick 1; lock")
	s.at(3, s.propose(ana, record.ToTakeMoveBack))
	s.at(3, Propose{as(ana), 2, record.ToTakeMoveBack})
	for s.Status != Over {
		s.move(ana, "pick 1; lock")
		s.botMove(1, "pick 2; lock")
	}
	if result := s.view(ana).Result; result.TookBack != game.Only(0) {
		t.Errorf("got %+v", result)
	}
}

func TestASharedDevicesTakeBackAgainstBotsIsMarked(t *testing.T) {
	s := open(t, games.All()[0], Request{Seats: []string{"me", "me", "bot:easy"}})
	for s.BotsToAct() != 0 {
		s.botMove(2, s.Match.State.Name(s.Match.State.Moves(2, nil)[0]))
	}
	mover := s.ToAct
	s.move(ana, s.view(ana).Moves[0].Move)
	if s.do(s.propose(ana, record.ToTakeMoveBack)); s.Progress.Marks.TookBack != mover {
		t.Errorf("got %+v", s.Progress.Marks)
	}
}

func TestAPauseIsAgreedAndAnyoneEndsIt(t *testing.T) {
	s := newDuel(t, TimeControl{})
	s.at(2, s.propose(ana, record.ToPause))
	s.at(3, s.answer(ben, true))
	s.refused("table-paused", Move{as(ana), 3, "pick 1"})
	s.refused("not-your-seat", Resume{as(chloe)})
	s.at(4, Resume{as(ben)})
	s.at(4, Resume{as(ana)})
	s.at(5, Move{as(ana), 1, "pick 1"})
}

func TestTakingBackATurnGoesPastAnAnswerInSomeoneElses(t *testing.T) {
	s := newDuel(t, TimeControl{})
	s.move(ana, "pick 1; lock")
	s.move(ben, "pick 1; lock")
	s.move(ben, "pick 2; lock")
	s.move(ana, "pick 2")
	if s.do(s.propose(ana, record.ToTakeTurnBack)); s.Progress.Proposal.Undoes != 2 {
		t.Errorf("got %+v", s.Progress.Proposal)
	}
}
