// Package game is the contract that every game meets, and the few operations
// that are the same for all of them: playing named moves, listing what a seat
// is offered, and saving a position. It knows no game.
package game

// Label is a component's name in both languages.
type Label struct {
	En string `json:"en"`
	Fr string `json:"fr"`
}

// State is one moment of one game, with everything that is half done.
//
// It is a flat value: Clone is one copy, and Moves and Apply (with a nil log)
// allocate nothing. It is safe for concurrent reads but not for writes.
type State interface {
	Rules
	Notation
	Knowledge
	Searchable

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
	// Places ranks the sides of a finished game, in the order of Scores, by the
	// game's own tie-breaks. See [Result.Places].
	Places() []int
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
	Describe(seat Seat, moves []Move) Description
}

// Knowledge is what each seat may know. Its methods accept [Spectator].
type Knowledge interface {
	// View lists what the seat may see, as a value of type Shapes.View that
	// shares nothing with the state. Hidden things have no id or order in it.
	View(seat Seat) any
	// Resample deals anew all that the seat cannot know, the generator and
	// other seats' unrevealed choices included, and keeps what it has seen.
	// The result depends only on what the seat knows and on the seed.
	Resample(seat Seat, seed Seed)
}

// Turn is a numbered turn, from 1, and its owner. The owner is [Spectator]
// when the turn belongs to no seat: at set-up, which is turn 0, or when the rules play a side.
type Turn struct {
	Number int  `json:"number"`
	Seat   Seat `json:"seat"`
}
