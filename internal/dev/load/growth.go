package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"tablee/internal/dev/testserver"
	"tablee/internal/history"
	"tablee/internal/live"
	"tablee/internal/store"
	"tablee/internal/table"
)

// measureGrowth times a move, the home page's requests and a start, with some games
// stored and then with ten times as many. They all belong to the guest who is timed.
func measureGrowth(ctx context.Context, b *bench) error {
	s, err := b.serve(ctx, "growth")
	if err != nil {
		return err
	}
	defer s.Kill()
	pairs, err := newPairs(ctx, 1, true, s)
	if err != nil {
		return err
	}
	p := pairs[0]
	model := p.players[0].table.ID
	for err == nil && p.players[0].table.ID == model {
		_, err = p.move(ctx)
	}
	p.hangUp()
	if err = errors.Join(err, s.Stop()); err != nil {
		return err
	}
	sizes := []*size{{stored: b.stored, pair: *p}, {stored: 10 * b.stored, pair: *p}}
	for _, z := range sizes {
		if err := os.CopyFS(b.folder(z.name()), os.DirFS(b.folder("growth"))); err != nil {
			return err
		}
		if err := b.multiply(ctx, z.name(), model, z.stored); err != nil {
			return err
		}
	}
	for range 15 { // in turns, so that both meet the same machine
		for _, z := range sizes {
			if err := b.sample(ctx, z); err != nil {
				return err
			}
		}
	}
	for _, z := range sizes {
		fmt.Printf("  %6d games, medians: a move %s, the home page %s, the results %s, a start %s\n", z.stored,
			millis(quantile(z.moves, 0.5)), millis(quantile(z.homes, 0.5)), millis(quantile(z.results, 0.5)),
			millis(quantile(z.starts, 0.5)))
	}
	return nil
}

// size is one database, and the times taken on it.
type size struct {
	stored                        int
	pair                          pair
	moves, homes, results, starts []time.Duration
}

func (z *size) name() string { return fmt.Sprint("growth-", z.stored) }

// multiply stores copies of a finished table.
func (b *bench) multiply(ctx context.Context, folder string, model table.ID, copies int) (err error) {
	db, err := store.Open(ctx, store.Location{Folder: b.folder(folder)})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	stores := db.Features()
	t, err := stores.Tables.Table(ctx, model)
	if err != nil {
		return err
	}
	return times(copies, setUpAtOnce, func(int) error {
		twin := t
		twin.ID, twin.Updated, twin.Public = live.NewID(), time.Now(), true
		return stores.History.Import(ctx, &twin, stores.Tables.Steps(ctx, model, 1, t.Seq, live.Positions), history.ImportQuota)
	})
}

func (b *bench) sample(ctx context.Context, z *size) (err error) {
	var s server
	err = timed(&z.starts, func() (err error) {
		s, err = b.serve(ctx, z.name())
		return err
	})
	if err != nil {
		return err
	}
	p := &z.pair
	p.players[0].URL, p.players[1].URL = s.URL, s.URL
	err = p.connect(ctx)
	for i := 0; err == nil && i < 150; i++ {
		err = timed(&z.moves, func() error {
			_, err := p.move(ctx)
			return err
		})
		if err == nil && i%5 == 0 {
			err = timed(&z.homes, func() error { return openHome(ctx, p.players[0].Client) })
		}
	}
	p.hangUp()
	if err == nil {
		err = timed(&z.results, func() error {
			_, err := p.players[0].Fetch(ctx, "/api/v1/me/results", nil)
			return err
		})
	}
	return errors.Join(err, s.Stop())
}

func openHome(ctx context.Context, guest testserver.Client) error {
	for _, path := range []string{"/me", "/games", "/tables", "/lobby"} {
		if _, err := guest.Fetch(ctx, "/api/v1"+path, nil); err != nil {
			return err
		}
	}
	return nil
}

func timed(samples *[]time.Duration, run func() error) error {
	begin := time.Now()
	err := run()
	*samples = append(*samples, time.Since(begin))
	return err
}
