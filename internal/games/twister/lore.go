package twister

import (
	_ "embed"

	"tablee/internal/game"
)

//go:embed data/weights.bin
var weights []byte

func quickWith(army string) game.Options { return game.Options{optionArmy: army, optionSetup: "quick"} }

var lore = &game.Lore{
	Spread: 3, Slip: 0.3, Fitted: weights,
	Course: game.Course{
		Setups: []game.Setup{
			{Players: 2}, {Players: 2}, {Players: 2}, {Players: 2}, {Players: 2}, {Players: 2},
			{Players: 2, Options: quickWith("dragons")}, {Players: 2, Options: quickWith("elements")}, {Players: 2, Options: quickWith("arcana")},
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
	// reaches is how many Moves away an enemy is a threat: 0, 1 or 2.
	reaches = 3
)

// A trait "by initiative" has a second row for when the rival can strike before the side acts.
var (
	seatingTrait    = lore.Trait("seating, between turns or in one", 2*game.Seatings, 0)
	neededTrait     = lore.Trait("points still needed", 7, 0)
	apTrait         = lore.Trait("action points left, in threes", 1, 3*apWorth)
	privateAPTrait  = lore.Trait("action points of one character, in threes", 1, 3*apWorth)
	actionCardTrait = lore.Trait("Action cards above the usual, in threes", 1, 3*apWorth)
	nextCardTrait   = lore.Trait("highest Action card, about to be played or not", 2*int(highestActionCard+1), 0)
	combatTrait     = lore.Trait("points on Combat cards, in tens", 1, 10*combatCardWorth)
	topCombatTrait  = lore.Trait("highest Combat card", int(highestCombatCard)+1, 0)
	jumpTrait       = lore.Trait("Jump cards", 1, 0.05)
	hiddenTrait     = lore.Trait("characters face down, in twos", 1, 0.6)
	presenceTrait   = lore.Trait("standing characters, in fours", 1, 0.48)
	muscleTrait     = lore.Trait("their combat values, in tens", 1, 0.25)
	usefulTrait     = lore.Trait("their objects' usefulness", 1, 1)
	kindTrait       = lore.Trait("standing character or object held", int(lastKind)+1, 0)
	gearTrait       = lore.Trait("characters on a gear", 1, 0)
	shortTrait      = lore.Trait("points needed beyond what can still escape", 1, 0)

	// Each character's prize is weighed by its distance from a way out, in three ways.
	// The second place is for those that are not among the nearest that would win the game.
	doorstepTrait = lore.Trait("prizes on the doorstep", 2, 0)
	nearTrait     = lore.Trait("prizes near a way out", 2, 0.36)
	farTrait      = lore.Trait("prizes on their way", 2, 2*0.36)
	imminentTrait = lore.Trait("prizes within this turn's reach or the next's, and whether they win", 4, 0)

	woundTrait   = lore.Trait("points for the wounded", 1, -0.4)
	healingTrait = lore.Trait("the same, where they regenerate, have a healer, have one near, or are carried", 4, 0.08)
	preyTrait    = lore.Trait("the wounded within an enemy's reach, by initiative", 2*reaches, -0.15)
	menaceTrait  = lore.Trait("the standing within an enemy's reach, by initiative", 2*reaches, -0.06)
	inSightTrait = lore.Trait("points in a line of fire, before the side acts", 1, -0.6)
	aimedAtTrait = lore.Trait("points in a line of fire, with time to move", 1, -0.15)
)
