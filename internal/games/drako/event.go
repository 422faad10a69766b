package drako

import "tablee/internal/game"

// Every event of Drako is public (DRA-26).
type (
	// Arranged lays a starting square, on b2, c2, b3 and c3.
	Arranged struct {
		Seat  game.Seat `json:"seat"`
		Cards [4]Laid   `json:"cards"`
	}
	// DiscardStarted turns up the first card of the discard.
	DiscardStarted struct {
		Card Card `json:"card"`
	}
	// SpidersAdded shuffles the spiders into the deck.
	SpidersAdded struct {
		Count int `json:"count"`
	}
	// TurnBegan opens a turn.
	TurnBegan struct {
		Seat   game.Seat `json:"seat"`
		Number int       `json:"number"`
	}
	// CardDrawn takes the top of the deck in hand.
	CardDrawn struct {
		Seat game.Seat `json:"seat"`
		Card Card      `json:"card"`
	}
	// CardTaken takes the top of the discard in hand.
	CardTaken struct {
		Seat game.Seat `json:"seat"`
		Card Card      `json:"card"`
	}
	// Reshuffled makes the discard the new deck.
	Reshuffled struct {
		Count int `json:"count"`
	}
	// CardDiscarded discards the card in hand.
	CardDiscarded struct {
		Seat game.Seat `json:"seat"`
		Card Card      `json:"card"`
	}
	// CardPlaced lays the card in hand, and discards the one replaced.
	CardPlaced struct {
		Seat        game.Seat `json:"seat"`
		Cell        Cell      `json:"cell"`
		Card        Card      `json:"card"`
		Corner      Corner    `json:"corner,omitempty"`
		Replaced    Card      `json:"replaced"`
		WasFaceDown bool      `json:"was_face_down"`
	}
	// TurnedUp turns a card face up where it lies.
	TurnedUp struct {
		Seat game.Seat `json:"seat"`
		Cell Cell      `json:"cell"`
		Card Card      `json:"card"`
	}
	// CardReplaced discards a card that may not stay, for the top of the deck.
	CardReplaced struct {
		Seat     game.Seat `json:"seat"`
		Cell     Cell      `json:"cell"`
		Card     Card      `json:"card"`
		Replaced Card      `json:"replaced"`
	}
	// Oriented gives its corner to a mixed terrain that was turned up.
	Oriented struct {
		Seat   game.Seat `json:"seat"`
		Cell   Cell      `json:"cell"`
		Card   Card      `json:"card"`
		Corner Corner    `json:"corner"`
	}
	// LegendClaimed takes a legend, and names any that fills its place in the river.
	LegendClaimed struct {
		Seat        game.Seat `json:"seat"`
		Legend      Legend    `json:"legend"`
		Replacement Legend    `json:"replacement,omitempty"`
	}
	// OfferAnswered says whether an opponent offers to take the spider.
	OfferAnswered struct {
		Seat   game.Seat `json:"seat"`
		Offers bool      `json:"offers"`
	}
	// CardCovered lays the spider in hand on a card, refusing any offers.
	CardCovered struct {
		Seat    game.Seat  `json:"seat"`
		Cell    Cell       `json:"cell"`
		Card    Card       `json:"card"`
		Refused game.Seats `json:"refused"`
	}
	// SpidersShed discards the spider in hand and the owner's, which uncovers a card.
	SpidersShed struct {
		Seat  game.Seat `json:"seat"`
		Owner game.Seat `json:"owner"`
		Cell  Cell      `json:"cell"`
		Card  Card      `json:"card"`
	}
	// ClosingBegan stops play, before the last cards are turned up.
	ClosingBegan struct {
		Seat    game.Seat `json:"seat"`
		Stalled bool      `json:"stalled"`
	}
	// GameEnded is the last event.
	GameEnded struct{}
)

func (Arranged) Type() game.EventType       { return "arranged" }
func (DiscardStarted) Type() game.EventType { return "discard-started" }
func (SpidersAdded) Type() game.EventType   { return "spiders-added" }
func (TurnBegan) Type() game.EventType      { return "turn-began" }
func (CardDrawn) Type() game.EventType      { return "card-drawn" }
func (CardTaken) Type() game.EventType      { return "card-taken" }
func (Reshuffled) Type() game.EventType     { return "reshuffled" }
func (CardDiscarded) Type() game.EventType  { return "card-discarded" }
func (CardPlaced) Type() game.EventType     { return "card-placed" }
func (TurnedUp) Type() game.EventType       { return "turned-up" }
func (CardReplaced) Type() game.EventType   { return "card-replaced" }
func (Oriented) Type() game.EventType       { return "oriented" }
func (LegendClaimed) Type() game.EventType  { return "legend-claimed" }
func (OfferAnswered) Type() game.EventType  { return "offer-answered" }
func (CardCovered) Type() game.EventType    { return "card-covered" }
func (SpidersShed) Type() game.EventType    { return "spiders-shed" }
func (ClosingBegan) Type() game.EventType   { return "closing-began" }
func (GameEnded) Type() game.EventType      { return "game-ended" }

var allEvents = []game.Event{
	Arranged{}, DiscardStarted{}, SpidersAdded{}, TurnBegan{}, CardDrawn{}, CardTaken{},
	Reshuffled{}, CardDiscarded{}, CardPlaced{}, TurnedUp{}, CardReplaced{}, Oriented{},
	LegendClaimed{}, OfferAnswered{}, CardCovered{}, SpidersShed{}, ClosingBegan{}, GameEnded{},
}
