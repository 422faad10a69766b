package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"
)

// measureLatency has every table move once a second, first alone and then beside bots that always have work.
func measureLatency(ctx context.Context, b *bench) error {
	s, err := b.serve(ctx, "latency")
	if err != nil {
		return err
	}
	defer s.Kill()
	pairs, err := newPairs(ctx, b.tables, true, s)
	defer hangUp(pairs)
	if err == nil {
		err = stagger(ctx, pairs)
	}
	if err == nil {
		err = b.paced(ctx, s, "no bots", pairs)
	}
	if err != nil {
		return err
	}

	host := pairs[0].players[0].Client
	botTables, err := expertTables(ctx, host, 16)
	if err != nil {
		return err
	}
	if err := b.paced(ctx, s, "busy experts", pairs); err != nil {
		return err
	}
	steps, err := stepsSince(ctx, host, botTables)
	fmt.Printf("  meanwhile the experts made %d moves at %d tables\n", steps, len(botTables))
	return err
}

// paced reports the delays of moveEachSecond.
func (b *bench) paced(ctx context.Context, s server, name string, pairs []*pair) error {
	var delays []time.Duration
	length := rounds * b.length
	spent, err := s.cpuDuring(ctx, func() (err error) {
		delays, err = moveEachSecond(ctx, pairs, length)
		return err
	})
	fmt.Printf("  %-12s %d tables, %d moves, %.2f cores: p50 %s, p99 %s, longest %s\n", name, len(pairs), len(delays),
		spent.Seconds()/length.Seconds(),
		millis(quantile(delays, 0.5)), millis(quantile(delays, 0.99)), millis(quantile(delays, 1)))
	return err
}

// moveEachSecond counts each delay from when the move was due to be sent, so a stall is charged to every move that it holds up.
func moveEachSecond(ctx context.Context, pairs []*pair, length time.Duration) (delays []time.Duration, err error) {
	var mu sync.Mutex
	begin := time.Now()
	err = each(pairs, len(pairs), func(p *pair) error {
		for due := begin.Add(rand.N(time.Second)); due.Sub(begin) < length; due = due.Add(time.Second) {
			time.Sleep(time.Until(due))
			seen, err := p.move(ctx)
			if err != nil {
				return err
			}
			mu.Lock()
			delays = append(delays, seen.Sub(due))
			mu.Unlock()
		}
		return nil
	})
	return delays, err
}
