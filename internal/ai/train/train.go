// Package train improves a game's evaluation by self-play.
package train

import (
	"context"
	"slices"

	"tablee/internal/ai/bot"
	"tablee/internal/ai/eval"
	"tablee/internal/ai/sim"
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

const (
	// stream keeps training's deals apart from those of `sim`, whatever the seeds.
	stream = 1 << 62
	// window is how many rounds' games are kept, and trained on again in each round.
	window = 10
	// A match follows every matchEvery rounds, and the last. It has at most a round's games, and asks whether the new weights
	// win matchMargin more than their share.
	matchEvery, matchMargin = 8, 0.04
)

// Config describes a run. It gives the same weights whatever Jobs is, and however often it is stopped and resumed.
type Config struct {
	Game *game.Definition
	Plan game.TrainingPlan
	Seed game.SeedNumber
	Jobs int
	// OnGame is called after each game of self-play, from any goroutine.
	OnGame func()
	// OnRound is called after each round. An error ends the run.
	OnRound func(Round) error
}

// Checkpoint is all that a run carries from one round to the next.
type Checkpoint struct {
	Rounds int
	// Latest is the weights that are being trained. They become the Best only by beating those in a match.
	Latest, Best []byte
	// Episodes is the games of the latest rounds.
	Episodes []Episode
}

// Round is the outcome of one round of training.
type Round struct {
	Checkpoint
	// Error is the root mean square difference between forecasts and targets, in points.
	Error float64
	// Match is that of the latest weights against the best, if one was played.
	Match *sim.Report
}

// SpecOf returns a game's features, weights and training plan.
func SpecOf(g *game.Definition) (*game.EvalSpec, error) {
	match, err := game.Library{g}.Start(game.Setup{Game: g.Info.ID, Players: g.Info.MinPlayers}, game.Seed{})
	if err != nil {
		return nil, err
	}
	return match.State.Heuristics().EvalSpec(), nil
}

// Run plays the rounds of the plan that follow a checkpoint.
func Run(ctx context.Context, config Config, from Checkpoint) error {
	spec, err := SpecOf(config.Game)
	if err != nil {
		return err
	}
	if c := config.Plan; len(c.Setups) == 0 || c.Rounds < 1 || c.Games < 1 || c.Iterations < 1 {
		return game.Errorf("no-course",
			"%s cannot be trained: the TrainingPlan of its EvalSpec needs Setups, Rounds, Games and Iterations", config.Game.Info.ID)
	}
	for round := (Round{Checkpoint: from}); err == nil && round.Rounds < config.Plan.Rounds; {
		if round, err = config.next(ctx, spec, round.Checkpoint); err == nil {
			err = config.OnRound(round)
		}
	}
	return err
}

func (c *Config) next(ctx context.Context, spec *game.EvalSpec, from Checkpoint) (round Round, err error) {
	model, latestErr := eval.Decode(spec, from.Latest)
	best, bestErr := eval.Decode(spec, from.Best)
	if latestErr != nil || bestErr != nil {
		return round, errStale
	}
	seed := c.Seed.Seed().Branch(stream).Branch(uint64(from.Rounds))
	episodes, err := c.playRound(ctx, model, seed)
	if err != nil {
		return round, err
	}
	episodes = slices.Concat(from.Episodes[max(len(from.Episodes)-(window-1)*c.Plan.Games, 0):], episodes)
	rng := gamekit.NewRand(seed)
	trainer, err := c.fit(ctx, model, episodes, &rng)
	if err != nil {
		return round, err
	}
	model, round.Error = trainer.AveragedModel()
	round.Checkpoint = Checkpoint{Rounds: from.Rounds + 1, Latest: model.Encode(spec), Best: from.Best, Episodes: episodes}
	if round.Rounds%matchEvery != 0 && round.Rounds < c.Plan.Rounds {
		return round, nil
	}
	match, err := c.match(ctx, model, best, game.SeedNumber(rng.IntN(1<<30)))
	if round.Match = &match; match.Verdict == sim.Stronger {
		round.Best = round.Latest
	}
	return round, err
}

// match plays the plan's first setup, with one model in one seat and the other in the rest.
func (c *Config) match(ctx context.Context, challenger, best *eval.Model, seed game.SeedNumber) (sim.Report, error) {
	setup, err := c.Game.Info.Setup(c.Plan.Setups[0].Players, c.Plan.Setups[0].Options)
	if err != nil {
		return sim.Report{}, err
	}
	entrants := make([]sim.Entrant, setup.Players)
	for i := range entrants {
		entrants[i] = sim.Entrant{Bot: bot.Bot{Name: bot.Expert, Budget: bot.Budget{Iterations: c.Plan.Iterations}}, Model: best}
	}
	entrants[0].Model = challenger
	deals := max(c.Plan.Games/setup.Players, 1)
	return sim.Run(ctx, sim.Config{
		Game: c.Game, Setup: setup, Entrants: entrants, Games: deals * setup.Players, Seed: seed, Jobs: c.Jobs,
		Paired: true, Margin: matchMargin,
	})
}
