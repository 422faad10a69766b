package table

import (
	"time"

	"tablee/internal/game"
	"tablee/internal/record"
)

// Pace is a table's time control. The zero value is no clock.
type Pace struct {
	Seconds   int `json:"seconds,omitempty" doc:"A live clock: each seat's time at the start."`
	Increment int `json:"increment,omitempty" doc:"The seconds that a live clock gains once a turn."`
	Days      int `json:"days,omitempty" doc:"Instead of a live clock: a seat's time whenever play comes to it."`
}

// The slowest paces.
const (
	maxSeconds   = 3 * 60 * 60
	maxIncrement = 10 * 60
	maxDays      = 14
)

// secondChance is the time on a live clock of someone who takes their seat back.
const secondChance = time.Minute

func (p Pace) check() error {
	switch {
	case p.Days != 0 && (p.Seconds != 0 || p.Increment != 0):
		return game.Errorf("bad-clock", "a clock has either seconds and an increment, or days, not both")
	case p.Days < 0 || p.Days > maxDays:
		return game.Errorf("bad-clock", "a turn lasts from 1 to %d days, not %d", maxDays, p.Days)
	case p.Seconds < 0 || p.Seconds > maxSeconds || p.Seconds == 0 && p.Increment != 0:
		return game.Errorf("bad-clock", "a live clock starts with 1 to %d seconds, not %d", maxSeconds, p.Seconds)
	case p.Increment < 0 || p.Increment > maxIncrement:
		return game.Errorf("bad-clock", "an increment is from 0 to %d seconds, not %d", maxIncrement, p.Increment)
	}
	return nil
}

func (p Pace) full() time.Duration {
	return time.Duration(p.Seconds)*time.Second + time.Duration(p.Days)*24*time.Hour
}

// Clock is every seat's time, as it stood at Since.
type Clock struct {
	Pace Pace                         `json:"pace"`
	Left [game.MaxSeats]time.Duration `json:"left"`
	// NextTurn is the first turn for which a seat may yet gain time. An undo
	// never lowers it, so no turn pays twice.
	NextTurn [game.MaxSeats]int `json:"next_turn"`
	Running  game.Seats         `json:"running"`
	Since    Uptime             `json:"since"`
}

// at returns the clock with the time since it was last wound taken off.
func (c Clock) at(now Uptime) Clock {
	for seat := range c.Running.All() {
		c.Left[seat] = max(0, c.Left[seat]-max(0, time.Duration(now-c.Since)))
	}
	c.Since = now
	return c
}

// Deadline is when the first running clock runs out, if any is running.
func (c Clock) Deadline() (deadline Uptime, running bool) {
	for seat := range c.Running.All() {
		if end := c.Since + Uptime(c.Left[seat]); !running || end < deadline {
			deadline, running = end, true
		}
	}
	return deadline, running
}

// after returns the clock once the step from one moment to the next has been made.
func (c Clock) after(before, next *moment, now Uptime) Clock {
	c = c.at(now)
	switch step := next.step; {
	case step.Kind == record.Start:
		for seat := range next.table.Setup.Seats().All() {
			c.Left[seat], c.NextTurn[seat] = c.Pace.full(), step.Turn
			if c.Pace.Days > 0 {
				c.NextTurn[seat]++
			}
		}
	case step.Kind == record.Return && c.Pace.Days > 0:
		c.Left[step.Seat] = c.Pace.full()
	case step.Kind == record.Return:
		c.Left[step.Seat] = secondChance
	case (step.Kind == record.Move || step.Kind == record.TakeBack) && c.Pace.Days > 0:
		for seat := range step.ToAct.All() {
			if !before.table.ToAct.Has(seat) || step.Turn >= c.NextTurn[seat] {
				c.Left[seat], c.NextTurn[seat] = c.Pace.full(), max(c.NextTurn[seat], step.Turn+1)
			}
		}
	case step.Kind == record.Move:
		// A turn that belongs to nobody, such as a set-up, belongs to all who play in it.
		turn := before.match.State.Turn()
		if (turn.Seat == step.Seat || turn.Seat == game.Spectator) && turn.Number >= c.NextTurn[step.Seat] {
			c.Left[step.Seat] += time.Duration(c.Pace.Increment) * time.Second
			c.NextTurn[step.Seat] = turn.Number + 1
		}
	}
	c.Running = next.table.awaited()
	return c
}

// Dial is one seat's clock as it is shown.
type Dial struct {
	Left    int64 `json:"left_ms"`
	Running bool  `json:"running"`
}
