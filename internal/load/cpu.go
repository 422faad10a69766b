package main

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"
)

const (
	// busyTables is how many tables play as fast as they can.
	busyTables = 200
	rounds     = 3
)

// mover is a table of Tablée's or of the peer's.
type mover interface {
	move(context.Context) (time.Time, error)
}

// cpu takes Tablée and the peer in turns, so that both meet the same machine.
func (b *bench) cpu(ctx context.Context) error {
	var ours, theirs []float64
	for round := range rounds {
		s, err := b.serve(ctx, fmt.Sprint("cpu-", round))
		if err != nil {
			return err
		}
		pairs, err := newPairs(ctx, s, busyTables, false)
		if err == nil {
			err = stagger(ctx, pairs)
		}
		if err == nil {
			ours, err = appendRate(ctx, b, ours, "Tablée", s, pairs)
		}
		s.Kill()
		if hangUp(pairs); err != nil {
			return err
		}

		if s, err = b.servePeer(ctx); err != nil {
			return err
		}
		matches, err := newMatches(ctx, s, busyTables)
		if err == nil {
			theirs, err = appendRate(ctx, b, theirs, "boardgame.io", s, matches)
		}
		if s.Kill(); err != nil {
			return err
		}
	}
	our, their := quantile(ours, 0.5), quantile(theirs, 0.5)
	fmt.Printf("  medians: %.0f against %.0f moves a server CPU second, or %.2f times\n", our, their, our/their)
	return nil
}

// appendRate warms a server up, then measures its moves for each second of its own CPU time, the kernel's share included.
func appendRate[M mover](ctx context.Context, b *bench, rates []float64, name string, s server, tables []M) ([]float64, error) {
	if _, err := rush(ctx, tables, b.length/3); err != nil {
		return nil, err
	}
	before, err := s.metric(ctx, cpuSeconds)
	if err != nil {
		return nil, err
	}
	moves, err := rush(ctx, tables, b.length)
	if err != nil {
		return nil, err
	}
	after, err := s.metric(ctx, cpuSeconds)
	rate := float64(moves) / (after - before)
	fmt.Printf("  %-12s %6d moves in %s and %5.2f CPU seconds: %5.0f a CPU second\n", name, moves, b.length, after-before, rate)
	return append(rates, rate), err
}

// rush has every table move again as soon as both players have seen its last move.
func rush[M mover](ctx context.Context, tables []M, length time.Duration) (int64, error) {
	var moves atomic.Int64
	end := time.Now().Add(length)
	err := each(tables, len(tables), func(t M) (err error) {
		for ; err == nil && time.Now().Before(end); moves.Add(1) {
			_, err = t.move(ctx)
		}
		return err
	})
	return moves.Load(), err
}
