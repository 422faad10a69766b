package server

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/coder/websocket"

	"tablee/internal/table"
)

const (
	// patience is how long a socket may take to accept an update or answer a
	// ping before it is dropped. It then resumes from its seq.
	patience  = 10 * time.Second
	pingEvery = 25 * time.Second
)

// sockets finds this process's sockets by guest, so that signing a device out ends its own at once.
type sockets struct {
	mu      sync.Mutex
	byGuest map[table.GuestID]map[*func()]bool
}

// add calls check at each [sockets.recheck] of the guest, until it is removed.
func (s *sockets) add(guest table.GuestID, check func()) (remove func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.byGuest[guest] == nil {
		s.byGuest[guest] = map[*func()]bool{}
	}
	s.byGuest[guest][&check] = true
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if delete(s.byGuest[guest], &check); len(s.byGuest[guest]) == 0 {
			delete(s.byGuest, guest)
		}
	}
}

func (s *sockets) recheck(guest table.GuestID) {
	s.mu.Lock()
	var checks []func()
	for check := range s.byGuest[guest] {
		checks = append(checks, *check)
	}
	s.mu.Unlock()
	for _, check := range checks {
		check()
	}
}

// keepAlive ends a socket once its peer stops answering pings or its device is
// signed out. A sign-out through another process is found at the next ping.
func (s *Server) keepAlive(ctx context.Context, socket *websocket.Conn, end func()) {
	defer end()
	who := identityOf(ctx)
	check := func() {
		if who.token == "" {
			return
		}
		if _, err := s.Guests.GuestByToken(ctx, who.token); errors.Is(err, table.ErrNotFound) {
			end()
		}
	}
	defer s.sockets.add(who.guest.ID, check)()
	for err := error(nil); err == nil; {
		check()
		select {
		case <-ctx.Done():
			return
		case <-time.After(pingEvery):
			ctx, cancel := context.WithTimeout(ctx, patience)
			err = socket.Ping(ctx)
			cancel()
		}
	}
}
