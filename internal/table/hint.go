package table

import (
	"context"
	"slices"
	"strings"
	"time"

	"tablee/internal/ai/coach"
	"tablee/internal/game"
	"tablee/internal/record"
)

// hintPatience is how long a hint may wait for a worker.
const hintPatience = 10 * time.Second

// Advice is a move or a batch, with what a board needs to show it.
type Advice struct {
	Move  string       `json:"move" doc:"The text to send."`
	Parts []game.Offer `json:"parts" doc:"Its moves in order, each as it is offered after those before it."`
}

// Suggestion is one of the best few moves.
type Suggestion struct {
	Advice
	Chance coach.Chance `json:"chance" doc:"The seat's chance of winning after it, from 0 to 1, on what the seat knows."`
}

// Hints is the coach's answer for one decision.
type Hints struct {
	Seq         record.Seq   `json:"seq"`
	Seat        game.Seat    `json:"seat"`
	Suggestions []Suggestion `json:"suggestions" doc:"Up to three, the best first."`
}

// allowsHints holds where the table agreed to them, or one person plays alone with bots.
func (t *Table) allowsHints() bool {
	return t.Hints || t.seatsWhere(func(o Occupant) bool { return o.Kind == Open || o.Guest != "" }).Len() == 1
}

// Hint suggests moves for the caller's present decision. It thinks outside the table's lock.
func (s *Service) Hint(ctx context.Context, id ID, caller Caller) (Hints, error) {
	now, err := s.current(ctx, id)
	if err != nil {
		return Hints{}, err
	}
	seat, err := now.hinted(caller)
	if err != nil {
		return Hints{}, err
	}
	waiting, cancel := context.WithTimeout(ctx, hintPatience)
	defer cancel()
	if s.pool.takeForHint(waiting) != nil {
		return Hints{}, game.Errorf(CodeBusy, "the bots are too busy to give a hint; ask again in a moment")
	}
	defer s.pool.give(1)

	hints, state := Hints{Seq: now.table.Seq, Seat: seat, Suggestions: []Suggestion{}}, now.match.State
	s.withIdleWorkers(ctx, func(cores int) {
		thinking, cancel := context.WithTimeout(ctx, thinkLimit)
		defer cancel()
		for _, found := range s.Coach.Hint(thinking, state, seat, cores, game.FreshSeed()) {
			hints.Suggestions = append(hints.Suggestions, Suggestion{Advice: spell(state, seat, found.Move), Chance: found.Chance})
		}
	})
	return hints, ctx.Err()
}

func (m *moment) hinted(caller Caller) (game.Seat, error) {
	seats, err := m.table.playing(caller)
	if err != nil {
		return 0, err
	}
	if !m.table.allowsHints() {
		return 0, game.Errorf(CodeNoHints, "other people play at this table, and it was not set up to allow hints")
	}
	if err := m.table.inPlay(); err != nil {
		return 0, err
	}
	seat := pick(seats, m.table.ToAct)
	return seat, game.MayAct(m.match.State, seat)
}

// spell describes each move of a batch. It works on a resampled copy and stops
// at the first final move, so that no description can depend on a secret.
func spell(state game.State, seat game.Seat, text string) Advice {
	advice, known := Advice{Move: text, Parts: []game.Offer{}}, state.Clone()
	known.Resample(seat, game.Seed{})
	for name := range strings.SplitSeq(game.Normalize(text), "; ") {
		move, ok := known.Parse(name)
		if !ok || !slices.Contains(known.Moves(seat, nil), move) {
			break
		}
		part := game.Offer{Move: name, Hint: known.Describe(seat, []game.Move{move})}
		part.Final = known.Apply(seat, move, nil).Final() || known.ToAct() == 0
		if advice.Parts = append(advice.Parts, part); part.Final {
			break
		}
	}
	return advice
}
