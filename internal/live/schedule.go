package live

import (
	"context"
	"time"

	"tablee/internal/game"
	"tablee/internal/jobs"
	"tablee/internal/record"
	"tablee/internal/table"
)

// Delays says how long some jobs wait after the step that calls for them.
type Delays struct {
	// Bot is how long a bot waits after a move that its player may still undo, or a time-out from which they may return.
	Bot time.Duration
	// Reminder is how long a turn or other news may go unseen before its player's devices are told.
	Reminder time.Duration
}

// change gathers what is to be stored, with the jobs that its step calls for. Older jobs are not cancelled:
// one that is no longer needed finds nothing to do.
func (t *Tables) change(before, s *table.Snapshot, now table.Now) Change {
	change, step := Change{Table: s.Table}, &s.Step
	add := func(kind jobs.Kind, seat game.Seat, delay time.Duration) {
		job := jobs.Job{Kind: kind, Table: s.ID, Seat: seat, Seq: s.Seq, Due: now.Time.Add(delay), Client: s.Client}
		change.Jobs = append(change.Jobs, job)
	}
	for seat := range toNotify(before, s).All() {
		add(jobs.Notice, seat, t.Delays.Reminder)
	}
	if s.Seq == before.Seq {
		return change
	}
	change.Step = step
	byPerson := step.Kind == record.Move && s.People().Has(step.Seat)
	switch {
	case s.Status == table.Over:
		add(jobs.Pack, 0, 0)
	case s.BotsToAct() == 0:
	case s.People() == 0:
		add(jobs.BotsOnly, 0, 0)
	case step.Kind == record.Timeout, byPerson && !step.Finality.Final():
		add(jobs.BotMove, 0, t.Delays.Bot)
	default:
		add(jobs.BotMove, 0, 0)
	}
	if s.Progress.Terms.Club != "" && (s.Status == table.Over || s.Conceded() && !before.Conceded()) {
		add(jobs.Result, 0, 0)
	}
	if s.Orderable() != 0 { // whether or not there are any orders, since they may be given at any time
		add(jobs.Orders, 0, OrderDelay(now.Seed))
	}
	if left, running := s.Progress.Clock.Remaining(s.Awaited(), now.Uptime); running {
		add(jobs.Timeout, 0, left)
	}
	for seat := range toRemind(before, s).All() {
		add(jobs.Reminder, seat, t.Delays.Reminder)
	}
	for seat := range s.Awaited().All() { // one that is pending puts itself off, so only a new wait or new time needs another
		renewed := !before.Awaited().Has(seat) || s.Progress.Clock.Left[seat] > before.Progress.Clock.Left[seat]
		if wait, running := s.Progress.Clock.UntilLow(seat, now.Uptime); running && renewed && wait > 0 {
			add(jobs.Warning, seat, wait)
		}
	}
	return change
}

// OrderDelay is how long a standing order waits. It varies, so that an order looks like a quick player.
func OrderDelay(seed game.Seed) time.Duration {
	const shortest = 350 * time.Millisecond
	return shortest + time.Duration(seed.Branch(0)[0]%uint64(2*shortest))
}

// timeOut replaces a player whose time has run out. The job is early if the server was down meanwhile, and then waits on.
func (t *Tables) timeOut(ctx context.Context, job jobs.Job) error {
	s, err := t.Apply(ctx, job.Table, table.Timeout{})
	if err != nil {
		return err
	}
	if left, running := s.Progress.Clock.Remaining(s.Awaited(), t.Uptime.Now()); running {
		return &jobs.Later{After: max(left, 10*time.Millisecond)}
	}
	return nil
}
