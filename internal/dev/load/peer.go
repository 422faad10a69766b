package main

import (
	"bytes"
	"context"
	"fmt"
	"os/exec"

	"github.com/coder/websocket"

	"tablee/internal/dev/testserver"
)

func (b *bench) servePeer(ctx context.Context) (server, error) {
	return start(exec.CommandContext(ctx, "node", b.peer))
}

// match is two players of the peer's trivial game, speaking Socket.IO as its own client does.
type match struct {
	id      int
	state   int
	sockets [2]*websocket.Conn
}

func newMatches(ctx context.Context, s server, count int) ([]*match, error) {
	matches := make([]*match, count)
	for i := range matches {
		matches[i] = &match{id: i}
	}
	return matches, each(matches, setUpAtOnce, func(m *match) (err error) {
		for seat := 0; err == nil && seat < len(m.sockets); seat++ {
			if m.sockets[seat], err = (testserver.Client{URL: s.URL}).Dial(ctx, "/socket.io/?EIO=4&transport=websocket"); err == nil {
				err = m.await(ctx, seat, `0{`)
			}
			if err == nil {
				err = m.exchange(ctx, seat, `40/trivial,`, `40/trivial,`)
			}
			if err == nil {
				err = m.exchange(ctx, seat, fmt.Sprintf(`42/trivial,["sync","m%d","%d",null,2]`, m.id, seat), `42/trivial,["sync"`)
			}
		}
		return err
	})
}

func (m *match) move(ctx context.Context) error {
	seat := m.state % 2
	action := fmt.Sprintf(`42/trivial,["update",{"type":"MAKE_MOVE","payload":{"type":"mark","args":[%d],"playerID":"%d"}},`+
		`%[1]d,"m%[3]d","%[2]d"]`, m.state, seat, m.id)
	m.state++
	next := fmt.Sprintf(`"_stateID":%d`, m.state)
	err := m.exchange(ctx, seat, action, next)
	if err == nil {
		err = m.await(ctx, 1-seat, next)
	}
	return err
}

func (m *match) exchange(ctx context.Context, seat int, sent, awaited string) error {
	if err := m.sockets[seat].Write(ctx, websocket.MessageText, []byte(sent)); err != nil {
		return err
	}
	return m.await(ctx, seat, awaited)
}

// await reads up to a message that holds some text, and answers pings on the way.
func (m *match) await(ctx context.Context, seat int, text string) error {
	for {
		_, message, err := m.sockets[seat].Read(ctx)
		if err == nil && string(message) == "2" {
			err = m.sockets[seat].Write(ctx, websocket.MessageText, []byte("3"))
		}
		if err != nil || bytes.Contains(message, []byte(text)) {
			return err
		}
	}
}
