package live

import (
	"context"
	"errors"
	"fmt"

	"tablee/internal/dberr"
	"tablee/internal/record"
	"tablee/internal/table"
)

// confirm returns a snapshot if it is still the store's latest, and otherwise the one that is.
func (t *Tables) confirm(ctx context.Context, s *table.Snapshot) (*table.Snapshot, error) {
	stored, err := t.Store.Revisions(ctx, s.ID)
	if revision, exists := stored[s.ID]; err != nil || exists && revision == s.Revision {
		return s, err
	}
	return t.reload(ctx, s)
}

// reload replaces a snapshot that is stale.
func (t *Tables) reload(ctx context.Context, stale *table.Snapshot) (*table.Snapshot, error) {
	latest, err := t.load(ctx, stale.ID, stale)
	if err != nil {
		t.cache.Invalidate(stale.ID)
		return nil, err
	}
	t.remember(latest, stale)
	return latest, nil
}

// following returns the snapshot after one step that another server has stored. It returns nil if there is more to it
// than that one step of play, and the table must be reloaded.
func following(s *table.Snapshot, head Head) *table.Snapshot {
	oneStep := head.Revision == table.Revision{Seq: s.Seq + 1, Edits: s.Edits}
	if !oneStep || s.Status != table.Playing || head.Status != table.Playing || s.Damage != nil {
		return nil
	}
	t := s.Table
	t.Revision, t.Stopped, t.Progress, t.ToAct, t.Updated = head.Revision, head.Stopped, head.Progress, head.Step.ToAct, head.Step.At
	if next := table.Restore(s.Match.Game, t, s, []table.Step{head.Step}); next.SetPosition(head.Step) {
		return next
	}
	return nil
}

// load reads a table. It reads only the steps that follow an older snapshot's, if it is given one.
func (t *Tables) load(ctx context.Context, id table.ID, older *table.Snapshot) (*table.Snapshot, error) {
	stored, err := t.Store.Table(ctx, id)
	if errors.Is(err, dberr.ErrNotFound) {
		return nil, table.ErrNoTable
	}
	if older != nil && (older.Seq > stored.Seq || stored.Damage != nil || stored.Status == table.Over) {
		older = nil
	}
	var s *table.Snapshot
	if err == nil {
		s, err = t.restore(ctx, stored, older, stored.Status != table.Over || stored.Damage != nil)
	}
	if err == nil && s.LacksDeal() {
		err = recoverDeal(ctx, t.Store, s)
	}
	if err != nil {
		return nil, fmt.Errorf("load table %s: %w", id, err)
	}
	if s.Damage == nil || s.Stopped {
		return s, nil
	}
	t.Log.Error("a stored table is damaged", "table", id, "error", s.Damage)
	return t.applyTo(ctx, s, table.Stop{})
}

// recoverDeal works a table's code out from its first position. A table that is being played stores it with its next step.
func recoverDeal(ctx context.Context, store Store, s *table.Snapshot) error {
	for step, err := range store.Steps(ctx, s.ID, 1, s.Seq, Positions) {
		if err != nil {
			return err
		}
		if !step.Kind.BeforeDeal() {
			s.Progress.Dealt = table.RecoverDeal(s, step.Step)
			break
		}
	}
	return nil
}

// withHistory reads the outline of a finished table's steps, which showing it does not need.
func (t *Tables) withHistory(ctx context.Context, s *table.Snapshot) (*table.Snapshot, error) {
	if s.HasHistory() {
		return s, nil
	}
	if whole, ok := t.cache.GetIfPresent(s.ID); ok && whole.Revision == s.Revision && whole.HasHistory() {
		return whole, nil
	}
	whole, err := t.restore(ctx, s.Table, nil, true)
	if err == nil {
		t.remember(whole, nil)
	}
	return whole, err
}

// maxLost is how many damaged steps in a row are passed over in looking for a position to show.
const maxLost = 50

func (t *Tables) restore(ctx context.Context, stored table.Table, older *table.Snapshot, withHistory bool) (*table.Snapshot, error) {
	rules, err := t.Games.Find(stored.Setup.Game)
	if err != nil {
		return nil, errors.New(err.Error()) // it is the server's fault, and so no refusal
	}
	first := record.Seq(1)
	if older != nil {
		first = older.Seq + 1
	}
	var outline []table.Step
	if withHistory {
		outline, err = record.Collect(t.Store.Steps(ctx, stored.ID, first, stored.Seq, Outline))
	}
	s := table.Restore(rules, stored, older, outline)
	for seq := stored.Seq; err == nil && seq > max(0, stored.Seq-maxLost); seq-- {
		var step table.Step
		if step, err = t.Step(ctx, stored.ID, seq); err == nil && s.SetPosition(step) {
			break
		}
	}
	return s, err
}
