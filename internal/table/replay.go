package table

import (
	"context"

	"tablee/internal/game"
	"tablee/internal/record"
)

// Replay is a game as one seat or a spectator saw it, step by step.
type Replay struct {
	game.Setup
	Seat   game.Seat       `json:"seat" doc:"Whose view this is; -1 for a spectator."`
	Seats  []record.Player `json:"seats"`
	Frames []Frame         `json:"frames"`
	Result *game.Result    `json:"result,omitempty"`
	Broken string          `json:"broken,omitempty" doc:"Why the frames stop before the record does."`
}

// Frame is one step of a replay.
type Frame struct {
	LogEntry
	View any `json:"view"`
}

// Replay shows a table's steps so far. Until the game is over, it shows a seat's view to its player alone.
func (s *Service) Replay(ctx context.Context, id ID, caller Caller) (Replay, error) {
	now, err := s.current(ctx, id)
	if err != nil {
		return Replay{}, err
	}
	seats, err := now.table.meant(caller)
	seat := seats.First()
	if now.table.Status == Over && caller.Seat != nil {
		seat, err = *caller.Seat, nil
	}
	if err != nil {
		return Replay{}, err
	}
	rec, err := s.recordOf(ctx, now)
	if err != nil {
		return Replay{}, err
	}
	return ReplayOf(s.Games, rec, seat)
}

// ReplayOf shows a record to a seat. Of one whose later positions are
// impossible, as those of a failed check are, it shows what it can.
func ReplayOf(games game.Library, rec *record.Record, seat game.Seat) (Replay, error) {
	if seat != game.Spectator && !rec.Setup.Seats().Has(seat) {
		return Replay{}, game.Errorf("bad-seat", "this game has no seat %d", seat)
	}
	replay := Replay{Setup: rec.Bare(), Seat: seat, Seats: rec.Seats, Result: rec.Result}
	for i, step := range rec.Steps {
		match, err := games.LoadWith(rec.Content, *step.Position)
		if err != nil && i == 0 {
			return Replay{}, err
		}
		if err != nil {
			replay.Broken = (&record.Difference{Step: step, Cause: err}).Error()
			break
		}
		entry := LogEntry{Heading: HeadingOf(step), Events: game.EventsFor(step.Events, seat)}
		replay.Frames = append(replay.Frames, Frame{LogEntry: entry, View: match.State.View(seat)})
	}
	return replay, nil
}

// Record returns a finished game with all its secrets.
func (s *Service) Record(ctx context.Context, id ID) (*record.Record, error) {
	now, err := s.current(ctx, id)
	if err != nil {
		return nil, err
	}
	if now.table.Status != Over {
		return nil, game.Errorf(CodeNotFinished, "the record holds the game's secrets, so it is given only once the game is over")
	}
	return s.recordOf(ctx, now)
}

func (s *Service) recordOf(ctx context.Context, now *moment) (*record.Record, error) {
	if now.match.State == nil {
		return nil, game.Errorf(CodeNotStarted, "no game has been dealt at this table")
	}
	steps, err := s.Store.Steps(ctx, now.table.ID, 1, now.table.Seq)
	if err != nil {
		return nil, err
	}
	rec := record.New(now.table.Setup, nil)
	rec.Result = now.table.Result
	for _, occupant := range now.table.Seats {
		rec.Seats = append(rec.Seats, record.Player{Name: occupant.Name, Bot: occupant.Bot})
	}
	for _, step := range steps {
		if step.Kind != record.Join {
			rec.Steps = append(rec.Steps, step.Step)
		}
	}
	return rec, nil
}
