package table_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/gametest/duel"
	"tablee/internal/record"
	"tablee/internal/table"
)

func (r *room) propose(guest table.Guest, topic record.Topic) (table.Update, error) {
	return r.Propose(r.t.Context(), r.id, as(guest), r.get(guest).Seq, topic)
}

func (r *room) answer(guest table.Guest, proposed record.Seq, accept bool) (table.Update, error) {
	return r.Answer(r.t.Context(), r.id, as(guest), proposed, accept)
}

func TestATakeBackNeedsTheOtherPersonAndIsInTheLog(t *testing.T) {
	r := newDuel(t)
	r.refused(table.CodeCannotUndo)(r.propose(ana, record.ToTakeMoveBack))
	r.move(ana, "pick 1")
	r.move(ana, "lock")
	r.move(ben, "pick 2; lock")
	r.refused(table.CodeNotYourSeat)(r.propose(chloe, record.ToTakeMoveBack))
	r.at(5)(r.propose(ana, record.ToTakeMoveBack))
	r.at(5)(r.Propose(t.Context(), r.id, as(ana), 4, record.ToTakeMoveBack)) // sent again
	r.refused(table.CodeProposalOpen)(r.propose(ben, record.ToPause))
	r.at(5)(r.answer(ana, 5, true))
	r.refused(table.CodeNotYourSeat)(r.answer(chloe, 5, true))
	r.at(6)(r.answer(ben, 5, false))
	r.refused(table.CodeNoProposal)(r.answer(ben, 5, true))

	r.at(7)(r.propose(ana, record.ToTakeTurnBack))
	r.at(8)(r.restarted().answer(ben, 7, true))
	got := r.get(ana)
	if got.Step.Kind != record.TakeBack || got.Step.Undoes != 2 || viewOf(got) != (duel.View{}) || got.CanTakeBack || got.Marks != (record.Marks{}) {
		t.Errorf("got %+v, after %+v", got, got.Step)
	}
	r.refused(table.CodeStale)(r.tryMove(ben, 7, "pick 1"))

	r.finish()
	rec := r.record()
	if line, _ := rec.MainLine(); len(line.Steps) != 7 || rec.Version != 2 {
		t.Errorf("the main line has %d steps", len(line.Steps))
	}
}

func TestAProposalLeavesDecisionsOpenAndATakeBackLapsesWithItsPlayersMove(t *testing.T) {
	r := newDuel(t)
	r.move(ana, "pick 1")
	r.at(3)(r.propose(ben, record.ToPause))
	r.at(4)(r.tryUndo(ana, 2))
	r.at(5)(r.answer(ben, 3, false))
	r.at(6)(r.tryMove(ana, 4, "pick 2"))
	r.at(7)(r.propose(ana, record.ToTakeMoveBack))
	if r.move(ben, "pick 1").Proposal == nil || r.move(ana, "lock").Proposal != nil {
		t.Error("only Ana's own move withdraws her request")
	}
}

func TestEveryOtherPersonMustAccept(t *testing.T) {
	r := newDuel(t)
	r.Games = games.All()
	r.open(table.Request{Game: r.Games[0].Info.ID, Seats: []string{"me", "open", "open", "bot:easy"}})
	r.at(1)(r.Join(t.Context(), r.id, ben))
	r.at(2)(r.Join(t.Context(), r.id, chloe))
	r.at(3)(r.propose(ben, record.ToAbandon))
	r.at(4)(r.answer(ana, 3, true))
	if got := r.get(ana); got.Status != table.Playing || got.Proposal.Waiting != game.Only(2) {
		t.Errorf("got %+v", got.Proposal)
	}
	r.at(5)(r.answer(chloe, 3, true))
	if got := r.restarted().get(ana); got.Status != table.Over || !got.Abandoned || got.Result != nil || got.ToAct != 0 || len(got.Moves) > 0 {
		t.Errorf("got %+v", got)
	}
	if past := r.watchUntil(ana, 2, isOver); past[0].Proposal.Waiting.Len() != 2 || past[1].Proposal.Waiting.Len() != 1 || past[1].Abandoned {
		t.Errorf("the missed steps are %+v", past)
	}
	r.record()
}

func TestAgainstBotsATakeBackIsGrantedOnceAndMarksTheResult(t *testing.T) {
	r := newRoom(t, "", "me", "bot:random")
	r.move(ana, "pick 1; lock")
	r.at(3)(r.propose(ana, record.ToTakeMoveBack))
	r.at(3)(r.Propose(t.Context(), r.id, as(ana), 2, record.ToTakeMoveBack))
	r.runBots()
	if result := r.playAlone().Result; result.TookBack != game.Only(0) || r.record().Marks() != result.Marks {
		t.Errorf("got %+v", result)
	}
}

func TestAPauseIsAgreedAndAnyoneEndsIt(t *testing.T) {
	r := newDuel(t)
	r.at(2)(r.propose(ana, record.ToPause))
	r.at(3)(r.answer(ben, 2, true))
	r.refused(table.CodePaused)(r.tryMove(ana, 3, "pick 1"))
	r.refused(table.CodeNotYourSeat)(r.Resume(t.Context(), r.id, as(chloe)))
	r.at(4)(r.restarted().Resume(t.Context(), r.id, as(ben)))
	r.at(4)(r.Resume(t.Context(), r.id, as(ana)))
	r.at(5)(r.tryMove(ana, 1, "pick 1"))
}

func TestABotFinishesForSomeoneWhoResigns(t *testing.T) {
	r := newDuel(t)
	r.at(2)(r.Resign(t.Context(), r.id, as(ben)))
	r.at(2)(r.Resign(t.Context(), r.id, as(ben)))
	r.refused(table.CodeReplaced)(r.tryMove(ben, 2, "pick 1"))
	r.refused(table.CodeReplaced)(r.Return(t.Context(), r.id, as(ben)))
	r.refused(table.CodeReplaced)(r.propose(ben, record.ToAbandon))
	if moves := r.get(ben).Moves; len(moves) > 0 {
		t.Errorf("Ben is offered %v", moves)
	}
	r.runBots()
	if got := r.playAlone().Result.Marks; got != (record.Marks{Resigned: game.Only(1), Replaced: game.Only(1)}) {
		t.Errorf("got %+v", got)
	}
	if results, err := r.Results(t.Context(), ben.ID); err != nil || results[0].Count != (table.Count{Played: 1}) {
		t.Errorf("got %+v, %v", results, err)
	}
}

func TestRestartingATurnUndoesAllThatIsFreeInIt(t *testing.T) {
	r := newDuel(t)
	r.Games = games.All()
	restarted := 0
	for _, g := range r.Games {
		r.open(table.Request{Game: g.Info.ID, Seats: []string{"me", "me"}})
		at := r.get(ana)
		for n := 0; !at.CanRestart && at.Status == table.Playing && n < 150; n++ {
			free := slices.IndexFunc(at.Moves, func(o game.Offer) bool { return !o.Final && !o.EndsTurn })
			at = r.move(ana, at.Moves[max(free, 0)].Move)
		}
		if !at.CanRestart {
			continue
		}
		restarted++
		r.at(at.Seq + 1)(r.Restart(t.Context(), r.id, as(ana), at.Seq))
		r.at(at.Seq + 1)(r.Restart(t.Context(), r.id, as(ana), at.Seq))
		undone := r.get(ana).Step.Undoes
		steps, err := r.Store.Steps(t.Context(), r.id, undone-1, at.Seq+1)
		check(t, err)
		moves := steps[1 : len(steps)-1]
		if len(moves) < 2 || !reflect.DeepEqual(steps[0].Position, steps[len(steps)-1].Position) ||
			slices.ContainsFunc(moves, func(s table.Step) bool { return s.Finality.Final() || s.Seat != moves[0].Seat }) {
			t.Errorf("%s: steps %d to %d were undone", g.Info.ID, undone, at.Seq)
		}
	}
	if restarted == 0 {
		t.Error("no game had a turn to restart")
	}
}

func TestTakingBackATurnGoesPastAnAnswerInSomeoneElses(t *testing.T) {
	r := newDuel(t)
	r.move(ana, "pick 1; lock")
	r.move(ben, "pick 1; lock")
	r.move(ben, "pick 2; lock")
	r.move(ana, "pick 2")
	if got, err := r.propose(ana, record.ToTakeTurnBack); err != nil || got.Proposal.Undoes != 2 {
		t.Errorf("got %+v, %v", got.Proposal, err)
	}
}

func TestASharedDeviceReplaysTheSeatToActAndItsTakeBacksAgainstBotsAreMarked(t *testing.T) {
	r := newDuel(t)
	r.Games = games.All()
	r.open(table.Request{Game: r.Games[0].Info.ID, Seats: []string{"me", "me", "bot:easy"}})
	r.runBots()
	eventually(t, "play passes from one of Ana's seats to the other", func() bool {
		at := r.get(ana)
		return len(at.Moves) > 0 && r.move(ana, at.Moves[0].Move).ToAct == game.Only(1) && at.ToAct == game.Only(0)
	})
	if replay, err := r.Replay(t.Context(), r.id, as(ana)); err != nil || replay.Seat != 1 {
		t.Errorf("got seat %d, %v", replay.Seat, err)
	}
	if got, err := r.propose(ana, record.ToTakeMoveBack); err != nil || got.Marks.TookBack != game.Only(0) {
		t.Errorf("got %+v, %v", got.Marks, err)
	}
}

func TestStandingOrdersLeaveWithTheirAuthor(t *testing.T) {
	r, ctx := newDuel(t), t.Context()
	r.Games = games.All()
	r.open(table.Request{Game: "abyss", Seats: []string{"me", "open", "open"}})
	r.at(1)(r.Join(ctx, r.id, ben))
	check(t, r.SetOrders(ctx, r.id, as(ben), []byte(`{"below":5}`)))
	r.at(2)(r.SetSeat(ctx, r.id, ben, 1, "open"))
	r.at(3)(r.Join(ctx, r.id, chloe))
	if got, err := r.Orders(ctx, r.id, as(chloe)); err != nil || strings.Contains(string(asJSON(got)), "5") {
		t.Errorf("got %s, %v", asJSON(got), err)
	}
}
