package twister

import "tablee/internal/game"

// View is what one seat may see (TWI-16).
type View struct {
	Scenario  *ScenarioView `json:"scenario,omitempty"`
	Decision  Decision      `json:"decision"`
	ToAct     game.Seats    `json:"to_act"`
	Turn      game.Turn     `json:"turn"`
	AP        AP            `json:"ap" doc:"Left on the Action card."`
	CardLimit AP            `json:"card_limit" doc:"The highest Action card that the opening allows."`
	Target    Points        `json:"target"`
	Idle      int           `json:"idle" doc:"Turns since the last progress."`
	IdleLimit int           `json:"idle_limit"`
	LastTurn  bool          `json:"last_turn,omitempty"`
	Ending    Ending        `json:"ending,omitempty" enum:"target,stalemate,deserted"`
	Players   []PlayerView  `json:"players"`
	Slots     []SlotView    `json:"slots"`
	Pieces    []Piece       `json:"pieces" doc:"Every token that is face up on the board."`
	Illusions []Illusion    `json:"illusions"`
	Dead      []Square      `json:"dead_squares" doc:"Where a Magophage cancels magic."`
	Discard   []Token       `json:"discard"`
	Action    *ActionView   `json:"action,omitempty"`
	Placing   pile          `json:"placing" doc:"The tokens of the room just revealed."`
	Combat    []SideView    `json:"combat" doc:"The attacking side, then the defending one, during a combat."`
	Pairs     []RoomView    `json:"pairs" doc:"While pairs are being picked, every room on offer, twins side by side."`
	Picks     int           `json:"picks" doc:"How many pairs each player picks."`
}

// ScenarioView names the scenario being played.
type ScenarioView struct {
	ID    ScenarioID `json:"id"`
	Name  game.Label `json:"name"`
	Note  game.Label `json:"note"`
	House bool       `json:"house" doc:"It is one of Tablée's own."`
}

// PlayerView is one seat's cards and tokens off the board.
type PlayerView struct {
	Score       int          `json:"score"`
	Escapes     Points       `json:"escapes" doc:"The part of the score from characters and Treasures carried out."`
	Pentacles   Points       `json:"pentacles" doc:"The part held on pentacles."`
	ActionCards []int        `json:"action_cards"`
	CombatCards []Strength   `json:"combat_cards"`
	Jumps       int          `json:"jumps"`
	Line        []Square     `json:"line"`
	Dots        []Dot        `json:"dots"`
	InReserve   int          `json:"in_reserve"`
	Reserve     []Token      `json:"reserve" doc:"The viewer's own tokens that are not yet placed."`
	Pairs       []PairNumber `json:"pairs" doc:"The pairs that the viewer picked."`
	Dead        []Token      `json:"dead"`
	Escaped     []Token      `json:"escaped"`
}

// Dot is a square on which a character starts.
type Dot struct {
	Square   Square `json:"square"`
	FaceDown bool   `json:"face_down,omitempty"`
	Token    Token  `json:"token,omitempty" doc:"The viewer's own face-down character."`
}

// SlotView is a place for a room.
type SlotView struct {
	Slot     Slot       `json:"slot"`
	Corner   Square     `json:"corner" doc:"Its north-west square."`
	Capacity int        `json:"capacity"`
	FaceUp   bool       `json:"face_up"`
	Room     *RoomView  `json:"room,omitempty" doc:"Absent while it is face down, unless the viewer has looked at it."`
	Turns    *int       `json:"turns,omitempty" doc:"Clockwise quarter turns from its drawing, if the viewer knows them."`
	Hidden   []Hidden   `json:"hidden" doc:"Its face-down tokens, by colour."`
	SeenBy   game.Seats `json:"seen_by"`
	Scrolls  []Square   `json:"scrolls" doc:"Face-down library scrolls."`
	Potion   bool       `json:"potion,omitempty" doc:"Its pedestal bears a Speed Potion."`
}

// Hidden is a face-down token.
type Hidden struct {
	Seat  game.Seat `json:"seat"`
	Token Token     `json:"token,omitempty" doc:"If the viewer knows it."`
}

// RoomView is a room in orientation 0, as play has left it.
type RoomView struct {
	ID        RoomID     `json:"id"`
	Pair      PairNumber `json:"pair"`
	Clockwise bool       `json:"clockwise"`
	Set       SetID      `json:"set"`
	Standing  Standing   `json:"standing" enum:"published,house,own"`
	Squares   []Terrain  `json:"squares" doc:"In reading order."`
	Edges     []Barrier  `json:"edges" doc:"The 30 that run west to east, then the 30 that run north to south, each in reading order."`
	Upright   []int      `json:"upright" doc:"The squares whose bridge runs north to south."`
}

// Piece is a token on a square.
type Piece struct {
	Token   Token  `json:"token"`
	Square  Square `json:"square"`
	Wounded bool   `json:"wounded,omitempty"`
	Hurt    bool   `json:"hurt,omitempty" doc:"Wounded during this turn."`
	Spent   bool   `json:"spent,omitempty" doc:"A character healed, or a ring used, during this turn."`
	Charmed bool   `json:"charmed,omitempty"`
	AP      AP     `json:"ap,omitempty" doc:"Private action points."`
	Breaks  uint8  `json:"breaks,omitempty" doc:"Walls broken so far."`
}

// Illusion is an Illusionist's marker.
type Illusion struct {
	Seat    game.Seat `json:"seat"`
	Terrain Terrain   `json:"terrain"`
	Square  Square    `json:"square"`
}

// ActionView is the action under way.
type ActionView struct {
	Verb      Verb  `json:"verb"`
	Actor     Token `json:"actor"`
	Slot      Slot  `json:"slot,omitempty" doc:"The room revealed or looked at."`
	Load      pile  `json:"load"`
	StepsLeft uint8 `json:"steps_left"`
}

// SideView is one side of a combat.
type SideView struct {
	Seat     game.Seat `json:"seat"`
	Fighters []Fighter `json:"fighters"`
	Strength Strength  `json:"strength"`
	NoCard   bool      `json:"no_card,omitempty" doc:"It has no standing fighter, and plays no card."`
	Confused bool      `json:"confused,omitempty"`
	Chosen   bool      `json:"chosen,omitempty"`
	Card     *Strength `json:"card,omitempty" doc:"If the viewer knows it."`
}

// Fighter is a character in a combat.
type Fighter struct {
	Token Token    `json:"token"`
	Value Strength `json:"value"`
}
