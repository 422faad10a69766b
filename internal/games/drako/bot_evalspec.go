package drako

import (
	_ "embed"

	"tablee/internal/game"
)

//go:embed data/weights.bin
var weights []byte

var everyModule = game.Options{optionSpiders: "on", optionMixed: "on", optionLegends: "on"}

var evalSpec = &game.EvalSpec{
	TypicalMargin: 12, MistakeMargin: 1.5, NormalHandicap: 1.55, Weights: weights,
	Training: game.TrainingPlan{
		Setups: []game.Setup{
			{Players: 2}, {Players: 2}, {Players: 2}, {Players: 2, Options: everyModule}, {Players: 2, Options: everyModule},
			{Players: 3}, {Players: 4, Options: everyModule},
		},
		Rounds: 8, Games: 3000, Iterations: 40,
	},
}

const (
	// stages splits a game by how many cards are face down. Many features have one input for each stage.
	stages = 4
	kinds  = int(Dragon) + 1
	// maxFaceDown is how many cards start face down.
	maxFaceDown = 12
	// maxOffer caps the discard's points in offerFeature.
	maxOffer      = 11
	promiseInputs = 5
	// longDeck caps the deck's length in deckFeature.
	longDeck = 7
	// pointSteps splits a card's points into ranges, in faceUpCellFeature.
	pointSteps = 7
)

func stageOf(faceDown int) int { return min(max(faceDown-1, 0)/3, stages-1) }

var (
	turnOrderFeature     = evalSpec.AddFeature("seating", game.TurnOrderCount, 0)
	faceDownFeature      = evalSpec.AddFeature("cards face down, on turn or not", 2*(maxFaceDown+1), 0)
	rivalFaceDownFeature = evalSpec.AddFeature("fewest cards face down of a rival", maxFaceDown+1, 0)
	idleFeature          = evalSpec.AddFeature("idle turns", 1, 0)
	leadFeature          = evalSpec.AddFeature("lead", stages, 0)
	finisherFeature      = evalSpec.AddFeature("lead or lag of a side that could end the game, on turn or not", 4, 0)
	countFeature         = evalSpec.AddFeature("pieces of a kind", kinds*stages, 0)
	spaceFeature         = evalSpec.AddFeature("spare cells that pieces of a kind see", kinds*stages, 0)
	chainFeature         = evalSpec.AddFeature("cells round the best chain of portals, and how many are spare", 2*9, 0)
	dragonFeature        = evalSpec.AddFeature("dragons, by how many are wild", 5*4*2, 0)
	tamingFeature        = evalSpec.AddFeature("points for wild dragons, by the tamers that they lack and their spare cells", 3*3*stages, 0)
	faceDownValueFeature = evalSpec.AddFeature("points expected of the cards face down", stages, 2)
	drawFeature          = evalSpec.AddFeature("points expected of a card drawn, and of the best one", 2*stages, 1)
	secondFeature        = evalSpec.AddFeature("points expected of a card's second best cell", stages, 0)
	discardFeature       = evalSpec.AddFeature("points for the discard, on turn or not", 2*stages, 0)
	penaltyFeature       = evalSpec.AddFeature("points lost by cards that can be replaced", stages, 0)
	spareFeature         = evalSpec.AddFeature("face-up cards that add nothing", stages, 0)
	claimFeature         = evalSpec.AddFeature("points of the best two legends met, on turn or not", 2*2, 3*legendShare)
	spiderFeature        = evalSpec.AddFeature("spiders in play, points under one, one on the discard", 4, 0)
	mixedFeature         = evalSpec.AddFeature("mixed terrains", maxMixed+1, 0)
	drawKindFeature      = evalSpec.AddFeature("points expected of a draw from each kind, on turn or not", 2*kinds, 0)
	offerFeature         = evalSpec.AddFeature("number of points for the discard, on turn or not, early or late", 4*(maxOffer+1), 0)
	discardKindFeature   = evalSpec.AddFeature("card on the discard, on turn or not, early or late", 4*cards, 0)
	promiseFeature       = evalSpec.AddFeature("promise of a draw and of the discard, on turn or not", 2*stages*promiseInputs, 0)
	promiseKindFeature   = evalSpec.AddFeature("promise of each kind in the deck, the discard and face down, early or late", 3*2*kinds, 0)
	deckFeature          = evalSpec.AddFeature("cards in the deck, on turn or not", 2*(longDeck+1), 0)
	laterFeature         = evalSpec.AddFeature("points and promise of the cards beyond a short or long deck", 2*2*2*stages, 0)
	faceUpCellFeature    = evalSpec.AddFeature("card face up, by its points and the spare cells that it sees", kinds*pointSteps*4, 0)
	faceDownCellFeature  = evalSpec.AddFeature("cell face down, by its points if left and if filled, early or late", 8*8*2, 0)
	bestCellsFeature     = evalSpec.AddFeature("gain from filling the best three cells that are face down", 3*stages, 0)
)
