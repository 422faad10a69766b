package server

import (
	"net/http"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"tablee/internal/game"
)

// What one address may ask: a steady rate a second, and a burst.
const (
	requestRate, requestBurst   = 200, 1000
	creationRate, creationBurst = 2, 120

	// forgetAfter is longer than either allowance takes to fill again.
	forgetAfter = 2 * time.Minute
)

// creations are the routes that store something new or read a whole record.
var creations = map[string]bool{prefix + "/guests": true, prefix + "/tables": true, prefix + "/replays": true}

type limits struct {
	mu      sync.Mutex
	clients map[netip.Addr]*allowance
	swept   time.Time
}

type allowance struct {
	requests, creations *rate.Limiter
	used                time.Time
}

func newLimits() *limits { return &limits{clients: map[netip.Addr]*allowance{}} }

// take counts a request against its address's allowance.
func (l *limits) take(r *http.Request) error {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // peers with no IP address share one allowance
	a := l.allowanceOf(peer.Addr())
	if !a.requests.Allow() {
		return game.Errorf(codeTooFast, "too many requests: the limit is %d a second; wait a moment", requestRate)
	}
	if r.Method == http.MethodPost && creations[r.URL.Path] && !a.creations.Allow() {
		return game.Errorf(codeTooFast, "too many new guests, tables or replays: the limit is %d a second; wait a moment", creationRate)
	}
	return nil
}

func (l *limits) allowanceOf(client netip.Addr) *allowance {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	if now.Sub(l.swept) > forgetAfter {
		l.swept = now
		for address, a := range l.clients {
			if now.Sub(a.used) > forgetAfter {
				delete(l.clients, address)
			}
		}
	}
	a := l.clients[client]
	if a == nil {
		a = &allowance{requests: rate.NewLimiter(requestRate, requestBurst), creations: rate.NewLimiter(creationRate, creationBurst)}
		l.clients[client] = a
	}
	a.used = now
	return a
}
