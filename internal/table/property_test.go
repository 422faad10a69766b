package table

import (
	"encoding/json"
	"errors"
	"flag"
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/gametest/duel"
	"tablee/internal/record"
)

func init() { _ = flag.Set("rapid.seed", "1") } // the command line may give another

var everyone = []Guest{ana, ben, chloe}

// randomTable deals a game between Ana, Ben and, if there is room, Chloé, a bot or Ana again.
func randomTable(t *rapid.T) *session {
	rules := rapid.SampledFrom(append(games.All(), duel.Definition())).Draw(t, "game")
	seats := []string{"me", "open"}
	if third := rapid.SampledFrom([]string{"", "open", "me", "bot:easy"}).Draw(t, "third"); third != "" && rules.Info.MaxPlayers > 2 {
		seats = append(seats, third)
	}
	clock := rapid.SampledFrom([]TimeControl{{Seconds: 20}, {Seconds: 20, Increment: 3}, {Days: 1}, {}}).Draw(t, "clock")
	s := open(t, rules, Request{Seats: seats, Clock: clock})
	s.do(Join{ben})
	_ = s.try(Join{chloe}) // she may have to watch
	return s
}

// randomCommand is anything that anyone may send, allowed or not. Most are moves, so that games get somewhere.
func randomCommand(t *rapid.T, s *session) Command {
	guest, kind := rapid.SampledFrom(everyone).Draw(t, "guest"), rapid.IntRange(0, 39).Draw(t, "kind")
	switch {
	case kind < 20 && s.ToAct != 0:
		seat := s.ToAct.First()
		text := s.Match.State.Name(rapid.SampledFrom(s.Match.State.Moves(seat, nil)).Draw(t, "move"))
		if s.BotsToAct().Has(seat) {
			return AutoMove{Seat: seat, Seen: s.Seq, Text: text}
		}
		return Move{Caller{s.Seats[seat].Guest, &seat}, s.Seq, text}
	case kind < 26:
		return Undo{as(guest), s.Seq, kind%2 == 0}
	case kind < 29:
		return s.propose(guest, rapid.SampledFrom(record.Topics).Draw(t, "topic"))
	case kind < 33:
		return s.answer(guest, kind%2 == 0)
	}
	return []Command{Timeout{}, Timeout{}, Timeout{}, Return{as(guest)}, Return{as(guest)}, Resume{as(guest)}, Resign{as(guest)}}[kind-33]
}

// afterEachCommand sends random commands at random times, and checks the table after each.
func afterEachCommand(t *testing.T, check func(t *rapid.T, before *Snapshot, s *session)) {
	t.Helper()
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s := randomTable(t)
		for range 60 {
			s.pass(rapid.SampledFrom([]time.Duration{0, time.Second, 7 * time.Second, 9 * time.Hour}).Draw(t, "wait"))
			before := s.Snapshot
			if err := s.try(randomCommand(t, s)); err != nil && codeOf(err) == "" {
				t.Fatalf("%v", err)
			}
			check(t, before, s)
		}
	})
}

// takes reports whether a command would make a step, without making it.
func (s *session) takes(command Command) bool {
	next, err := Apply(s.Snapshot, command, s.now)
	_, needsStep := errors.AsType[*NeedsStep](err)
	return needsStep || err == nil && next.Seq > s.Seq
}

func TestWhoeverIsWaitedForCanAct(t *testing.T) {
	afterEachCommand(t, func(t *rapid.T, _ *Snapshot, s *session) {
		for seat := range s.Awaited().All() {
			caller := Caller{s.Seats[seat].Guest, &seat}
			if view, _ := s.View(caller, 0); len(view.Moves) == 0 || !s.takes(Move{caller, s.Seq, view.Moves[0].Move}) {
				t.Fatalf("seat %d is awaited, and cannot move", seat)
			}
		}
		if open := s.openProposal(); open != nil {
			if open.Waiting == 0 {
				t.Fatalf("%+v waits for nobody", open)
			}
			for seat := range open.Waiting.All() {
				if guest := (Guest{ID: s.Seats[seat].Guest}); !s.takes(s.answer(guest, true)) || !s.takes(s.answer(guest, false)) {
					t.Fatalf("%+v waits for seat %d, which cannot answer", open, seat)
				}
			}
		}
		moving := s.Status == Over || s.Awaited()|s.BotsToAct() != 0
		for _, guest := range everyone {
			moving = moving || s.takes(Resume{as(guest)}) || s.takes(Return{as(guest)})
		}
		if !moving || s.Progress.Clock.Running&^s.Awaited() != 0 {
			t.Fatalf("the table is stuck, or a clock runs for someone who cannot move: %+v", s.Table)
		}
	})
}

func TestWhatIsOfferedIsWhatIsAccepted(t *testing.T) {
	afterEachCommand(t, func(t *rapid.T, _ *Snapshot, s *session) {
		for _, guest := range everyone {
			can, caller := s.permissions(as(guest)), as(guest)
			for command, offered := range map[Command]bool{
				Undo{caller, s.Seq, false}: can.CanUndo, Resume{caller}: can.CanResume, Resign{caller}: can.CanResign,
				Return{caller}: can.CanReturn, s.answer(guest, true): can.CanAccept, s.answer(guest, false): can.CanDecline,
				s.propose(guest, record.ToTakeMoveBack): can.CanTakeBack, s.propose(guest, record.ToPause): can.CanPause,
			} {
				if s.takes(command) != offered {
					t.Fatalf("%#v is offered: %v", command, offered)
				}
			}
			shown := s.Summary(guest.ID)
			if shown.Reclaimable != can.CanReturn || (shown.Leaving == ResignsSeat) != can.CanResign {
				t.Fatalf("%s's list says %+v, and their table %+v", guest.Name, shown, can)
			}
			if next, _ := Apply(s.Snapshot, s.propose(guest, record.ToAbandon), s.now); can.CanAbandon &&
				(next.Status == Over) != (can.MustAgree.Abandon == 0) {
				t.Fatalf("%s is told that %v must agree to abandon", guest.Name, can.MustAgree.Abandon)
			}
		}
	})
}

// A seat loses just the time for which it was awaited, and a live clock gains only by the three rules that give time.
func TestTimeIsConserved(t *testing.T) {
	afterEachCommand(t, func(t *rapid.T, before *Snapshot, s *session) {
		was, is, step := before.Progress.Clock, s.Progress.Clock, s.Step
		if s.Seq == before.Seq || was.Control.Seconds == 0 {
			return
		}
		for seat := range s.Setup.Seats().All() {
			left := was.Left[seat]
			if before.Awaited().Has(seat) {
				left = max(0, left-time.Duration(s.now.Uptime-was.Since))
			}
			var most time.Duration
			switch {
			case step.Kind == record.Move && step.Seat == seat && before.People().Has(seat):
				most = time.Duration(was.Control.Increment) * time.Second
			case step.Kind == record.Return && step.Seat == seat:
				most = timeOnReturn
			case step.Kind == record.Undo && step.Seat != seat:
				most = was.Spent[seat] + was.Left[seat] - left - s.steps[step.Undoes-1].Spent[seat]
			}
			if gain := is.Left[seat] - left; gain < 0 || gain > max(most, 0) {
				t.Fatalf("a step of the kind %s gave seat %d %v, and at most %v was due", step.Kind, seat, gain, most)
			}
		}
	})
}

func TestATableReadsTheSameOnceRestoredFromItsSteps(t *testing.T) {
	afterEachCommand(t, func(t *rapid.T, before *Snapshot, s *session) {
		if s.Seq == before.Seq {
			return
		}
		stored := s.Table
		text, _ := json.Marshal(stored.Progress)
		stored.Progress = Progress{}
		if err := json.Unmarshal(text, &stored.Progress); err != nil {
			t.Fatalf("%v", err)
		}
		restored := Restore(s.Match.Game, stored, nil, s.steps)
		restored.SetPosition(s.Step)
		caller := Caller{ben.ID, new(game.Seat(1))}
		want, _ := s.View(caller, s.now.Uptime)
		if got, err := restored.View(caller, s.now.Uptime); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, %v\nwant %+v", got, err, want)
		}
	})
}
