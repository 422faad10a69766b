package table

import (
	"errors"
	"testing"
	"time"

	"tablee/internal/game"
	"tablee/internal/gametest/duel"
	"tablee/internal/record"
)

var (
	ana   = Guest{ID: "ana", Name: "Ana"}
	ben   = Guest{ID: "ben", Name: "Ben"}
	chloe = Guest{ID: "chloe", Name: "Chloé"}
)

func as(guest Guest) Caller { return Caller{Guest: guest.ID} }

// failer is a test, or a run of a property.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// session plays the part of package live: it keeps a table's steps and its time, and applies commands.
type session struct {
	*Snapshot
	t     failer
	steps []Step
	now   Now
}

// open makes a table of Ana's.
func open(t failer, rules *game.Definition, asked Request) *session {
	t.Helper()
	asked.Game = rules.Info.ID
	s := &session{t: t, now: Now{Seed: game.SeedNumber(1).Seed()}}
	described, err := New(game.Library{rules}, ana, asked)
	if err == nil {
		s.Snapshot, err = Start(rules, described, s.now)
	}
	if err != nil {
		t.Fatalf("%v", err)
	}
	if s.Seq > 0 {
		s.steps = append(s.steps, s.Step)
	}
	return s
}

// newDuel seats Ana and Ben. The game starts at step 1.
func newDuel(t *testing.T, clock TimeControl) *session {
	t.Helper()
	s := open(t, duel.Definition(), Request{Seats: []string{"me", "open"}, Clock: clock})
	s.pass(time.Hour) // waiting for players is free
	s.at(1, Join{ben})
	return s
}

func (s *session) pass(length time.Duration) { s.now.Uptime += Uptime(length) }

func (s *session) try(command Command) error {
	next, err := Apply(s.Snapshot, command, s.now)
	if needed, ok := errors.AsType[*NeedsStep](err); ok {
		next, err = Apply(s.With(s.steps[needed.Seq-1]), command, s.now)
	}
	if err == nil && next.Seq > s.Seq {
		s.steps = append(s.steps, next.Step)
	}
	if err == nil {
		s.Snapshot = next
	}
	return err
}

func (s *session) do(command Command) {
	s.t.Helper()
	if err := s.try(command); err != nil {
		s.t.Fatalf("%+v: %v", command, err)
	}
}

// at applies a command, which must leave the table at a step.
func (s *session) at(seq record.Seq, command Command) {
	s.t.Helper()
	if s.do(command); s.Seq != seq {
		s.t.Fatalf("%+v leads to step %d, and not %d", command, s.Seq, seq)
	}
}

func codeOf(err error) game.Code {
	if refusal, ok := errors.AsType[*game.Error](err); ok {
		return refusal.Code
	}
	return ""
}

func (s *session) refused(code game.Code, command Command) {
	s.t.Helper()
	if err := s.try(command); codeOf(err) != code {
		s.t.Fatalf("%+v: got %v, want %s", command, err, code)
	}
}

func (s *session) view(guest Guest) Update {
	s.t.Helper()
	update, err := s.View(as(guest), s.now.Uptime)
	if err != nil {
		s.t.Fatalf("%v", err)
	}
	return update
}

// move plays on the table as it stands.
func (s *session) move(guest Guest, text string) Update {
	s.t.Helper()
	s.do(Move{as(guest), s.Seq, text})
	return s.view(guest)
}

func (s *session) botMove(seat game.Seat, text string) {
	s.t.Helper()
	s.at(s.Seq+1, AutoMove{Seat: seat, Seen: s.Seq, Text: text})
}

func (s *session) propose(guest Guest, topic record.Topic) Command {
	return Propose{as(guest), s.Seq, topic}
}

func (s *session) answer(guest Guest, accept bool) Command {
	return Answer{as(guest), s.Progress.Proposal.Seq, accept}
}

// finish plays a duel out, which Ben wins.
func (s *session) finish() {
	for s.Status != Over {
		s.move(ana, "pick 1; lock")
		s.move(ben, "pick 2; lock")
	}
}
