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
	Open   bool            `json:"open,omitempty" doc:"Everything is shown."`
	Result *Verdict        `json:"result,omitempty"`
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
	seat := now.table.shown(seats)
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

// OpenReplay shows a finished game with everything turned face up.
func (s *Service) OpenReplay(ctx context.Context, id ID) (Replay, error) {
	rec, err := s.Record(ctx, id)
	if err != nil {
		return Replay{}, err
	}
	return replayWith(s.Games, rec, Replay{Seat: game.Spectator, Open: true})
}

// ReplayOf shows a record to a seat. Of one whose later positions are
// impossible, as those of a failed check are, it shows what it can.
func ReplayOf(games game.Library, rec *record.Record, seat game.Seat) (Replay, error) {
	if seat != game.Spectator && !rec.Setup.Seats().Has(seat) {
		return Replay{}, errNoSeat(seat)
	}
	return replayWith(games, rec, Replay{Seat: seat})
}

func errNoSeat(seat game.Seat) error {
	return game.Errorf("bad-seat", "this game has no seat %d", seat)
}

// replayWith fills in a replay that says whose view it wants.
func replayWith(games game.Library, rec *record.Record, replay Replay) (Replay, error) {
	replay.Setup, replay.Seats, replay.Result = rec.Bare(), rec.Seats, verdictOf(rec.Result, rec.Marks())
	for i, step := range rec.Steps {
		match, err := games.LoadWith(rec.Content, *step.Position)
		if err != nil && i == 0 {
			return Replay{}, err
		}
		if err != nil {
			replay.Broken = (&record.Difference{Step: step, Cause: err}).Error()
			break
		}
		replay.Frames = append(replay.Frames, replay.frame(step, match))
	}
	return replay, nil
}

func (r *Replay) frame(step record.Step, match game.Match) Frame {
	frame := Frame{LogEntry: LogEntry{Heading: HeadingOf(step), Events: game.EventsFor(step.Events, r.Seat)}}
	for i, entry := range step.Events {
		if r.Open && entry.Secret != nil {
			frame.Events[i] = entry.Secret
		}
	}
	if match.Game.FullView != nil && r.Open {
		frame.View = match.Game.FullView(match.State)
	} else {
		frame.View = match.State.View(r.Seat)
	}
	return frame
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
		return nil, errNeverDealt()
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
		if !step.Kind.Gathers() {
			rec.Add(step.Step)
		}
	}
	return rec, nil
}
