package conspiracy

import "tablee/internal/game"

// Every event of Conspiracy is public: none names a card that is hidden.
type (
	// TurnBegan opens every turn but the first. Extra marks a Replay turn.
	TurnBegan struct {
		Side   Side `json:"side"`
		Number int  `json:"number"`
		Extra  bool `json:"extra"`
	}
	// LordsDrawn turns lords up from the deck, for one to be kept.
	LordsDrawn struct {
		Side  Side   `json:"side"`
		Lords []Lord `json:"lords"`
	}
	// LordsRejected sends the drawn lords that were not kept to their piles.
	LordsRejected struct {
		Side  Side   `json:"side"`
		Lords []Lord `json:"lords"`
	}
	// PileTaken sets a pile's lords waiting to be placed.
	PileTaken struct {
		Side   Side   `json:"side"`
		Colour Colour `json:"colour"`
		Lords  Pile   `json:"lords"`
	}
	// LordPlaced puts a drawn or waiting lord in a chamber.
	LordPlaced struct {
		Side Side `json:"side"`
		Lord Lord `json:"lord"`
		Slot Slot `json:"slot"`
	}
	// LordsReturned puts back the lords that did not fit.
	LordsReturned struct {
		Side  Side `json:"side"`
		Lords Pile `json:"lords"`
	}
	// LordTurnedUp moves the deck's top lord to its pile, because a 6 was
	// placed or because no pile suits the opponent.
	LordTurnedUp struct {
		Side  Side `json:"side"`
		Lord  Lord `json:"lord"`
		BySix bool `json:"by_six"`
	}
	// LordsSwapped names two lords and the slots that they leave.
	LordsSwapped struct {
		Side       Side `json:"side"`
		First      Lord `json:"first"`
		FirstSlot  Slot `json:"first_slot"`
		Second     Lord `json:"second"`
		SecondSlot Slot `json:"second_slot"`
	}
	// PearlsGained follows a lord or a location that gives pearls.
	PearlsGained struct {
		Side  Side `json:"side"`
		Gain  int  `json:"gain"`
		Total int  `json:"total"`
	}
	// PearlMasterTaken moves the Pearl Master token.
	PearlMasterTaken struct {
		Side Side `json:"side"`
	}
	// LocationsDrawn turns locations up from the deck, for one to be kept.
	LocationsDrawn struct {
		Side      Side      `json:"side"`
		Locations Locations `json:"locations"`
	}
	// LocationsRejected adds the drawn locations not kept to the display.
	LocationsRejected struct {
		Side      Side      `json:"side"`
		Locations Locations `json:"locations"`
	}
	// DeckSearched says that a player looks through the location deck.
	DeckSearched struct {
		Side Side `json:"side"`
	}
	// LocationTaken lays a location face up.
	LocationTaken struct {
		Side     Side     `json:"side"`
		Location Location `json:"location"`
		Slot     Slot     `json:"slot"`
		Searched bool     `json:"searched"`
	}
	// LocationHidden lays a location face down in the opponent's chamber, and
	// gives the display as it is afterwards.
	LocationHidden struct {
		Slot        Slot      `json:"slot"`
		FromDisplay bool      `json:"from_display"`
		Display     Locations `json:"display"`
	}
	// LocationMissed says that a pair of keys found no location to take.
	LocationMissed struct {
		Side Side `json:"side"`
	}
	// ForceImposed binds the other sides to a draw of this size.
	ForceImposed struct {
		Side Side `json:"side"`
		Draw int  `json:"draw"`
	}
	// LordsRecalled shuffles the piles into the lord deck.
	LordsRecalled struct {
		Count int `json:"count"`
	}
	// LocationsRecalled shuffles the display into the location deck.
	LocationsRecalled struct {
		Count int `json:"count"`
	}
	// ConditionMet says why the opponent takes what it is about to take.
	ConditionMet struct {
		Condition Condition `json:"condition"`
	}
	// ReplayEarned gives the human the Replay token.
	ReplayEarned struct{}
	// ReplaySpent trades the Replay token for an extra turn.
	ReplaySpent struct{}
	// LastRoundBegan says who filled a chamber first.
	LastRoundBegan struct {
		Side Side `json:"side"`
	}
	// GameEnded is the last event.
	GameEnded struct{}
)

func (TurnBegan) Type() game.EventType         { return "turn-began" }
func (LordsDrawn) Type() game.EventType        { return "lords-drawn" }
func (LordsRejected) Type() game.EventType     { return "lords-rejected" }
func (PileTaken) Type() game.EventType         { return "pile-taken" }
func (LordPlaced) Type() game.EventType        { return "lord-placed" }
func (LordsReturned) Type() game.EventType     { return "lords-returned" }
func (LordTurnedUp) Type() game.EventType      { return "lord-turned-up" }
func (LordsSwapped) Type() game.EventType      { return "lords-swapped" }
func (PearlsGained) Type() game.EventType      { return "pearls-gained" }
func (PearlMasterTaken) Type() game.EventType  { return "pearl-master-taken" }
func (LocationsDrawn) Type() game.EventType    { return "locations-drawn" }
func (LocationsRejected) Type() game.EventType { return "locations-rejected" }
func (DeckSearched) Type() game.EventType      { return "deck-searched" }
func (LocationTaken) Type() game.EventType     { return "location-taken" }
func (LocationHidden) Type() game.EventType    { return "location-hidden" }
func (LocationMissed) Type() game.EventType    { return "location-missed" }
func (ForceImposed) Type() game.EventType      { return "force-imposed" }
func (LordsRecalled) Type() game.EventType     { return "lords-recalled" }
func (LocationsRecalled) Type() game.EventType { return "locations-recalled" }
func (ConditionMet) Type() game.EventType      { return "condition-met" }
func (ReplayEarned) Type() game.EventType      { return "replay-earned" }
func (ReplaySpent) Type() game.EventType       { return "replay-spent" }
func (LastRoundBegan) Type() game.EventType    { return "last-round-began" }
func (GameEnded) Type() game.EventType         { return "game-ended" }

var allEvents = []game.Event{
	TurnBegan{}, LordsDrawn{}, LordsRejected{}, PileTaken{}, LordPlaced{}, LordsReturned{}, LordTurnedUp{}, LordsSwapped{},
	PearlsGained{}, PearlMasterTaken{}, LocationsDrawn{}, LocationsRejected{}, DeckSearched{}, LocationTaken{},
	LocationHidden{}, LocationMissed{}, ForceImposed{}, LordsRecalled{}, LocationsRecalled{}, ConditionMet{},
	ReplayEarned{}, ReplaySpent{}, LastRoundBegan{}, GameEnded{},
}
