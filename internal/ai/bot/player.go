package bot

import (
	"context"
	"slices"
	"sync"

	"tablee/internal/ai/eval"
	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// MaxCores is the most that one search uses, so that it fits in 64 MB. A planner takes fewer.
const MaxCores, maxPlannerCores = 8, 4

// Player is a bot with its random generator and scratch space. It serves one game and one goroutine.
type Player struct {
	bot        Bot
	cores      int
	model      *eval.Model // nil for the game's own
	rng        gamekit.Rand
	moves      []game.Move
	known      game.State   // the resampled state, which is all that a search sees
	searchers  []searcher   // one for each core
	evaluators []*evaluator // one for each searcher
	ismcts     ismcts
	effort     Effort
}

// Effort counts the decisions that a player searched, and the iterations that it gave them.
type Effort struct{ Searches, Iterations int }

// searcher searches one decision, on one core.
type searcher interface {
	// rate evaluates the candidates, and returns their ratings in the same order.
	rate(known game.State, seat game.Seat, candidates []game.Plan, budget *budgetTracker) []rating
}

// Player returns the bot ready to play. With an iteration budget, the same seed
// gives the same moves.
func (b Bot) Player(seed game.Seed) *Player {
	return &Player{bot: b, cores: 1, rng: gamekit.NewRand(seed)}
}

// WithCores lets a search that is timed use so many cores. Call it before the first choice.
func (p *Player) WithCores(cores int) *Player {
	if p.bot.Budget.Time > 0 {
		p.cores = min(max(cores, 1), MaxCores)
	}
	return p
}

// WithModel replaces the game's own evaluation. Call it before the first choice.
func (p *Player) WithModel(model *eval.Model) *Player {
	p.model = model
	return p
}

// Effort sums up the searches so far.
func (p *Player) Effort() Effort { return p.effort }

// Choose returns a move or a plan for a seat that is to act. A search that is
// cancelled answers with what it has found.
func (p *Player) Choose(ctx context.Context, s game.State, seat game.Seat) game.Plan {
	p.moves = s.Moves(seat, p.moves[:0])
	if p.bot.Name == Random || len(p.moves) == 1 {
		return game.Plan{}.Then(gamekit.Pick(&p.rng, p.moves))
	}
	budget := trackBudget(ctx, p.bot.Budget)
	p.resample(s, seat)
	switch p.bot.Name {
	case Greedy:
		return greedy(p.known, seat, &p.rng)
	case ISMCTS:
		move := p.ismcts.search(p.known, seat, &p.rng, budget)
		p.count(budget.iterations)
		return game.Plan{}.Then(move)
	}
	ev := p.evaluator(s)
	if mix := ev.mixedStrategy(p.known, seat); mix != nil {
		return sample(mix, &p.rng)
	}
	candidates := ev.candidates(p.known, seat, nil)
	if len(candidates) == 1 {
		return candidates[0]
	}
	return p.pick(p.search(seat, candidates, budget))
}

// resample copies a state, and deals anew all that the seat cannot know.
func (p *Player) resample(s game.State, seat game.Seat) {
	if p.known == nil {
		p.known = s.Clone()
	}
	p.known.CopyFrom(s)
	p.known.Resample(seat, p.rng.Seed())
}

// evaluator creates a searcher for each core if there is none yet. It returns the first one's evaluator, which also serves
// outside a search.
func (p *Player) evaluator(s game.State) *evaluator {
	if p.model == nil && levels[p.bot.Name].untrained {
		p.model = eval.Untrained(s.Heuristics().EvalSpec())
	}
	for len(p.searchers) < p.cores {
		ev := newEvaluator(s, p.model, p.rng.Seed())
		p.evaluators = append(p.evaluators, ev)
		if ev.turnHeuristics != nil {
			p.cores = min(p.cores, maxPlannerCores)
			p.searchers = append(p.searchers, &planner{evaluator: ev, level: levelIn(ev.spec, ev.players, p.bot.Name)})
		} else {
			p.searchers = append(p.searchers, &treeSearch{
				evaluator: ev, tree: tree{share: 1 / float64(p.cores), children: map[game.Hash]nodeID{}},
			})
		}
	}
	return p.evaluators[0]
}

// plansTurns reports whether the game is searched turn by turn, rather than as a tree.
func (p *Player) plansTurns() bool { return p.evaluators[0].turnHeuristics != nil }

func (p *Player) count(iterations int) {
	p.effort.Searches++
	p.effort.Iterations += iterations
}

// search has each core rate the candidates on its own deals, and averages their ratings.
func (p *Player) search(seat game.Seat, candidates []game.Plan, budget *budgetTracker) []rating {
	var others sync.WaitGroup
	ratings, budgets, panics := make([][]rating, len(p.searchers)), make([]budgetTracker, len(p.searchers)), make([]any, len(p.searchers))
	for i := range budgets {
		budgets[i] = *budget
	}
	low := len(p.searchers) > 1 && hasLowPriority()
	for i := 1; i < len(p.searchers); i++ {
		others.Go(func() {
			if low {
				LowerPriority()
			}
			defer func() { panics[i] = recover() }()
			ratings[i] = p.searchers[i].rate(p.known, seat, candidates, &budgets[i])
		})
	}
	pooled := p.searchers[0].rate(p.known, seat, candidates, &budgets[0])
	others.Wait()
	for i := 1; i < len(p.searchers); i++ {
		if panics[i] != nil {
			panic(panics[i]) // where the caller can recover from it
		}
		budgets[0].iterations += budgets[i].iterations
		for o, r := range ratings[i] {
			if sum := &pooled[o]; r.weight > 0 {
				sum.weight += r.weight
				sum.value += (r.value - sum.value) * r.weight / sum.weight
			}
		}
	}
	p.count(budgets[0].iterations)
	return pooled
}

// pick chooses at random among the candidates that are within the level's tolerance of the best.
func (p *Player) pick(ratings []rating) game.Plan {
	ratings = rank(ratings)
	ev := p.evaluators[0]
	level := levelIn(ev.spec, ev.players, p.bot.Name)
	tolerance, best := ev.valueOfPoints(level.tolerance*ev.spec.MistakeMargin), ratings[0].value
	if p.plansTurns() || tolerance == 0 {
		return ratings[0].plan
	}
	if !level.fixedTolerance {
		tolerance *= ev.pointWeightAt(best)
	}
	return gamekit.Pick(&p.rng, slices.DeleteFunc(ratings, func(r rating) bool { return r.value < best-tolerance })).plan
}
