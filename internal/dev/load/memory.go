package main

import (
	"context"
	"fmt"
	"time"
)

// measureMemory compares the resident size of fresh servers, which includes garbage that is not yet collected.
func measureMemory(ctx context.Context, b *bench) error {
	resident := func(s server) (float64, error) {
		time.Sleep(b.length)
		return s.metric(ctx, residentBytes)
	}
	s, err := b.serve(ctx, "memory")
	if err != nil {
		return err
	}
	defer s.Kill()
	empty, err := resident(s)
	if err != nil {
		return err
	}
	pairs, err := newPairs(ctx, b.tables, true, s)
	if err == nil {
		err = stagger(ctx, pairs)
	}
	if hangUp(pairs); err != nil {
		return err
	}
	if err := s.Stop(); err != nil {
		return err
	}

	if s, err = b.serve(ctx, "memory"); err != nil {
		return err
	}
	defer s.Kill()
	stored, err := resident(s)
	if err != nil {
		return err
	}
	defer hangUp(pairs)
	err = each(pairs, setUpAtOnce, func(p *pair) error {
		p.players[0].URL, p.players[1].URL = s.URL, s.URL
		return p.connect(ctx)
	})
	if err != nil {
		return err
	}
	connected, err := resident(s)
	const mb, kb = 1e6, 1e3
	fmt.Printf("  no table: %.1f MB; %d tables in mid-game, nobody connected: %.1f MB\n", empty/mb, b.tables, stored/mb)
	fmt.Printf("  two sockets at each: %.1f MB, or %.0f KB a table\n", connected/mb, (connected-stored)/float64(b.tables)/kb)
	return err
}
