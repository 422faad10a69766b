package table

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
)

const (
	// lease is how long a bot's turn belongs to whoever found it. If the process
	// dies, the turn falls due again after this long.
	lease = 2 * thinkLimit
	// poll is the longest wait between two looks at what is due.
	poll = time.Second
	// maxRound is the most clients in a [round].
	maxRound = 100
	// standIn is the bot that takes the seat of someone who resigned or ran out of time.
	standIn = "normal"
)

// runBots plays the bots' turns and people's standing orders as they fall due, until ctx ends. What is due
// is a time in the store, so a turn survives a restart.
func (s *Service) runBots(ctx context.Context) {
	var workers sync.WaitGroup
	defer workers.Wait()
	var served round
	for {
		// The lease starts once there is a worker, so that it cannot run out in the queue.
		due, ok := s.awaitDue(ctx, func(ctx context.Context) (Due, error) { return served.next(ctx, s.Store) }, s.botDue)
		if !ok || s.pool.take(ctx) != nil {
			return
		}
		leased := time.Now().Add(lease)
		if err := s.Store.Lease(ctx, due.Table, due.At, leased); err != nil {
			s.pool.give(1)
			if !errors.Is(err, ErrConflict) {
				s.complain(ctx, "a bot's turn cannot be leased", err)
				sleep(ctx, poll, nil)
			}
			continue
		}
		served = append(served, due.Client)
		workers.Go(func() {
			defer s.pool.give(1)
			if s.guard(func() {
				s.complain(ctx, "a bot's turn failed, and will be tried again", s.playDue(ctx, due.Table, leased))
			}) {
				s.halt(ctx, due.Table)
			}
		})
	}
}

// round is the clients whose bots have just played. None plays again while
// another's is due, so a client with many tables slows mostly its own.
type round []Client

func (r *round) next(ctx context.Context, store Store) (Due, error) {
	if len(*r) > 0 && len(*r) < maxRound {
		if due, err := store.NextDue(ctx, *r...); err == nil && !due.At.After(time.Now()) {
			return due, nil
		}
	}
	*r = nil
	return store.NextDue(ctx)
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
	if seen.table.Status == Over {
		if err := ignore(s.Store.Pack(ctx, id), ErrConflict); err != nil {
			return err
		}
	}
	seat := (seen.table.ToAct & seen.table.bots()).First()
	if seat == game.Spectator || seen.table.inPlay() != nil {
		return s.followOrders(ctx, seen, leased)
	}
	b, err := bot.Parse(cmp.Or(seen.table.Seats[seat].Bot, standIn))
	if err != nil {
		return err
	}
	move := s.think(ctx, b, seen.match.State, seat)
	if ctx.Err() != nil { // a search cut short by a shutdown is not worth playing, and is left to the next server
		return s.Store.Lease(context.WithoutCancel(ctx), id, leased, time.Now())
	}
	return s.playFor(ctx, seen, seat, move)
}

// playFor plays a move chosen at an earlier moment, unless the table has moved on.
func (s *Service) playFor(ctx context.Context, seen *moment, seat game.Seat, move string) error {
	_, err := s.change(ctx, seen.table.ID, func(now *moment) (*moment, error) {
		if now.table.bots().Has(seat) != seen.table.bots().Has(seat) {
			return now, nil // the seat changed hands meanwhile
		}
		next, err := s.play(now, seat, seen.table.Seq, move)
		if err != nil && now.table.Seq == seen.table.Seq {
			panic(err) // the rules refuse a move that they listed
		}
		if next != nil { // nobody was there to see this move
			next.step.Nudges = s.nudges(next, now.table.awaited()&^game.Only(seat))
		}
		return next, nil
	})
	return err
}

// ignore drops an error that was to be expected.
func ignore(err, expected error) error {
	if errors.Is(err, expected) {
		return nil
	}
	return err
}

func (s *Service) think(ctx context.Context, b bot.Bot, state game.State, seat game.Seat) (move string) {
	ctx, cancel := context.WithTimeout(ctx, thinkLimit)
	defer cancel()
	search := func(cores int) {
		plan := b.Player(game.FreshSeed()).On(cores).Choose(ctx, state, seat)
		move = game.Names(state, plan.Moves())
	}
	if b.Budget.Time > 0 {
		s.withIdleWorkers(ctx, search)
	} else { // only a timed search can use more than one core
		meekly(func() { search(1) })
	}
	return move
}
