package table

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gametest/duel"
	"tablee/internal/record"
)

// agreeable takes every step, and keeps none.
type agreeable struct {
	Store
	seq record.Seq
}

func (s *agreeable) Create(context.Context, Table, []Step) error     { return nil }
func (s *agreeable) Seq(context.Context, ID) (record.Seq, error)     { return s.seq, nil }
func (s *agreeable) Announce(ID)                                     {}
func (s *agreeable) Append(_ context.Context, t Table, _ Step) error { s.seq = t.Seq; return nil }

func TestALongTableTakesNoDetourAndAnEndlessOneStops(t *testing.T) {
	store, ctx, ana := &agreeable{}, t.Context(), Caller{Guest: "ana"}
	s := NewService(Config{Games: game.Library{duel.Definition()}, Store: store, Log: slog.New(slog.DiscardHandler)})
	created, err := s.Create(ctx, Guest{ID: ana.Guest}, Request{Game: "duel", Seats: []string{"me", "me"}})
	if err != nil {
		t.Fatal(err)
	}
	padTo := func(seq record.Seq) {
		now := s.room(created.ID).now
		now.history = append(now.history, slices.Repeat(history{{Step: record.Step{Kind: record.Resume}, ToAct: 3}}, int(seq-now.table.Seq))...)
		now.table.Seq, store.seq = seq, seq
	}
	want := func(code game.Code) func(Update, error) {
		return func(_ Update, err error) {
			t.Helper()
			if refusal, _ := errors.AsType[*game.Error](err); (err != nil || code != "") && (refusal == nil || refusal.Code != code) {
				t.Errorf("got %v, want %q", err, code)
			}
		}
	}
	padTo(maxDetours)
	want("")(s.Move(ctx, created.ID, ana, store.seq, "pick 1"))
	want(CodeTooLong)(s.Undo(ctx, created.ID, ana, store.seq))
	want(CodeTooLong)(s.Propose(ctx, created.ID, ana, store.seq, record.ToPause))
	padTo(MaxSteps)
	want(CodeStopped)(s.Move(ctx, created.ID, ana, store.seq, "lock"))
}
