package game

// Searchable is the part of a state that guides a bot's search.
type Searchable interface {
	// Prior is a fast estimate of a legal move's value, in points. Only the differences between the moves of one decision
	// matter. It allocates nothing.
	Prior(seat Seat, move Move) float64
	// Heuristics returns a [TreeHeuristics] or a [TurnHeuristics]. It serves one goroutine, and any state of this match.
	Heuristics() Heuristics
}

// Heuristics is the game knowledge that every search needs. It may keep caches, but its answers depend only on their
// arguments.
type Heuristics interface {
	// EvalSpec lists the game's features and holds their weights.
	EvalSpec() *EvalSpec
	// Candidates appends the actions worth searching for a seat that is to act, the most promising first. If it appends
	// none, each legal move is a candidate.
	Candidates(s State, seat Seat, buf []Plan) []Plan
	// IsQuiet reports that no action is half done, so that the state can be evaluated. A finished game is quiet.
	IsQuiet(s State) bool
	// ExtractFeatures adds each side with its score to a cleared Features. Unless the game is over, it sets their inputs
	// too.
	ExtractFeatures(s State, into *Features)
}

// TreeHeuristics is for a game whose turns are a few decisions long. Bots use Monte Carlo tree search on it.
type TreeHeuristics interface {
	Heuristics
	// InfoSetKey hashes what chance has shown the seat that is to act, such as the cards just drawn, and nothing that the
	// seat cannot know. The search merges states that have the same history of moves, legal moves and key, so those must
	// have the same candidates.
	InfoSetKey(s State) Hash
	// ExtractMoveFeatures returns the move's [Searchable.Prior], which it may have cached. It sets any inputs from which
	// training corrects that.
	ExtractMoveFeatures(s State, seat Seat, move Move, into *SideFeatures) (prior float64)
}

// DescribeMove gives the network's input for a legal move. It reuses the memory of into.
func DescribeMove(h TreeHeuristics, s State, seat Seat, move Move, into *SideFeatures) {
	const lowest = -1e3 // so that a move which is ruled out still has a finite score
	into.Inputs = into.Inputs[:0]
	into.Score = float32(max(h.ExtractMoveFeatures(s, seat, move, into), lowest))
}

// TurnHeuristics is for a game whose turns are long chains of actions. A tree would not reach the end of one, so bots plan
// a whole turn and the reply to it by beam search.
type TurnHeuristics interface {
	Heuristics
	// ReopenSimultaneous finds whether the seat and one rival are choosing at once, in secret. If so it takes back any
	// choice that the rival has made, so that both are to act.
	ReopenSimultaneous(s State, seat Seat) (rival Seat, found bool)
	// OpensTurn reports that the decision limits the whole turn, as an Action card does. Each candidate then gets a search
	// of its own.
	OpensTurn(s State) bool
	// Independent reports that an action hardly changes what another is worth. Each is named by its first move.
	Independent(first, second Move) bool
	// GoalReachedBy is the seat that has reached the game's goal and leads alone, or else [Spectator].
	GoalReachedBy(s State) Seat
}

// Hash is a 64-bit hash that is built up word by word.
type Hash uint64

// With mixes in one more word.
func (h Hash) With(word uint64) Hash {
	h = (h ^ Hash(word) + 1) * 0x9e3779b97f4a7c15
	return h ^ h>>29
}
