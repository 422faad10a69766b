package drako

import (
	_ "embed"

	"tablee/internal/game"
)

//go:embed data/weights.bin
var weights []byte

var everyModule = game.Options{optionSpiders: "on", optionMixed: "on", optionLegends: "on"}

var lore = &game.Lore{
	Spread: 12, Slip: 1.5, Fitted: weights,
	Course: game.Course{
		Setups: []game.Setup{
			{Players: 2}, {Players: 2}, {Players: 2}, {Players: 2, Options: everyModule}, {Players: 2, Options: everyModule},
			{Players: 3}, {Players: 4, Options: everyModule},
		},
		Rounds: 8, Games: 1400, Iterations: 40,
	},
}

const (
	// stages is how many times a trait is weighed anew as the kingdoms are turned up.
	stages = 4
	kinds  = int(Dragon) + 1
	// mostFaceDown is how many cards start face down.
	mostFaceDown = 12
)

var (
	seatingTrait       = lore.Trait("seating", game.Seatings, 0)
	faceDownTrait      = lore.Trait("cards face down, on turn or not", 2*(mostFaceDown+1), 0)
	rivalFaceDownTrait = lore.Trait("fewest cards face down of a rival", mostFaceDown+1, 0)
	idleTrait          = lore.Trait("idle turns", 1, 0)
	leadTrait          = lore.Trait("lead", stages, 0)
	finisherTrait      = lore.Trait("lead or lag of a side that could end the game, on turn or not", 4, 0)
	countTrait         = lore.Trait("pieces of a kind", kinds*stages, 0)
	roomTrait          = lore.Trait("spare cells that pieces of a kind see", kinds*stages, 0)
	chainTrait         = lore.Trait("cells round the best chain of portals, and how many are spare", 2*9, 0)
	dragonTrait        = lore.Trait("dragons, by how many are wild", 5*4*2, 0)
	tamingTrait        = lore.Trait("points for wild dragons, by the tamers that they lack and their spare cells", 3*3*stages, 0)
	blindTrait         = lore.Trait("points expected of the cards face down", stages, 2)
	drawTrait          = lore.Trait("points expected of a card drawn, and of the best one", 2*stages, 1)
	secondTrait        = lore.Trait("points expected of a card's second best cell", stages, 0)
	discardTrait       = lore.Trait("points for the discard, on turn or not", 2*stages, 0)
	burdenTrait        = lore.Trait("points lost by cards that can be replaced", stages, 0)
	spareTrait         = lore.Trait("face-up cards that add nothing", stages, 0)
	claimTrait         = lore.Trait("points of the best two legends met, on turn or not", 2*2, 3*legendShare)
	spiderTrait        = lore.Trait("spiders in play, points under one, one on the discard", 4, 0)
	mixedTrait         = lore.Trait("mixed terrains", maxMixed+1, 0)
)
