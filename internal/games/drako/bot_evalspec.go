package drako

import (
	_ "embed"

	"tablee/internal/game"
)

//go:embed data/weights.bin
var weights []byte

var everyModule = game.Options{optionSpiders: "on", optionMixed: "on", optionLegends: "on"}

var evalSpec = &game.EvalSpec{
	TypicalMargin: 12, MistakeMargin: 1.5, NormalHandicap: 1.75, TwoPlayerHandicap: 2.1, MeasurableLuck: true, Weights: weights,
	Training: game.TrainingPlan{
		Setups: []game.Setup{
			{Players: 2}, {Players: 2}, {Players: 2}, {Players: 2, Options: everyModule}, {Players: 2, Options: everyModule},
			{Players: 3}, {Players: 4, Options: everyModule}, {Players: 4, Options: everyModule}, {Players: 4, Options: everyModule},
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
	// maxOffer caps the discard's points in the feature offer.
	maxOffer      = 11
	promiseInputs = 5
	// largePromise is the points beyond which a card's promise has an input of its own.
	largePromise = 3
	// longDeck caps the deck's length in the feature deckSize.
	longDeck = 7
	// pointSteps splits a card's points into ranges, for [pointStepOf].
	pointSteps  = 7
	legendCount = int(lastLegend)
)

func stageOf(faceDown int) int { return min(max(faceDown-1, 0)/3, stages-1) }

func pointStepOf(points int8) int { return min(max(int(points)+3, 0)/2, pointSteps-1) }

// featureSet describes a kingdom. Among three or four, a game has fewer turns and more legends claimed. Shared weights would play
// worse with any number, so two players have a set of their own.
type featureSet struct {
	turnOrder, faceDownCount, rivalFaceDown, idle, lead, finisher     *game.Feature
	pieceCount, space, chain, dragons, taming, faceDownValue          *game.Feature
	drawPoints, second, discardPoints, penalty, spareCards, claims    *game.Feature
	spiders, mixed, drawKind, offer, discardKind, promise             *game.Feature
	promiseKind, deckSize, later, faceUpCell, faceDownCell, bestCells *game.Feature
	race, riverLegend, legendDraw, legendDeck, spiderCost, spiderOdds *game.Feature
	layoutFeatures
}

var twoPlayerFeatures, manyPlayerFeatures = featuresFor(""), featuresFor("among three or four, ")

func featuresFor(prefix string) *featureSet {
	feature := func(name string, size int, initialWeight float64) *game.Feature {
		return evalSpec.AddFeature(prefix+name, size, initialWeight)
	}
	return &featureSet{
		layoutFeatures: layoutFeaturesFor(prefix),

		turnOrder:     feature("seating", game.TurnOrderCount, 0),
		faceDownCount: feature("cards face down, on turn or not", 2*(maxFaceDown+1), 0),
		rivalFaceDown: feature("fewest cards face down of a rival", maxFaceDown+1, 0),
		idle:          feature("idle turns", 1, 0),
		lead:          feature("lead", stages, 0),
		finisher:      feature("lead or lag of a side that could end the game, on turn or not", 4, 0),
		pieceCount:    feature("pieces of a kind", kinds*stages, 0),
		space:         feature("spare cells that pieces of a kind see", kinds*stages, 0),
		chain:         feature("cells round the best chain of portals, and how many are spare", 2*9, 0),
		dragons:       feature("dragons, by how many are wild", 5*4*2, 0),
		taming:        feature("points for wild dragons, by the tamers that they lack and their spare cells", 3*3*stages, 0),
		faceDownValue: feature("points expected of the cards face down", stages, 2),
		drawPoints:    feature("points expected of a card drawn, and of the best one", 2*stages, 1),
		second:        feature("points expected of a card's second best cell", stages, 0),
		discardPoints: feature("points for the discard, on turn or not", 2*stages, 0),
		penalty:       feature("points lost by cards that can be replaced", stages, 0),
		spareCards:    feature("face-up cards that add nothing", stages, 0),
		claims:        feature("points of the best two legends met, on turn or not", 2*2, 3*legendShare),
		spiders:       feature("spiders in play, points under one, one on the discard", 4, 0),
		mixed:         feature("mixed terrains", maxMixed+1, 0),
		drawKind:      feature("points expected of a draw from each kind, on turn or not", 2*kinds, 0),
		offer:         feature("number of points for the discard, on turn or not, early or late", 4*(maxOffer+1), 0),
		discardKind:   feature("card on the discard, on turn or not, early or late", 4*cards, 0),
		promise:       feature("promise of a draw and of the discard, on turn or not", 2*stages*promiseInputs, 0),
		promiseKind:   feature("promise of each kind in the deck, the discard and face down, early or late", 3*2*kinds, 0),
		deckSize:      feature("cards in the deck, on turn or not", 2*(longDeck+1), 0),
		later:         feature("points and promise of the cards beyond a short or long deck", 2*2*2*stages, 0),
		faceUpCell:    feature("card face up, by its points and the spare cells that it sees", kinds*pointSteps*4, 0),
		faceDownCell:  feature("cell face down, by its points if left and if filled, early or late", 8*8*2, 0),
		bestCells:     feature("gain from filling the best three cells that are face down", 3*stages, 0),
		race:          feature("legends of the river, by the cards that it lacks and its standing", lackedCounts*standings*stages, 0),
		riverLegend:   feature("legend of the river, by the cards that it lacks, early or late", legendCount*lackedCounts*2, 0),
		legendDraw:    feature("points of the legends that a draw would meet", standings*2*stages, 0),
		legendDeck:    feature("legends of the deck, by the cards that it lacks", maxLacked*stages, 0),
		spiderCost:    feature("points that a spider covers or would cover", 2*spiderCostSteps*stages, 0),
		spiderOdds:    feature("chance of a spider, and its cost", 2*2*stages*spiderOddsInputs, 0),
	}
}
