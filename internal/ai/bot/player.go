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

// Player is a bot at work, with its generator and scratch space. It serves one
// game and one goroutine.
type Player struct {
	bot    Bot
	cores  int
	model  *eval.Model // nil for the game's own
	rng    gamekit.Rand
	moves  []game.Move
	known  game.State // the resampled state, which is all that a strategy sees
	minds  []strategy // one for each core
	judges []*judge   // theirs
	book   textbook
	effort Effort
}

// Effort counts the decisions that a player searched, and the iterations that it gave them.
type Effort struct{ Searches, Iterations int }

// strategy searches one decision, on one core.
type strategy interface {
	// rate weighs the options, and gives their ratings in the same order.
	rate(known game.State, seat game.Seat, options []game.Plan, within *meter) []rating
}

// Player returns the bot ready to play. With an iteration budget, the same seed
// gives the same moves.
func (b Bot) Player(seed game.Seed) *Player {
	return &Player{bot: b, cores: 1, rng: gamekit.NewRand(seed)}
}

// On lets a search that is timed use so many cores. Call it before the first choice.
func (p *Player) On(cores int) *Player {
	if p.bot.Budget.Time > 0 {
		p.cores = min(max(cores, 1), MaxCores)
	}
	return p
}

// Using replaces the game's own evaluation. Call it before the first choice.
func (p *Player) Using(model *eval.Model) *Player {
	p.model = model
	return p
}

// Restart readies the player for another match of the same game.
func (p *Player) Restart(seed game.Seed) {
	p.rng = gamekit.NewRand(seed)
	p.judges, p.minds, p.known = nil, nil, nil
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
	within := newMeter(ctx, p.bot.Budget)
	p.learn(s, seat)
	switch p.bot.Name {
	case Greedy:
		return greedy(p.known, seat, &p.rng)
	case ISMCTS:
		move := p.book.search(p.known, seat, &p.rng, within)
		p.count(within.iterations)
		return game.Plan{}.Then(move)
	}
	j := p.judge(s)
	if mix := j.mixedStrategy(p.known, seat); mix != nil {
		return draw(mix, &p.rng)
	}
	options := j.options(p.known, seat, nil)
	if len(options) == 1 {
		return options[0]
	}
	return p.settleOn(p.search(seat, options, within))
}

// learn keeps what the seat knows of a state, and nothing else.
func (p *Player) learn(s game.State, seat game.Seat) {
	if p.known == nil {
		p.known = s.Clone()
	}
	p.known.CopyFrom(s)
	p.known.Resample(seat, p.rng.Seed())
}

// judge readies a mind for each core, and returns the judge of the first, which also serves outside a search.
func (p *Player) judge(s game.State) *judge {
	if p.model == nil && levels[p.bot.Name].unschooled {
		p.model = eval.Guess(s.Adviser().Lore())
	}
	for len(p.minds) < p.cores {
		j := newJudge(s, p.model, p.rng.Seed())
		p.judges = append(p.judges, j)
		if j.tactician != nil {
			p.cores = min(p.cores, maxPlannerCores)
			p.minds = append(p.minds, &planner{judge: j, oversight: levels[p.bot.Name].oversight})
		} else {
			p.minds = append(p.minds, &treeSearch{judge: j, lookout: j.adviser.(game.Lookout), tree: tree{room: 1 / float64(p.cores)}})
		}
	}
	return p.judges[0]
}

// plans reports whether the game is searched turn by turn, rather than as a tree.
func (p *Player) plans() bool { return p.judges[0].tactician != nil }

func (p *Player) count(iterations int) {
	p.effort.Searches++
	p.effort.Iterations += iterations
}

// search has each core rate the options on deals of its own, and pools their ratings.
func (p *Player) search(seat game.Seat, options []game.Plan, within *meter) []rating {
	var others sync.WaitGroup
	ratings, meters, faults := make([][]rating, len(p.minds)), make([]meter, len(p.minds)), make([]any, len(p.minds))
	for i := range meters {
		meters[i] = *within
	}
	low := len(p.minds) > 1 && hasLowPriority()
	for i := 1; i < len(p.minds); i++ {
		others.Go(func() {
			if low {
				LowerPriority()
			}
			defer func() { faults[i] = recover() }()
			ratings[i] = p.minds[i].rate(p.known, seat, options, &meters[i])
		})
	}
	pooled := p.minds[0].rate(p.known, seat, options, &meters[0])
	others.Wait()
	for i := 1; i < len(p.minds); i++ {
		if faults[i] != nil {
			panic(faults[i]) // where the caller can recover from it
		}
		meters[0].iterations += meters[i].iterations
		for o, r := range ratings[i] {
			if sum := &pooled[o]; r.support > 0 {
				sum.support += r.support
				sum.value += (r.value - sum.value) * r.support / sum.support
			}
		}
	}
	p.count(meters[0].iterations)
	return pooled
}

// settleOn picks the best option, or any that is within the level's slack of it.
func (p *Player) settleOn(ratings []rating) game.Plan {
	ratings = rank(ratings)
	j, level := p.judges[0], levels[p.bot.Name]
	slack, best := j.worthOf(level.slack*j.lore.Slip), ratings[0].value
	if p.plans() || slack == 0 {
		return ratings[0].plan
	}
	if !level.unwatched {
		slack *= stakesAt(best)
	}
	return gamekit.Pick(&p.rng, slices.DeleteFunc(ratings, func(r rating) bool { return r.value < best-slack })).plan
}

// Portray gives a state as the evaluation sees it, if it is at rest. The result
// lasts until the player's next call.
func (p *Player) Portray(s game.State) (sides []game.Profile, atRest bool) {
	if j := p.judge(s); j.adviser.AtRest(s) {
		return j.portray(s), true
	}
	return nil, false
}
