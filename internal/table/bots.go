package table

import (
	"context"
	"errors"
	"sync"
	"time"

	"tablee/internal/bot"
	"tablee/internal/game"
)

const (
	// lease is how long a bot's turn belongs to whoever found it. If the process
	// dies, the turn falls due again after this long.
	lease = 2 * thinkLimit
	// poll is the longest wait between two looks at what is due.
	poll = time.Second
)

// RunBots plays the bots' turns and people's standing orders as they fall due, until ctx ends. What is due
// is a time in the store, so a turn survives a restart.
func (s *Service) RunBots(ctx context.Context) {
	var workers sync.WaitGroup
	defer workers.Wait()
	busy := make(chan struct{}, s.BotWorkers)
	for {
		busy <- struct{}{}
		id, leased, ok := s.awaitDue(ctx)
		if !ok {
			return
		}
		workers.Go(func() {
			defer func() { <-busy }()
			if err := s.playDue(ctx, id, leased); err != nil && ctx.Err() == nil {
				s.Log.Error("a bot's turn failed, and will be tried again", "error", err)
			}
		})
	}
}

// awaitDue waits for a table to fall due, and leases it until the time returned.
func (s *Service) awaitDue(ctx context.Context) (ID, time.Time, bool) {
	for ctx.Err() == nil {
		wait := poll
		id, due, err := s.Store.NextDue(ctx)
		if err == nil {
			wait = min(wait, time.Until(due))
		}
		if wait <= 0 {
			until := time.Now().Add(lease)
			if err = s.Store.Lease(ctx, id, due, until); err == nil {
				return id, until, true
			}
			if errors.Is(err, ErrConflict) {
				continue
			}
			wait = poll
		}
		if err != nil && !errors.Is(err, ErrNotFound) && ctx.Err() == nil {
			s.Log.Error("the bots' turns cannot be read", "error", err)
		}
		select {
		case <-ctx.Done():
		case <-s.botDue:
		case <-time.After(wait):
		}
	}
	return "", time.Time{}, false
}

// playDue thinks outside the table's lock, then plays as a person would. If the
// table moved meanwhile, the step that moved it has set a new due time.
func (s *Service) playDue(ctx context.Context, id ID, leased time.Time) error {
	r := s.enter(id)
	defer s.leave(r)
	seen, err := s.current(ctx, id)
	if err != nil {
		return err
	}
	seat := (seen.table.ToAct & seen.table.seatsOfKind(Bot)).First()
	if seat == game.Spectator {
		return s.followOrders(ctx, seen, leased)
	}
	b, err := bot.Parse(seen.table.Seats[seat].Bot)
	if err != nil {
		return err
	}
	var move string
	if s.guard(func() { move = think(ctx, b, seen.match.State, seat) }) {
		s.halt(ctx, id)
		return nil
	}
	if ctx.Err() != nil { // a search cut short by a shutdown is not worth playing
		return ctx.Err()
	}
	return s.playFor(ctx, seen, seat, move)
}

// playFor plays a move chosen at an earlier moment, unless the table has moved on.
func (s *Service) playFor(ctx context.Context, seen *moment, seat game.Seat, move string) error {
	_, err := s.change(ctx, seen.table.ID, func(now *moment) (*moment, error) {
		next, err := s.play(now, seat, seen.table.Seq, move)
		if err != nil && now.table.Seq == seen.table.Seq {
			panic(err) // the rules refuse a move that they listed
		}
		return next, nil
	})
	return err
}

func (s *Service) wakeBots() {
	select {
	case s.botDue <- struct{}{}:
	default:
	}
}

func ignoreConflict(err error) error {
	if errors.Is(err, ErrConflict) {
		return nil
	}
	return err
}

func think(ctx context.Context, b bot.Bot, state game.State, seat game.Seat) string {
	ctx, cancel := context.WithTimeout(ctx, thinkLimit)
	defer cancel()
	plan := b.Player(game.FreshSeed()).Choose(ctx, state, seat)
	return game.Names(state, plan.Moves())
}
