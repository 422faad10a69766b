package abyss

import (
	_ "embed"

	"tablee/internal/game"
)

var (
	withOutcasts  = game.Options{optionProfundis: "on"}
	withEveryBox  = game.Options{optionProfundis: "on", "kraken": "on", "leviathan": "on"}
	withKrakenToo = game.Options{optionProfundis: "on", "kraken": "on"}
)

//go:embed data/weights.bin
var weights []byte

var evalSpec = &game.EvalSpec{
	TypicalMargin: 18, MistakeMargin: 2.5, NormalHandicap: 1.7, Weights: weights,
	Training: game.TrainingPlan{
		Setups: []game.Setup{
			{Players: 2}, {Players: 2}, {Players: 2, Options: withOutcasts}, {Players: 2, Options: withOutcasts},
			{Players: 2, Options: withEveryBox},
			{Players: 2, Options: withEveryBox}, {Players: 3, Options: withKrakenToo},
			{Players: 4, Options: withOutcasts}, {Players: 4, Options: withEveryBox}, {Players: 4, Options: withEveryBox},
		},
		Rounds: 8, Games: 2000, Iterations: 20,
	},
}

// stages splits a game by how near its end is. Many features have one input for each stage.
const stages = 4

const reachInputs = 5

const raceCount = int(Squid-Jellyfish) + 1

var (
	turnOrderFeature        = evalSpec.AddFeature("seating", game.TurnOrderCount, 0)
	ownedFeature            = evalSpec.AddFeature("cards owned, on turn or not", 2*(lastCard+1), 0)
	rivalOwnedFeature       = evalSpec.AddFeature("most cards of a rival", lastCard+1, 0)
	lastRoundFeature        = evalSpec.AddFeature("last round, with a turn left or not", 2, 0)
	leadFeature             = evalSpec.AddFeature("lead", stages, 0)
	federableFeature        = evalSpec.AddFeature("points that the hand would federate", stages+1, 2)
	highestFederatedFeature = evalSpec.AddFeature("races by their highest ally federated", 6, 0)
	handFeature             = evalSpec.AddFeature("value in hand, in tens", stages, 10*valueWorth)
	surplusFeature          = evalSpec.AddFeature("value in hand beyond sated, in tens", stages, -5*valueWorth)
	cardsFeature            = evalSpec.AddFeature("cards in hand, in fours", stages, 2*cardWorth)
	racesFeature            = evalSpec.AddFeature("races in hand", 6, 0)
	longestRaceFeature      = evalSpec.AddFeature("value of the longest race", 7, 0)
	pearlsFeature           = evalSpec.AddFeature("pearls, in fours", stages, 4*pearlWorth)
	fewPearlsFeature        = evalSpec.AddFeature("few pearls", 5, 0)
	keyWorthFeature         = evalSpec.AddFeature("keys", stages, keyWorth)
	keysFeature             = evalSpec.AddFeature("number of keys", (keysNeeded+1)*stages, 0)
	powersFeature           = evalSpec.AddFeature("lasting powers", stages, powerWorth)
	lordFeature             = evalSpec.AddFeature("active lord", int(firstOutcast), 0)
	outcastFeature          = evalSpec.AddFeature("free outcast", stages, pairWorth)
	effectFeature           = evalSpec.AddFeature("lasting effect of an outcast, early or late", 2*int(effectCount), 0)
	exposedFeature          = evalSpec.AddFeature("loss by a rival's next outcast, gain by one's own", 2, 0)
	locationFeature         = evalSpec.AddFeature("location", int(locationCount), 0)
	tilesFeature            = evalSpec.AddFeature("locations", stages, 0)
	onOfferFeature          = evalSpec.AddFeature("best available location, by keys held", keysNeeded, 0)
	affordFeature           = evalSpec.AddFeature("best card within reach, on turn or not", 2*stages, 0)
	affordMoreFeature       = evalSpec.AddFeature("more cards within reach", 3, 0)
	nearlyFeature           = evalSpec.AddFeature("a card nearly within reach, with another or not", 2, 0)
	stackFeature            = evalSpec.AddFeature("best council stack, on turn or not", 2*stages, 0)
	courtFeature            = evalSpec.AddFeature("cards at court, on turn and able to recruit", courtSize+1, 0)
	threatFeature           = evalSpec.AddFeature("threat, on turn", 7, 0)
	nebulisFeature          = evalSpec.AddFeature("nebulis, the kraken figure, krakens in hand", 3*stages, 0)
	borderFeature           = evalSpec.AddFeature("leviathan tokens, lead in kills, the scourge, leviathans on turn, crabs", 5, 0)
	raceFeature             = evalSpec.AddFeature("value of each race in hand, in threes", raceCount*5, 0)
	federatedFeature        = evalSpec.AddFeature("allies federated of each race", raceCount, 0)
	guildFeature            = evalSpec.AddFeature("lords of each guild", 8, 0)
	cardInReachFeature      = evalSpec.AddFeature("lord within reach, on turn or not", 2*int(firstOutcast), 0)
	shortfallFeature        = evalSpec.AddFeature("cards at court by the value or the races lacking", 6*stages, 0)
	nextCardFeature         = evalSpec.AddFeature("second best card within reach, on turn or not", 2*stages, 0)
	keyInReachFeature       = evalSpec.AddFeature("a key within reach, by keys held, on turn or not", 2*keysNeeded, 0)
	tileGainFeature         = evalSpec.AddFeature("what the best card within reach adds to the locations held", stages, 0)
	openingStackFeature     = evalSpec.AddFeature("council stack of a race not in hand, on turn or not", 2, 0)
	courtSizeFeature        = evalSpec.AddFeature("cards at court, on turn", courtSize+1, 0)
	pearlsAheadFeature      = evalSpec.AddFeature("pearls, while another is on turn", 7, 0)
	pointsInReachFeature    = evalSpec.AddFeature("points of the cards within reach, on turn or not", 2*(stages+1)*reachInputs, 0)
)
