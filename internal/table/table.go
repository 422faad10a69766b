// Package table is a table's life: seats, moves, undo, clocks, talk and the bots' turns.
//
// A table is an append-only list of steps in a [Store], each with the position
// after it. What this package holds in memory is a cache, never the truth.
package table

import (
	"context"
	"encoding/json"
	"time"

	"tablee/internal/dberr"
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
)

// Table is what is stored of a table beside its steps, as of the latest.
type Table struct {
	ID     ID
	Setup  game.Setup
	Host   GuestID
	Seats  []Occupant
	Status Status
	Seq    record.Seq
	ToAct  game.Seats
	Result *game.Result
	// Prepared is set if the game starts from Opening rather than from a deal.
	Prepared bool
	Opening  *game.Position
	// Hints is set if the host allowed them even among several people.
	Hints bool
	// Public is set if anyone may find the table in the lobby.
	Public bool
	Origin Origin
	// Client is where its host asked for it from.
	Client Client
	Course Course
	// Stopped is set once an internal fault has ended play.
	Stopped bool
	// Due is when a bot is to play, standing orders are to be looked at or the steps packed, or zero.
	Due     time.Time
	Created time.Time
	Updated time.Time

	// captions is not stored, but read from the content of a table that is waiting.
	captions map[game.OptionID]game.Caption
}

// Step is a step of the record, with what the table must remember of it.
type Step struct {
	record.Step
	// Seen is the seq that the player named.
	Seen     record.Seq
	Finality game.Finality
	// ToAct is who was to act afterwards.
	ToAct game.Seats
	// Turn is the number of the turn afterwards, or UnknownTurn.
	Turn int
	At   time.Time
	// Nudges are queued with the step, and are not read back with it.
	Nudges []Nudge
}

// UnknownTurn is the turn of a step stored before turns were.
const UnknownTurn = -1

// Due is a table at which something is to be done.
type Due struct {
	Table  ID
	At     time.Time
	Client Client
}

// Errors of a [Store].
var (
	ErrNotFound    = dberr.ErrNotFound
	ErrConflict    = dberr.ErrConflict
	ErrUnavailable = dberr.ErrUnavailable
)

// Store keeps tables. A write is durable when it returns.
type Store interface {
	ReviewStore
	ClockStore
	CompanyStore
	NudgeStore
	ArchiveStore
	NewsStore

	// Create stores a new table with its first steps.
	Create(ctx context.Context, t Table, steps []Step) error
	// CreateRematch is Create for the table that follows another, if that one is
	// still followed by was, which may be empty. Otherwise it gives ErrConflict.
	CreateRematch(ctx context.Context, of, was ID, t Table, steps []Step) error
	// Append stores a step and the table as it then stands, if the stored table
	// is still at the step before.
	Append(ctx context.Context, t Table, step Step) error
	// Pack compresses a finished table's steps, and clears its due time. They read the same afterwards.
	Pack(ctx context.Context, id ID) error

	Table(ctx context.Context, id ID) (Table, error)
	// Seq is a cheap way to tell whether a table has moved.
	Seq(ctx context.Context, id ID) (record.Seq, error)
	// Steps returns the steps from first to last, both included.
	Steps(ctx context.Context, id ID, first, last record.Seq) ([]Step, error)
	// Outline is Steps without events or positions.
	Outline(ctx context.Context, id ID, first, last record.Seq) ([]Step, error)
	// TablesOf lists the tables that a guest made or sits at: unfinished ones
	// first, then the latest. It leaves out their content and openings.
	TablesOf(ctx context.Context, guest GuestID, limit int) ([]Table, error)

	// NextDue returns the table whose due time comes first, leaving out some clients', or ErrNotFound.
	NextDue(ctx context.Context, except ...Client) (Due, error)
	// Lease moves a table's due time from due to until, which may be zero, or gives ErrConflict.
	Lease(ctx context.Context, id ID, due, until time.Time) error
	// SetDue sets a table's due time, if it is still at that step.
	SetDue(ctx context.Context, id ID, seq record.Seq, due time.Time) error

	// Orders returns a seat's standing orders, which are "{}" until they are set.
	Orders(ctx context.Context, id ID, seat game.Seat) (json.RawMessage, error)
	SetOrders(ctx context.Context, id ID, seat game.Seat, orders json.RawMessage) error
}

// The codes of the refusals that are not about a game's rules.
const (
	CodeNoTable      game.Code = "no-table"
	CodeNotYourSeat  game.Code = "not-your-seat"
	CodeStale        game.Code = "stale"
	CodeNotStarted   game.Code = "not-started"
	CodeFinished     game.Code = "game-over"
	CodeNotFinished  game.Code = "not-finished"
	CodeFull         game.Code = "table-full"
	CodeCannotUndo   game.Code = "cannot-undo"
	CodeNoHints      game.Code = "no-hints"
	CodeBusy         game.Code = "busy"
	CodeStopped      game.Code = "table-stopped"
	CodePaused       game.Code = "table-paused"
	CodeStarted      game.Code = "already-started"
	CodeNotHost      game.Code = "not-host"
	CodeSeatTaken    game.Code = "seat-taken"
	CodeReplaced     game.Code = "seat-replaced"
	CodeProposalOpen game.Code = "proposal-open"
	CodeNoProposal   game.Code = "no-proposal"
	CodeChatFull     game.Code = "chat-full"

	CodeTooManyTables game.Code = "too-many-tables"
	CodeTooManyBots   game.Code = "too-many-bots"
	CodeTooLong       game.Code = "table-too-long"
)

// inPlay refuses a table at which no move can be made.
func (t *Table) inPlay() error {
	if err := t.underWay(); err != nil || !t.Course.Paused {
		return err
	}
	return game.Errorf(CodePaused, "the game is paused; any player may resume it")
}

// underWay refuses a table whose game has not begun or has ended.
func (t *Table) underWay() error {
	switch {
	case t.Stopped:
		return errStopped()
	case t.Status == Waiting:
		return game.Errorf(CodeNotStarted, "the game starts once every seat is taken")
	case t.Status == Over:
		return game.Errorf(CodeFinished, "the game is over")
	}
	return nil
}

func errNoTable() error {
	return game.Errorf(CodeNoTable, "there is no such table; check the link")
}

func errStopped() error {
	return game.Errorf(CodeStopped, "an internal fault stopped this table; its moves so far are safe")
}
