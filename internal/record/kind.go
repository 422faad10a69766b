package record

import "tablee/internal/game"

// Kind says what a step did.
type Kind string

// The kinds of step that change the position.
const (
	Start Kind = "start" // the deal
	Move  Kind = "move"
	// Undo, TakeBack, DoOver and Rewind restore the position before the move that they name.
	Undo     Kind = "undo"
	TakeBack Kind = "take-back" // the other people agreed
	DoOver   Kind = "do-over"   // there were only bots to ask
	Rewind   Kind = "rewind"    // by the server's operator
)

// The kinds of step that leave the position as it was.
const (
	Resign  Kind = "resign"
	Timeout Kind = "timeout"
	Return  Kind = "return" // after a timeout
	Propose Kind = "propose"
	Accept  Kind = "accept" // and someone else has yet to
	Decline Kind = "decline"
	Pause   Kind = "pause"
	Resume  Kind = "resume"
	Abandon Kind = "abandon"
	Stop    Kind = "stop" // the table met an internal fault, and only a rewind can follow
)

// The kinds of step that are never in a record.
const (
	Join   Kind = "join"   // someone sat down and seats are still open
	Reseat Kind = "reseat" // a seat was freed or given to a bot, and seats are still open
)

// Kinds lists every kind.
var Kinds = []Kind{
	Join, Reseat, Start, Move, Undo, TakeBack, DoOver, Rewind,
	Resign, Timeout, Return, Propose, Accept, Decline, Pause, Resume, Abandon, Stop,
}

// BeforeDeal reports whether the step comes before the deal.
func (k Kind) BeforeDeal() bool { return k == Join || k == Reseat }

// Rewinds reports whether the step takes back every move from the one that it names.
func (k Kind) Rewinds() bool { return k == Undo || k == TakeBack || k == DoOver || k == Rewind }

// KeepsPosition reports whether the step is about the table rather than the game.
func (k Kind) KeepsPosition() bool {
	switch k {
	case Resign, Timeout, Return, Propose, Accept, Decline, Pause, Resume, Abandon, Stop:
		return true
	}
	return false
}

// ByServer reports whether the step is made by no player.
func (k Kind) ByServer() bool { return k == Stop || k == Rewind }

// Topic is what a player asks the others to agree to.
type Topic string

// The topics.
const (
	ToTakeMoveBack Topic = "take-back"
	ToTakeTurnBack Topic = "take-back-turn"
	ToPause        Topic = "pause"
	ToAbandon      Topic = "abandon"
)

// Topics lists every topic.
var Topics = []Topic{ToTakeMoveBack, ToTakeTurnBack, ToPause, ToAbandon}

// Marks is what must be said beside a game's result.
type Marks struct {
	Resigned game.Seats `json:"resigned,omitempty"`
	TimedOut game.Seats `json:"timed_out,omitempty" doc:"The seats that ran out of time, even if their players came back."`
	Replaced game.Seats `json:"replaced,omitempty" doc:"The seats that a bot plays, or finished, for their players."`
	TookBack game.Seats `json:"took_back,omitempty" doc:"The seats that took a final move back with only bots to ask."`
	Hinted   game.Seats `json:"hinted,omitempty" doc:"The seats that were given a hint."`
}

// After returns the marks once a step has been made.
func (m Marks) After(step Step) Marks {
	switch seat := game.Only(step.Seat); step.Kind {
	case Resign:
		m.Resigned, m.Replaced = m.Resigned|seat, m.Replaced|seat
	case Timeout:
		m.TimedOut, m.Replaced = m.TimedOut|seat, m.Replaced|seat
	case Return:
		m.Replaced &^= seat
	case DoOver:
		m.TookBack |= seat
	}
	return m
}

// Marks reads the marks from the steps.
func (r *Record) Marks() (marks Marks) {
	marks.Hinted = r.Hinted
	for _, step := range r.Steps {
		marks = marks.After(step)
	}
	return marks
}
