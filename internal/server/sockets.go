package server

import (
	"bufio"
	"context"
	"errors"
	"maps"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/panjf2000/ants/v2"
	"github.com/prometheus/client_golang/prometheus"

	"tablee/internal/account"
	"tablee/internal/api"
	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/table"
)

const (
	// socketTimeout is how long a socket may take to accept an update or answer a ping before it is dropped.
	// Its client then resumes from its seq.
	socketTimeout = 10 * time.Second
	pingEvery     = 25 * time.Second
	// closeWait is how long a stopping server waits for its sockets' peers to close too.
	closeWait = 2 * time.Second
)

// openSocket answers [api.WatchPath].
func (s *Server) openSocket(w http.ResponseWriter, r *http.Request) {
	var watcher *api.Watcher
	var release func()
	err := s.limits.spend(r, quotas[api.CostReadHistory])
	if err == nil {
		watcher, err = s.api.Watch(r.Context(), table.ID(r.PathValue("id")), r.URL.Query())
	}
	if err == nil && r.Header.Get("Upgrade") == "" {
		err = game.Errorf("malformed", "this route is a WebSocket; open it as one")
	}
	if err == nil {
		release, err = s.limits.hold(r, openSockets)
	}
	if err != nil {
		s.api.Refuse(w, r, err)
		return
	}
	conn, err := websocket.Accept(smallBuffer{w}, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // admit has checked the origin
	if err != nil {
		release()
		return // Accept has answered
	}
	one := s.sockets.add(conn, api.IdentityOf(r.Context()))
	if one == nil {
		release()
		return
	}
	watcher.Start(one.ctx, one.send, func(cause error) {
		if one.ctx.Err() == nil {
			_ = conn.Close(closeStatus(s.api.Problem(one.ctx, cause))) // a peer that has gone cannot be told
		}
		release()
		s.sockets.remove(one)
	})
}

// inPool lets a few goroutines serve all the sockets. During a collection, Go makes each goroutine that allocates do a large
// share of the marking at once, so a goroutine for each socket would hold moves up.
func inPool(run func()) {
	_ = ants.Submit(run) // the pool has no limit, and is never closed
}

func closeStatus(cause *api.Problem) (websocket.StatusCode, string) {
	switch cause.Status {
	case http.StatusServiceUnavailable:
		return websocket.StatusTryAgainLater, string(cause.Code)
	case http.StatusNotFound:
		return websocket.StatusNormalClosure, string(cause.Code)
	}
	return websocket.StatusInternalError, string(cause.Code)
}

// smallBuffer hands a connection over with a small buffer for reading, since a client sends nothing but pongs.
type smallBuffer struct{ http.ResponseWriter }

func (w smallBuffer) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err == nil && buffers.Reader.Buffered() == 0 {
		buffers.Reader = bufio.NewReaderSize(conn, 128)
	}
	return conn, buffers, err
}

// socket is one open WebSocket.
type socket struct {
	conn *websocket.Conn
	who  api.Identity
	// ctx ends when the peer has gone, or end is called.
	ctx context.Context
	end context.CancelFunc
	// stalled ends the socket if a message takes too long.
	stalled *time.Timer
}

func (s *socket) send(message []byte) error {
	s.stalled.Reset(socketTimeout)
	defer s.stalled.Stop()
	err := s.conn.Write(context.Background(), websocket.MessageText, message) // which the end of s.ctx interrupts
	if err != nil {
		s.end()
	}
	return err
}

// sockets is this process's sockets, by guest.
type sockets struct {
	accounts account.Accounts
	gauge    prometheus.Gauge

	mu      sync.Mutex
	byGuest map[table.GuestID]map[*socket]bool
	closing bool
	open    sync.WaitGroup
}

func newSockets(accounts account.Accounts, gauge prometheus.Gauge) *sockets {
	return &sockets{accounts: accounts, gauge: gauge, byGuest: map[table.GuestID]map[*socket]bool{}}
}

// add closes the connection and returns nil if the server is stopping.
func (all *sockets) add(conn *websocket.Conn, who api.Identity) *socket {
	all.mu.Lock()
	if all.closing {
		all.mu.Unlock()
		askToReconnect(conn)
		return nil
	}
	base, end := context.WithCancel(context.Background())
	one := &socket{conn: conn, who: who, ctx: conn.CloseRead(base), end: end, stalled: time.AfterFunc(socketTimeout, end)}
	one.stalled.Stop()
	if all.byGuest[who.Guest.ID] == nil {
		all.byGuest[who.Guest.ID] = map[*socket]bool{}
	}
	all.byGuest[who.Guest.ID][one] = true
	all.open.Add(1)
	all.mu.Unlock()
	all.gauge.Inc()
	all.checkDevice(one) // it may have been signed out while it was connecting
	all.keepAlive(one)
	return one
}

func (all *sockets) remove(one *socket) {
	one.end()
	all.gauge.Dec()
	all.mu.Lock()
	defer all.mu.Unlock()
	if delete(all.byGuest[one.who.Guest.ID], one); len(all.byGuest[one.who.Guest.ID]) == 0 {
		delete(all.byGuest, one.who.Guest.ID)
	}
	all.open.Done()
}

func (all *sockets) closeAll() {
	all.mu.Lock()
	all.closing = true
	for _, open := range all.byGuest {
		for one := range open {
			time.AfterFunc(closeWait, one.end)
			go askToReconnect(one.conn)
		}
	}
	all.mu.Unlock()
	all.open.Wait()
}

func askToReconnect(conn *websocket.Conn) {
	_ = conn.Close(websocket.StatusServiceRestart, "the server is stopping") // a peer that has gone cannot be told
}

// keepAlive ends a socket once its peer stops answering pings or its device is signed out.
// A sign-out through another process is found at the next ping.
func (all *sockets) keepAlive(one *socket) {
	time.AfterFunc(pingEvery, func() {
		ctx, cancel := context.WithTimeout(one.ctx, socketTimeout)
		defer cancel()
		if ctx.Err() != nil || one.conn.Ping(ctx) != nil {
			one.end()
			return
		}
		all.checkDevice(one)
		all.keepAlive(one)
	})
}

// checkDevicesOf ends those of a guest's sockets whose device has been signed out.
func (all *sockets) checkDevicesOf(guest table.GuestID) {
	all.mu.Lock()
	open := slices.Collect(maps.Keys(all.byGuest[guest]))
	all.mu.Unlock()
	for _, one := range open {
		all.checkDevice(one)
	}
}

func (all *sockets) checkDevice(one *socket) {
	if one.who.Token == "" {
		return
	}
	if _, err := all.accounts.Authenticate(one.ctx, one.who.Token); errors.Is(err, dberr.ErrNotFound) {
		one.end()
	}
}
