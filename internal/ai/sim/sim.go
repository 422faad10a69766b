// Package sim plays bots against each other and reports how they fared.
package sim

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/gametest"
)

// thoroughEvery is how often a checked run applies the whole of gametest.
const thoroughEvery = 64

// Entrant is a bot, under the name by which it was asked for.
type Entrant struct {
	Name string
	Bot  bot.Bot
	// Program, if set, is run as `PROGRAM engine`, and its bot called Asked plays instead.
	Program, Asked string
}

// ParseEntrant reads a bot as [bot.Parse] does, or another program's as "normal:20ms@./old/tablee".
func ParseEntrant(text string) (e Entrant, err error) {
	e.Name = strings.TrimSpace(text)
	asked, program, isExternal := strings.Cut(e.Name, "@")
	switch {
	case !isExternal:
		e.Bot, err = bot.Parse(text)
	case asked == "" || program == "":
		err = game.Errorf("unknown-bot", "%s must be a bot, @ and a program, as in normal@./old/tablee", game.Quote(e.Name))
	default:
		e.Asked, e.Program = asked, program
	}
	return e, err
}

// Config describes a run. There is one entrant for each seat of the setup.
type Config struct {
	Game     *game.Definition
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
	started, jobs := cpuTime(), min(config.Jobs, config.Games)
	sums := &totals{facts: map[string]*factTally{}}
	group, ctx := errgroup.WithContext(ctx)
	for first := range jobs {
		group.Go(func() error { return (&job{Config: &config, totals: sums}).playEvery(ctx, first, jobs) })
	}
	err := group.Wait()
	return sums.report(&config, cpuTime()-started), err
}

// job plays its share of the games, one at a time.
type job struct {
	*Config
	totals   *totals
	external [game.MaxSeats]*externalBot // by entrant
	moves    []game.Move
}

func (j *job) playEvery(ctx context.Context, first, step int) (err error) {
	for i, entrant := range j.Entrants {
		if entrant.Program != "" {
			if j.external[i], err = startExternal(ctx, entrant); err != nil {
				return err
			}
			defer j.external[i].stop()
		}
	}
	for n := first; n < j.Games; n += step {
		if err := j.play(ctx, n); err != nil {
			return err
		}
		if j.Progress != nil {
			j.Progress()
		}
	}
	return nil
}

func (j *job) play(ctx context.Context, n int) error {
	seed := j.Seed.Seed().Branch(uint64(n))
	s, err := j.Game.New(j.Setup, seed)
	if err != nil {
		return err
	}
	match := game.Match{Game: j.Game, Setup: j.Setup, State: s}
	apply := func(seat game.Seat, move game.Move) error {
		s.Apply(seat, move, nil)
		return nil
	}
	if j.Check {
		apply = gametest.NewReferee(match, fmt.Sprintf("game %d of seed %d", n+1, j.Seed), thoroughEvery).Play
	}
	count := len(j.Entrants)
	players, seats := make([]*bot.Player, count), make([]game.Seat, count)
	for i, entrant := range j.Entrants {
		players[i], seats[i] = entrant.Bot.Player(seed.Branch(uint64(i))), game.Seat((i+n)%count)
	}
	decisions, externalRand := 0, gamekit.NewRand(seed.Branch(game.MaxSeats))
	for seat := s.ToAct().First(); seat != game.Spectator; seat = s.ToAct().First() {
		var plan game.Plan
		if i := slices.Index(seats, seat); j.external[i] == nil {
			plan = players[i].Choose(ctx, s, seat)
		} else {
			plan, err = j.external[i].choose(match, seat, &externalRand)
		}
		if err = cmp.Or(ctx.Err(), err); err != nil {
			return err
		}
		for _, move := range plan.Moves() {
			if j.moves = s.Moves(seat, j.moves[:0]); len(j.moves) > 1 {
				decisions++
			}
			if err := apply(seat, move); err != nil {
				return err
			}
		}
	}
	j.totals.add(j.Game, s, seats, players, decisions)
	return nil
}
