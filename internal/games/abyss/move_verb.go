package abyss

import "tablee/internal/gamekit"

// Verb is a kind of move.
type Verb uint8

const (
	noVerb Verb = iota
	toPlot
	toExplore
	toCouncil
	toRecruit
	toUse
	toPass
	toEndTurn
	toBuy
	toTake
	toContinue
	toFight
	toReward
	toPay
	toDone
	toFederate
	toDiscard
	toKeep
	toDraw
	toControl
	toTuck
	toSpendKey
	toGiveUp
	toReconquer
	toChoose
	toStack
	toTarget
	toPile
	toDecline
	toStop
	toNebulis
	toName
	toReserve
	toReserveStack
	toReserveLocation
	toSearch
	toAttack
	toFlee
	toIgnore
	toBoost
	toLeviathanTokens
	toReveal
	toWound
	toBreed
	toPayPearl
)

// verbs gives the words of each move, as in "attack leviathan-07 crab-3".
var verbs = [...]struct {
	id      string
	objects [2]noun
}{
	toPlot:            {id: "plot", objects: [2]noun{aDeck}},
	toExplore:         {id: "explore"},
	toCouncil:         {id: "council", objects: [2]noun{aRace}},
	toRecruit:         {id: "recruit", objects: [2]noun{aCard}},
	toUse:             {id: "use", objects: [2]noun{aCard}},
	toPass:            {id: "pass"},
	toEndTurn:         {id: "end-turn"},
	toBuy:             {id: "buy"},
	toTake:            {id: "take"},
	toContinue:        {id: "continue"},
	toFight:           {id: "fight"},
	toReward:          {id: "reward", objects: [2]noun{aReward}},
	toPay:             {id: "pay", objects: [2]noun{anAlly}},
	toDone:            {id: "done"},
	toFederate:        {id: "federate", objects: [2]noun{anAlly}},
	toDiscard:         {id: "discard", objects: [2]noun{anAlly}},
	toKeep:            {id: "keep", objects: [2]noun{anAlly}},
	toDraw:            {id: "draw", objects: [2]noun{aNumber}},
	toControl:         {id: "control", objects: [2]noun{aLocation}},
	toTuck:            {id: "tuck", objects: [2]noun{aCard}},
	toSpendKey:        {id: "spend-key"},
	toGiveUp:          {id: "give-up", objects: [2]noun{aLocation}},
	toReconquer:       {id: "reconquer", objects: [2]noun{aLocation}},
	toChoose:          {id: "choose", objects: [2]noun{aCard}},
	toStack:           {id: "stack", objects: [2]noun{aRace}},
	toTarget:          {id: "target", objects: [2]noun{aSeat}},
	toPile:            {id: "pile", objects: [2]noun{aPile}},
	toDecline:         {id: "decline"},
	toStop:            {id: "stop"},
	toNebulis:         {id: "nebulis", objects: [2]noun{aNumber}},
	toName:            {id: "name", objects: [2]noun{aRace}},
	toReserve:         {id: "reserve", objects: [2]noun{aCard}},
	toReserveStack:    {id: "reserve-stack", objects: [2]noun{aRace}},
	toReserveLocation: {id: "reserve-location", objects: [2]noun{aLocation}},
	toSearch:          {id: "search"},
	toAttack:          {id: "attack", objects: [2]noun{aLeviathan, anAlly}},
	toFlee:            {id: "flee"},
	toIgnore:          {id: "ignore"},
	toBoost:           {id: "boost", objects: [2]noun{aNumber}},
	toLeviathanTokens: {id: "leviathan-tokens", objects: [2]noun{aNumber}},
	toReveal:          {id: "reveal", objects: [2]noun{aToken}},
	toWound:           {id: "wound", objects: [2]noun{aLeviathan}},
	toBreed:           {id: "breed", objects: [2]noun{aSpace}},
	toPayPearl:        {id: "pay-pearl"},
}

var verbEnum = func() gamekit.Enum[Verb] {
	enum := gamekit.Enum[Verb]{Noun: "verb"}
	for _, verb := range verbs {
		enum.List = append(enum.List, verb.id)
	}
	return enum
}()
