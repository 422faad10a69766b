package live

import (
	"context"
	"sync/atomic"
	"time"

	"tablee/internal/dberr"
	"tablee/internal/jobs"
	"tablee/internal/table"
)

// Heartbeat is a server's word that it was up at some time, and would say so again before Until.
type Heartbeat struct {
	Uptime    table.Uptime
	At, Until time.Time
}

// UptimeStore keeps the latest heartbeat of any server.
type UptimeStore interface {
	Heartbeat(ctx context.Context) (Heartbeat, error)
	// SetHeartbeat replaces the last one, or gives [dberr.ErrConflict] if another server did first.
	SetHeartbeat(ctx context.Context, last, next Heartbeat) error
	Next(ctx context.Context, kind jobs.Kind, except ...table.AddressHash) (jobs.Job, error)
}

const (
	// A heartbeat is a write to disk, so they come quickly only while some clock is near its end, as live ones always are.
	QuickBeat, slowBeat = time.Second, 30 * time.Second
	nearEnd             = 6 * time.Hour
	// missedBeats is how many may be late before the servers count as having been down.
	missedBeats = 5
)

// Uptime tells the time that clocks run on. It is one counter in the database, which any server that is up advances.
// So no downtime is charged to a player, a crash gives back one heartbeat at most, and a restart rewrites no table.
type Uptime struct {
	store   UptimeStore
	started time.Time
	last    atomic.Pointer[Heartbeat]
}

// LoadUptime reads the counter. It then stands still, unless [Uptime.Beat] is called every [QuickBeat].
func LoadUptime(ctx context.Context, store UptimeStore) (*Uptime, error) {
	u := &Uptime{store: store, started: time.Now().Truncate(time.Millisecond)}
	last, err := store.Heartbeat(ctx)
	u.last.Store(&last)
	return u, err
}

// Now reads no database.
func (u *Uptime) Now() table.Uptime { return u.at(*u.last.Load(), time.Now()) }

// at counts on from a heartbeat, but not across a silence, nor from before this process began.
func (u *Uptime) at(last Heartbeat, now time.Time) table.Uptime {
	if now.After(last.Until) || now.Before(last.At) || last.At.Before(u.started) {
		return last.Uptime
	}
	return last.Uptime + table.Uptime(now.Sub(last.At))
}

// Beat reads the other servers' heartbeat, and writes one if it is time.
func (u *Uptime) Beat(ctx context.Context) error {
	last, err := u.store.Heartbeat(ctx)
	if err != nil {
		return err
	}
	now, every := time.Now().Truncate(time.Millisecond), slowBeat
	if timeout, err := u.store.Next(ctx, jobs.Timeout); err == nil && timeout.Due.Sub(now) < nearEnd {
		every = QuickBeat
	}
	next := Heartbeat{Uptime: u.at(last, now), At: now, Until: now.Add(missedBeats * every)}
	// If two machines' clocks differ a little, only the one ahead beats, or the difference would be charged again and again.
	anotherIsAhead := !now.After(last.At) && last.At.Sub(now) < missedBeats*QuickBeat && !last.At.Before(u.started)
	standingStill, due := next.Uptime == last.Uptime, now.Sub(last.At) >= every
	if due || standingStill && !anotherIsAhead {
		if err = u.store.SetHeartbeat(ctx, last, next); err == nil {
			last = next
		}
	}
	u.last.Store(&last)
	return dberr.Ignore(err, dberr.ErrConflict)
}
