package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os/exec"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"tablee/internal/daily"
	"tablee/internal/dev/testserver"
)

// memoryBound is what docs/performance.md states, in bytes.
const memoryBound = 1536 << 20

// measureWorstMix fills every limit of one server at once, while the system refuses it any memory past the bound.
func measureWorstMix(ctx context.Context, b *bench) error {
	long, longErr := b.storeLongGame(ctx, "worst", 10*longSteps)
	reviewed, err := b.storeLongGame(ctx, "worst", 4*longSteps)
	organiser, league, clubErr := b.storeLargeClub(ctx, "worst")
	if err := errors.Join(longErr, err, clubErr, b.storeBusyDay(ctx, "worst")); err != nil {
		return err
	}
	capped := append([]string{"-c", fmt.Sprint("ulimit -d ", memoryBound>>10, ` && exec "$@"`), "sh"},
		b.command(ctx, "--data", b.folder("worst")).Args...)
	s, err := start(exec.CommandContext(ctx, "sh", capped...))
	if err != nil {
		return err
	}
	defer s.Kill()
	host, err := testserver.NewGuest(ctx, s.URL, "Host")
	if err != nil {
		return err
	}
	upload, uploadErr := b.longRecord(ctx, host, 10*longSteps)
	chatty, chatErr := fillChat(ctx, host)
	pairs, pairsErr := newPairs(ctx, b.tables, true, s)
	defer hangUp(pairs)
	_, botsErr := expertTables(ctx, host, 16)
	_, reviewErr := host.Fetch(ctx, "/api/v1"+reviewed.Path()+"/review", testserver.Object{})
	if err := errors.Join(uploadErr, chatErr, pairsErr, botsErr, reviewErr); err != nil {
		return err
	}

	mix, stop := context.WithCancel(ctx)
	defer stop()
	const sockets, farBehind = 10_000, 100
	slow := (sockets - 2*b.tables - 2*farBehind) / 2 // which leaves room for the players' next games
	_, chatErr = watch(mix, s, chatty, chatty.Seq, slow)
	_, nearErr := watch(mix, s, long, long.Seq-8, slow)
	_, farErr := watch(mix, s, long, 0, farBehind)
	organiser.URL = s.URL
	if err := errors.Join(chatErr, nearErr, farErr, neverRead(mix, organiser, league, 300)); err != nil {
		return err
	}
	var o outcomes
	var clients errgroup.Group
	repeat := func(count int, method, path string, body func() io.Reader) {
		clients.Go(func() error {
			return times(count, count, func(int) (err error) {
				for ; err == nil && mix.Err() == nil; time.Sleep(time.Second) {
					err = o.count(mix, organiser.Stream(mix, method, "/api/v1"+path, body(), io.Discard))
				}
				return err
			})
		})
	}
	for _, route := range []string{"/replay", "/log", "/record"} {
		repeat(30, "GET", long.Path()+route, func() io.Reader { return nil })
	}
	for _, path := range []string{league, league + "/overview", "/daily/" + string(measured.ID) + "/ranking"} {
		repeat(10, "GET", path, func() io.Reader { return nil })
	}
	repeat(8, "GET", chatty.Path()+"/company", func() io.Reader { return nil })
	repeat(16, "POST", "/replays", func() io.Reader { return bytes.NewReader(upload) })
	repeat(16, "POST", "/decode", func() io.Reader { return strings.NewReader(strings.Repeat("\xe9", 800<<10)) })
	repeat(1000, "POST", "/guests", func() io.Reader { return stalled{mix} }) // the players need the other thousand
	err = b.paced(ctx, s, "beside it all", pairs)
	stop()
	peak, peakErr := s.peakMegabytes()
	err = errors.Join(err, clients.Wait(), peakErr)
	fmt.Printf("  peak %d MB under a cap of %d MB; of the other requests, %v\n", peak, memoryBound/1_000_000, &o)
	return err
}

// storeBusyDay leaves 10,000 finished tables on today's deal in a data folder.
func (b *bench) storeBusyDay(ctx context.Context, folder string) error {
	s, host, err := b.serveHost(ctx, folder)
	if err != nil {
		return err
	}
	defer s.Kill()
	today, err := testserver.Ask[daily.Daily](ctx, host, "/games/"+string(measured.ID)+"/daily", nil)
	if err != nil {
		return err
	}
	t, err := finishTable(ctx, host, testserver.Object{"game": measured.ID, "deal": today.Deal})
	if err = errors.Join(err, s.Stop()); err != nil {
		return err
	}
	return b.multiply(ctx, folder, t.ID, 10_000)
}

// neverRead has so many clients ask for something, and read nothing until ctx ends.
// Each asks three times in a row, since the system's buffers on loopback would take one answer whole.
func neverRead(ctx context.Context, guest testserver.Client, path string, clients int) error {
	address := strings.TrimPrefix(guest.URL, "http://")
	request := fmt.Sprintf("GET /api/v1%s HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\n\r\n", path, address, guest.Token)
	return times(clients, 1, func(int) error {
		conn, err := new(net.Dialer).DialContext(ctx, "tcp", address)
		if err == nil {
			context.AfterFunc(ctx, func() { _ = conn.Close() })
			_, err = io.WriteString(conn, strings.Repeat(request, 3))
		}
		return err
	})
}

// stalled is a body that never comes.
type stalled struct{ ctx context.Context }

func (s stalled) Read([]byte) (int, error) {
	<-s.ctx.Done()
	return 0, s.ctx.Err()
}
