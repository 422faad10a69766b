// Package sim plays bots against each other and reports how they fared.
package sim

import (
	"context"
	"fmt"

	"golang.org/x/sync/errgroup"

	"tablee/internal/bot"
	"tablee/internal/game"
	"tablee/internal/game/gametest"
)

// thoroughEvery is how often a checked run applies the whole of gametest.
const thoroughEvery = 64

// Entrant is a bot, under the name by which it was asked for.
type Entrant struct {
	Name string
	Bot  bot.Bot
}

// Config describes a run. There is one entrant for each seat of the setup.
type Config struct {
	Game     game.Game
	Setup    game.Setup
	Entrants []Entrant
	Games    int
	Seed     game.SeedNumber
	Jobs     int
	Check    bool
	// Progress, if set, is called after each game, from any goroutine.
	Progress func()
}

// Run plays the games. Game n is dealt from the seed and n alone, and seats the
// entrants rotated by n, so the report does not depend on the number of jobs.
// With an error, it reports the games that did finish.
func Run(ctx context.Context, config Config) (Report, error) {
	started := cpuTime()
	totals := make([]totals, min(config.Jobs, config.Games))
	group, ctx := errgroup.WithContext(ctx)
	for job := range totals {
		group.Go(func() error {
			for n := job; n < config.Games; n += len(totals) {
				if err := config.play(ctx, n, &totals[job]); err != nil {
					return err
				}
				if config.Progress != nil {
					config.Progress()
				}
			}
			return nil
		})
	}
	err := group.Wait()
	return report(config, totals, cpuTime()-started), err
}

func (c *Config) play(ctx context.Context, n int, sum *totals) error {
	seed := c.Seed.Seed().Branch(uint64(n))
	s, err := c.Game.New(c.Setup, seed)
	if err != nil {
		return err
	}
	apply := func(seat game.Seat, move game.Move) error {
		s.Apply(seat, move, nil)
		return nil
	}
	if c.Check {
		apply = gametest.NewReferee(game.Match{Game: c.Game, Setup: c.Setup, State: s}, fmt.Sprintf("game %d of seed %d", n+1, c.Seed), thoroughEvery).Play
	}
	var players [game.MaxSeats]*bot.Player
	for i, entrant := range c.Entrants {
		players[c.seatOf(i, n)] = entrant.Bot.Player(seed.Branch(uint64(i)))
	}

	decisions := 0
	for seat := s.ToAct().First(); seat != game.Spectator; seat = s.ToAct().First() {
		if err := ctx.Err(); err != nil {
			return err
		}
		plan := players[seat].Choose(ctx, s, seat)
		for _, move := range plan.Moves() {
			if sum.moves = s.Moves(seat, sum.moves[:0]); len(sum.moves) > 1 {
				decisions++
			}
			if err := apply(seat, move); err != nil {
				return err
			}
		}
	}
	sum.finished++
	sum.decisions += decisions
	for i := range c.Entrants {
		sum.add(i, s, c.seatOf(i, n))
	}
	return nil
}

func (c *Config) seatOf(entrant, n int) game.Seat { return game.Seat((entrant + n) % len(c.Entrants)) }
