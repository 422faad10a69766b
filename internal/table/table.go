// Package table is the rules of a table, whichever game is played at it: seats, undo, clocks and proposals.
//
// It is pure. [Apply] turns a [Snapshot] and a [Command] into the next snapshot, and [Snapshot.View] says what
// one caller sees and may do. The time and the seeds are given to it; package live stores the steps and sends the views.
package table

import (
	"time"

	"tablee/internal/game"
	"tablee/internal/record"
)

// ID names a table. It cannot be guessed, and is the invitation.
type ID string

// Status is the stage that a table has reached.
type Status string

// The statuses.
const (
	Waiting Status = "waiting"
	Playing Status = "playing"
	Over    Status = "over"
)

// Origin says where a table's game came from, if not from a deal or its host's position.
type Origin string

// The origins.
const (
	Imported Origin = "imported"
	PlayedOn Origin = "played-on"
	// ByExpert is the expert's game on a daily deal. It is in nobody's lists, not even those of the host who first asked for it.
	ByExpert Origin = "expert"
)

// Table is what is stored of a table beside its steps, as of the latest one.
type Table struct {
	ID     ID
	Title  string // its name, which may be empty
	Setup  game.Setup
	Host   GuestID
	Client AddressHash // where the host asked for it from
	Seats  Seating
	Origin Origin
	// Deal is set if the host gave the deal, which anyone may then know. Such a table is never rated.
	Deal game.Deal
	// Opening is the position that the game starts from, if it is Prepared rather than dealt.
	Opening  *game.Position
	Prepared bool
	Hints    bool // the host allowed hints even among several people
	Public   bool // anyone may find the table in the lobby

	Revision
	Status   Status
	ToAct    game.Seats
	Progress Progress
	Result   *game.Result
	Stopped  bool // an internal fault has ended play
	// Damage says which part of the stored table could not be read, if any.
	Damage           error
	Created, Updated time.Time
}

// Revision changes whenever a table does.
type Revision struct {
	// Seq is the number of the latest step.
	Seq record.Seq
	// Edits counts the changes that are not steps, such as a hint being noted.
	Edits int
}

// Progress is what a table's steps have led to, beside the game's position. Its JSON form is a stored format.
type Progress struct {
	Marks     record.Marks `json:"marks,omitzero"`
	Paused    bool         `json:"paused,omitempty"`
	Abandoned bool         `json:"abandoned,omitempty"`
	Proposal  Proposal     `json:"proposal,omitzero"`
	Clock     Clock        `json:"clock,omitzero"`
	// NoReturn holds the seats that stay with a bot: they ran out of a live clock a second time, or of any in a league or a rated game.
	NoReturn game.Seats `json:"no_return,omitempty"`
	// Unseated lists the guests whom the host removed, and who may not sit down again.
	Unseated []GuestID `json:"unseated,omitempty"`
	// Automa is the side that the rules played, once the game is over.
	Automa game.Automa `json:"rival,omitzero"`
	// Parts breaks the result's scores down, so that statistics need no position.
	Parts ScoreParts `json:"parts,omitzero"`
	// Dealt is the code that the game was dealt from. It tells every hidden card: see [Table.shownDeal].
	Dealt game.Deal `json:"dealt,omitempty"`
	// OwnContent is set if the game is played with an owner's files, which lists of tables do not read.
	OwnContent bool           `json:"own_content,omitempty"`
	Terms      Terms          `json:"terms,omitzero"`
	Changed    SettingsChange `json:"changed,omitzero"`
}

// advance brings the progress, except for its clock, up to a step.
func (t *Table) advance(step Step) {
	p := &t.Progress
	if step.Kind == record.Timeout && !p.allowsReturn(step.Seat) {
		p.NoReturn |= game.Only(step.Seat)
	}
	p.Marks, p.Proposal = p.Marks.After(step.Step), p.Proposal.after(step)
	p.Abandoned = p.Abandoned || step.Kind == record.Abandon
	// A pause ends when nobody is left who could resume the game.
	p.Paused = (p.Paused || step.Kind == record.Pause) && step.Kind != record.Resume && !p.Abandoned && t.People() != 0
}

// underWay refuses a table whose game has not begun or has ended.
func (t *Table) underWay() error {
	switch {
	case t.Stopped:
		return ErrStopped
	case t.Status == Waiting:
		return errNotStarted
	case t.Status == Over:
		return errFinished
	}
	return nil
}

// inPlay refuses a table at which no move can be made.
func (t *Table) inPlay() error {
	if err := t.underWay(); err != nil || !t.Progress.Paused {
		return err
	}
	return errPaused
}

// People gives the seats that their own players still play.
func (t *Table) People() game.Seats { return t.Seats.ofKind(Human) &^ t.Progress.Marks.Replaced }

// bots gives the seats that bots play, for themselves or in place of a person.
func (t *Table) bots() game.Seats { return t.Seats.ofKind(Bot) | t.Progress.Marks.Replaced }

// Awaited gives the people who could move now.
func (t *Table) Awaited() game.Seats {
	if t.inPlay() != nil {
		return 0
	}
	return t.ToAct & t.People()
}

// MustMove is Awaited without someone who has won by forfeit, and need not play on.
func (t *Table) MustMove() game.Seats { return t.Awaited() &^ t.Progress.Terms.Survivor }

// BotsToAct gives the bots that should move now.
func (t *Table) BotsToAct() game.Seats {
	if t.inPlay() != nil || t.Progress.awaitsReturn(t.People()) {
		return 0
	}
	// On a known deal, a bot that chooses at the same time as a person goes last. Otherwise what it saw, and so what it
	// played, would depend on who was quicker.
	if t.Deal != "" && t.Awaited() != 0 {
		return 0
	}
	return t.ToAct & t.bots()
}
