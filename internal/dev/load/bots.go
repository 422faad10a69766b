package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/prometheus/procfs"

	"tablee/internal/dev/testserver"
	"tablee/internal/games"
	"tablee/internal/review"
	"tablee/internal/table"
)

// expertTables makes so many tables, of each game in turn, at which two experts play.
func expertTables(ctx context.Context, host testserver.Client, count int) ([]testserver.Table, error) {
	tables, infos := make([]testserver.Table, count), games.All().Infos()
	return tables, times(count, 1, func(i int) (err error) {
		tables[i], err = testserver.Ask[testserver.Table](ctx, host, "/tables",
			testserver.Object{"game": infos[i%len(infos)].ID, "seats": []string{"bot:expert", "bot:expert"}})
		return err
	})
}

// stepsSince counts the steps that some tables have made since they were read.
func stepsSince(ctx context.Context, host testserver.Client, tables []testserver.Table) (steps int, err error) {
	err = each(tables, 1, func(t testserver.Table) error {
		now, err := testserver.Ask[testserver.Table](ctx, host, t.Path(), nil)
		steps += int(now.Seq - t.Seq)
		return err
	})
	return steps, err
}

// measureBots times a review and a hint beside tables at which only bots play, and then has their host end those.
func measureBots(ctx context.Context, b *bench) error {
	for _, scale := range scales {
		if err := b.besideBots(ctx, 2*scale); err != nil {
			return err
		}
	}
	return b.searchPriority(ctx)
}

func (b *bench) besideBots(ctx context.Context, count int) error {
	s, host, err := b.serveHost(ctx, fmt.Sprint("bots-", count))
	if err != nil {
		return err
	}
	defer s.Kill()
	finished, finishErr := finish(ctx, host, measured.ID, nil)
	own, ownErr := testserver.Ask[testserver.Table](ctx, host, "/tables",
		testserver.Object{"game": measured.ID, "seats": []string{"me", "me"}, "hints": true})
	tables, err := expertTables(ctx, host, count)
	if err := errors.Join(finishErr, ownErr, err); err != nil {
		return err
	}
	var reviews, hints []time.Duration
	err = timed(&reviews, func() error {
		progress, err := testserver.Ask[review.Review](ctx, host, finished.Path()+"/review", testserver.Object{})
		for err == nil && progress.Status != review.Done {
			err = timed(&hints, func() error {
				_, err := host.Fetch(ctx, "/api/v1"+own.Path()+"/hint", testserver.Object{})
				return err
			})
			if time.Sleep(2 * time.Second); err == nil {
				progress, err = testserver.Ask[review.Review](ctx, host, finished.Path()+"/review", nil)
			}
		}
		return err
	})
	if err != nil {
		return err
	}
	steps, err := stepsSince(ctx, host, tables)
	fmt.Printf("  beside %2d tables of experts, who make %d moves: a review takes %.0f s, and a hint %s at most\n", count, steps,
		reviews[0].Seconds(), millis(quantile(hints, 1)))
	return errors.Join(err, each(tables, 1, func(t testserver.Table) error {
		now, err := testserver.Ask[testserver.Table](ctx, host, t.Path(), nil)
		if err == nil && now.Status != table.Over {
			_, err = host.Fetch(ctx, "/api/v1"+t.Path()+"/propose", testserver.Object{"seq": t.Seq, "topic": "abandon"})
		}
		return err
	}))
}

// searchPriority tells a server that it has eight cores, so that one search takes seven, and compares its CPU time
// with what the machine spent at a low priority. It needs Linux, and a machine with nothing else to do.
func (b *bench) searchPriority(ctx context.Context) error {
	cmd := b.command(ctx, "--data", b.folder("priority"))
	cmd.Env = append(cmd.Env, "GOMAXPROCS=8")
	s, err := start(cmd)
	if err != nil {
		return err
	}
	defer s.Kill()
	host, hostErr := testserver.NewGuest(ctx, s.URL, "Host")
	machine, err := procfs.NewDefaultFS()
	if err := errors.Join(hostErr, err); err != nil {
		return err
	}
	before, beforeErr := machine.Stat()
	spent, err := s.cpuDuring(ctx, func() error {
		_, err := expertTables(ctx, host, 1)
		time.Sleep(b.length)
		return err
	})
	after, afterErr := machine.Stat()
	fmt.Printf("  a search on seven threads: %.0f%% of the server's CPU time is at a low priority\n",
		100*(after.CPUTotal.Nice-before.CPUTotal.Nice)/spent.Seconds())
	return errors.Join(beforeErr, err, afterErr)
}
