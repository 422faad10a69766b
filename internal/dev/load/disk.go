package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"tablee/internal/dberr"
	"tablee/internal/dev/testserver"
	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/jobs"
	"tablee/internal/store"
	"tablee/internal/table"
)

const diskGames = 20

// measureDisk has easy bots finish games, and measures how much a backup grows: every row and index, without free pages.
func measureDisk(ctx context.Context, b *bench) error {
	s, host, err := b.serveHost(ctx, "disk")
	if err != nil {
		return err
	}
	defer s.Kill()
	before, err := b.backupSize(ctx, "empty")
	if err != nil {
		return err
	}
	for _, info := range games.All().Infos() {
		steps := 0
		for range diskGames {
			t, err := finish(ctx, host, info.ID, nil)
			if err != nil {
				return err
			}
			steps += int(t.Seq)
		}
		after, err := b.backupSize(ctx, string(info.ID))
		if err != nil {
			return err
		}
		fmt.Printf("  %-16s two players, %4d steps: %5.1f KB a finished game\n", info.Name, steps/diskGames,
			float64(after-before)/diskGames/1e3)
		before = after
	}
	return nil
}

// finish has two bots play a whole game.
func finish(ctx context.Context, host testserver.Client, id game.ID, content []testserver.Object) (testserver.Table, error) {
	return finishTable(ctx, host, testserver.Object{"game": id, "content": append([]testserver.Object{}, content...)})
}

func finishTable(ctx context.Context, host testserver.Client, asked testserver.Object) (testserver.Table, error) {
	asked["seats"] = []string{"bot:easy", "bot:easy"}
	t, err := testserver.Ask[testserver.Table](ctx, host, "/tables", asked)
	for err == nil && t.Status != table.Over {
		time.Sleep(50 * time.Millisecond)
		t, err = testserver.Ask[testserver.Table](ctx, host, t.Path(), nil)
	}
	return t, err
}

// awaitPacking returns once every finished game has been packed.
func awaitPacking(ctx context.Context, location store.Location) error {
	db, err := store.Attach(ctx, location)
	if err != nil {
		return err
	}
	for ; err == nil; time.Sleep(50 * time.Millisecond) {
		_, err = db.Features().Jobs.Next(ctx, jobs.Pack)
	}
	return errors.Join(dberr.Ignore(err, dberr.ErrNotFound), db.Close())
}

func (b *bench) backupSize(ctx context.Context, name string) (int64, error) {
	file, location := filepath.Join(b.scratch, name+".db"), store.Location{Folder: b.folder("disk")}
	if err := awaitPacking(ctx, location); err != nil {
		return 0, err
	}
	if _, err := store.Backup(ctx, location, file); err != nil {
		return 0, err
	}
	info, err := os.Stat(file)
	if err != nil {
		return 0, err
	}
	return info.Size(), nil
}
