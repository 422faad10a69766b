package train

import (
	"cmp"
	"context"
	"slices"

	"tablee/internal/ai/eval"
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// The λ of TD(λ) is how much a state learns from the end of its game rather than from the forecast one turn later.
// Chances have a higher one: learned mostly from later forecasts, they drift toward even.
// With the luck taken out, the end of a game says more, and the points can afford a higher one too.
const pointsLambda, pointsLambdaWithoutLuck, chancesLambda = 0.7, 0.85, 0.95

// batchGames is how many games are replayed at once, and have their states shuffled together.
const batchGames = 200

var errStale = game.Errorf("stale-checkpoint", "the checkpoint was made for other rules or another network: delete it to start again")

// example is a quiet state, and the forecast to learn for it.
type example struct {
	sides []game.SideFeatures
	turn  int
	// explored is set if the explorer chose the next move. This state and the turns before it then learn nothing from what followed.
	explored bool
	target   eval.Forecast
}

// decision is a seat's legal moves, and the share to learn for each.
type decision struct {
	moves  []game.SideFeatures
	policy []float32
}

// batch is what some games have to teach.
type batch struct {
	examples  []*example
	decisions []decision
}

// fit makes one pass over some games, in random order.
func (c *Config) fit(ctx context.Context, model *eval.Model, episodes []Episode, rng *gamekit.Rand) (*eval.Trainer, error) {
	trainer := eval.NewTrainer(model, cmp.Or(c.Plan.Pace, 1))
	episodes = slices.Clone(episodes)
	gamekit.Shuffle(rng, episodes)
	for some := range slices.Chunk(episodes, batchGames) {
		var b batch
		for i := range some {
			s, err := c.start(&some[i])
			if err == nil {
				err = b.add(s, &some[i], model)
			}
			if err := cmp.Or(err, ctx.Err()); err != nil {
				return nil, err
			}
		}
		gamekit.Shuffle(rng, b.decisions)
		for _, d := range b.decisions {
			trainer.StepPrior(d.moves, d.policy)
		}
		gamekit.Shuffle(rng, b.examples)
		for _, e := range b.examples {
			trainer.Step(e.sides, &e.target)
		}
	}
	return trainer, nil
}

// add replays a game from its first state.
func (b *batch) add(s game.State, episode *Episode, model *eval.Model) error {
	var features game.Features
	var legal []game.Move
	heuristics, first := s.Heuristics(), len(b.examples)
	extract := func() []game.SideFeatures {
		features.Clear()
		heuristics.ExtractFeatures(s, &features)
		sides := slices.Clone(features.Sides)
		for i := range sides {
			sides[i].Inputs = slices.Clone(sides[i].Inputs)
		}
		return sides
	}
	for n, move := range episode.Moves {
		if s.ToAct() == 0 {
			return errStale
		}
		seat := s.ToAct().First()
		if legal = s.Moves(seat, legal[:0]); !slices.Contains(legal, move) {
			return errStale
		}
		if heuristics.IsQuiet(s) {
			explored := slices.Contains(episode.Explored, n)
			b.examples = append(b.examples, &example{sides: extract(), turn: s.Turn().Number, explored: explored})
		}
		if policy := episode.Policies[n]; policy != nil {
			d := decision{make([]game.SideFeatures, len(legal)), make([]float32, len(legal))}
			for i := range legal {
				var known bool
				if d.policy[i], known = policy[legal[i]]; !known || len(policy) != len(legal) {
					return errStale
				}
				game.DescribeMove(heuristics.(game.TreeHeuristics), s, seat, legal[i], &d.moves[i])
			}
			b.decisions = append(b.decisions, d)
		}
		s.Apply(seat, move, nil)
	}
	examples := b.examples[first:]
	if s.ToAct() != 0 || len(episode.Luck) > 0 && len(episode.Luck) != len(examples) {
		return errStale
	}
	setTargets(examples, eval.Result(s, extract()), episode.Luck, model)
	return nil
}

// setTargets works back from a game's result, by TD(λ). Luck is empty, or holds what followed each example.
func setTargets(examples []*example, target eval.Forecast, luck []eval.Forecast, model *eval.Model) {
	lambda := float32(pointsLambda)
	if len(luck) > 0 {
		lambda = pointsLambdaWithoutLuck
	}
	for i, now := range slices.Backward(examples) {
		if len(luck) > 0 {
			target.Add(luck[i], -1)
		}
		if now.explored {
			target = model.Forecast(now.sides)
		}
		if now.target = target; i > 0 && examples[i-1].turn != now.turn {
			then := model.Forecast(now.sides)
			target.Blend(&then, 1-lambda, 1-chancesLambda)
		}
	}
	// A set-up shows its worth too slowly for that, so it learns from the mean over the whole game, explored or not.
	if start := slices.IndexFunc(examples, func(e *example) bool { return e.turn > 0 }); start > 0 {
		for n, e := range examples[start:] {
			share := 1 / float32(n+1)
			target.Blend(&e.target, share, share)
		}
		for _, e := range examples[:start] {
			e.target = target
		}
	}
}
