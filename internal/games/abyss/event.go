package abyss

import "tablee/internal/game"

type (
	// TurnBegan opens a turn.
	TurnBegan struct {
		Seat   game.Seat `json:"seat"`
		Number int       `json:"number"`
		Extra  bool      `json:"extra"`
	}
	// ActionPassed is a turn in which no action was legal.
	ActionPassed struct {
		Seat game.Seat `json:"seat"`
	}
	// PowerUsed begins a power of the timing "turn".
	PowerUsed struct {
		Seat game.Seat `json:"seat"`
		Card Named     `json:"card"`
	}
	// GoodsChanged takes goods from the supply, or returns them.
	GoodsChanged struct {
		Seat   game.Seat `json:"seat"`
		Good   Good      `json:"good"`
		Change int       `json:"change"`
		Reason Reason    `json:"reason,omitzero"`
		Card   Named     `json:"card,omitzero"`
	}
	// GoodsGiven passes goods on, for a purchase unless it names a card.
	GoodsGiven struct {
		Seat  game.Seat `json:"seat"`
		To    game.Seat `json:"to"`
		Good  Good      `json:"good"`
		Count int       `json:"count"`
		Card  Named     `json:"card,omitzero"`
	}
	// Reshuffled makes the discard the new exploration deck.
	Reshuffled struct {
		Count int `json:"count"`
	}
	// CardRevealed fills a space of the track, from 1.
	CardRevealed struct {
		Seat  game.Seat `json:"seat"`
		Ally  Ally      `json:"ally"`
		Space int       `json:"space"`
	}
	// OfferPassed declines the ally on offer.
	OfferPassed struct {
		Seat game.Seat `json:"seat"`
	}
	// AllyBought takes the ally on offer; the payment follows.
	AllyBought struct {
		Seat  game.Seat `json:"seat"`
		Ally  Ally      `json:"ally"`
		Price int       `json:"price"`
	}
	// AllyTaken puts a face-up ally in hand.
	AllyTaken struct {
		Seat game.Seat `json:"seat"`
		Ally Ally      `json:"ally"`
		From Zone      `json:"from"`
	}
	// MonsterFought beats a monster, for a reward of this threat.
	MonsterFought struct {
		Seat   game.Seat `json:"seat"`
		Threat int       `json:"threat"`
	}
	// ThreatMoved sets the threat.
	ThreatMoved struct {
		Threat int `json:"threat"`
	}
	// TrackCleared sends allies to the council, and monsters to the discard.
	TrackCleared struct {
		Seat   game.Seat `json:"seat"`
		Allies Allies    `json:"allies"`
	}
	// StackTaken takes a council stack, which only its taker is shown.
	StackTaken struct {
		Seat   game.Seat `json:"seat"`
		Race   Race      `json:"race"`
		Count  int       `json:"count"`
		Allies Allies    `json:"allies,omitzero"`
	}
	// StackDiscarded discards a council stack unseen.
	StackDiscarded struct {
		Seat  game.Seat `json:"seat"`
		Race  Race      `json:"race"`
		Count int       `json:"count"`
	}
	// TurnedUp lays an exploration card beside the track.
	TurnedUp struct {
		Seat game.Seat `json:"seat"`
		Ally Ally      `json:"ally"`
	}
	// AlliesPaid lays a payment beside the track.
	AlliesPaid struct {
		Seat   game.Seat `json:"seat"`
		Allies Allies    `json:"allies"`
	}
	// Federated federates an ally.
	Federated struct {
		Seat game.Seat `json:"seat"`
		Ally Ally      `json:"ally"`
		From Zone      `json:"from"`
	}
	// AlliesDiscarded discards exploration cards, face up.
	AlliesDiscarded struct {
		Seat   game.Seat `json:"seat"`
		Allies Allies    `json:"allies"`
		From   Zone      `json:"from"`
		Reason Reason    `json:"reason,omitzero"`
		Card   Named     `json:"card,omitzero"`
	}
	// AlliesStolen moves cards that only thief and victim are shown.
	AlliesStolen struct {
		Seat   game.Seat `json:"seat"`
		Victim game.Seat `json:"victim"`
		Count  int       `json:"count"`
		Allies Allies    `json:"allies,omitzero"`
	}
	// TokensDrawn takes monster tokens, which only their owner is shown.
	TokensDrawn struct {
		Seat   game.Seat `json:"seat"`
		Pile   Pile      `json:"pile"`
		Count  int       `json:"count"`
		Tokens Tokens    `json:"tokens,omitzero"`
	}
	// TokenStolen moves a token that only thief and victim are shown.
	TokenStolen struct {
		Seat   game.Seat `json:"seat"`
		Victim game.Seat `json:"victim"`
		Pile   Pile      `json:"pile"`
		Token  Token     `json:"token,omitzero"`
	}
	// CardDealt fills a slot of the court, from 1.
	CardDealt struct {
		Card Named `json:"card"`
		Slot int   `json:"slot"`
	}
	// CourtSlid closes the court's gaps.
	CourtSlid struct{}
	// Peeked shows a seat the top of a deck, in its view.
	Peeked struct {
		Seat game.Seat `json:"seat"`
		Deck Deck      `json:"deck"`
	}
	// CardSummoned takes a card from the court or a deck, on its way to a player.
	CardSummoned struct {
		Seat     game.Seat `json:"seat"`
		Card     Named     `json:"card"`
		FromDeck bool      `json:"from_deck"`
	}
	// CardArrived lays that card before its owner.
	CardArrived struct {
		Seat game.Seat `json:"seat"`
		Card Named     `json:"card"`
	}
	// LordDiscarded takes a lord out of the game.
	LordDiscarded struct {
		Seat      game.Seat `json:"seat"`
		Card      Named     `json:"card"`
		FromCourt bool      `json:"from_court"`
	}
	// LordDisabled is the Assassin's work, on one of the seat's lords.
	LordDisabled struct {
		Seat game.Seat `json:"seat"`
		Card Named     `json:"card"`
	}
	// LordFreed is the Liberator's.
	LordFreed struct {
		Seat game.Seat `json:"seat"`
		Card Named     `json:"card"`
	}
	// LocationsDrawn turns up tiles, of which one will be kept.
	LocationsDrawn struct {
		Seat      game.Seat `json:"seat"`
		Locations Locations `json:"locations"`
	}
	// LocationTaken gives a seat a tile; any others drawn become available.
	LocationTaken struct {
		Seat     game.Seat `json:"seat"`
		Location Location  `json:"location"`
		FromDeck bool      `json:"from_deck"`
	}
	// LocationGivenUp makes a tile available, unless it leaves the game.
	LocationGivenUp struct {
		Seat     game.Seat `json:"seat"`
		Location Location  `json:"location"`
		Gone     bool      `json:"gone"`
	}
	// CardTucked slides a card under a tile, or under none.
	CardTucked struct {
		Seat     game.Seat `json:"seat"`
		Card     Named     `json:"card"`
		Location Location  `json:"location,omitzero"`
	}
	// Reconquered takes a tile from its owner.
	Reconquered struct {
		Seat     game.Seat `json:"seat"`
		Victim   game.Seat `json:"victim"`
		Location Location  `json:"location"`
	}
	// KrakenSent puts a kraken of the track on a stack.
	KrakenSent struct {
		Seat game.Seat `json:"seat"`
		Ally Ally      `json:"ally"`
		Race Race      `json:"race"`
	}
	// KrakenMoved passes the figure, to the supply if the seat is -1.
	KrakenMoved struct {
		Seat game.Seat `json:"seat"`
	}
	// SentinelPlaced reserves something.
	SentinelPlaced struct {
		Sentinel Sentinel `json:"sentinel"`
	}
	// SentinelReturned takes a sentinel back.
	SentinelReturned struct {
		Seat game.Seat `json:"seat"`
		Area Area      `json:"area"`
	}
	// LootDrawn is one card of a search; a duplicate discards both.
	LootDrawn struct {
		Seat      game.Seat `json:"seat"`
		Location  Location  `json:"location"`
		Loot      Loot      `json:"loot"`
		Duplicate bool      `json:"duplicate"`
	}
	// LootDiscarded empties a sanctuary that is lost.
	LootDiscarded struct {
		Seat     game.Seat `json:"seat"`
		Location Location  `json:"location"`
		Points   int       `json:"points"`
	}
	// Fled turns away from a monster.
	Fled struct {
		Seat game.Seat `json:"seat"`
	}
	// LeviathanAdded fills a space, whose occupant attacks; the Breeder rolls no dice.
	LeviathanAdded struct {
		Seat      game.Seat `json:"seat"`
		Leviathan Leviathan `json:"leviathan"`
		Space     Space     `json:"space"`
		Dice      [2]int    `json:"dice,omitzero"`
		Attacker  Leviathan `json:"attacker,omitzero"`
	}
	// Attacked discards an ally and rolls; a second die of 0 was not rolled.
	Attacked struct {
		Seat      game.Seat `json:"seat"`
		Leviathan Leviathan `json:"leviathan"`
		Ally      Ally      `json:"ally"`
		Dice      [2]int    `json:"dice"`
		Power     int       `json:"power"`
	}
	// LeviathanHurt beats health steps.
	LeviathanHurt struct {
		Seat      game.Seat `json:"seat"`
		Leviathan Leviathan `json:"leviathan"`
		Steps     int       `json:"steps"`
		Killed    bool      `json:"killed"`
	}
	// ScourgeMoved passes the Scourge.
	ScourgeMoved struct {
		Seat game.Seat `json:"seat"`
	}
	// TokenRevealed spends a Leviathan token.
	TokenRevealed struct {
		Seat  game.Seat `json:"seat"`
		Token Token     `json:"token"`
	}
	// EndTriggered begins the last turns.
	EndTriggered struct {
		Seat  game.Seat `json:"seat"`
		Cause Ending    `json:"cause"`
	}
	// GameEnded is the last event.
	GameEnded struct{}
)
