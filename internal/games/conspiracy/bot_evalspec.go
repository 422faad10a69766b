package conspiracy

import (
	_ "embed"

	"tablee/internal/game"
)

//go:embed data/weights.bin
var weights []byte

var (
	bonusOn = game.Options{optionBonus: "on"}
	// hardestOpponent is trained against more often than the others.
	hardestOpponent = game.Options{optionOpponent: "military"}
)

var evalSpec = &game.EvalSpec{
	TypicalMargin: 10, MistakeMargin: 3, NormalHandicap: 1.2, MeasurableLuck: true, Weights: weights,
	Training: game.TrainingPlan{
		Setups: []game.Setup{
			{Players: 2}, {Players: 2}, {Players: 2}, {Players: 2, Options: bonusOn},
			{Players: 3}, {Players: 4}, {Players: 4, Options: bonusOn}, {Players: 4, Options: bonusOn},
			{Players: 1}, {Players: 1, Options: bonusOn}, {Players: 1, Options: hardestOpponent}, {Players: 1, Options: hardestOpponent},
		},
		Rounds: 8, Games: 5000, Iterations: 40,
	},
}

// gameStages splits a game by how full the chambers are. Many features have one input for each stage.
const gameStages = 5

const allPilesInputs, locationDeckInputs, conditions = 5, 5, int(wantsCoalition) + 1

// featureSet describes a chamber. One of two players, one of three or four, a solo player and a legendary opponent play
// differently, so each has its own set.
type featureSet struct {
	turnOrder, opponent, filled, rivalFilled, lastRound, forced, replay  *game.Feature
	lead, topValues, valuesToCome, keys, spentKeys, locations, onDisplay *game.Feature
	pearlRace, pearls, coalition, nextSlot, openGroups                   *game.Feature
	bestPile, nextPile, pileSize, finisher, inDeck                       *game.Feature
	guilds, allPiles, reds, redGroup                                     *game.Feature
	*playerFeatures
}

// playerFeatures describes choices that a legendary opponent does not make. It has none of them.
type playerFeatures struct{ unseenLocations, eachGroup, joined, swap *game.Feature }

func featuresFor(role string) featureSet {
	feature := func(name string, size int, initialWeight float64) *game.Feature {
		return evalSpec.AddFeature(role+" "+name, size, initialWeight)
	}
	const slots, stages = int(lastSlot) + 1, gameStages
	return featureSet{
		turnOrder:    feature("seating", game.TurnOrderCount, 0),
		opponent:     feature("legendary opponent", opponentCount+1, 0),
		filled:       feature("lords placed, on turn or not", 2*slots, 0),
		rivalFilled:  feature("lords of the fullest rival", slots, 0),
		lastRound:    feature("last round, with a turn left or not", 2, 0),
		forced:       feature("forced draw", maxDraw, 0),
		replay:       feature("replay held, or owed", 2, replayWorth),
		lead:         feature("lead", stages, 0),
		topValues:    feature("guilds by their highest value", 7, 0),
		valuesToCome: feature("value that unseen lords would add", stages, 0),
		keys:         feature("open silver, gold or both", 3*stages, firstKeyWorth),
		spentKeys:    feature("silver and gold keys", 2, 0),
		locations:    feature("location", int(lastLocation)+1, 0),
		onDisplay:    feature("best location on display, with a key or not", 2, 0),
		pearlRace:    feature("pearls over the best rival, as master or not", pearlRaceInputs, 0),
		pearls:       feature("pearls", stages, 5*pearlWorth),
		coalition:    feature("coalition", 9, 0),
		nextSlot:     feature("coalition that the next slot could add", 4*stages, 0),
		openGroups:   feature("best two groups that may still grow, under the coalition", 2*5*stages, 0),
		guilds:       feature("guilds by their highest value and the stage, and what the deck may add", 2*7*stages, 0),
		bestPile:     feature("gain from the best pile, on turn or not", 2*stages, 0),
		nextPile:     feature("gain from the next best pile, on turn or not", 2*stages, 0),
		pileSize:     feature("size of the best pile, on turn or not", 2*6, 0),
		finisher:     feature("gain from a pile that fills the chamber, and whether there is one", 4, 0),
		inDeck:       feature("chance of drawing the next slot's colour, or a pairing key", 2*stages, 0),
		allPiles:     feature("sums over all the piles, on turn or not", 2*stages*allPilesInputs, 0),
		reds:         feature("red lords in the deck, placed and in the pile, against the Military", 3*stages, 0),
		redGroup:     feature("red lords that the next slot would link, against the Military", 5, 0),
	}
}

func featuresForPlayer(role string) featureSet {
	feature := func(name string, size int) *game.Feature { return evalSpec.AddFeature(role+" "+name, size, 0) }
	set := featuresFor(role)
	set.playerFeatures = &playerFeatures{
		unseenLocations: feature("worth of the location deck, and growth of the locations held", locationDeckInputs*gameStages),
		eachGroup:       feature("open group by its size, its lag and its wait; its pile and its odds", 5*4*4*3),
		joined:          feature("group that the next slot would link, by its pile and its lag", 5*4*2*3),
		swap:            feature("coalition that a swap could add, and the odds of one", 4*gameStages),
	}
	return set
}

var (
	twoPlayerFeatures, manyPlayerFeatures = featuresForPlayer("player's"), featuresForPlayer("among three or four,")
	soloFeatures, opponentFeatures        = featuresForPlayer("solo"), featuresFor("opponent's")

	freeSlotFeature = evalSpec.AddFeature("free slots, in fives", 1, 5*slotCost)

	conditionFeature      = evalSpec.AddFeature("condition met by the opponent's first and second choice of pile", 2*conditions, 0)
	preferredFeature      = evalSpec.AddFeature("gain from those piles, and their sizes", 4*gameStages, 0)
	preferredFillsFeature = evalSpec.AddFeature("whether they fill its chamber", 2, 0)
)
