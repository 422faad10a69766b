package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"sync/atomic"
	"time"

	"github.com/klauspost/compress/gzip"

	"tablee/internal/dev/testserver"
	"tablee/internal/game"
	"tablee/internal/record"
)

// longSteps is the length of a long game.
const longSteps = 2500

// longRecord has bots play a game, and repeats its moves until its record has so many steps. It is compressed.
func (b *bench) longRecord(ctx context.Context, host testserver.Client, steps int, content ...testserver.Object) ([]byte, error) {
	t, err := finish(ctx, host, game.ID(b.longGame), content)
	if err != nil {
		return nil, err
	}
	rec, err := testserver.Ask[record.Record](ctx, host, t.Path()+"/record", nil)
	if err != nil {
		return nil, err
	}
	played, last := rec.Steps[1:len(rec.Steps)-1], rec.Steps[len(rec.Steps)-1]
	rec.Steps = rec.Steps[:1:1]
	for i := range steps - 2 {
		rec.Steps = append(rec.Steps, played[i%len(played)])
	}
	rec.Steps = append(rec.Steps, last)
	for i := range rec.Steps {
		rec.Steps[i].Seq = record.Seq(i + 1)
	}
	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	err = errors.Join(json.NewEncoder(packer).Encode(rec), packer.Close())
	return file.Bytes(), err
}

func importRecord(ctx context.Context, host testserver.Client, file []byte) (t testserver.Table, err error) {
	var answer bytes.Buffer
	if err = host.Stream(ctx, "POST", "/api/v1/imports", bytes.NewReader(file), &answer); err == nil {
		err = json.Unmarshal(answer.Bytes(), &t)
	}
	return t, err
}

// storeLongGame leaves a finished game of so many steps in a data folder, and no server on it.
func (b *bench) storeLongGame(ctx context.Context, folder string, steps int, content ...testserver.Object) (t testserver.Table, err error) {
	s, host, err := b.serveHost(ctx, folder)
	if err != nil {
		return t, err
	}
	defer s.Kill()
	file, err := b.longRecord(ctx, host, steps, content...)
	if err != nil {
		return t, err
	}
	return importRecord(ctx, host, file)
}

// outcomes counts how some requests ended.
type outcomes struct{ served, busy, cutOff atomic.Int64 }

// count fails on any error but the server's being busy, or the request's being cut off.
func (o *outcomes) count(ctx context.Context, err error) error {
	switch refusal, _ := errors.AsType[*testserver.Refusal](err); {
	case err == nil:
		o.served.Add(1)
	case refusal != nil && refusal.Code == "busy":
		o.busy.Add(1)
	case ctx.Err() != nil, refusal != nil && refusal.Status == http.StatusRequestTimeout:
		o.cutOff.Add(1)
	default:
		return err
	}
	return nil
}

func (o *outcomes) String() string {
	return fmt.Sprintf("%d served, %d told busy, %d cut off", o.served.Load(), o.busy.Load(), o.cutOff.Load())
}

// readAtOnce has so many clients read a game's replay, log and record.
func readAtOnce(ctx context.Context, s server, t testserver.Table, readers int, o *outcomes) error {
	return times(readers, readers, func(i int) error {
		route := []string{"/replay", "/log", "/record"}[i%3]
		return o.count(ctx, testserver.Client{URL: s.URL}.Stream(ctx, "GET", "/api/v1"+t.Path()+route, nil, io.Discard))
	})
}

// timeOfRead is how long one read takes.
func timeOfRead(ctx context.Context, s server, path string) (time.Duration, error) {
	begin := time.Now()
	err := testserver.Client{URL: s.URL}.Stream(ctx, "GET", "/api/v1"+path, nil, io.Discard)
	return time.Since(begin), err
}

// measureReads has a fresh server read a long game once, and then for many clients at once.
func measureReads(ctx context.Context, b *bench) error {
	for _, size := range []struct{ steps, readers int }{{longSteps, 60}, {4 * longSteps, 60}, {10 * longSteps, 600}} {
		folder := fmt.Sprint("reads-", size.steps)
		t, err := b.storeLongGame(ctx, folder, size.steps)
		if err != nil {
			return err
		}
		s, err := b.serve(ctx, folder)
		if err != nil {
			return err
		}
		table, tableErr := timeOfRead(ctx, s, t.Path())
		log, logErr := timeOfRead(ctx, s, t.Path()+"/log")
		page, pageErr := timeOfRead(ctx, s, fmt.Sprintf("%s/replay?from=%d", t.Path(), size.steps-99))
		var o outcomes
		limited, cancel := context.WithTimeout(ctx, rounds*b.length)
		err = readAtOnce(limited, s, t, size.readers, &o)
		cancel()
		peak, peakErr := s.peakMegabytes()
		if s.Kill(); errors.Join(err, tableErr, logErr, pageErr, peakErr) != nil {
			return errors.Join(err, tableErr, logErr, pageErr, peakErr)
		}
		fmt.Printf("  %5d steps: the table %s, its whole log %s, 100 steps of its replay %s\n", size.steps, millis(table), millis(log),
			millis(page))
		fmt.Printf("        %d reads at once: peak %d MB; after %v, %v\n", size.readers, peak, rounds*b.length, &o)
	}
	return nil
}

// measureContent compares the replay of a game that carries a full box with that of a plain one.
func measureContent(ctx context.Context, b *bench) error {
	text, err := os.ReadFile(b.content)
	if err != nil {
		return err
	}
	for _, scale := range scales {
		var spent [2]time.Duration
		for i, content := range [][]testserver.Object{nil, {{"name": "rooms.txt", "text": string(text)}}} {
			t, err := b.storeLongGame(ctx, "content", scale*longSteps, content...)
			if err != nil {
				return err
			}
			s, err := b.serve(ctx, "content")
			if err != nil {
				return err
			}
			spent[i], err = s.cpuDuring(ctx, func() error { return readAtOnce(ctx, s, t, 1, new(outcomes)) })
			if s.Kill(); err != nil {
				return err
			}
		}
		fmt.Printf("  %5d steps: %s of CPU for a plain replay, %s with the box, or %.2f times\n", scale*longSteps, millis(spent[0]),
			millis(spent[1]), spent[1].Seconds()/spent[0].Seconds())
	}
	return nil
}

// measureHangUp times an import, then sends the record again and hangs up half way through.
func measureHangUp(ctx context.Context, b *bench) error {
	s, host, err := b.serveHost(ctx, "hangup")
	if err != nil {
		return err
	}
	defer s.Kill()
	for _, scale := range scales {
		file, err := b.longRecord(ctx, host, scale*longSteps)
		if err != nil {
			return err
		}
		begin := time.Now()
		if _, err := importRecord(ctx, host, file); err != nil {
			return err
		}
		whole := time.Since(begin)
		limited, cancel := context.WithTimeout(ctx, whole/2)
		_, err = importRecord(limited, host, file)
		if cancel(); !errors.Is(err, context.DeadlineExceeded) {
			return fmt.Errorf("the import ended before its sender hung up: %w", err)
		}
		after, err := s.cpuDuring(ctx, func() error { time.Sleep(whole); return nil })
		if err != nil {
			return err
		}
		fmt.Printf("  %5d steps: an import takes %s; after a hang-up half way, %s more of CPU\n", scale*longSteps, millis(whole),
			millis(after))
	}
	return nil
}
