// Package train fits a game's evaluation from self-play.
package train

import (
	"cmp"
	"context"
	"math"
	"slices"

	"golang.org/x/sync/errgroup"

	"tablee/internal/ai/bot"
	"tablee/internal/ai/eval"
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

const (
	// stream keeps training's deals apart from those of `sim`, whatever the seeds.
	stream = 1 << 62
	// lambda is the λ of TD(λ): how much a state learns from the end of its game rather than from the forecast one turn
	// later.
	lambda = 0.7
	// After each round, training makes this many passes over the games of the latest replayRounds rounds.
	replayRounds, epochs = 3, 2
)

// Config describes a run. It gives the same weights whatever Jobs is.
type Config struct {
	Game *game.Definition
	Plan game.TrainingPlan
	Seed game.SeedNumber
	Jobs int
	// OnGame is called after each game, from any goroutine.
	OnGame func()
	// OnRound is called after each round. An error ends the run.
	OnRound func(Round) error
}

// Round is the outcome of one round of training.
type Round struct {
	Number    int
	Positions int
	// Error is the root mean square difference between forecasts and targets, in points.
	Error   float64
	Weights []byte
}

// SpecOf returns a game's features, weights and training plan.
func SpecOf(g *game.Definition) (*game.EvalSpec, error) {
	match, err := game.Library{g}.Start(game.Setup{Game: g.Info.ID, Players: g.Info.MinPlayers}, game.Seed{})
	if err != nil {
		return nil, err
	}
	return match.State.Heuristics().EvalSpec(), nil
}

// Run starts from the features' initial weights, never from trained ones.
func Run(ctx context.Context, config Config) error {
	spec, err := SpecOf(config.Game)
	if err != nil {
		return err
	}
	if c := config.Plan; len(c.Setups) == 0 || c.Rounds < 1 || c.Games < 1 || c.Iterations < 1 {
		return game.Errorf("no-course",
			"%s cannot be trained: the TrainingPlan of its EvalSpec needs Setups, Rounds, Games and Iterations", config.Game.Info.ID)
	}
	seed := config.Seed.Seed().Branch(stream)
	trainer, model, rng := eval.NewTrainer(spec), eval.Untrained(spec), gamekit.NewRand(seed)
	var episodes []episode
	for number := 1; number <= config.Plan.Rounds; number++ {
		fresh, err := config.playRound(ctx, model, seed.Branch(uint64(number)))
		if err != nil {
			return err
		}
		episodes = append(episodes[max(0, len(episodes)-(replayRounds-1)*len(fresh)):], fresh...)
		round := Round{Number: number}
		for range epochs {
			examples := examplesOf(episodes, model)
			gamekit.Shuffle(&rng, examples)
			for i := range examples {
				trainer.Step(examples[i].sides, &examples[i].target)
			}
			model, round.Error = trainer.AveragedModel()
			round.Positions, round.Error = len(examples), math.Sqrt(round.Error)
		}
		round.Weights = model.Encode(spec)
		if err := config.OnRound(round); err != nil {
			return err
		}
	}
	return nil
}

// episode is the quiet states of one game, and its result.
type episode struct {
	samples []sample
	result  eval.Forecast
}

type sample struct {
	sides []game.SideFeatures
	turn  int
}

type example struct {
	sides  []game.SideFeatures
	target eval.Forecast
}

// examplesOf pairs each sample with its TD(λ) target.
func examplesOf(episodes []episode, model *eval.Model) (examples []example) {
	for _, played := range episodes {
		target := played.result
		for i, now := range slices.Backward(played.samples) {
			examples = append(examples, example{now.sides, target})
			if i > 0 && played.samples[i-1].turn != now.turn {
				then := model.Forecast(now.sides)
				target.Blend(&then, 1-lambda)
			}
		}
	}
	return examples
}

func (c *Config) playRound(ctx context.Context, model *eval.Model, seed game.Seed) ([]episode, error) {
	episodes := make([]episode, c.Plan.Games)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(c.Jobs)
	for n := range episodes {
		group.Go(func() (err error) {
			episodes[n], err = c.play(ctx, model, c.Plan.Setups[n%len(c.Plan.Setups)], seed.Branch(uint64(n)))
			return err
		})
	}
	return episodes, group.Wait()
}

func (c *Config) play(ctx context.Context, model *eval.Model, setup game.Setup, seed game.Seed) (played episode, err error) {
	setup.Game = c.Game.Info.ID
	match, err := game.Library{c.Game}.Start(setup, seed)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return played, err
	}
	s, player := match.State, bot.SelfPlay(c.Plan.Iterations).Player(seed.Branch(0)).WithModel(model)
	for seat := s.ToAct().First(); seat != game.Spectator; seat = s.ToAct().First() {
		if sides, quiet := player.Features(s); quiet && s.Turn().Number > 0 {
			played.samples = append(played.samples, sample{cloneSides(sides), s.Turn().Number})
		}
		plan := player.Choose(ctx, s, seat)
		for _, move := range plan.Moves() {
			s.Apply(seat, move, nil)
		}
	}
	sides, _ := player.Features(s)
	played.result = eval.Result(s, sides)
	c.OnGame()
	return played, ctx.Err()
}

func cloneSides(sides []game.SideFeatures) []game.SideFeatures {
	sides = slices.Clone(sides)
	for i := range sides {
		sides[i].Inputs = slices.Clone(sides[i].Inputs)
	}
	return sides
}
