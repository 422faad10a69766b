package conspiracy

import (
	_ "embed"

	"tablee/internal/game"
)

//go:embed data/weights.bin
var weights []byte

var bonusOn = game.Options{optionBonus: "on"}

var lore = &game.Lore{
	Spread: 10, Slip: 3, Fitted: weights,
	Course: game.Course{
		Setups: []game.Setup{
			{Players: 2}, {Players: 2}, {Players: 2}, {Players: 2, Options: bonusOn}, {Players: 3}, {Players: 4, Options: bonusOn},
			{Players: 1}, {Players: 1}, {Players: 1, Options: bonusOn},
		},
		Rounds: 8, Games: 2700, Iterations: 40,
	},
}

// stagesOfAChamber is how many times a trait is weighed anew as the chambers fill.
const stagesOfAChamber = 5

// traits describes a chamber. A player among others, a player alone and a
// legendary opponent play different games, so each has a set of its own.
type traits struct {
	seating, opponent, filled, rivalFilled, lastRound, forced, replay    *game.Trait
	lead, topValues, valuesToCome, keys, spentKeys, locations, onDisplay *game.Trait
	pearlRace, pearls, coalition, nextSlot, openGroups                   *game.Trait
	bestPile, nextPile, pileSize, finisher, inDeck                       *game.Trait
}

func traitsOf(role string) traits {
	trait := func(name string, places int, guess float64) *game.Trait {
		return lore.Trait(role+" "+name, places, guess)
	}
	const slots, stages = int(lastSlot) + 1, stagesOfAChamber
	return traits{
		seating:      trait("seating", game.Seatings, 0),
		opponent:     trait("legendary opponent", opponentCount+1, 0),
		filled:       trait("lords placed, on turn or not", 2*slots, 0),
		rivalFilled:  trait("lords of the fullest rival", slots, 0),
		lastRound:    trait("last round, with a turn left or not", 2, 0),
		forced:       trait("forced draw", maxDraw, 0),
		replay:       trait("replay held, or owed", 2, replayWorth),
		lead:         trait("lead", stages, 0),
		topValues:    trait("guilds by their highest value", 7, 0),
		valuesToCome: trait("value that unseen lords would add", stages, 0),
		keys:         trait("open silver, gold or both", 3*stages, firstKeyWorth),
		spentKeys:    trait("silver and gold keys", 2, 0),
		locations:    trait("location", int(lastLocation)+1, 0),
		onDisplay:    trait("best location on display, with a key or not", 2, 0),
		pearlRace:    trait("pearls over the best rival, as master or not", 2*(2*pearlGap+1), 0),
		pearls:       trait("pearls", stages, 5*pearlWorth),
		coalition:    trait("coalition", 9, 0),
		nextSlot:     trait("coalition that the next slot could add", 4*stages, 0),
		openGroups:   trait("best two groups that may still grow, under the coalition", 2*5*stages, 0),
		bestPile:     trait("gain from the best pile, on turn or not", 2*stages, 0),
		nextPile:     trait("gain from the next best pile, on turn or not", 2*stages, 0),
		pileSize:     trait("size of the best pile, on turn or not", 2*6, 0),
		finisher:     trait("gain from a pile that fills the chamber, and whether there is one", 4, 0),
		inDeck:       trait("chance of drawing the next slot's colour, or a pairing key", 2*stages, 0),
	}
}

var (
	amongOthers, alone, legendary = traitsOf("player's"), traitsOf("solo"), traitsOf("opponent's")

	freeSlotTrait = lore.Trait("free slots, in fives", 1, 5*slotCost)
)
