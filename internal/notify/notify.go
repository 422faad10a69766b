// Package notify tells people of their turns and of other news, on the devices where they asked for that.
package notify

import (
	"context"
	"errors"
	"time"

	"tablee/internal/account"
	"tablee/internal/game"
	"tablee/internal/jobs"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/table"
)

// Notice is all that a device is told: where to look, and why. It holds nothing of the game.
type Notice struct {
	Table table.ID `json:"table,omitempty"`
	// Page is the path to open, for news that is of no table.
	Page string `json:"page,omitempty"`
	// Game is the notice's title: the name of the game or, for a [Transfer], of the club.
	Game string `json:"game"`
	// About is empty for a turn.
	About Subject `json:"about,omitempty"`
	// TTL is how long it is worth keeping for a device that is off.
	TTL time.Duration `json:"-"`
}

// unclockedTTL is the TTL at a table with no clock.
const unclockedTTL = 3 * 24 * time.Hour

// Sender delivers notices.
type Sender interface {
	// Send gives [ErrGone], a [*jobs.Later] for a failure that may pass, or any other error for one that will not.
	Send(ctx context.Context, to Subscription, notice Notice) error
	// PublicKey is what a browser subscribes with.
	PublicKey() string
}

// ErrGone means that a subscription has ended.
var ErrGone = errors.New("the subscription has ended")

// Turn is a wait for one guest, which lasts until their next move. Each of their devices is reminded of it once at most.
type Turn struct {
	Table    table.ID
	Guest    table.GuestID
	LastMove record.Seq
}

// Store keeps the subscriptions, and which reminders have been delivered.
type Store interface {
	Subscribe(ctx context.Context, token account.Token, to Subscription) error
	Unsubscribe(ctx context.Context, token account.Token) error
	DropEndpoint(ctx context.Context, endpoint string) error
	// Subscriptions lists the guest's devices that asked for notices.
	Subscriptions(ctx context.Context, guest table.GuestID) ([]Subscription, error)
	// Unreminded lists the guest's devices that have not been reminded of a turn.
	Unreminded(ctx context.Context, turn Turn) ([]Subscription, error)
	SetReminded(ctx context.Context, turn Turn, endpoint string) error
	// Cancel deletes the jobs that would tell some seats of the steps up to one.
	Cancel(ctx context.Context, id table.ID, seats game.Seats, upTo record.Seq) error
}

// Reminders sends the reminders that package live schedules.
type Reminders struct {
	Tables *live.Tables
	Store  Store
	Sender Sender
}

// Start has the tables' scheduler send the reminders and the notices, on a host that has a sender.
func (r *Reminders) Start() {
	if r.Sender == nil {
		return
	}
	pool := jobs.NewPool(32)
	r.Tables.Scheduler.Handle(jobs.Reminder, jobs.Handler{Run: r.remind, Pool: pool})
	r.Tables.Scheduler.Handle(jobs.Warning, jobs.Handler{Run: r.warn, Pool: pool})
	r.Tables.Scheduler.Handle(jobs.Notice, jobs.Handler{Run: r.tellNews, Pool: pool})
}

// Seen notes that the caller has looked at the table as it was at a step, and needs no reminder of it.
func (r *Reminders) Seen(ctx context.Context, id table.ID, caller table.Caller, seq record.Seq) error {
	s, err := r.Tables.Get(ctx, id)
	if err != nil {
		return err
	}
	seats, err := s.Seats.Seated(caller)
	if err != nil {
		return err
	}
	return r.Store.Cancel(ctx, id, seats, seq)
}

// remind marks a device only once it has been sent to, so a crash may repeat a reminder but never loses one.
func (r *Reminders) remind(ctx context.Context, job jobs.Job) error {
	s, err := r.Tables.Get(ctx, job.Table)
	if err != nil || !s.MustMove().Has(job.Seat) {
		return err
	}
	guest := s.Seats[job.Seat].Guest
	seats := s.Seats.Of(guest)
	turn := Turn{Table: s.ID, Guest: guest, LastMove: s.LastMoveOf(seats)}
	if (seats & s.Awaited()).First() != job.Seat { // on a shared device, one seat's job speaks for all
		return nil
	}
	notice := Notice{Table: s.ID, Game: s.Match.Game.Info.Name, TTL: unclockedTTL}
	if left, running := s.Progress.Clock.Remaining(seats, r.Tables.Uptime.Now()); running {
		notice.TTL = left
	}
	devices, err := r.Store.Unreminded(ctx, turn)
	for _, device := range devices {
		failure := r.send(ctx, device, notice)
		if failure == nil {
			failure = r.Store.SetReminded(ctx, turn, device.Endpoint)
		}
		err = errors.Join(err, failure)
	}
	return err
}

// send fails only if another attempt may succeed.
func (r *Reminders) send(ctx context.Context, to Subscription, notice Notice) error {
	err := r.Sender.Send(ctx, to, notice)
	switch _, passing := errors.AsType[*jobs.Later](err); {
	case passing:
		return err
	case errors.Is(err, ErrGone):
		return r.Store.DropEndpoint(ctx, to.Endpoint)
	case err != nil:
		r.Tables.Log.Warn("a notification was refused", "table", notice.Table, "error", err)
	}
	return nil
}
