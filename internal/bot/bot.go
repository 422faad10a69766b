// Package bot chooses moves. It knows the contract and no game.
//
// A bot cannot cheat: [Player.Choose] resamples the state for the bot's seat
// before any strategy sees it.
package bot

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"tablee/internal/game"
)

// Name is a kind of bot.
type Name string

// The three levels that players meet, and the three yardsticks, which are
// never tuned.
const (
	Easy   Name = "easy"
	Normal Name = "normal"
	Expert Name = "expert"
	Random Name = "random"
	Greedy Name = "greedy"
	ISMCTS Name = "ismcts"
)

var names = []string{string(Easy), string(Normal), string(Expert), string(Random), string(Greedy), string(ISMCTS)}

// Budget is how long a search goes on: a number of iterations, which is
// reproducible, or else a time.
type Budget struct {
	Iterations int
	Time       time.Duration
}

// MaxBudget holds the largest budgets that are accepted.
var MaxBudget = Budget{Iterations: 10_000_000, Time: time.Minute}

// Exceeds reports whether either measure is over the limit's.
func (b Budget) Exceeds(limit Budget) bool {
	return b.Iterations > limit.Iterations || b.Time > limit.Time
}

// searchers holds the style and the default iterations of each searching bot.
var searchers = map[Name]struct {
	style      style
	iterations int
}{
	Easy:   {informed, 8},
	Normal: {informed, 150},
	Expert: {informed, 6000},
	ISMCTS: {textbook, 1000},
}

// Bot is a kind of bot with its budget.
type Bot struct {
	Name   Name
	Budget Budget
}

// Parse reads "expert", "expert:2000" or "expert:100ms".
func Parse(text string) (Bot, error) {
	name, budget, hasBudget := strings.Cut(strings.ToLower(strings.TrimSpace(text)), ":")
	if !slices.Contains(names, name) {
		return Bot{}, game.Errorf("unknown-bot", "there is no bot %s", game.Quote(name)).Among(names)
	}
	searcher, searches := searchers[Name(name)]
	b := Bot{Name: Name(name), Budget: Budget{Iterations: searcher.iterations}}
	if !hasBudget {
		return b, nil
	}
	if !searches {
		return Bot{}, game.Errorf("bad-budget", "the bot %s does not search, so it takes no budget", name)
	}
	b.Budget = Budget{}
	if n, err := strconv.Atoi(budget); err == nil {
		b.Budget.Iterations = n
	} else if d, err := time.ParseDuration(budget); err == nil {
		b.Budget.Time = d
	}
	if !b.Budget.Exceeds(Budget{}) || b.Budget.Exceeds(MaxBudget) {
		return Bot{}, game.Errorf("bad-budget", "%s is not a budget: give 1 to %d iterations, as in %s:2000, or a time up to %s, as in %[3]s:100ms",
			game.Quote(budget), MaxBudget.Iterations, name, MaxBudget.Time)
	}
	return b, nil
}

// Player is a bot at work, with its generator and scratch space. It serves one
// game and one goroutine.
type Player struct {
	bot   Bot
	cores int
	rng   game.Rand
	moves []game.Move
	known game.State // the resampled state, which is all that a strategy sees
	deal  game.State
	tree  tree
	beam  beam
}

// Player returns the bot ready to play. With an iteration budget, the same seed
// gives the same moves.
func (b Bot) Player(seed game.Seed) *Player { return &Player{bot: b, rng: game.NewRand(seed)} }

// On lets a search that is timed use so many cores.
func (p *Player) On(cores int) *Player {
	p.cores = cores
	return p
}

// Choose returns a move or a plan for a seat that is to act. A search that is
// cancelled answers with what it has found.
func (p *Player) Choose(ctx context.Context, s game.State, seat game.Seat) game.Plan {
	p.moves = s.Moves(seat, p.moves[:0])
	if p.bot.Name == Random || len(p.moves) == 1 {
		return game.Plan{}.Then(game.Pick(&p.rng, p.moves))
	}
	if p.known == nil {
		p.known, p.deal = s.Clone(), s.Clone()
	}
	p.known.CopyFrom(s)
	p.known.Resample(seat, p.rng.Seed())
	if p.bot.Name == Greedy {
		return p.greedy(seat)
	}
	style := searchers[p.bot.Name].style
	if tactician, ok := p.known.(game.Tactician); ok && style.advised {
		if p.beam.tactics == nil {
			p.beam.tactics = tactician.Tactics()
		}
		return p.plan(ctx, seat)
	}
	return game.Plan{}.Then(p.search(ctx, seat, style))
}

// greedy picks the move or plan that leaves its own score highest on one
// re-deal, ties at random.
func (p *Player) greedy(seat game.Seat) game.Plan {
	plans := p.known.Plans(seat, nil)
	for _, move := range p.moves {
		plans = append(plans, game.Plan{}.Then(move))
	}
	var best game.Plan
	bestScore, ties := 0, 0
	for _, plan := range plans {
		p.deal.CopyFrom(p.known)
		for _, move := range plan.Moves() {
			p.deal.Apply(seat, move, nil)
		}
		score := p.deal.Score(seat)
		if ties == 0 || score > bestScore {
			bestScore, ties = score, 0
		}
		if score == bestScore {
			if ties++; p.rng.IntN(ties) == 0 {
				best = plan
			}
		}
	}
	return best
}
