package table

import (
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"time"

	"tablee/internal/game"
	"tablee/internal/record"
)

// Request asks for a table.
type Request struct {
	Game    game.ID
	Options game.Options
	Content game.Content
	// Seats holds "me", "me:NAME", "open" or "bot:LEVEL" for each player.
	Seats []string
	// Position, if set, replaces the deal, and brings its own options and content.
	Position *game.Position
	// Hints allows them even among several people.
	Hints bool
}

// Create makes a table, which starts at once if no seat is open.
func (s *Service) Create(ctx context.Context, host Guest, asked Request) (Update, error) {
	match, err := s.rehearse(asked)
	if err != nil {
		return Update{}, err
	}
	created := time.Now()
	now := &moment{table: Table{
		ID: ID(strings.ToLower(rand.Text())), Setup: match.Setup, Host: host.ID, Status: Waiting, Hints: asked.Hints, Created: created, Updated: created,
	}}
	if asked.Position != nil {
		now.table.Prepared, now.table.Opening = true, match.StepPosition()
	}
	for _, text := range asked.Seats {
		occupant, err := parseSeat(text, host)
		if err != nil {
			return Update{}, err
		}
		now.table.Seats = append(now.table.Seats, occupant)
	}
	var steps []Step
	if now.table.seatsOfKind(Open) == 0 {
		if now, err = s.start(now, game.Spectator); err != nil {
			return Update{}, err
		}
		steps = append(steps, now.step)
	}
	if err := s.Store.Create(ctx, now.table, steps); err != nil {
		return Update{}, err
	}
	s.committed(ctx, now)
	return s.show(ctx, now, Caller{Guest: host.ID})
}

// rehearse finds out now, with a throwaway deal, whether the game would refuse the request later.
func (s *Service) rehearse(asked Request) (game.Match, error) {
	position := asked.Position
	switch {
	case position == nil:
		return s.Games.Start(game.Setup{Game: asked.Game, Players: len(asked.Seats), Options: asked.Options, Content: asked.Content}, game.Seed{})
	case len(asked.Options) > 0 || len(asked.Content) > 0:
		return game.Match{}, game.Errorf("bad-position", "a position brings its own options and content, so give none beside it")
	case position.Game != asked.Game || position.Players != len(asked.Seats):
		return game.Match{}, game.Errorf("bad-position", "the position is of %s for %d players, which is not the table asked for", game.Quote(string(position.Game)), position.Players)
	}
	match, err := s.Games.Load(*position)
	if err == nil && match.State.ToAct() == 0 {
		err = game.Errorf("bad-position", "the position's game is over")
	}
	return match, err
}

// Join gives the guest the lowest open seat, unless they already have one.
func (s *Service) Join(ctx context.Context, id ID, guest Guest) (Update, error) {
	return s.changeAndShow(ctx, id, Caller{Guest: guest.ID}, func(now *moment) (*moment, error) {
		if now.table.seatsOf(guest.ID) != 0 {
			return now, nil
		}
		open := now.table.seatsOfKind(Open)
		if open == 0 {
			return nil, game.Errorf(CodeFull, "every seat is taken; you can still watch")
		}
		seated := *now
		seated.table.Seats = slices.Clone(now.table.Seats)
		seated.table.Seats[open.First()] = Occupant{Kind: Human, Guest: guest.ID, Name: guest.Name}
		if open.Len() == 1 {
			return s.start(&seated, open.First())
		}
		return s.after(&seated, Step{Step: record.Step{Kind: record.Join, Seat: open.First()}}, game.Match{}), nil
	})
}

// seatsAt returns the seats as they stood while the table was waiting.
func (m *moment) seatsAt(seq record.Seq) []Occupant {
	seats := slices.Clone(m.table.Seats)
	for _, step := range m.history[seq:] {
		if step.Kind == record.Join || step.Kind == record.Start {
			seats[step.Seat] = Occupant{Kind: Open}
		}
	}
	return seats
}

// start deals the game. Its step names the seat whose arrival filled the table.
func (s *Service) start(now *moment, arrived game.Seat) (*moment, error) {
	match, err := s.deal(&now.table)
	if err != nil {
		return nil, err
	}
	return s.after(now, Step{Step: record.Step{Kind: record.Start, Seat: arrived}, Finality: game.Revealing}, match), nil
}

func (s *Service) deal(t *Table) (game.Match, error) {
	if t.Prepared {
		return s.Games.LoadWith(t.Setup.Content, *t.Opening)
	}
	return s.Games.Start(t.Setup, game.FreshSeed())
}
