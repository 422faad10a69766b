package abyss

import "tablee/internal/game"

func (TurnBegan) Type() game.EventType        { return "turn-began" }
func (ActionPassed) Type() game.EventType     { return "action-passed" }
func (PowerUsed) Type() game.EventType        { return "power-used" }
func (GoodsChanged) Type() game.EventType     { return "goods-changed" }
func (GoodsGiven) Type() game.EventType       { return "goods-given" }
func (Reshuffled) Type() game.EventType       { return "reshuffled" }
func (CardRevealed) Type() game.EventType     { return "card-revealed" }
func (OfferPassed) Type() game.EventType      { return "offer-passed" }
func (AllyBought) Type() game.EventType       { return "ally-bought" }
func (AllyTaken) Type() game.EventType        { return "ally-taken" }
func (MonsterFought) Type() game.EventType    { return "monster-fought" }
func (ThreatMoved) Type() game.EventType      { return "threat-moved" }
func (TrackCleared) Type() game.EventType     { return "track-cleared" }
func (StackTaken) Type() game.EventType       { return "stack-taken" }
func (StackDiscarded) Type() game.EventType   { return "stack-discarded" }
func (TurnedUp) Type() game.EventType         { return "turned-up" }
func (AlliesPaid) Type() game.EventType       { return "allies-paid" }
func (Federated) Type() game.EventType        { return "federated" }
func (AlliesDiscarded) Type() game.EventType  { return "allies-discarded" }
func (AlliesStolen) Type() game.EventType     { return "allies-stolen" }
func (TokensDrawn) Type() game.EventType      { return "tokens-drawn" }
func (TokenStolen) Type() game.EventType      { return "token-stolen" }
func (CardDealt) Type() game.EventType        { return "card-dealt" }
func (CourtSlid) Type() game.EventType        { return "court-slid" }
func (Peeked) Type() game.EventType           { return "peeked" }
func (CardSummoned) Type() game.EventType     { return "card-summoned" }
func (CardArrived) Type() game.EventType      { return "card-arrived" }
func (LordDiscarded) Type() game.EventType    { return "lord-discarded" }
func (LordDisabled) Type() game.EventType     { return "lord-disabled" }
func (LordFreed) Type() game.EventType        { return "lord-freed" }
func (LocationsDrawn) Type() game.EventType   { return "locations-drawn" }
func (LocationTaken) Type() game.EventType    { return "location-taken" }
func (LocationGivenUp) Type() game.EventType  { return "location-given-up" }
func (CardTucked) Type() game.EventType       { return "card-tucked" }
func (Reconquered) Type() game.EventType      { return "reconquered" }
func (KrakenSent) Type() game.EventType       { return "kraken-sent" }
func (KrakenMoved) Type() game.EventType      { return "kraken-moved" }
func (SentinelPlaced) Type() game.EventType   { return "sentinel-placed" }
func (SentinelReturned) Type() game.EventType { return "sentinel-returned" }
func (LootDrawn) Type() game.EventType        { return "loot-drawn" }
func (LootDiscarded) Type() game.EventType    { return "loot-discarded" }
func (Fled) Type() game.EventType             { return "fled" }
func (LeviathanAdded) Type() game.EventType   { return "leviathan-added" }
func (Attacked) Type() game.EventType         { return "attacked" }
func (LeviathanHurt) Type() game.EventType    { return "leviathan-hurt" }
func (ScourgeMoved) Type() game.EventType     { return "scourge-moved" }
func (TokenRevealed) Type() game.EventType    { return "token-revealed" }
func (EndTriggered) Type() game.EventType     { return "end-triggered" }
func (GameEnded) Type() game.EventType        { return "game-ended" }

var allEvents = []game.Event{
	TurnBegan{}, ActionPassed{}, PowerUsed{}, GoodsChanged{}, GoodsGiven{}, Reshuffled{}, CardRevealed{},
	OfferPassed{}, AllyBought{}, AllyTaken{}, MonsterFought{}, ThreatMoved{}, TrackCleared{}, StackTaken{},
	StackDiscarded{}, TurnedUp{}, AlliesPaid{}, Federated{}, AlliesDiscarded{}, AlliesStolen{}, TokensDrawn{},
	TokenStolen{}, CardDealt{}, CourtSlid{}, Peeked{}, CardSummoned{}, CardArrived{}, LordDiscarded{},
	LordDisabled{}, LordFreed{}, LocationsDrawn{}, LocationTaken{}, LocationGivenUp{}, CardTucked{}, Reconquered{},
	KrakenSent{}, KrakenMoved{}, SentinelPlaced{}, SentinelReturned{}, LootDrawn{}, LootDiscarded{}, Fled{},
	LeviathanAdded{}, Attacked{}, LeviathanHurt{}, ScourgeMoved{}, TokenRevealed{}, EndTriggered{}, GameEnded{},
}
