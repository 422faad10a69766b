package train

import (
	"cmp"
	"context"

	"golang.org/x/sync/errgroup"

	"tablee/internal/ai/bot"
	"tablee/internal/ai/eval"
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// Episode is one game of self-play. It holds moves rather than features, so that it still serves after a feature changes.
type Episode struct {
	Setup game.Setup
	Seed  game.Seed
	Moves []game.Move
	// Explored holds the index in Moves of each action that [bot.Explorer] chose.
	Explored []int
	// Policies holds the [bot.Player.Policy] of some decisions, by the index in Moves of the move that was then played.
	Policies map[int]map[game.Move]float32
	// Luck holds, for each quiet state, what the cards brought from there to the next. It is empty if that cannot be measured.
	Luck []eval.Forecast
}

func (c *Config) playRound(ctx context.Context, model *eval.Model, seed game.Seed) ([]Episode, error) {
	episodes := make([]Episode, c.Plan.Games)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(c.Jobs)
	for n := range episodes {
		episodes[n] = Episode{Setup: c.Plan.Setups[n%len(c.Plan.Setups)], Seed: seed.Branch(uint64(n))}
		group.Go(func() error { return c.play(ctx, model, &episodes[n]) })
	}
	return episodes, group.Wait()
}

// The prior learns from one decision in policyEvery, which is searched for policyIterations. The players' own searches are too
// short to value every move.
const policyEvery, policyIterations = 40, 800

func (c *Config) play(ctx context.Context, model *eval.Model, episode *Episode) error {
	s, err := c.start(episode)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	var players [game.MaxSeats]*bot.Player
	for seat := range players {
		players[seat] = bot.SelfPlay(c.Plan.Iterations).Player(episode.Seed.Branch(uint64(seat))).WithModel(model)
	}
	rng, heuristics := gamekit.NewRand(episode.Seed.Branch(game.MaxSeats)), s.Heuristics()
	explorer := bot.Explorer().Player(rng.Seed()).WithModel(model)
	teacher := bot.SelfPlay(policyIterations).Player(rng.Seed()).WithModel(model)
	episode.Policies = map[int]map[game.Move]float32{}
	for s.ToAct() != 0 {
		seat := s.ToAct().First()
		if rng.IntN(policyEvery) == 0 {
			if policy := teacher.Policy(ctx, s, seat); policy != nil {
				episode.Policies[len(episode.Moves)] = policy
			}
		}
		player := players[seat]
		if s.Turn().Number > 0 && heuristics.IsQuiet(s) && rng.Float64() < c.Plan.Exploration {
			player, episode.Explored = explorer, append(episode.Explored, len(episode.Moves))
		}
		plan := player.Choose(ctx, s, seat)
		for _, move := range plan.Moves() {
			s.Apply(seat, move, nil)
		}
		episode.Moves = append(episode.Moves, plan.Moves()...)
	}
	if heuristics.EvalSpec().MeasurableLuck {
		err = c.measureLuck(model, episode)
	}
	c.OnGame()
	return cmp.Or(err, ctx.Err())
}

// luckDeals is enough to remove most of what can be removed: three times as many take only a tenth off the rest.
const luckDeals = 16

// measureLuck replays an episode, and sets its Luck.
func (c *Config) measureLuck(model *eval.Model, episode *Episode) error {
	s, err := c.start(episode)
	if err != nil {
		return err
	}
	meter, err := bot.NewLuckMeter(s, model, luckDeals, episode.Seed.Branch(game.MaxSeats+1))
	if err != nil {
		return err
	}
	heuristics := s.Heuristics()
	for _, move := range episode.Moves {
		if heuristics.IsQuiet(s) {
			episode.Luck = append(episode.Luck, eval.Forecast{})
		}
		seat := s.ToAct().First()
		if len(episode.Luck) > 0 {
			meter.Add(&episode.Luck[len(episode.Luck)-1], s, seat, move)
		}
		s.Apply(seat, move, nil)
	}
	return nil
}

func (c *Config) start(episode *Episode) (game.State, error) {
	setup := episode.Setup
	setup.Game = c.Game.Info.ID
	match, err := game.Library{c.Game}.Start(setup, episode.Seed)
	return match.State, err
}
