package bot

import (
	"cmp"
	"context"
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// This file has the analysis that the coach uses. Like a move, it rests only on what the seat knows.

// Candidates lists the actions that a search would consider.
func (p *Player) Candidates(s game.State, seat game.Seat) []game.Plan {
	p.resample(s, seat)
	return p.evaluator(s).candidates(p.known, seat, nil)
}

// Rank returns the candidates that the search evaluated, best first. For a simultaneous choice it returns those of the
// mixed strategy, the most frequent first.
func (p *Player) Rank(ctx context.Context, s game.State, seat game.Seat) (ranked []game.Plan) {
	budget, candidates := trackBudget(ctx, p.bot.Budget), p.Candidates(s, seat)
	if len(candidates) == 1 {
		return candidates
	}
	for _, ev := range p.evaluators {
		ev.noiseless = true
	}
	ratings := p.evaluator(s).mixedStrategy(p.known, seat)
	if ratings == nil {
		ratings = rank(p.search(seat, candidates, budget))
	} else {
		const negligible = 0.05
		slices.SortStableFunc(ratings, func(a, b rating) int { return cmp.Compare(b.weight, a.weight) })
		ratings = slices.DeleteFunc(ratings, func(r rating) bool { return r.weight < negligible })
	}
	for _, r := range ratings {
		ranked = append(ranked, r.plan)
	}
	return ranked
}

// WinChances gives the seat's chance of winning after each plan. The plans get equal budgets and the same deals, so that
// luck barely affects the comparison.
func (p *Player) WinChances(ctx context.Context, s game.State, seat game.Seat, plans ...game.Plan) []float64 {
	chances := p.compare(ctx, s, seat, plans, objective{chanceOnly: game.Only(seat)})
	for i, chance := range chances {
		chances[i] = min(max(chance, 0), 1)
	}
	return chances
}

// Margins gives the seat's expected final lead after each plan, in points, if every side plays for points. It compares the
// plans as [Player.WinChances] does.
func (p *Player) Margins(ctx context.Context, s game.State, seat game.Seat, plans ...game.Plan) []float64 {
	margins := p.compare(ctx, s, seat, plans, objective{leadOnly: true})
	for i := range margins {
		margins[i] /= float64(p.evaluator(s).valueOfPoints(1))
	}
	return margins
}

// compare searches each plan for the chance of winning alone, or for the lead alone.
func (p *Player) compare(ctx context.Context, s game.State, seat game.Seat, plans []game.Plan, goal objective) []float64 {
	budget, found := trackBudget(ctx, p.bot.Budget), make([]float64, len(plans))
	p.resample(s, seat)
	ev := p.evaluator(s)
	seed := p.rng.Seed()
	defer p.reseed(p.rng.Seed(), objective{})
	for i, plan := range plans {
		p.reseed(seed, goal)
		value, simultaneous := ev.valueAgainstMix(p.known, seat, plan)
		switch {
		case simultaneous:
		case s.Turn().Number == 0 && p.plansTurns():
			if !goal.leadOnly {
				value = even(len(ev.extract(p.known)))
			}
		default:
			part := budget.split(len(plans) - i)
			value = p.search(seat, plans[i:i+1], part)[0].value
			budget.iterations += part.budget.Iterations
		}
		found[i] = float64(value)
	}
	return found
}

func (p *Player) reseed(seed game.Seed, goal objective) {
	for i, ev := range p.evaluators {
		ev.rng, ev.objective = gamekit.NewRand(seed.Branch(uint64(i))), goal
	}
}

// StaticChances gives each side's chance of winning in a quiet state, without a search. Unlike the rest of this file, it
// looks at every seat's hand.
func (p *Player) StaticChances(s game.State) (chances []float32, quiet bool) {
	ev := p.evaluator(s)
	if !ev.heuristics.IsQuiet(s) {
		return nil, false
	}
	f := ev.forecast(s)
	if s.Turn().Number == 0 && p.plansTurns() {
		return slices.Repeat([]float32{even(f.Sides)}, f.Sides), true
	}
	return f.Chances[:f.Sides], true
}

// even is a side's chance during the set-up. The network's forecasts there serve to compare choices, and are too rough to show.
func even(sides int) float32 { return 1 / float32(sides) }
