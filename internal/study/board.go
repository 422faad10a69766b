package study

import (
	"tablee/internal/game"
	"tablee/internal/table"
)

// Analysis is a position on the analysis board, seen from one seat.
type Analysis struct {
	Match game.Match
	Seat  game.Seat
}

// Open loads a position for a seat. If dealtFor is set, all that this other seat cannot know is first dealt anew, always
// in the same way: a player may then move for an opponent without seeing that opponent's real secrets.
func Open(games game.Library, position game.Position, seat game.Seat, dealtFor *game.Seat) (Analysis, error) {
	match, err := games.Load(position)
	switch {
	case err != nil:
		return Analysis{}, err
	case !match.Setup.Seats().Has(seat):
		return Analysis{}, table.ErrNoSeat(seat)
	case dealtFor == nil:
	case !match.Setup.Seats().Has(*dealtFor):
		return Analysis{}, table.ErrNoSeat(*dealtFor)
	default:
		match.State.Resample(*dealtFor, game.Seed{})
	}
	return Analysis{match, seat}, nil
}

// Board is what the table's screen needs to show a position.
type Board struct {
	View   any          `json:"view" doc:"In the game's View schema."`
	Moves  []game.Offer `json:"moves" doc:"Empty unless the seat is to act."`
	Plans  []game.Offer `json:"plans"`
	Result *game.Result `json:"result,omitempty"`
}

// Board shows the seat's side of the position, with every secret face up if open is set.
func (a Analysis) Board(open bool) Board {
	s := a.Match.State
	board := Board{Result: game.ResultOf(s)}
	if fullView := a.Match.Game.FullView; open && fullView != nil {
		board.View = fullView(s, a.Seat)
	} else {
		board.View = s.View(a.Seat)
	}
	board.Moves, board.Plans = game.Offers(s, a.Seat)
	return board
}

// Preview is the board after moves that are not final.
func (a Analysis) Preview(move string, open bool) (Board, error) {
	outcome, err := game.Play(a.Match.State, a.Seat, move)
	if err != nil {
		return Board{}, err
	}
	if outcome.Finality.Final() {
		return Board{}, table.ErrPreviewFinal(move)
	}
	return Analysis{a.Match.At(outcome.State), a.Seat}.Board(open), nil
}

// Play plays a move or a batch for the seat.
func (a Analysis) Play(move string) (Transition, error) {
	outcome, err := game.Play(a.Match.State, a.Seat, move)
	if err != nil {
		return Transition{}, err
	}
	return transitionTo(a.Match.At(outcome.State), a.Seat, game.Normalize(move), outcome.Events), nil
}
