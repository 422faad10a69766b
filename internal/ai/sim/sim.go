// Package sim plays bots against each other and reports how they fared.
package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"tablee/internal/ai/bot"
	"tablee/internal/ai/eval"
	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/gametest"
)

// thoroughEvery is how often a checked run applies the whole of gametest.
const thoroughEvery = 64

// luckDeals is how many deals the luck of a move is measured against.
const luckDeals = 100

// Entrant is a bot, under the name by which it was asked for.
type Entrant struct {
	Name string
	Bot  bot.Bot
	// Model, if set, replaces the game's own evaluation.
	Model *eval.Model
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
	// Paired plays each deal once for each rotation of the entrants, so that its luck cancels out. Games is a multiple of their number.
	Paired bool
	// Luck also reports each entrant's wins less its luck, as [bot.LuckMeter] measures it.
	Luck bool
	// Margin, unless it is 0, stops the run once it is clear whether the first entrant wins that much more than an even share.
	Margin float64
	// Progress, if set, is called after each game.
	Progress func()
}

// Deals is how many different deals are played.
func (c *Config) Deals() int { return c.Games / c.gamesPerDeal() }

func (c *Config) gamesPerDeal() int {
	if c.Paired {
		return len(c.Entrants)
	}
	return 1
}

// lead is how many games a job may finish while an earlier one is still being played.
const lead = 64

// errDecided stops the jobs once the sequential test needs no more games.
var errDecided = errors.New("the match is decided")

// Run plays the games. Game n is dealt from the seed and n alone, and seats the entrants rotated by n. Games are counted
// in order, so the report does not depend on the number of jobs. With an error, it reports those that were counted.
func Run(ctx context.Context, config Config) (Report, error) {
	started, sums := cpuTime(), &totals{Config: &config, facts: map[string]*factTally{}}
	group, ctx := errgroup.WithContext(ctx)
	jobs := make([]job, min(config.Jobs, config.Games))
	for first := range jobs {
		jobs[first] = job{Config: &config, finished: make(chan finishedGame, lead)}
		group.Go(func() error { return jobs[first].playEvery(ctx, first, len(jobs)) })
	}
	group.Go(func() error {
		for n := range config.Games {
			finished, ok := <-jobs[n%len(jobs)].finished
			if !ok { // its job has failed, and says why
				return nil
			}
			if sums.add(finished); config.Progress != nil {
				config.Progress()
			}
			if verdict := sums.verdict(); verdict == Stronger || verdict == NotStronger {
				return errDecided
			}
		}
		return nil
	})
	err := group.Wait()
	if errors.Is(err, errDecided) {
		err = nil
	}
	return sums.report(cpuTime() - started), err
}

// job plays its share of the games, one at a time.
type job struct {
	*Config
	finished chan finishedGame
	external [game.MaxSeats]*externalBot // by entrant
	moves    []game.Move
}

type finishedGame struct {
	state     game.State
	decisions int
	// By entrant.
	seats   []game.Seat
	efforts []bot.Effort
	// luck is by seat.
	luck eval.Forecast
}

func (j *job) playEvery(ctx context.Context, first, step int) (err error) {
	defer close(j.finished)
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
	}
	return nil
}

func (j *job) play(ctx context.Context, n int) error {
	seed := j.Seed.Seed().Branch(uint64(n / j.gamesPerDeal()))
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
	var luck eval.Forecast
	var meter *bot.LuckMeter
	if j.Luck {
		if meter, err = bot.NewLuckMeter(s, nil, luckDeals, seed.Branch(game.MaxSeats+1)); err != nil {
			return err
		}
	}
	count := len(j.Entrants)
	players, seats := make([]*bot.Player, count), make([]game.Seat, count)
	for i, entrant := range j.Entrants {
		players[i], seats[i] = entrant.Bot.Player(seed.Branch(uint64(i))).WithModel(entrant.Model), game.Seat((i+n)%count)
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
			if meter != nil {
				meter.Add(&luck, s, seat, move)
			}
			if err := apply(seat, move); err != nil {
				return err
			}
		}
	}
	finished := finishedGame{state: s, decisions: decisions, seats: seats, luck: luck}
	for _, player := range players {
		finished.efforts = append(finished.efforts, player.Effort())
	}
	select {
	case j.finished <- finished:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
