package table

import (
	"slices"
	"strings"

	"tablee/internal/game"
)

// allowsHints holds where the host allowed them, or one person plays alone with bots.
func (t *Table) allowsHints() bool {
	return t.Hints || t.Seats.where(func(o *Occupant) bool { return o.Kind == Open || o.Guest != "" }).Len() == 1
}

// coached returns the seats for which a caller may have the coach's help now.
func (t *Table) coached(caller Caller) (game.Seats, error) {
	seats, err := t.playing(caller)
	switch {
	case err != nil:
		return 0, err
	case !t.allowsHints():
		return 0, errNoHints
	}
	return seats, t.inPlay()
}

// HintSeat returns the seat for which a caller may have a hint now.
func (s *Snapshot) HintSeat(caller Caller) (game.Seat, error) {
	seats, err := s.coached(caller)
	if err != nil {
		return 0, err
	}
	return s.pick(seats), game.MayAct(s.Match.State, s.pick(seats))
}

// NoteHint marks a seat as having been given a hint. It is not a step, so it makes no move stale.
type NoteHint struct{ Seat game.Seat }

func (c NoteHint) decide(s *Snapshot, _ Now) (*decision, error) {
	if err := s.underWay(); err != nil || s.Progress.Marks.Hinted.Has(c.Seat) {
		return nil, err
	}
	noted := s.Table
	noted.Progress.Marks.Hinted |= game.Only(c.Seat)
	return &decision{table: &noted}, nil
}

// Advice is a move or a batch that a hint, a review or a lesson puts forward, with what a board needs to show it.
type Advice struct {
	Move  string       `json:"move" doc:"The text to send."`
	Parts []game.Offer `json:"parts" doc:"Its moves in order, each as it is offered after those before it."`
}

// AdviceOf describes each move of a batch. It works on a resampled copy and stops at the first final move,
// so that no description can depend on a secret.
func AdviceOf(state game.State, seat game.Seat, text string) Advice {
	advice, known := Advice{Move: text, Parts: []game.Offer{}}, state.Clone()
	known.Resample(seat, game.Seed{})
	for name := range strings.SplitSeq(game.Normalize(text), "; ") {
		move, ok := known.Parse(name)
		if !ok || !slices.Contains(known.Moves(seat, nil), move) {
			break
		}
		part := game.Offer{Move: name, Description: known.Describe(seat, []game.Move{move})}
		part.Final = known.Apply(seat, move, nil).Final() || known.ToAct() == 0
		if advice.Parts = append(advice.Parts, part); part.Final {
			break
		}
	}
	return advice
}
