package game

// Advice is what a game tells searching bots.
type Advice interface {
	// Appeal rates a legal move at a glance, in points. Only the differences
	// between the moves of one decision matter. It allocates nothing.
	Appeal(seat Seat, move Move) float64
	// Adviser returns the rest of the advice, for one goroutine and any state of this match.
	Adviser() Adviser
}

// Adviser may remember what it has worked out, but its answers depend on their
// arguments alone.
type Adviser interface {
	// Lore names the traits of a [Portrait], and holds their fitted weights.
	Lore() *Lore
	// Options appends the whole actions worth weighing for a seat that is to
	// act, the likeliest first. With none, each legal move is an option.
	Options(s State, seat Seat, buf []Plan) []Plan
	// AtRest reports that no exchange is half done, so that the state can be
	// portrayed. A finished game is at rest.
	AtRest(s State) bool
	// Portray fills in a cleared portrait: the scores, and traits unless the game is over.
	Portray(s State, into *Portrait)
}

// Lookout is the adviser of a game whose turns are a few decisions long. Bots
// search it as a tree, many turns deep.
type Lookout interface {
	Adviser
	// Sight digests what chance has shown the seat that is to act. Two states that
	// the same moves have led to, and that have the same legal moves and the same
	// sight, must have the same options. It holds nothing that the seat cannot know.
	Sight(s State) Digest
}

// Tactician is the adviser of a game whose turns are long chains of actions. A
// tree would not see the end of one, so bots plan a whole turn and the reply to it.
type Tactician interface {
	Adviser
	// Reopen finds whether the seat is choosing in secret against one rival. If so
	// it takes back any choice that the rival has made, so that both are to act.
	Reopen(s State, seat Seat) (rival Seat, found bool)
	// Opening reports that the decision sets what the whole turn may do, so that
	// each option needs a plan of its own.
	Opening(s State) bool
	// Victor is the seat that has reached the game's goal, ahead of all others, or else [Spectator].
	Victor(s State) Seat
}

// Digest is a hash that is built up word by word.
type Digest uint64

// With mixes in one more word.
func (d Digest) With(word uint64) Digest {
	d = (d ^ Digest(word) + 1) * 0x9e3779b97f4a7c15
	return d ^ d>>29
}
