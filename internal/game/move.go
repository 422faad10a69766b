package game

import "strings"

// Move is one small decision, packed as its game sees fit.
type Move uint32

// Finality says whether a move can be taken back. A sequence of moves has the
// highest finality among them.
type Finality uint8

const (
	// Free is a move that may be undone.
	Free Finality = iota
	// Binding is a move that exposes nothing but stands by rule. Seats that
	// are choosing at the same time carry on undisturbed.
	Binding
	// Revealing is a move that exposes something hidden or uses the generator.
	Revealing
)

// Final reports whether the move cannot be undone.
func (f Finality) Final() bool { return f != Free }

// MaxPlan is the most moves that a plan holds.
const MaxPlan = 16

// Plan is a short sequence of one seat's moves, offered as one action.
type Plan struct {
	moves [MaxPlan]Move
	n     uint8
}

// Then returns the plan with one more move.
func (p Plan) Then(move Move) Plan {
	p.moves[p.n] = move
	p.n++
	return p
}

// Moves lists the plan's moves in order.
func (p *Plan) Moves() []Move { return p.moves[:p.n] }

// Names joins the names of moves into the text of one step.
func Names(s State, moves []Move) string {
	names := make([]string, len(moves))
	for i, move := range moves {
		names[i] = s.Name(move)
	}
	return strings.Join(names, "; ")
}

// MoveNames lists the names of the seat's legal moves; it is never nil.
func MoveNames(s State, seat Seat) []string {
	names := []string{}
	for _, move := range s.Moves(seat, nil) {
		names = append(names, s.Name(move))
	}
	return names
}

// Normalize tidies the text of a step as people type it, so that
// "Draw  3 ;" reads "draw 3".
func Normalize(text string) string { return strings.Join(split(text), "; ") }

func split(text string) []string {
	var names []string
	for part := range strings.SplitSeq(strings.ToLower(text), ";") {
		if words := strings.Fields(part); len(words) > 0 {
			names = append(names, strings.Join(words, " "))
		}
	}
	return names
}
