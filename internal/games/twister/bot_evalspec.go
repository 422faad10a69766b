package twister

import (
	_ "embed"
	"slices"

	"tablee/internal/game"
)

//go:embed data/weights.bin
var weights []byte

func withArmy(army string) game.Options { return game.Options{optionArmy: army} }

var anything = game.Options{optionArmy: "free", optionRooms: "random"}

var evalSpec = &game.EvalSpec{
	TypicalMargin: 3, MistakeMargin: 0.3, NormalHandicap: 1.35, Weights: weights,
	Training: game.TrainingPlan{
		Setups: slices.Concat(
			slices.Repeat([]game.Setup{{Players: 2}}, 5),
			slices.Repeat([]game.Setup{{Players: 2, Options: withArmy("free")}}, 7),
			slices.Repeat([]game.Setup{{Players: 2, Options: anything}}, 3),
			[]game.Setup{
				{Players: 2, Options: withArmy("dragons")}, {Players: 2, Options: withArmy("elements")},
				{Players: 2, Options: withArmy("arcana")}, {Players: 3}, {Players: 4, Options: anything},
			},
		),
		Rounds: 8, Games: 1500, Iterations: 1, Exploration: 0.15,
		// A turn has hundreds of lines to choose from, and a network that is fitted closely overrates some of them.
		Pace: 0.5,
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

	stalemateFeature = evalSpec.AddFeature("nearness of a stalemate when behind, level or ahead, and its cube", 6, 0)
	blockadeFeature  = evalSpec.AddFeature("lead, as a stalemate nears", 1, 0.5)

	looseFeature      = evalSpec.AddFeature("loose objects within reach: tools, loot, scrolls, potions", looseKinds, 0.12)
	hiddenKindFeature = evalSpec.AddFeature("character face down", int(lastCharacter)+1, 0)
	hiddenRowFeature  = evalSpec.AddFeature("characters face down, by rooms from a way out", roomRows, 0)
	atExitFeature     = evalSpec.AddFeature("characters face down beside an exit", 5, 0)
	revealFeature     = evalSpec.AddFeature("nearness to face-down rooms, by own characters, others' tokens, or at all", 3, 0)

	armyFeature         = evalSpec.AddFeature("set-up: in the army", int(lastKind)+1, 0)
	armyPriorFeature    = evalSpec.AddFeature("set-up: the army's prior", 1, 0.5)
	starterFeature      = evalSpec.AddFeature("set-up: starting character", int(lastCharacter)+1, 0)
	starterPriorFeature = evalSpec.AddFeature("set-up: the starting characters' prior", 1, 1)
	hidingFeature       = evalSpec.AddFeature("set-up: tokens hidden, by class and place", 2*hiddenClasses*roomRows*roomRows, 0)
	hidingPriorFeature  = evalSpec.AddFeature("set-up: prior of the tokens hidden", hiddenClasses, 2.5)
	hidingAtExitFeature = evalSpec.AddFeature("set-up: characters hidden beside an exit, with two players or more", 2*5, 0)
	hidingKindFeature   = evalSpec.AddFeature("set-up: character hidden near an exit", int(lastCharacter)+1, 0)
)
