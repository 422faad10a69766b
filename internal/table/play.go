package table

import (
	"context"

	"tablee/internal/game"
	"tablee/internal/record"
)

// Move plays a move or a batch, chosen when the table was at step seen. A
// request that was accepted before plays nothing, and succeeds.
func (s *Service) Move(ctx context.Context, id ID, caller Caller, seen record.Seq, move string) (Update, error) {
	return s.changeAndShow(ctx, id, caller, func(now *moment) (*moment, error) {
		seats, err := now.table.acting(caller)
		if err != nil {
			return nil, err
		}
		if now.history.accepted(record.Move, seats, seen, game.Normalize(move)) {
			return now, nil
		}
		if seats, err = now.table.playing(caller); err != nil {
			return nil, err
		}
		return s.play(now, pick(seats, now.table.ToAct), seen, move)
	})
}

func (s *Service) play(now *moment, seat game.Seat, seen record.Seq, move string) (*moment, error) {
	outcome, err := now.try(seat, seen, move)
	if err != nil {
		return nil, err
	}
	step := Step{
		Step: record.Step{Kind: record.Move, Seat: seat, Move: game.Normalize(move), Events: outcome.Events},
		Seen: seen, Finality: outcome.Finality,
	}
	return s.after(now, step, now.match.At(outcome.State)), nil
}

func (m *moment) try(seat game.Seat, seen record.Seq, move string) (game.Outcome, error) {
	if err := m.table.inPlay(); err != nil {
		return game.Outcome{}, err
	}
	if first := m.history.opened(seat); seen < first || seen > m.table.Seq {
		return game.Outcome{}, errStale(seen, first, m.table.Seq)
	}
	return game.Play(m.match.State, seat, move)
}

// Preview shows the table as it would be after moves that are not final. It
// stores nothing.
func (s *Service) Preview(ctx context.Context, id ID, caller Caller, seen record.Seq, move string) (Update, error) {
	var update Update
	_, err := s.change(ctx, id, func(now *moment) (*moment, error) {
		seats, err := now.table.playing(caller)
		if err != nil {
			return nil, err
		}
		seat := pick(seats, now.table.ToAct)
		outcome, err := now.try(seat, seen, move)
		if err != nil {
			return nil, err
		}
		if outcome.Finality.Final() {
			return nil, game.Errorf("preview-final", "%s is final, so it cannot be previewed", game.Quote(move))
		}
		imagined := moment{table: now.table, match: now.match.At(outcome.State)}
		imagined.table.ToAct, imagined.step.Events = outcome.State.ToAct(), outcome.Events
		update = imagined.update(caller.Guest, game.Only(seat))
		return now, nil
	})
	return update, err
}

// Reach says how far an undo or a take-back goes.
type Reach bool

// The reaches.
const (
	LastMove  Reach = false
	WholeTurn Reach = true
)

// Undo takes back the latest move still standing, if it is the caller's and is
// not final. It appends a step that restores the position before that move.
func (s *Service) Undo(ctx context.Context, id ID, caller Caller, seen record.Seq) (Update, error) {
	return s.undo(ctx, id, caller, seen, LastMove)
}

// Restart makes, in one step, every undo that is free and lies within one turn.
func (s *Service) Restart(ctx context.Context, id ID, caller Caller, seen record.Seq) (Update, error) {
	return s.undo(ctx, id, caller, seen, WholeTurn)
}

func (s *Service) undo(ctx context.Context, id ID, caller Caller, seen record.Seq, reach Reach) (Update, error) {
	return s.changeAndShow(ctx, id, caller, func(now *moment) (*moment, error) {
		seats, err := now.table.acting(caller)
		if err != nil {
			return nil, err
		}
		if now.history.accepted(record.Undo, seats, seen, "") {
			return now, nil
		}
		if err := now.table.inPlay(); err != nil {
			return nil, err
		}
		if seats, err = now.table.playing(caller); err != nil {
			return nil, err
		}
		undone, err := now.history.undoable(seats, reach)
		if err == nil {
			err = now.table.mayDetour()
		}
		if err != nil {
			return nil, err
		}
		if first := now.history.played(); seen < first || seen > now.table.Seq {
			return nil, errStale(seen, first, now.table.Seq)
		}
		return s.rewind(ctx, now, Step{Step: record.Step{Kind: record.Undo, Seat: undone.Seat, Undoes: undone.Seq}, Seen: seen})
	})
}

// rewind appends a step that restores the position before the move that it undoes.
func (s *Service) rewind(ctx context.Context, now *moment, step Step) (*moment, error) {
	_, match, err := s.loadStep(ctx, &now.table, step.Undoes-1)
	if err != nil {
		return nil, err
	}
	return s.after(now, step, match), nil
}
