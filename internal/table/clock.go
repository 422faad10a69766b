package table

import (
	"time"

	"tablee/internal/game"
	"tablee/internal/record"
)

// TimeControl is the clock that a table is played with. The zero value is none.
type TimeControl struct {
	Seconds   int `json:"seconds,omitempty" doc:"A live clock: each seat's time at the start."`
	Increment int `json:"increment,omitempty" doc:"The seconds that a live clock gains once a turn."`
	Days      int `json:"days,omitempty" doc:"Instead of a live clock: a seat's time whenever play comes to it."`
}

// The slowest time controls.
const (
	maxSeconds   = 3 * 60 * 60
	maxIncrement = 10 * 60
	maxDays      = 14
)

func (c TimeControl) check() error {
	switch {
	case c.Days != 0 && (c.Seconds != 0 || c.Increment != 0):
		return game.Errorf("bad-clock", "a clock has either seconds and an increment, or days, not both")
	case c.Days < 0 || c.Days > maxDays:
		return game.Errorf("bad-clock", "a turn lasts from 1 to %d days, not %d", maxDays, c.Days)
	case c.Seconds < 0 || c.Seconds > maxSeconds || c.Seconds == 0 && c.Increment != 0:
		return game.Errorf("bad-clock", "a live clock starts with 1 to %d seconds, not %d", maxSeconds, c.Seconds)
	case c.Increment < 0 || c.Increment > maxIncrement:
		return game.Errorf("bad-clock", "an increment is from 0 to %d seconds, not %d", maxIncrement, c.Increment)
	}
	return nil
}

func (c TimeControl) full() time.Duration {
	return time.Duration(c.Seconds)*time.Second + time.Duration(c.Days)*24*time.Hour
}

// Uptime is the time that clocks run on. It advances only while a server is up, so that no player pays for downtime.
type Uptime time.Duration

// SeatTimes holds a length of time for each seat.
type SeatTimes [game.MaxSeats]time.Duration

// Clock is every seat's time, as it stood at Since. Its JSON form is a stored format.
type Clock struct {
	Control TimeControl `json:"pace"`
	Left    SeatTimes   `json:"left"`
	// Spent is what each seat has been charged so far. Steps keep a copy, from which an undo works out what to give back.
	Spent SeatTimes `json:"spent,omitzero"`
	// NextTurn is the first turn for which a seat may yet gain time. An undo never lowers it, so no turn pays twice.
	NextTurn [game.MaxSeats]int `json:"next_turn"`
	Running  game.Seats         `json:"running"`
	Since    Uptime             `json:"since"`
}

// at returns the clock with the running seats charged up to now.
func (c Clock) at(now Uptime) Clock {
	for seat := range c.Running.All() {
		c.charge(seat, min(c.Left[seat], max(0, time.Duration(now-c.Since))))
	}
	c.Since = now
	return c
}

func (c *Clock) charge(seat game.Seat, length time.Duration) {
	c.Left[seat] -= length
	c.Spent[seat] += length
}

// Remaining is how long it takes until the first of some seats runs out of time, if any of their clocks is running.
func (c Clock) Remaining(seats game.Seats, now Uptime) (shortest time.Duration, running bool) {
	for seat := range (c.Running & seats).All() {
		if left := c.at(now).Left[seat]; !running || left < shortest {
			shortest, running = left, true
		}
	}
	return shortest, running
}

// UntilLow is how long it takes until a seat whose clock is running has only a quarter of its time left, or a day if that is less.
func (c Clock) UntilLow(seat game.Seat, now Uptime) (wait time.Duration, running bool) {
	left, running := c.Remaining(game.Only(seat), now)
	return left - min(c.Control.full()/4, 24*time.Hour), running
}

// after returns the clock once a step has been made. Every rule on gaining time is here.
func (c Clock) after(step Step, before *Snapshot, now Uptime) Clock {
	c = c.at(now)
	daily, full := c.Control.Days > 0, c.Control.full()
	switch {
	case step.Kind == record.Start:
		for seat := range before.Setup.Seats().All() {
			if c.Left[seat], c.NextTurn[seat] = full, step.Turn; daily {
				c.NextTurn[seat]++
			}
		}
	case step.Kind == record.Undo:
		// Those who are no longer to act were thinking about a move that has now not been made.
		undone := before.history.at(step.Undoes)
		for seat := range (before.Setup.Seats() &^ step.ToAct).All() {
			refund := max(0, c.Spent[seat]-undone.Spent[seat])
			c.charge(seat, -refund)
		}
	case step.Kind == record.Return && daily:
		c.Left[step.Seat] = full
	case step.Kind == record.Return:
		c.Left[step.Seat] += timeOnReturn
	case (step.Kind == record.Move || step.Kind == record.TakeBack) && daily:
		for seat := range step.ToAct.All() {
			if !before.ToAct.Has(seat) || step.Turn >= c.NextTurn[seat] {
				c.Left[seat], c.NextTurn[seat] = full, max(c.NextTurn[seat], step.Turn+1)
			}
		}
	case step.Kind == record.Move && before.People().Has(step.Seat):
		// A turn that belongs to nobody, such as a set-up, earns the increment for all who play in it.
		turn := before.Match.State.Turn()
		if (turn.Seat == step.Seat || turn.Seat == game.Spectator) && turn.Number >= c.NextTurn[step.Seat] {
			c.Left[step.Seat] += time.Duration(c.Control.Increment) * time.Second
			c.NextTurn[step.Seat] = turn.Number + 1
		}
	}
	return c
}

// ClockView is one seat's clock as it is shown.
type ClockView struct {
	Left    int64 `json:"left_ms"`
	Running bool  `json:"running"`
}

func (c Clock) view(seats game.Seats, now Uptime) (views []ClockView) {
	c = c.at(now)
	for seat := range seats.All() {
		views = append(views, ClockView{Left: c.Left[seat].Milliseconds(), Running: c.Running.Has(seat)})
	}
	return views
}
