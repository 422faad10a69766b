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

// Create makes a table, which starts at once if no seat is open. Each seat is
// "me", "me:NAME", "open" or "bot:LEVEL".
func (s *Service) Create(ctx context.Context, host Guest, id game.ID, options game.Options, seats []string) (Update, error) {
	// A throwaway deal finds out now whether the game would refuse this setup later.
	match, err := s.Games.Start(game.Setup{Game: id, Players: len(seats), Options: options}, game.Seed{})
	if err != nil {
		return Update{}, err
	}
	created := time.Now()
	now := &moment{table: Table{
		ID: ID(strings.ToLower(rand.Text())), Setup: match.Setup, Host: host.ID, Status: Waiting, Created: created, Updated: created,
	}}
	for _, text := range seats {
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
	match, err := s.Games.Start(now.table.Setup, game.FreshSeed())
	if err != nil {
		return nil, err
	}
	return s.after(now, Step{Step: record.Step{Kind: record.Start, Seat: arrived}, Finality: game.Revealing}, match), nil
}
