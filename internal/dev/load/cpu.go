package main

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"
)

const (
	// busyTables is how many tables play at once, each as soon as both its players have seen its last move.
	busyTables = 200
	rounds     = 3
)

// tally is moves, and the server's CPU seconds that they took, the kernel's share included.
type tally struct {
	moves   atomic.Int64
	seconds float64
}

func (t *tally) charge(ctx context.Context, s server, run func() error) error {
	spent, err := s.cpuDuring(ctx, run)
	t.seconds += spent.Seconds()
	return err
}

func (t *tally) rate() float64 { return float64(t.moves.Load()) / t.seconds }

// measureCPU takes Tablée and the peer in turns, so that both meet the same machine.
func measureCPU(ctx context.Context, b *bench) error {
	var ours, dealt, theirs []float64
	for round := range rounds {
		playing, withDeals, err := b.ourRate(ctx, fmt.Sprint("cpu-", round))
		if err != nil {
			return err
		}
		fmt.Printf("  Tablée       %5.0f moves a server CPU second; %.0f with making and joining the tables\n", playing, withDeals)
		peer, err := b.peerRate(ctx)
		if err != nil {
			return err
		}
		fmt.Printf("  boardgame.io %5.0f\n", peer)
		ours, dealt, theirs = append(ours, playing), append(dealt, withDeals), append(theirs, peer)
	}
	our, their := quantile(ours, 0.5), quantile(theirs, 0.5)
	fmt.Printf("  medians: %.0f (%.0f) against %.0f, or %.2f times\n", our, quantile(dealt, 0.5), their, our/their)
	return nil
}

// ourRate plays whole games, from the first move to the packing, after one to warm up.
// Making the tables and opening the sockets is counted apart, since the peer is not charged for that.
func (b *bench) ourRate(ctx context.Context, folder string) (playing, withDeals float64, err error) {
	s, err := b.serve(ctx, folder)
	if err != nil {
		return 0, 0, err
	}
	defer s.Kill()
	pairs, err := newPairs(ctx, busyTables, false, s)
	defer hangUp(pairs)
	var warmUp, play, deals tally
	finish := func(t *tally) error {
		return t.charge(ctx, s, func() error {
			return finishGames(ctx, pairs, &t.moves)
		})
	}
	if err == nil {
		err = finish(&warmUp)
	}
	for end := time.Now().Add(b.length); err == nil && time.Now().Before(end); {
		err = deals.charge(ctx, s, func() error { return each(pairs, busyTables, func(p *pair) error { return p.deal(ctx) }) })
		if err == nil {
			err = finish(&play)
		}
	}
	return play.rate(), float64(play.moves.Load()) / (play.seconds + deals.seconds), err
}

// finishGames plays every pair's game to its end, all at once.
func finishGames(ctx context.Context, pairs []*pair, moves *atomic.Int64) error {
	return each(pairs, len(pairs), func(p *pair) (err error) {
		for ; err == nil && !p.over(); moves.Add(1) {
			_, err = p.play(ctx)
		}
		return err
	})
}

func (b *bench) peerRate(ctx context.Context) (float64, error) {
	s, err := b.servePeer(ctx)
	if err != nil {
		return 0, err
	}
	defer s.Kill()
	matches, err := newMatches(ctx, s, busyTables)
	var warmUp, play tally
	rush := func(t *tally, length time.Duration) error {
		end := time.Now().Add(length)
		return t.charge(ctx, s, func() error {
			return each(matches, busyTables, func(m *match) (err error) {
				for ; err == nil && time.Now().Before(end); t.moves.Add(1) {
					err = m.move(ctx)
				}
				return err
			})
		})
	}
	if err == nil {
		err = rush(&warmUp, b.length/3)
	}
	if err == nil {
		err = rush(&play, b.length)
	}
	return play.rate(), err
}
