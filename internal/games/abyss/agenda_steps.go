package abyss

import (
	"strings"

	"tablee/internal/gamekit"
)

// Step is one small part of the rules. It is a decision if it has moves.
type Step uint8

// The steps. Each is defined in the file of its subject.
const (
	noStep Step = iota

	// The turn.
	BeginTurn
	Turn
	ControlLocation
	LastPowers
	EndTurn
	FederateHands
	EndGame

	// Exploring and the council.
	RevealCard
	Offer
	Unsold
	MeetMonster
	ChooseReward
	DrawTokens
	ClearTrack
	TakeStack

	// Recruiting and locations.
	Pay
	Federate
	DiscardPayment
	Arrive
	TendCourt
	KeepLocation
	SpendKeys
	BlackSmokers

	// The base game's lords.
	Jailer
	Assassin
	Commander
	Hunter
	HunterPile
	Slaver
	Oracle
	Illusionist
	IllusionistTake
	Opportunist
	Corruptor
	Traitor
	TraitorTake
	Schemer

	// De Profundis.
	Reconquer
	ReplaceLocation
	OutcastPower
	Rob
	KeepAllies
	FederateMore

	// Kraken.
	SendKraken
	SpendNebulis
	ExamineFigure
	PassFigure
	Fence
	Healer
	Executioner
	ExecutionerLoss
	Liberator
	PlaceSentinel
	DrawLoot
	SearchOn

	// Leviathan.
	FightOrFlee
	Boost
	Strike
	FightOn
	LoseAllies
	LoseLord
	SplitTokens
	RevealTokens
	MartialLaw
	BorderGuard
	Rebel
	Breeder

	stepCount
)

var stepEnum = gamekit.Enum[Step]{Noun: "step", List: append([]string{""}, strings.Fields(`
	begin-turn turn control-location last-powers end-turn federate-hands end-game
	reveal-card offer unsold meet-monster choose-reward draw-tokens clear-track take-stack
	pay federate discard-payment arrive tend-court keep-location spend-keys black-smokers
	jailer assassin commander hunter hunter-pile slaver oracle illusionist illusionist-take
	opportunist corruptor traitor traitor-take schemer
	reconquer replace-location outcast-power rob keep-allies federate-more
	send-kraken spend-nebulis examine-figure pass-figure fence healer executioner executioner-loss liberator
	place-sentinel draw-loot search-on
	fight-or-flee boost strike fight-on lose-allies lose-lord split-tokens reveal-tokens martial-law border-guard rebel breeder`)...)}
