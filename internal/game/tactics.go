package game

// Tactician is a state whose turns are long chains of small decisions. A search
// of single moves would see nothing, so bots weigh whole actions of it instead.
type Tactician interface {
	// Tactics returns advice for one goroutine, about any state of this match.
	Tactics() Tactics
}

// Tactics is what a [Tactician] tells a bot. It may remember what it has worked
// out, but its answers depend on their arguments alone.
type Tactics interface {
	// Options appends the whole actions worth weighing for a seat that is to
	// act. With none, the move is to be picked by its [Advice.Appeal].
	Options(s State, seat Seat, buf []Plan) []Plan
	// AtRest reports that no exchange is half done, so that the state can be rated.
	AtRest(s State) bool
	// Outlook is [Advice.Outlook], with more care.
	Outlook(s State, seat Seat) float64
}
