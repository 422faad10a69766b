// Package autoplay makes the moves that no person sends: those of bots, and those of players' standing orders.
package autoplay

import (
	"cmp"
	"context"
	"encoding/json"
	"hash/fnv"
	"time"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
	"tablee/internal/jobs"
	"tablee/internal/live"
	"tablee/internal/table"
)

// Bots plays the bots' moves, on a pool of cores that hints and reviews share.
type Bots struct {
	Tables *live.Tables
	Jobs   jobs.Store
	Cores  *jobs.Pool
}

// Start has the tables' scheduler play the bots' moves.
func (b *Bots) Start() {
	stop := func(ctx context.Context, job jobs.Job) error {
		_, err := b.Tables.Apply(ctx, job.Table, table.Stop{})
		return err
	}
	b.Tables.Scheduler.Handle(jobs.BotMove, jobs.Handler{Run: b.move, GiveUp: stop, Pool: b.Cores})
	b.Tables.Scheduler.Handle(jobs.BotsOnly, jobs.Handler{Run: b.move, GiveUp: stop, Pool: b.Cores, Priority: jobs.Background})
}

// move thinks, then plays as a person would. If the table has moved on meanwhile, that step has stored a job of its own.
func (b *Bots) move(ctx context.Context, job jobs.Job) error {
	s, err := b.Tables.Get(ctx, job.Table)
	if err != nil || s.BotsToAct() == 0 {
		return err
	}
	move := table.AutoMove{Seat: s.BotsToAct().First(), Seen: s.Seq}
	level, err := bot.Parse(cmp.Or(s.Seats[move.Seat].Bot, table.DefaultBot))
	if err != nil {
		return err
	}
	limit := table.MaxBotBudget.Time
	if s.Deal != "" && !level.Budget.Exceeds(RepeatableBudget) {
		limit = repeatableLimit
	}
	err = b.Think(ctx, limit, level.Budget.Time > 0, func(ctx context.Context, cores int) {
		plan := level.Player(b.seed(s, move.Seat)).WithCores(cores).Choose(ctx, s.Match.State, move.Seat)
		move.Text = game.Names(s.Match.State, plan.Moves())
	})
	if err == nil {
		_, err = b.Tables.Apply(ctx, s.ID, move)
	}
	return b.Tables.StopOnFault(ctx, s.ID, err)
}

// RepeatableBudget is the largest search that, on a known deal, is given the time to finish even on a slow phone. One
// that is cut off plays another move.
var RepeatableBudget = bot.Budget{Iterations: 2000}

const repeatableLimit = time.Minute

// seed is fresh, except on a known deal. There it follows from the deal and from what the bot sees, so that the same play
// meets the same replies on every host, whatever was undone on the way.
func (b *Bots) seed(s *table.Snapshot, seat game.Seat) game.Seed {
	if s.Deal == "" {
		return b.Tables.Seed(s)
	}
	hash := fnv.New64a()
	_ = json.NewEncoder(hash).Encode(s.Match.State.View(seat)) // a view always encodes
	return s.Deal.Seed().Branch(hash.Sum64())
}

// Think runs a search for someone who holds one of the cores, and cuts it off at a limit. A parallel search
// borrows the idle cores too, unless a bot is due at another table. It fails if ctx ends first.
func (b *Bots) Think(ctx context.Context, limit time.Duration, parallel bool, search func(ctx context.Context, cores int)) error {
	borrowed := 0
	if parallel {
		if next, err := b.Jobs.Next(ctx, jobs.BotMove); err != nil || next.Due.After(time.Now()) {
			borrowed = b.Cores.Borrow(bot.MaxCores - 1)
		}
	}
	defer b.Cores.Release(borrowed)
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	return cmp.Or(AtLowPriority(func() { search(limited, 1+borrowed) }), ctx.Err())
}

// AtLowPriority runs a long computation on a thread that gives way to people's moves. It fails only if that panics.
func AtLowPriority(compute func()) error {
	done := make(chan error)
	go func() {
		var err error
		defer func() { done <- err }()
		defer table.Guard(&err)
		bot.LowerPriority()
		compute()
	}()
	return <-done
}
