package twister

import (
	_ "embed"

	"tablee/internal/game"
)

//go:embed data/weights.bin
var weights []byte

func quickWith(army string) game.Options { return game.Options{optionArmy: army, optionSetup: "quick"} }

var evalSpec = &game.EvalSpec{
	TypicalMargin: 3, MistakeMargin: 0.3, Weights: weights,
	Training: game.TrainingPlan{
		Setups: []game.Setup{
			{Players: 2}, {Players: 2}, {Players: 2}, {Players: 2}, {Players: 2}, {Players: 2},
			{Players: 2, Options: quickWith("dragons")}, {Players: 2, Options: quickWith("elements")},
			{Players: 2, Options: quickWith("arcana")},
			{Players: 2, Options: quickWith("free")}, {Players: 3, Options: quickWith("free")},
		},
		Rounds: 8, Games: 400, Iterations: 1,
	},
}

const (
	// apWorth is about what an action point is worth, in victory points.
	apWorth = 0.06
	// combatCardWorth is the same for each point on a Combat card.
	combatCardWorth = 0.03
	// threatRange bounds how many Moves away an enemy is a threat: 0, 1 or 2.
	threatRange = 3
)

// A feature "by initiative" has a second set of inputs, for when the rival can strike before the side acts.
var (
	turnOrderFeature   = evalSpec.AddFeature("seating, between turns or in one", 2*game.TurnOrderCount, 0)
	neededFeature      = evalSpec.AddFeature("points still needed", 7, 0)
	apFeature          = evalSpec.AddFeature("action points left, in threes", 1, 3*apWorth)
	privateAPFeature   = evalSpec.AddFeature("action points of one character, in threes", 1, 3*apWorth)
	actionCardFeature  = evalSpec.AddFeature("Action cards above the usual, in threes", 1, 3*apWorth)
	nextCardFeature    = evalSpec.AddFeature("highest Action card, about to be played or not", 2*int(highestActionCard+1), 0)
	combatFeature      = evalSpec.AddFeature("points on Combat cards, in tens", 1, 10*combatCardWorth)
	topCombatFeature   = evalSpec.AddFeature("highest Combat card", int(highestCombatCard)+1, 0)
	jumpFeature        = evalSpec.AddFeature("Jump cards", 1, 0.05)
	hiddenFeature      = evalSpec.AddFeature("characters face down, in twos", 1, 0.6)
	presenceFeature    = evalSpec.AddFeature("standing characters, in fours", 1, 0.48)
	combatValueFeature = evalSpec.AddFeature("their combat values, in tens", 1, 0.25)
	usefulFeature      = evalSpec.AddFeature("their objects' usefulness", 1, 1)
	kindFeature        = evalSpec.AddFeature("standing character or object held", int(lastKind)+1, 0)
	gearFeature        = evalSpec.AddFeature("characters on a gear", 1, 0)
	shortFeature       = evalSpec.AddFeature("points needed beyond what can still escape", 1, 0)

	// The points that a character would score by escaping are weighted by its distance from an exit, on three scales. The
	// first input counts the nearest characters that would win the game, and the second the others.
	veryNearFeature = evalSpec.AddFeature("prizes on the doorstep", 2, 0)
	nearFeature     = evalSpec.AddFeature("prizes near a way out", 2, 0.36)
	farFeature      = evalSpec.AddFeature("prizes on their way", 2, 2*0.36)
	imminentFeature = evalSpec.AddFeature("prizes within this turn's reach or the next's, and whether they win", 4, 0)

	woundFeature          = evalSpec.AddFeature("points for the wounded", 1, -0.4)
	healingFeature        = evalSpec.AddFeature("the same, where they regenerate, have a healer, have one near, or are carried", 4, 0.08)
	woundedThreatFeature  = evalSpec.AddFeature("the wounded within an enemy's reach, by initiative", 2*threatRange, -0.15)
	standingThreatFeature = evalSpec.AddFeature("the standing within an enemy's reach, by initiative", 2*threatRange, -0.06)
	inSightFeature        = evalSpec.AddFeature("points in a line of fire, before the side acts", 1, -0.6)
	aimedAtFeature        = evalSpec.AddFeature("points in a line of fire, with time to move", 1, -0.15)
)
