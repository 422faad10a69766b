package twister

import "tablee/internal/game"

// The events of the set-up. What is chosen is told to its seat alone (TWI-16).
type (
	// Recruited adds a token to a free army.
	Recruited struct {
		Seat  game.Seat `json:"seat"`
		Token Token     `json:"token,omitempty"`
	}
	// PairPicked names a pair of rooms.
	PairPicked struct {
		Seat game.Seat  `json:"seat"`
		Pair PairNumber `json:"pair,omitempty"`
	}
	// RoomsDealt shuffles the rooms into their slots.
	RoomsDealt struct{}
	// StarterPicked puts a character face down on a dot.
	StarterPicked struct {
		Seat   game.Seat `json:"seat"`
		Square Square    `json:"square"`
		Token  Token     `json:"token,omitempty"`
	}
	// TokenHidden puts a token face down on a room.
	TokenHidden struct {
		Seat  game.Seat `json:"seat"`
		Slot  Slot      `json:"slot"`
		Token Token     `json:"token,omitempty"`
	}
	// StartersShown turns a seat's starting characters face up, in the order of its dots.
	StartersShown struct {
		Seat   game.Seat `json:"seat"`
		Tokens []Token   `json:"tokens"`
	}
)

// The events of play, which are all public. An actor may be a charmed enemy of the player on turn.
type (
	// TurnBegan opens a turn.
	TurnBegan struct {
		Seat   game.Seat `json:"seat"`
		Number int       `json:"number"`
	}
	// CardPlayed plays an Action card.
	CardPlayed struct {
		Seat game.Seat `json:"seat"`
		AP   AP        `json:"ap"`
	}
	// RoomRevealed turns a room face up, and shows its tokens.
	RoomRevealed struct {
		Actor  Token  `json:"actor"`
		Slot   Slot   `json:"slot"`
		Room   RoomID `json:"room"`
		Tokens pile   `json:"tokens"`
	}
	// TokenPlaced puts one of those tokens on a square.
	TokenPlaced struct {
		Seat   game.Seat `json:"seat"`
		Token  Token     `json:"token"`
		Square Square    `json:"square"`
	}
	// RoomTurned turns a room by a quarter.
	RoomTurned struct {
		Actor     Token `json:"actor"`
		Slot      Slot  `json:"slot"`
		Clockwise bool  `json:"clockwise"`
	}
	// RoomsSwapped makes two rooms change slots.
	RoomsSwapped struct {
		Actor Token `json:"actor"`
		Slot  Slot  `json:"slot"`
		Other Slot  `json:"other"`
	}
	// RoomLookedAt says which face-down room a Prophet sees. Its owner's view shows the room.
	RoomLookedAt struct {
		Seat  game.Seat `json:"seat"`
		Actor Token     `json:"actor"`
		Slot  Slot      `json:"slot"`
	}
	// BarrierChanged opens, closes or breaks what lies on one side of a square.
	BarrierChanged struct {
		Actor   Token     `json:"actor"`
		Square  Square    `json:"square"`
		Side    Direction `json:"side"`
		Barrier Barrier   `json:"barrier"`
	}
	// LoadChanged takes tokens from the square that a mover is leaving, and leaves others there.
	LoadChanged struct {
		Token  Token  `json:"token"`
		Square Square `json:"square"`
		Took   pile   `json:"took"`
		Left   pile   `json:"left"`
	}
	// Stepped is one step of a Move.
	Stepped struct {
		Token  Token  `json:"token"`
		Square Square `json:"square"`
		Load   pile   `json:"load"`
	}
	// Moved ends a Move, or is a whole leap, teleportation or push.
	Moved struct {
		Token  Token  `json:"token"`
		Verb   Verb   `json:"verb"`
		Square Square `json:"square"`
		Load   pile   `json:"load"`
		By     Token  `json:"by,omitempty" doc:"Who pushed it."`
	}
	// ObjectMoved brings an object to a square. It has no origin if it was found or recovered.
	ObjectMoved struct {
		Actor  Token  `json:"actor"`
		Verb   Verb   `json:"verb"`
		Token  Token  `json:"token"`
		From   Square `json:"from,omitempty"`
		Square Square `json:"square"`
	}
	// ObjectUsed discards an object that works once.
	ObjectUsed struct {
		Actor Token `json:"actor"`
		Token Token `json:"token"`
	}
	// ObjectLost discards an object that terrain has swallowed.
	ObjectLost struct {
		Token   Token   `json:"token"`
		Square  Square  `json:"square"`
		Terrain Terrain `json:"terrain"`
	}
	// BridgeBroke leaves what lay under a small bridge.
	BridgeBroke struct {
		Square  Square  `json:"square"`
		Terrain Terrain `json:"terrain"`
	}
	// IllusionMoved puts a marker on a square or, with none, back in its reserve. With no actor, it vanished.
	IllusionMoved struct {
		Seat    game.Seat `json:"seat"`
		Terrain Terrain   `json:"terrain"`
		Square  Square    `json:"square,omitempty"`
		Actor   Token     `json:"actor,omitempty"`
	}
	// Hastened gives a drinker private AP.
	Hastened struct {
		Token Token `json:"token"`
		AP    AP    `json:"ap"`
	}
	// Charmed puts a character under the active player's control, with private AP.
	Charmed struct {
		Actor Token `json:"actor"`
		Token Token `json:"token"`
		AP    AP    `json:"ap"`
	}
	// Summoned creates an Elemental.
	Summoned struct {
		Actor  Token  `json:"actor"`
		Token  Token  `json:"token"`
		Square Square `json:"square"`
	}
	// StoodUp heals a character.
	StoodUp struct {
		Token Token `json:"token"`
		Verb  Verb  `json:"verb"`
		Actor Token `json:"actor"`
	}
	// Fired is a fireball or a breath.
	Fired struct {
		Actor  Token  `json:"actor"`
		Verb   Verb   `json:"verb"`
		Target Token  `json:"target"`
		From   Square `json:"from"`
		Square Square `json:"square"`
	}
	// Attacked opens a combat.
	Attacked struct {
		Actor  Token `json:"actor"`
		Target Token `json:"target"`
	}
	// JoinAnswered says whether a Courtesan joins it.
	JoinAnswered struct {
		Token Token `json:"token"`
		Joins bool  `json:"joins"`
	}
	// Confused has a seat's Combat card drawn at random.
	Confused struct {
		Actor Token     `json:"actor"`
		Seat  game.Seat `json:"seat"`
	}
	// CardChosen says that a seat has chosen its Combat card, and not which.
	CardChosen struct {
		Seat game.Seat `json:"seat"`
	}
	// CardShown shows a Combat card early, because of a Weapon Master.
	CardShown struct {
		Seat game.Seat `json:"seat"`
		Card Strength  `json:"card"`
	}
	// CombatResolved shows both cards. The attacking side comes first.
	CombatResolved struct {
		Sides []SideView `json:"sides"`
	}
	// CharacterWounded lays a character down.
	CharacterWounded struct {
		Token Token `json:"token"`
	}
	// CharacterDied gives each scorer the points. Terrain is set if that is what killed it.
	CharacterDied struct {
		Token   Token      `json:"token"`
		Square  Square     `json:"square"`
		Terrain Terrain    `json:"terrain,omitempty"`
		Scorers game.Seats `json:"scorers"`
		Points  Points     `json:"points"`
	}
	// CharacterEscaped takes a character out with its load, and gives its owner the points.
	CharacterEscaped struct {
		Token  Token  `json:"token"`
		Square Square `json:"square"`
		Load   pile   `json:"load"`
		Points Points `json:"points"`
	}
	// PentacleChanged gives or takes back points held on pentacles.
	PentacleChanged struct {
		Seat   game.Seat `json:"seat"`
		Points Points    `json:"points"`
	}
	// LastTurn says that the target has been reached, and this turn is played out.
	LastTurn struct{}
	// GameEnded is the last event.
	GameEnded struct {
		Ending Ending `json:"ending" enum:"target,stalemate,deserted"`
	}
)

func (Recruited) Type() game.EventType        { return "recruited" }
func (PairPicked) Type() game.EventType       { return "pair-picked" }
func (RoomsDealt) Type() game.EventType       { return "rooms-dealt" }
func (StarterPicked) Type() game.EventType    { return "starter-picked" }
func (TokenHidden) Type() game.EventType      { return "token-hidden" }
func (StartersShown) Type() game.EventType    { return "starters-shown" }
func (TurnBegan) Type() game.EventType        { return "turn-began" }
func (CardPlayed) Type() game.EventType       { return "card-played" }
func (RoomRevealed) Type() game.EventType     { return "room-revealed" }
func (TokenPlaced) Type() game.EventType      { return "token-placed" }
func (RoomTurned) Type() game.EventType       { return "room-turned" }
func (RoomsSwapped) Type() game.EventType     { return "rooms-swapped" }
func (RoomLookedAt) Type() game.EventType     { return "room-looked-at" }
func (BarrierChanged) Type() game.EventType   { return "barrier-changed" }
func (LoadChanged) Type() game.EventType      { return "load-changed" }
func (Stepped) Type() game.EventType          { return "stepped" }
func (Moved) Type() game.EventType            { return "moved" }
func (ObjectMoved) Type() game.EventType      { return "object-moved" }
func (ObjectUsed) Type() game.EventType       { return "object-used" }
func (ObjectLost) Type() game.EventType       { return "object-lost" }
func (BridgeBroke) Type() game.EventType      { return "bridge-broke" }
func (IllusionMoved) Type() game.EventType    { return "illusion-moved" }
func (Hastened) Type() game.EventType         { return "hastened" }
func (Charmed) Type() game.EventType          { return "charmed" }
func (Summoned) Type() game.EventType         { return "summoned" }
func (StoodUp) Type() game.EventType          { return "stood-up" }
func (Fired) Type() game.EventType            { return "fired" }
func (Attacked) Type() game.EventType         { return "attacked" }
func (JoinAnswered) Type() game.EventType     { return "join-answered" }
func (Confused) Type() game.EventType         { return "confused" }
func (CardChosen) Type() game.EventType       { return "card-chosen" }
func (CardShown) Type() game.EventType        { return "card-shown" }
func (CombatResolved) Type() game.EventType   { return "combat-resolved" }
func (CharacterWounded) Type() game.EventType { return "character-wounded" }
func (CharacterDied) Type() game.EventType    { return "character-died" }
func (CharacterEscaped) Type() game.EventType { return "character-escaped" }
func (PentacleChanged) Type() game.EventType  { return "pentacle-changed" }
func (LastTurn) Type() game.EventType         { return "last-turn" }
func (GameEnded) Type() game.EventType        { return "game-ended" }

var allEvents = []game.Event{
	Recruited{}, PairPicked{}, RoomsDealt{}, StarterPicked{}, TokenHidden{}, StartersShown{}, TurnBegan{},
	CardPlayed{}, RoomRevealed{}, TokenPlaced{}, RoomTurned{}, RoomsSwapped{}, RoomLookedAt{}, BarrierChanged{},
	LoadChanged{}, Stepped{}, Moved{}, ObjectMoved{}, ObjectUsed{}, ObjectLost{}, BridgeBroke{},
	IllusionMoved{}, Hastened{}, Charmed{}, Summoned{}, StoodUp{}, Fired{}, Attacked{},
	JoinAnswered{}, Confused{}, CardChosen{}, CardShown{}, CombatResolved{}, CharacterWounded{}, CharacterDied{},
	CharacterEscaped{}, PentacleChanged{}, LastTurn{}, GameEnded{},
}
