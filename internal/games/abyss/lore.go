package abyss

import "tablee/internal/game"

var (
	withOutcasts  = game.Options{optionProfundis: "on"}
	withEveryBox  = game.Options{optionProfundis: "on", "kraken": "on", "leviathan": "on"}
	withKrakenToo = game.Options{optionProfundis: "on", "kraken": "on"}
)

var lore = &game.Lore{
	Spread: 18, Slip: 2.5, Fitted: []byte(dataFile("weights.bin")),
	Course: game.Course{
		Setups: []game.Setup{
			{Players: 2}, {Players: 2}, {Players: 2, Options: withOutcasts}, {Players: 2, Options: withOutcasts}, {Players: 2, Options: withEveryBox},
			{Players: 2, Options: withEveryBox}, {Players: 3, Options: withKrakenToo}, {Players: 4, Options: withOutcasts}, {Players: 4, Options: withEveryBox},
		},
		Rounds: 8, Games: 900, Iterations: 20,
	},
}

// stages is how many times a trait is weighed anew as the end nears.
const stages = 4

var (
	seatingTrait    = lore.Trait("seating", game.Seatings, 0)
	ownedTrait      = lore.Trait("cards owned, on turn or not", 2*(lastCard+1), 0)
	rivalOwnedTrait = lore.Trait("most cards of a rival", lastCard+1, 0)
	lastRoundTrait  = lore.Trait("last round, with a turn left or not", 2, 0)
	leadTrait       = lore.Trait("lead", stages, 0)
	federableTrait  = lore.Trait("points that the hand would federate", stages+1, 2)
	unfederated     = lore.Trait("races by their highest ally federated", 6, 0)
	handTrait       = lore.Trait("value in hand, in tens", stages, 10*valueWorth)
	surplusTrait    = lore.Trait("value in hand beyond sated, in tens", stages, -5*valueWorth)
	cardsTrait      = lore.Trait("cards in hand, in fours", stages, 2*cardWorth)
	racesTrait      = lore.Trait("races in hand", 6, 0)
	suitTrait       = lore.Trait("value of the longest race", 7, 0)
	pearlsTrait     = lore.Trait("pearls, in fours", stages, 4*pearlWorth)
	fewPearlsTrait  = lore.Trait("few pearls", 5, 0)
	keyWorthTrait   = lore.Trait("keys", stages, keyWorth)
	keysTrait       = lore.Trait("number of keys", (keysNeeded+1)*stages, 0)
	powersTrait     = lore.Trait("lasting powers", stages, powerWorth)
	lordTrait       = lore.Trait("active lord", int(firstOutcast), 0)
	outcastTrait    = lore.Trait("free outcast", stages, pairWorth)
	effectTrait     = lore.Trait("lasting effect of an outcast, early or late", 2*int(effectCount), 0)
	exposedTrait    = lore.Trait("loss by a rival's next outcast, gain by one's own", 2, 0)
	locationTrait   = lore.Trait("location", int(locationCount), 0)
	tilesTrait      = lore.Trait("locations", stages, 0)
	onOfferTrait    = lore.Trait("best available location, by keys held", keysNeeded, 0)
	affordTrait     = lore.Trait("best card within reach, on turn or not", 2*stages, 0)
	affordMoreTrait = lore.Trait("more cards within reach", 3, 0)
	nearlyTrait     = lore.Trait("a card nearly within reach, with another or not", 2, 0)
	stackTrait      = lore.Trait("best council stack, on turn or not", 2*stages, 0)
	courtTrait      = lore.Trait("cards at court, on turn and able to recruit", courtSize+1, 0)
	threatTrait     = lore.Trait("threat, on turn", 7, 0)
	nebulisTrait    = lore.Trait("nebulis, the kraken figure, krakens in hand", 3*stages, 0)
	borderTrait     = lore.Trait("leviathan tokens, lead in kills, the scourge, leviathans on turn, crabs", 5, 0)
)
