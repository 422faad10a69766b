// Package game is the contract that every game meets, and the few operations
// that are the same for all of them: playing named moves, listing what a seat
// is offered, and saving a position. It knows no game.
package game

import "encoding/json"

// ID names a game in commands, routes and stored data.
type ID string

// Game is one set of rules. It is read-only and safe for concurrent use.
type Game interface {
	// Info says what the game is and how it may be set up.
	Info() Info

	// New deals a game. The setup has passed [Info.Setup]; New refuses only
	// what Info cannot express, such as a player count that needs an option.
	// The same setup and seed always give the same state.
	New(setup Setup, seed Seed) (State, error)

	// Load reads what [State.Save] gave in the stated format version, which is
	// between 1 and Info().Version. It checks structure and conservation, not
	// reachability. A state that it returns can be played to the end.
	Load(setup Setup, version Version, saved json.RawMessage) (State, error)

	// Catalog lists the printed components, for clients to draw and explain.
	Catalog() any

	// Shapes gives a sample of each type that the game sends to clients.
	Shapes() Shapes
}

// Label is a component's name in both languages.
type Label struct {
	En string `json:"en"`
	Fr string `json:"fr"`
}

// Shapes holds zero values from which the API's schemas are generated.
type Shapes struct {
	View    any
	Detail  any
	Catalog any
	Events  []Event
}

// State is one moment of one game, with everything that is half done.
//
// It is a flat value: Clone is one copy, and Moves and Apply (with a nil log)
// allocate nothing. It is safe for concurrent reads but not for writes.
type State interface {
	Rules
	Notation
	Knowledge
	Advice

	// Clone returns a copy that shares nothing that changes.
	Clone() State
	// CopyFrom overwrites the state with one of the same game.
	CopyFrom(other State)
	// Save returns the whole state, secrets included, as a value that marshals
	// to readable JSON and names components by stable id.
	Save() any
	// Check reports the first broken invariant: a component lost or doubled,
	// or a pending decision that cannot be made.
	Check() error
}

// Rules is how a state is played.
type Rules interface {
	// ToAct gives the seats that have a decision to make, several when they
	// choose at once. It is empty exactly when the game is over, and depends
	// only on what everyone can see.
	ToAct() Seats
	// Turn says whose turn it is, which need not be a seat that is to act.
	Turn() Turn
	// Moves appends the seat's legal moves to buf: at least one if it is to
	// act, and none otherwise. They and their order depend only on what the
	// seat knows.
	Moves(seat Seat, buf []Move) []Move
	// Plans appends sequences of two or more moves that are worth offering as
	// one action. Each obeys the batch rule of [Play].
	Plans(seat Seat, buf []Plan) []Plan
	// Apply plays a move that Moves listed, and all that follows from it up to
	// the next decision. The log may be nil. The result depends only on what
	// the seat knew before the move.
	Apply(seat Seat, move Move, log *Log) Finality
	// Score is the seat's total as things stand.
	Score(seat Seat) int
	// Scores lists the totals by seat, then those of any side that the rules
	// play themselves.
	Scores() []int
	// Winners gives the seats in first place once the game is over. It is
	// empty when the rules' own side has won.
	Winners() Seats
}

// Notation is how moves are named and explained.
type Notation interface {
	// Name gives a move's stable name: lower case, single spaces, no ";".
	Name(move Move) string
	// Parse reverses Name. The move that it returns need not be legal.
	Parse(name string) (Move, bool)
	// Refusal says why a seat that is to act cannot play a parsed move. It
	// reveals nothing that the seat may not know.
	Refusal(seat Seat, move Move) *Error
	// Describe says what a legal move or plan would do.
	Describe(seat Seat, moves []Move) Hint
}

// Knowledge is what each seat may know. Its methods accept [Spectator].
type Knowledge interface {
	// View lists what the seat may see, as a value of type Shapes().View that
	// shares nothing with the state. Hidden things have no id or order in it.
	View(seat Seat) any
	// Resample deals anew all that the seat cannot know, the generator and
	// other seats' unrevealed choices included, and keeps what it has seen.
	// The result depends only on what the seat knows and on the seed.
	Resample(seat Seat, seed Seed)
}

// Overt is a state in which a seat often has nothing more to see than a spectator. One view then serves them all.
type Overt interface {
	// SeesMore is false only if the seat's view is the spectator's.
	SeesMore(seat Seat) bool
}

// SheetScorer is a game that can score holdings typed at a physical table.
type SheetScorer interface {
	// ScoreSheet scores one side, or names the line that is wrong. Boxed is what the
	// scorer's box holds for this game, whose values replace the house's.
	ScoreSheet(typed []byte, boxed Content) (Tally, error)
	// SampleSheet is a sheet that shows the notation.
	SampleSheet() string
}

// Turn is a numbered turn, from 1, and its owner. The owner is [Spectator]
// when the turn belongs to no seat: at set-up, which is turn 0, or when the rules play a side.
type Turn struct {
	Number int  `json:"number"`
	Seat   Seat `json:"seat"`
}
