package main

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"tablee/internal/chat"
	"tablee/internal/dev/testserver"
	"tablee/internal/record"
)

// watch opens so many spectators' sockets at a table, after a step. They stay open until ctx ends, and read nothing.
func watch(ctx context.Context, s server, t testserver.Table, since record.Seq, count int) ([]*websocket.Conn, error) {
	sockets := make([]*websocket.Conn, count)
	return sockets, times(count, setUpAtOnce, func(i int) (err error) {
		if sockets[i], err = (testserver.Client{URL: s.URL}).Live(ctx, t, since, true); err == nil {
			context.AfterFunc(ctx, func() { _ = sockets[i].CloseNow() })
		}
		return err
	})
}

// awaitAll reads every socket up to a message that holds some text.
func awaitAll(ctx context.Context, sockets []*websocket.Conn, text string) error {
	return each(sockets, len(sockets), func(socket *websocket.Conn) error {
		for {
			if _, message, err := socket.Read(ctx); err != nil || bytes.Contains(message, []byte(text)) {
				return err
			}
		}
	})
}

// measureSpectators compares a crowd at one table with the same crowd spread over ten.
func measureSpectators(ctx context.Context, b *bench) error {
	for _, scale := range scales {
		one, err := b.crowd(ctx, 1, 300*scale)
		if err != nil {
			return err
		}
		ten, err := b.crowd(ctx, 10, 30*scale)
		if err != nil {
			return err
		}
		fmt.Printf("  one table costs %.2f times the CPU of ten\n", one.Seconds()/ten.Seconds())
	}
	return nil
}

// crowd gives the CPU time for spectators to arrive at each table, and see 20 moves and a line of chat there.
func (b *bench) crowd(ctx context.Context, tables, count int) (time.Duration, error) {
	s, speaker, err := b.serveHost(ctx, fmt.Sprint("crowd-", tables, "-", count))
	if err != nil {
		return 0, err
	}
	defer s.Kill()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	pairs, err := newPairs(ctx, tables, true, s)
	defer hangUp(pairs)
	if err != nil {
		return 0, err
	}
	var mu sync.Mutex
	var arriving, hearing time.Duration // the longest at any table
	spent, err := s.cpuDuring(ctx, func() error {
		return each(pairs, tables, func(p *pair) error {
			t, begin := p.players[0].table, time.Now()
			sockets, err := watch(ctx, s, t, t.Seq-1, count)
			if err == nil {
				err = awaitAll(ctx, sockets, fmt.Sprintf(`"spectators":%d,`, count))
			}
			arrived := time.Since(begin)
			for moves := 20; err == nil && moves > 0; moves-- {
				if _, err = p.play(ctx); err == nil {
					err = awaitAll(ctx, sockets, fmt.Sprintf(`"seq":%d,`, p.players[0].table.Seq))
				}
			}
			if begin = time.Now(); err == nil {
				_, err = speaker.Fetch(ctx, "/api/v1"+t.Path()+"/chat", testserver.Object{"text": "well played"})
			}
			if err == nil {
				err = awaitAll(ctx, sockets, "well played")
			}
			mu.Lock()
			defer mu.Unlock()
			arriving, hearing = max(arriving, arrived), max(hearing, time.Since(begin))
			return err
		})
	})
	fmt.Printf("  %4d at each of %2d: %s of CPU; all have arrived in %s, and hear a line in %s\n", count, tables, millis(spent),
		millis(arriving), millis(hearing))
	return spent, err
}

// fillChat makes a table whose chat holds as much as it may, in characters of four bytes.
func fillChat(ctx context.Context, host testserver.Client) (testserver.Table, error) {
	t, err := testserver.Ask[testserver.Table](ctx, host, "/tables",
		testserver.Object{"game": measured.ID, "seats": []string{"me", "open"}})
	if err != nil {
		return t, err
	}
	return t, times(chat.MaxMessages, setUpAtOnce, func(int) error {
		_, err := host.Fetch(ctx, "/api/v1"+t.Path()+"/chat", testserver.Object{"text": strings.Repeat("🐙", chat.MaxMessage)})
		return err
	})
}

// measureChat opens sockets that never read, at a table whose chat is full.
func measureChat(ctx context.Context, b *bench) error {
	s, host, err := b.serveHost(ctx, "chat")
	if err != nil {
		return err
	}
	t, err := fillChat(ctx, host)
	s.Kill()
	for _, scale := range scales {
		if err == nil {
			err = b.slowSockets(ctx, t, 100*scale)
		}
	}
	return err
}

func (b *bench) slowSockets(ctx context.Context, t testserver.Table, count int) error {
	s, err := b.serve(ctx, "chat")
	if err != nil {
		return err
	}
	defer s.Kill()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if _, err := watch(ctx, s, t, t.Seq, count); err != nil {
		return err
	}
	time.Sleep(b.length / 2)
	peak, err := s.peakMegabytes()
	fmt.Printf("  %4d slow sockets on a full chat: peak %d MB\n", count, peak)
	return err
}
