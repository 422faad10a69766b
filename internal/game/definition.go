package game

import "encoding/json"

// ID names a game in commands, routes and stored data.
type ID string

// Definition is everything that the rest of the program knows of one game. It is read-only and safe for concurrent use.
type Definition struct {
	// Info says what the game is and how it may be set up.
	Info Info
	// New deals a game. The setup has passed [Info.Setup], so New refuses only what Info cannot express, such as a
	// player count that needs an option. The same setup and seed always give the same state.
	New func(Setup, Seed) (State, error)
	// Load reads what [State.Save] gave, in a format version from 1 to Info.Version. It checks structure and
	// conservation, not reachability. A state that it returns can be played to the end.
	Load func(Setup, Version, json.RawMessage) (State, error)
	// Catalog lists the printed components, for clients to draw and explain.
	Catalog func() any
	// Shapes gives a sample of each type that the game sends to clients.
	Shapes Shapes

	// The rest is optional, and nil if the game has none.

	// Content lets owners type in the components of their own copy.
	Content *ContentSpec
	// FullView is a seat's or a spectator's view with every hand and face-down piece named, for replays and analysis.
	// Decks stay hidden.
	FullView func(State, Seat) any
	// Factors lists what counts for and against a seat, from which the coach says why one move beats another. It depends
	// only on what the seat knows, and lists no factor twice.
	Factors func(State, Seat) Factors
	// Automa names the side that the rules play in a solo game, even if it was drawn at random. It is zero if there is none.
	Automa func(State) Automa
	// Tally breaks a side's score in a finished game into parts, which add up to it. Sides are in the order of Scores.
	Tally func(s State, side int) Tally
	// DailyOptions are those of the daily deal, where they are not the defaults. Changing them changes every day's deal.
	DailyOptions Options
	// Lineups checks, for each kind, a list of pieces that a player chooses at set-up and may keep under a name.
	Lineups map[string]func(pieces []string) error
	// AutoReply lets players answer small out-of-turn decisions in advance.
	AutoReply *AutoReplySpec
	// Lessons lists the tutorials, in the order that suits a newcomer. They are read-only.
	Lessons func() []Lesson
	// Pad scores a game played on cardboard.
	Pad *PadSpec
	// Companion plays the automa of a solo game on cardboard.
	Companion *CompanionSpec
	// Facts lists what is true of a seat in a finished game, such as a card that it holds, for the statistics of
	// `tablee sim`. For [Spectator] it lists what is true of the whole game. No fact is listed twice.
	Facts func(State, Seat) []string
}

// Shapes holds zero values from which the API's schemas are generated. Every field named Shape serves the same purpose.
type Shapes struct {
	View    any
	Detail  any
	Catalog any
	Events  []Event
}

// ContentSpec is how a game uses [Content]. Its New and Load read the setup's content, refuse a faulty file with
// [File.Fault], and use today's house files if the setup has none.
type ContentSpec struct {
	// House returns today's house content for a checked setup, if it needs any.
	House func(Setup) Content
	// Inventory lists the components that result from a box's files, which may be none, for a client to show and edit.
	// It refuses a faulty file as New would.
	Inventory      func(boxed Content) (any, error)
	InventoryShape any
	// FilesForSetup picks, among the files of an owner's box, those that a checked setup would play with.
	FilesForSetup func(setup Setup, boxed Content) Content
	// Implied gives the options without which an owner's files would be unused. Chosen options override them. It may be nil.
	Implied func(own Content) Options
	// Captions describes the option values of a checked setup that come from an owner's files. It tells no secret. It may be nil.
	Captions func(Setup) map[OptionID]Caption
}

// Automa is a side that the rules play, named by the option value that picks it.
type Automa struct {
	Option OptionID `json:"option"`
	Value  string   `json:"value"`
}

// AutoReplySpec is how a game reads a player's standing orders, such as "pass on every crab". Orders are private and
// are not part of a position: a table keeps them, and plays what they say as ordinary moves.
type AutoReplySpec struct {
	Shape any
	// Check says what is wrong with orders, if anything. "{}" orders nothing.
	Check func(orders json.RawMessage) error
	// Seats gives the seats whose present decision orders could answer. It depends only on what everyone can see.
	Seats func(State) Seats
	// Move gives the legal move that checked orders make for one of those seats, if any.
	Move func(s State, seat Seat, orders json.RawMessage) (Move, bool)
}

// PadSpec scores sheets. A sheet is the text in which a player types what one side holds. In both functions, boxed is
// the game's files in the scorer's box, whose values replace the house's.
type PadSpec struct {
	// ScoreSheet scores one complete sheet, or names the line that is wrong.
	ScoreSheet func(typed []byte, boxed Content) (Tally, error)
	// SampleSheet shows the notation.
	SampleSheet string
	// Score reads one sheet for each side and ranks them as a game would. A sheet may be unfinished, so that a pad can
	// be scored while it is filled in.
	Score func(sheets [][]byte, boxed Content) (Pad, error)
	// Shape is a zero value of [PadSide.Detail].
	Shape any
}

// CompanionSpec plays an automa beside the real box.
type CompanionSpec struct {
	// Run reads a journal of all that has been seen and decided at the table, one entry a line, and says where
	// things stand. It keeps nothing, so an entry is corrected by sending the journal again without it.
	Run func(journal []byte) (Briefing, error)
	// Shape is a zero value of [Briefing.Standing].
	Shape any
}
