// Package bot chooses moves. It knows the contract and no game.
//
// A bot cannot cheat: [Player.Choose] resamples the state for the bot's seat
// before any search sees it.
package bot

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"tablee/internal/game"
)

// Name is a kind of bot.
type Name string

// Players meet Easy, Normal and Expert. Random, Greedy and ISMCTS are baselines to measure against, and are never tuned.
const (
	Easy   Name = "easy"
	Normal Name = "normal"
	Expert Name = "expert"
	Random Name = "random"
	Greedy Name = "greedy"
	ISMCTS Name = "ismcts"
	// These two play the games of training, and cannot be asked for by name.
	selfPlay Name = "self-play"
	explorer Name = "explorer"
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

// Bot is a kind of bot with its budget.
type Bot struct {
	Name   Name
	Budget Budget
}

// SelfPlay returns the bot that plays the training games. It is an expert that sometimes picks a slightly worse move, so
// that training sees varied positions.
func SelfPlay(iterations int) Bot { return Bot{selfPlay, Budget{Iterations: iterations}} }

// Explorer returns a planner that sees only a few of its actions, drawn at random. Training has it take a share of the actions: the
// search asks about many states that good play never reaches, and the network must have seen such states to rate them.
func Explorer() Bot { return Bot{explorer, Budget{Iterations: 1}} }

// Parse reads "expert", "expert:2000" or "expert:100ms", with a budget up to [MaxBudget].
func Parse(text string) (Bot, error) { return ParseWithin(text, MaxBudget) }

// ParseWithin is [Parse] for a caller with lower limits, which a refusal then names.
func ParseWithin(text string, limit Budget) (Bot, error) {
	name, budget, hasBudget := strings.Cut(strings.ToLower(strings.TrimSpace(text)), ":")
	if !slices.Contains(names, name) {
		return Bot{}, game.Errorf("unknown-bot", "there is no bot %s", game.Quote(name)).Among(names)
	}
	level, searches := levels[Name(name)]
	b := Bot{Name: Name(name), Budget: level.budget}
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
	if !b.Budget.Exceeds(Budget{}) || b.Budget.Exceeds(limit) {
		return Bot{}, game.Errorf("bad-budget",
			"%s is not a budget: give 1 to %d iterations, as in %s:2000, or a time up to %s, as in %[3]s:100ms",
			game.Quote(budget), limit.Iterations, name, limit.Time)
	}
	return b, nil
}
