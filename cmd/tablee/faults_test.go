package main

import (
	"bufio"
	"bytes"
	"flag"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"

	"tablee/internal/dev/testserver"
	"tablee/internal/games"
	"tablee/internal/store/pgtest"
)

var kills = flag.Int("kills", 4, "how many times the server is killed; `make soak` raises it")

var brisk = []string{"--bot-delay", "0", "--no-rate-limit"}

func node(t *testing.T, database string) *process {
	return serve(t, t.TempDir(), "", append([]string{"--database", database}, brisk...)...)
}

func TestKillingTheServerLosesNothing(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	c := newCrowd(t, false, serve(t, data, "", brisk...))
	c.survives(func() {
		for range *kills {
			c.nodes[0].Load().Kill()
			c.nodes[0].Store(serve(t, data, "", brisk...))
			c.stirs()
		}
	})
	c.finish()
}

func TestKillingOneOfTwoNodesLosesNothing(t *testing.T) {
	t.Parallel()
	database := pgtest.Database(t)
	c := newCrowd(t, true, node(t, database), node(t, database))
	for i := range *kills - 1 {
		c.stirs()
		c.nodes[i%2].Load().Kill()
		c.nodes[i%2].Store(node(t, database))
	}
	c.survives(c.nodes[0].Load().Kill) // for good
	c.finish()
}

func TestACrashOfPostgreSQLLosesNothing(t *testing.T) {
	t.Parallel()
	postgres := pgtest.Start(t)
	database := postgres.Database(t)
	c := newCrowd(t, true, node(t, database), node(t, database))
	c.survives(func() {
		var asking sync.WaitGroup // since the whole crowd may be waiting for bots
		var recovered atomic.Bool
		asking.Go(func() {
			for !recovered.Load() && c.insist(c.parties[0].tokens[0], "/me", nil, new(any)) == nil {
				time.Sleep(50 * time.Millisecond)
			}
		})
		postgres.Crash(t)
		recovered.Store(true)
		asking.Wait()
	})
	if c.finish(); c.refusals.Load() == 0 {
		t.Error("nobody was told to try again")
	}
}

func TestAClientThatNeverReadsHoldsNobodyUpAndIsDropped(t *testing.T) {
	t.Parallel()
	p := serve(t, t.TempDir(), "", brisk...)
	c := newCrowd(t, false, p)
	c.carriesOn()
	for _, party := range c.parties {
		socket, err := testserver.Client{URL: p.URL, Token: party.tokens[0]}.Live(t.Context(), *party.table.Load(), 0, true)
		check(t, err)
		t.Cleanup(func() { _ = socket.CloseNow() })
	}
	for range 3 {
		c.carriesOn()
	}
	c.finish()
	eventually(t, "the sockets are dropped", func() bool {
		return bytes.Contains(p.fetch("/metrics", nil),
			[]byte("\ntablee_live_sockets 0\n"))
	})
}

func TestSIGTERMFinishesRequestsAndSendsSocketsOn(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	p := serve(t, data, "", brisk...).as("Ana")
	c := newCrowd(t, false, p)
	state := p.table("/tables", testserver.Object{"game": games.All()[0].Info.ID, "seats": []string{"me", "me"}})
	socket, err := p.client().Live(t.Context(), state, state.Seq, false)
	check(t, err)
	c.survives(func() {
		// The server has the head of a move when it is told to stop, and its body only after.
		address, body := strings.TrimPrefix(p.URL, "http://"), fmt.Sprintf(`{"seq":%d,"move":%q}`, state.Seq, state.Moves[0].Move)
		conn, err := net.Dial("tcp", address)
		check(t, err)
		defer func() { _ = conn.Close() }()
		answers := bufio.NewReader(conn)
		exchange := func(text string, want int) {
			_, _ = conn.Write([]byte(text))
			answer, err := http.ReadResponse(answers, nil)
			check(t, err)
			if _ = answer.Body.Close(); answer.StatusCode != want {
				t.Fatalf("got %s", answer.Status)
			}
		}
		exchange(fmt.Sprintf("POST /api/v1%s/moves HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nExpect: "+
			"100-continue\r\nContent-Length: %d\r\n\r\n",
			state.Path(), p.token, len(body)), http.StatusContinue)
		check(t, p.Cmd.Process.Signal(syscall.SIGTERM))
		eventually(t, "the server stops listening",
			func() bool { _, err := p.client().Fetch(t.Context(), "/healthz", nil); return err != nil })
		exchange(body, http.StatusOK)

		for err == nil {
			_, _, err = socket.Read(t.Context())
		}
		if websocket.CloseStatus(err) != websocket.StatusServiceRestart {
			t.Errorf("the socket ended with %v", err)
		}
		check(t, p.Wait())
		p = serve(t, data, p.token, brisk...)
		c.nodes[0].Store(p)
	})
	if c.finish(); p.table(state.Path(), nil).Seq != state.Seq+1 {
		t.Error("the last move is lost")
	}
}
