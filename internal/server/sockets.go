package server

import (
	"bufio"
	"context"
	"errors"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"

	"tablee/internal/game"
	"tablee/internal/table"
)

const (
	// patience is how long a socket may take to accept an update or answer a
	// ping before it is dropped. It then resumes from its seq.
	patience  = 10 * time.Second
	pingEvery = 25 * time.Second
	// farewell is how long a stopping server waits for its sockets' peers to close too.
	farewell = 2 * time.Second
)

// socket is one open WebSocket.
type socket struct {
	*websocket.Conn
	who identity
	// ctx ends when the peer has gone, or end is called.
	ctx context.Context
	end context.CancelFunc
	// stalled ends the socket if a message takes too long.
	stalled *time.Timer
}

// lightReader hands a connection over with a small buffer for reading, since a client sends nothing but pongs.
type lightReader struct{ http.ResponseWriter }

func (w lightReader) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err == nil && buffers.Reader.Buffered() == 0 {
		buffers.Reader = bufio.NewReaderSize(conn, 128)
	}
	return conn, buffers, err
}

// sockets is this process's sockets, by guest.
type sockets struct {
	mu      sync.Mutex
	byGuest map[table.GuestID]map[*socket]bool
	closing bool
	open    sync.WaitGroup
}

// add refuses a socket once the server is stopping.
func (all *sockets) add(s *socket) bool {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.closing {
		return false
	}
	if all.byGuest[s.who.guest.ID] == nil {
		all.byGuest[s.who.guest.ID] = map[*socket]bool{}
	}
	all.byGuest[s.who.guest.ID][s] = true
	all.open.Add(1)
	return true
}

func (all *sockets) remove(s *socket) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if delete(all.byGuest[s.who.guest.ID], s); len(all.byGuest[s.who.guest.ID]) == 0 {
		delete(all.byGuest, s.who.guest.ID)
	}
	all.open.Done()
}

func (all *sockets) of(guest table.GuestID) (list []*socket) {
	all.mu.Lock()
	defer all.mu.Unlock()
	for s := range all.byGuest[guest] {
		list = append(list, s)
	}
	return list
}

// CloseSockets tells each socket to connect again, and returns once all have ended.
func (s *Server) CloseSockets() {
	all := &s.sockets
	all.mu.Lock()
	all.closing = true
	for _, open := range all.byGuest {
		for one := range open {
			time.AfterFunc(farewell, one.end)
			go one.sendAway()
		}
	}
	all.mu.Unlock()
	all.open.Wait()
}

func (s *socket) sendAway() {
	_ = s.Close(websocket.StatusServiceRestart, "the server is stopping") // a peer that has gone cannot be told
}

func (s *socket) send(message []byte) error {
	s.stalled.Reset(patience)
	defer s.stalled.Stop()
	err := s.Write(context.Background(), websocket.MessageText, message) // which the end of s.ctx interrupts
	if err != nil {
		s.end()
	}
	return err
}

// serveSocket runs serve on a goroutine of its own, so that the request's deep
// stack is not held for as long as the socket is open. It calls done at the end.
func (s *Server) serveSocket(conn *websocket.Conn, who identity, serve func(*socket) error, done func()) {
	base, end := context.WithCancel(context.Background())
	one := &socket{Conn: conn, who: who, ctx: conn.CloseRead(base), end: end, stalled: time.AfterFunc(patience, end)}
	one.stalled.Stop()
	if !s.sockets.add(one) {
		one.sendAway()
		end()
		done()
		return
	}
	s.metrics.sockets.Inc()
	s.checkDevice(one) // it may have been signed out while it was connecting
	s.keepAlive(one)
	go func() {
		defer func() {
			end()
			done()
			s.metrics.sockets.Dec()
			s.sockets.remove(one)
		}()
		if err := recovered(func() error { return serve(one) }); one.ctx.Err() == nil {
			_ = conn.Close(closeStatus(s.problem(one.ctx, err).Code)) // a peer that has gone cannot be told
		}
	}()
}

func closeStatus(code game.Code) (websocket.StatusCode, string) {
	switch code {
	case codeUnavailable:
		return websocket.StatusTryAgainLater, string(code)
	case table.CodeNoTable:
		return websocket.StatusNormalClosure, string(code)
	}
	return websocket.StatusInternalError, string(code)
}

// keepAlive ends a socket once its peer stops answering pings or its device is
// signed out. A sign-out through another process is found at the next ping.
func (s *Server) keepAlive(one *socket) {
	time.AfterFunc(pingEvery, func() {
		ctx, cancel := context.WithTimeout(one.ctx, patience)
		defer cancel()
		if ctx.Err() != nil || one.Ping(ctx) != nil {
			one.end()
			return
		}
		s.checkDevice(one)
		s.keepAlive(one)
	})
}

func (s *Server) checkDevice(one *socket) {
	if one.who.token == "" {
		return
	}
	if _, err := s.Accounts.Authenticate(one.ctx, one.who.token); errors.Is(err, table.ErrNotFound) {
		one.end()
	}
}
