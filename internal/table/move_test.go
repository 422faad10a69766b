package table

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/gametest/duel"
	"tablee/internal/record"
)

func TestSeatsChoosingAtOnceDoNotBlockEachOther(t *testing.T) {
	s := newDuel(t, TimeControl{})
	s.at(2, Move{as(ana), 1, "pick 1"})
	s.refused("stale", Move{as(ana), 1, "lock"}) // her own move opened a new decision
	s.refused("stale", Move{as(ana), 3, "lock"})
	s.at(3, Move{as(ana), 2, "lock"})
	s.refused("not-to-act", Move{as(ana), 3, "pick 2"})
	s.at(4, Move{as(ben), 1, "pick 3; lock"})
	s.refused("stale", Move{as(ana), 3, "pick 2"}) // something was revealed
}

func TestARepeatedRequestPlaysNothingTwice(t *testing.T) {
	s := newDuel(t, TimeControl{})
	s.at(2, Move{as(ana), 1, "pick 1"})
	s.at(2, Move{as(ana), 1, "Pick  1"})
	s.at(3, Undo{Caller: as(ana), Seen: 2})
	s.at(3, Undo{Caller: as(ana), Seen: 2})
	s.at(3, Move{as(ana), 1, "pick 1"})
	s.finish()
	s.at(9, Move{as(ana), 1, "pick 1"})
	s.refused("game-over", Move{as(ana), 9, "pick 1"})
}

func TestUndoStopsAtOthersMovesAndFinalOnes(t *testing.T) {
	s := newDuel(t, TimeControl{})
	s.refused("cannot-undo", Undo{Caller: as(ana), Seen: 1})
	s.move(ana, "pick 1")
	s.move(ben, "pick 2")
	s.refused("cannot-undo", Undo{Caller: as(ana), Seen: 3})
	s.refused("stale", Undo{Caller: as(ben), Seen: 2})
	s.at(4, Undo{Caller: as(ben), Seen: 3})
	if !s.view(ana).CanUndo || s.view(ben).CanUndo {
		t.Error("Ana's move is the latest that stands")
	}
	s.at(5, Undo{Caller: as(ana), Seen: 4})
	if view := s.view(ana).View; view != (duel.View{}) {
		t.Errorf("two undos left %+v", view)
	}
	s.move(ana, "pick 3; lock")
	s.refused("cannot-undo", Undo{Caller: as(ana), Seen: 6})
}

func TestAPreviewRefusesFinalMoves(t *testing.T) {
	s := newDuel(t, TimeControl{})
	preview, err := s.Preview(Move{as(ana), 1, "pick 2"})
	if err != nil || preview.View.(duel.View).Pick != 2 || preview.Moves[0].Move != "lock" || !preview.Moves[0].Final {
		t.Errorf("got %+v, %v", preview, err)
	}
	if _, err := s.Preview(Move{as(ana), 1, "pick 2; lock"}); codeOf(err) != "preview-final" {
		t.Errorf("got %v", err)
	}
}

// playUntil has the people at a table play, free moves first, until something holds.
func (s *session) playUntil(holds func() bool) {
	s.t.Helper()
	for n := 0; !holds(); n++ {
		if n == 2000 || s.Status == Over {
			s.t.Fatalf("%s: it never comes to that", s.Setup.Game)
		}
		guest := Guest{ID: s.Seats[s.Awaited().First()].Guest}
		moves := s.view(guest).Moves
		free := slices.IndexFunc(moves, func(o game.Offer) bool { return !o.Final && !o.EndsTurn })
		if free < 0 || n%3 == 2 {
			free = n % len(moves)
		}
		s.move(guest, moves[free].Move)
	}
}

func TestRestartingATurnUndoesAllThatIsFreeInIt(t *testing.T) {
	rules, _ := games.All().Find("twister")
	s := open(t, rules, Request{Seats: []string{"me", "me"}})
	s.playUntil(func() bool { return s.view(ana).CanRestart })
	restart := Undo{as(ana), s.Seq, true}
	s.at(restart.Seen+1, restart)
	s.at(restart.Seen+1, restart)
	before, moves := s.steps[s.Step.Undoes-2], s.steps[s.Step.Undoes-1:s.Seq-1]
	if len(moves) < 2 || !reflect.DeepEqual(before.Position, s.Step.Position) ||
		slices.ContainsFunc(moves, func(m Step) bool { return m.Finality.Final() || m.Seat != moves[0].Seat }) {
		t.Errorf("steps %d to %d were undone", s.Step.Undoes, restart.Seen)
	}
}

func TestALongTableTakesNoUndoAndAnEndlessOneStops(t *testing.T) {
	s := newDuel(t, TimeControl{})
	for s.Seq < longTable-1 {
		s.do(s.propose(ana, record.ToPause))
		s.do(s.answer(ben, false))
	}
	s.move(ana, "pick 1")
	s.refused("table-too-long", Undo{Caller: as(ana), Seen: s.Seq})
	s.refused("table-too-long", s.propose(ana, record.ToPause))
	s.do(s.propose(ana, record.ToAbandon))
	s.do(s.answer(ben, false))
	s.refused("table-too-long", s.propose(ana, record.ToAbandon))
	s.move(ana, "lock")
	s.do(s.propose(ana, record.ToAbandon))
	s.do(s.answer(ben, false))

	endless := *s.Snapshot
	endless.Seq = record.MaxSteps
	if _, err := Apply(&endless, Move{as(ben), endless.Seq, "pick 1"}, Now{}); !errors.As(err, new(*Fault)) {
		t.Errorf("the table goes on: %v", err)
	}
	if stopped, err := Apply(&endless, Stop{}, Now{}); err != nil || !stopped.Stopped {
		t.Errorf("the table cannot be stopped: %v", err)
	}
}

func TestHintsNeedNoOtherPersonOrTheTablesLeave(t *testing.T) {
	for name, c := range map[string]struct {
		asked Request
		want  game.Code
	}{
		"against a bot":       {Request{Seats: []string{"me", "bot:easy"}}, ""},
		"on one device":       {Request{Seats: []string{"me", "me:Zoé"}}, "no-hints"},
		"with a friend":       {Request{Seats: []string{"me", "open"}}, "no-hints"},
		"where it is allowed": {Request{Seats: []string{"me", "open"}, Hints: true}, ""},
	} {
		s := open(t, duel.Definition(), c.asked)
		_ = s.try(Join{ben}) // refused where no seat is open
		if _, err := s.HintSeat(as(ana)); codeOf(err) != c.want || s.view(chloe).Hints != (c.want == "") ||
			s.view(ana).CanHint != (err == nil) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}
