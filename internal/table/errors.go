package table

import (
	"fmt"
	"runtime/debug"
	"strconv"

	"tablee/internal/game"
	"tablee/internal/record"
)

// The refusals that carry no figure. They are made once, because every view tries the commands to see which are allowed.
var (
	ErrNoTable    = game.Errorf("no-table", "there is no such table; check the link")
	ErrStopped    = game.Errorf("table-stopped", "an internal fault stopped this table; its moves so far are safe")
	ErrNeverDealt = game.Errorf("not-started", "no game has been dealt at this table")

	errNotStarted  = game.Errorf("not-started", "the game starts once every seat is taken")
	errStarted     = game.Errorf("already-started", "the seats cannot change once the game has begun")
	errFinished    = game.Errorf("game-over", "the game is over")
	errNotFinished = game.Errorf("not-finished", "this game is not over yet")
	errClosed      = game.Errorf("game-over", "the host closed this table")
	errPaused      = game.Errorf("table-paused", "the game is paused; any player may resume it")
	errFull        = game.Errorf("table-full", "every seat is taken; you can still watch")
	errUnseated    = game.Errorf("unseated", "the host freed your seat; you can watch, or ask them to let you back")
	errNotHost     = game.Errorf("not-host", "only the host may do that")
	errSpectator   = game.Errorf("not-your-seat", "you are watching this table, and have no seat to play")
	errReplaced    = game.Errorf("seat-replaced",
		"a bot plays your seat; you can take it back if you ran out of time (once on a live clock), but not if you resigned")
	errNothingToUndo = game.Errorf("cannot-undo", "there is no move to take back")
	errAnothersMove  = game.Errorf("cannot-undo", "the latest move is another player's")
	errFinalMove     = game.Errorf("cannot-undo", "your latest move revealed something or is binding, so it stands")
	errProposalOpen  = game.Errorf("proposal-open", "another proposal awaits its answers")
	errNoProposal    = game.Errorf("no-proposal", "no proposal of that step is open")
	errNoHints       = game.Errorf("no-hints", "other people play at this table, and it was not set up to allow hints")
	errSealed        = game.Errorf("sealed", "other tables are playing this deal; it can be seen once they are all over")
	errClubSeats     = game.Errorf("club-table", "a club's table keeps the seats and the settings of its invitation")
	errLeagueGame    = game.Errorf("league-table", "a league's game may be paused by agreement, but not taken back or abandoned")
	errTooLong       = game.Errorf("table-too-long",
		"this table has passed %d steps, so it can only be played to its end or abandoned", longTable)
)

// ErrNoSeat refuses a seat number that the game does not have.
func ErrNoSeat(seat game.Seat) error {
	return game.Errorf("bad-seat", "this game has no seat %d", seat)
}

func errNotYourSeat(seat game.Seat, own game.Seats) error {
	choices := []string{}
	for seat := range own.All() {
		choices = append(choices, strconv.Itoa(int(seat)))
	}
	return game.Errorf("not-your-seat", "seat %d is not yours", seat).Among(choices)
}

func errStale(seen, first, latest record.Seq) error {
	reason := "seq %d is stale: the present decision opened at step %d and the table is at step %d; fetch it again"
	if seen > latest {
		reason = "seq %d lies ahead of the table, whose present decision opened at step %d and which is at step %d"
	}
	return game.Errorf("stale", reason, seen, first, latest).With(game.Args{"seq": latest})
}

// Fault is a bug in a game or a bot, or damage to a stored position. It is no refusal: the table must be stopped.
type Fault struct{ Cause string }

func (f *Fault) Error() string { return f.Cause }

// Guard is deferred around a game's or a bot's code, and turns a panic there into a [Fault].
func Guard(err *error) {
	if cause := recover(); cause != nil {
		*err = &Fault{fmt.Sprintf("panic: %v\n%s", cause, debug.Stack())}
	}
}

// NeedsStep asks for a step that a snapshot does not hold. Read it, and apply the command again to [Snapshot.With] it.
type NeedsStep struct{ Seq record.Seq }

func (n *NeedsStep) Error() string { return fmt.Sprintf("step %d must be read first", n.Seq) }
