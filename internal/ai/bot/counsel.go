package bot

import (
	"cmp"
	"context"
	"slices"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// These are a searching player's opinions, for the coach. Like its moves, they
// rest only on what the seat knows.

// Options lists the whole actions that it would weigh.
func (p *Player) Options(s game.State, seat game.Seat) []game.Plan {
	p.learn(s, seat)
	return p.judge(s).options(p.known, seat, nil)
}

// Rank gives the options worth a thought, best first. In a contest they are
// those of the mixed strategy, the most frequent first.
func (p *Player) Rank(ctx context.Context, s game.State, seat game.Seat) (ranked []game.Plan) {
	within, options := newMeter(ctx, p.bot.Budget), p.Options(s, seat)
	if len(options) == 1 {
		return options
	}
	for _, j := range p.judges {
		j.steady = true
	}
	ratings := p.judge(s).mixedStrategy(p.known, seat)
	if ratings == nil {
		ratings = rank(p.search(seat, options, within))
	} else {
		const trace = 0.05
		slices.SortStableFunc(ratings, func(a, b rating) int { return cmp.Compare(b.support, a.support) })
		ratings = slices.DeleteFunc(ratings, func(r rating) bool { return r.support < trace })
	}
	for _, r := range ratings {
		ranked = append(ranked, r.plan)
	}
	return ranked
}

// Weigh gives the seat's chance of winning after each plan. They share the
// budget equally and meet the same deals, so that luck tells little between them.
func (p *Player) Weigh(ctx context.Context, s game.State, seat game.Seat, plans ...game.Plan) []float64 {
	within, chances := newMeter(ctx, p.bot.Budget), make([]float64, len(plans))
	p.learn(s, seat)
	j := p.judge(s)
	seed, margin := p.rng.Seed(), j.margin
	defer p.prime(p.rng.Seed(), margin)
	for i, plan := range plans {
		p.prime(seed, 0)
		chance, contested := j.weighInContest(p.known, seat, plan)
		switch {
		case contested:
		case s.Turn().Number == 0 && p.plans():
			chance = even(len(j.portray(p.known)))
		default:
			part := within.share(len(plans) - i)
			chance = p.search(seat, plans[i:i+1], part)[0].value
			within.iterations += part.budget.Iterations
		}
		chances[i] = float64(min(max(chance, 0), 1))
	}
	return chances
}

func (p *Player) prime(seed game.Seed, margin float32) {
	for i, j := range p.judges {
		j.rng, j.margin = gamekit.NewRand(seed.Branch(uint64(i))), margin
		j.deals = new(gamekit.NewRand(j.rng.Seed()))
	}
}

// Chances gives each side's chance of winning without a search, if the state is
// at rest. Unlike the other opinions, it may look at every seat's hand.
func (p *Player) Chances(s game.State) (chances []float32, atRest bool) {
	j := p.judge(s)
	if !j.adviser.AtRest(s) {
		return nil, false
	}
	f := j.forecast(s)
	if s.Turn().Number == 0 && p.plans() {
		return slices.Repeat([]float32{even(f.Sides)}, f.Sides), true
	}
	return f.Chances[:f.Sides], true
}

// even is a side's chance during a set-up, for which no weights are fitted.
func even(sides int) float32 { return 1 / float32(sides) }
