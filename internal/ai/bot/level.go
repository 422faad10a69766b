package bot

import (
	"time"

	"tablee/internal/game"
)

// level is how well a searching bot plays. The weaker levels make small mistakes, and no absurd ones.
type level struct {
	budget Budget
	// untrained evaluates with the features' initial weights, which count little more than the score.
	untrained bool
	// tolerance is how far below the best a candidate may be and still be picked, in multiples of
	// [game.EvalSpec.MistakeMargin].
	tolerance float64
	// skipRate is the share of actions that a beam search ignores.
	skipRate float64
	// fixedTolerance keeps the whole tolerance in a game that is already won or lost. Otherwise it shrinks there, because
	// mistakes would look careless.
	fixedTolerance bool
	// setUpTemperature is the gain, in typical margins, that makes a choice of a planner's set-up e times as likely.
	setUpTemperature float64
	// setUpShortlist is how many of the best choices a planner draws its set-up from, or 0 for all. A draft has so many poor
	// choices that one of them would often be drawn.
	setUpShortlist int
	// discoveryWorth is the points that a planner adds to a line that ends in chance. It is cut short there, while the others are
	// the best of many, so a bot would otherwise put off every discovery. More than a little makes it rash.
	discoveryWorth float64
}

var levels = map[Name]level{
	Easy: {
		budget: Budget{Iterations: 200}, untrained: true, tolerance: 0.7, skipRate: 0.6, setUpTemperature: 0.4, discoveryWorth: 0.25,
	},
	Normal:   {budget: Budget{Iterations: 800}, tolerance: 0.5, skipRate: 0.35, setUpTemperature: 0.3, discoveryWorth: 0.25},
	Expert:   {budget: Budget{Time: 800 * time.Millisecond}, setUpTemperature: 0.042, setUpShortlist: 5, discoveryWorth: 0.04},
	ISMCTS:   {budget: Budget{Iterations: 1000}},
	explorer: {skipRate: 0.85, discoveryWorth: 0.04},
	selfPlay: {tolerance: 0.05, fixedTolerance: true, setUpTemperature: 0.05, discoveryWorth: 0.04},
}

func levelIn(spec *game.EvalSpec, players int, name Name) level {
	l, handicap := levels[name], spec.NormalHandicap
	if players == 2 && spec.TwoPlayerHandicap > 0 {
		handicap = spec.TwoPlayerHandicap
	}
	if name == Normal && handicap > 0 {
		l.tolerance, l.skipRate = l.tolerance*handicap, l.skipRate*handicap
	}
	return l
}
