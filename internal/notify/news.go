package notify

import (
	"cmp"
	"context"
	"errors"
	"time"

	"tablee/internal/jobs"
	"tablee/internal/table"
)

// Subject says what a notice is about.
type Subject string

// The subjects.
const (
	TimeLow    Subject = "time"
	Proposal   Subject = "proposal"
	Invitation Subject = "invitation"
	Round      Subject = "round"
	Result     Subject = "result"
	Settings   Subject = "settings"
	Dispute    Subject = "dispute"
	Transfer   Subject = "transfer"
)

// Tell sends a notice to each of a guest's devices. After a failure it is sent to all again, and replaces the one that they show.
func (r *Reminders) Tell(ctx context.Context, guest table.GuestID, notice Notice) error {
	notice.TTL = cmp.Or(notice.TTL, unclockedTTL)
	devices, err := r.Store.Subscriptions(ctx, guest)
	for _, device := range devices {
		err = errors.Join(err, r.send(ctx, device, notice))
	}
	return err
}

// warn tells a player that their time is low. The job is early if their clock stood still meanwhile, and then waits on.
func (r *Reminders) warn(ctx context.Context, job jobs.Job) error {
	s, err := r.Tables.Get(ctx, job.Table)
	if err != nil || !s.MustMove().Has(job.Seat) {
		return err
	}
	clock, now := s.Progress.Clock, r.Tables.Uptime.Now()
	if wait, _ := clock.UntilLow(job.Seat, now); wait > time.Second {
		return &jobs.Later{After: wait}
	}
	guest := s.Seats[job.Seat].Guest
	left, _ := clock.Remaining(s.Seats.Of(guest), now)
	return r.Tell(ctx, guest, Notice{Table: s.ID, Game: s.Match.Game.Info.Name, About: TimeLow, TTL: left})
}

func (r *Reminders) tellNews(ctx context.Context, job jobs.Job) error {
	s, err := r.Tables.Get(ctx, job.Table)
	if err != nil || int(job.Seat) >= len(s.Seats) {
		return err
	}
	if about := newsOf(s, job); about != "" {
		return r.Tell(ctx, s.Seats[job.Seat].Guest, Notice{Table: s.ID, Game: s.Match.Game.Info.Name, About: about})
	}
	return nil
}

// newsOf gives what a job is to tell, unless that no longer holds.
func newsOf(s *table.Snapshot, job jobs.Job) Subject {
	switch proposal := s.Summary("").Proposal; {
	case s.Result != nil, s.Conceded():
		return Result
	case s.Status == table.Over:
		return ""
	case proposal != nil && proposal.Waiting.Has(job.Seat):
		return Proposal
	case s.AwaitingAgreement().Has(job.Seat):
		return Settings
	case s.Seats[job.Seat].Kept:
		return Invitation
	case job.Seq == 1 && s.Progress.Terms.League != "":
		return Round
	}
	return ""
}
