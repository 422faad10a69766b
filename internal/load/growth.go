package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"tablee/internal/rig"
	"tablee/internal/store"
	"tablee/internal/table"
)

// growth times a move, the home page's requests and a start, with some games
// stored and then with ten times as many. They all belong to the guest who is timed.
func (b *bench) growth(ctx context.Context) error {
	s, err := b.serve(ctx, "growth")
	if err != nil {
		return err
	}
	defer s.Kill()
	pairs, err := newPairs(ctx, s, 1, true)
	if err != nil {
		return err
	}
	p := pairs[0]
	model := p.players[0].table.ID
	for err == nil && p.players[0].table.ID == model {
		_, err = p.move(ctx)
	}
	p.hangUp()
	err = errors.Join(err, s.Stop())
	for held, want := 0, b.stored; err == nil && want <= 10*b.stored; held, want = want, 10*want {
		if err = b.multiply(ctx, model, want-held); err == nil {
			err = b.timeWith(ctx, want, p)
		}
	}
	return err
}

// multiply stores copies of a finished table.
func (b *bench) multiply(ctx context.Context, model table.ID, copies int) (err error) {
	db, err := store.Open(ctx, store.Place{Folder: b.folder("growth")})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	t, err := db.Table(ctx, model)
	if err != nil {
		return err
	}
	steps, err := db.Steps(ctx, model, 1, t.Seq)
	if err != nil {
		return err
	}
	return each(make([]struct{}, copies), setUpAtOnce, func(struct{}) error {
		twin := t
		twin.ID, twin.Updated, twin.Public = table.ID(rand.Text()), time.Now(), true
		return db.Create(ctx, twin, steps)
	})
}

func (b *bench) timeWith(ctx context.Context, stored int, p *pair) (err error) {
	var starts []time.Duration
	var s server
	for range 15 {
		if s.Process != nil {
			err = s.Stop()
		}
		if begin := time.Now(); err == nil {
			s, err = b.serve(ctx, "growth")
			starts = append(starts, time.Since(begin))
		}
		if err != nil {
			return err
		}
	}
	defer s.Kill()
	defer p.hangUp()
	p.players[0].URL, p.players[1].URL = s.URL, s.URL
	if err := p.connect(ctx); err != nil {
		return err
	}
	move, moveErr := median(2000, func() error {
		_, err := p.move(ctx)
		return err
	})
	home, homeErr := median(300, func() error { return openHome(ctx, p.players[0].Client) })
	fmt.Printf("  %6d games, medians: a move %s, the home page %s, a start %s\n", stored, millis(move), millis(home), millis(quantile(starts, 0.5)))
	return errors.Join(moveErr, homeErr)
}

func openHome(ctx context.Context, guest rig.Client) error {
	for _, path := range []string{"/me", "/games", "/tables", "/lobby"} {
		if _, err := guest.Fetch(ctx, "/api/v1"+path, nil); err != nil {
			return err
		}
	}
	return nil
}

func median(times int, run func() error) (time.Duration, error) {
	samples := make([]time.Duration, times)
	for i := range samples {
		begin := time.Now()
		if err := run(); err != nil {
			return 0, err
		}
		samples[i] = time.Since(begin)
	}
	return quantile(samples, 0.5), nil
}
