package server

import (
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"golang.org/x/time/rate"

	"tablee/internal/game"
)

// quota is how much of one thing an address may ask: a steady rate, and a burst.
type quota struct {
	of        string
	perMinute int
	burst     int
}

var (
	requesting = quota{"requests", 12_000, 1000}
	// creating is for the routes that store something new or read a whole record.
	creating  = quota{"new guests, keys, tables, replays or lessons", 120, 120}
	hinting   = quota{"hints", 30, 20}
	reviewing = quota{"reviews", 6, 10}
	importing = quota{"imports", 10, 20}
	chatting  = quota{"messages", 120, 60}
	// arranging is for the steps that are no move.
	arranging = quota{"proposals, answers and changes of seat", 120, 60}
	guessing  = quota{"wrong passphrases", 10, 10}
)

// forgetAfter is longer than any allowance takes to fill again.
const forgetAfter = 3 * time.Minute

type limits struct {
	mu         sync.Mutex
	allowances map[client]*allowance
	swept      time.Time
}

type client struct {
	address netip.Addr
	quota   quota
}

type allowance struct {
	*rate.Limiter
	used time.Time
}

func newLimits() *limits { return &limits{allowances: map[client]*allowance{}} }

// spend counts a request against one of its address's allowances.
func (s *Server) spend(r *http.Request, q quota) error {
	if s.NoRateLimit || s.limits.allowanceOf(r, q).Allow() {
		return nil
	}
	return q.refusal()
}

func (q quota) refusal() error {
	return game.Errorf(codeTooFast, "too many %s: the limit is %d a minute, in bursts of %d; wait a moment", q.of, q.perMinute, q.burst)
}

// limited refuses an operation past its quota, before the body is read.
func (s *Server) limited(q quota) huma.Middlewares {
	return huma.Middlewares{func(ctx huma.Context, next func(huma.Context)) {
		r, _ := humago.Unwrap(ctx)
		if err := s.spend(r, q); err != nil {
			s.refuseOperation(ctx, err)
			return
		}
		next(ctx)
	}}
}

func (l *limits) allowanceOf(r *http.Request, q quota) *rate.Limiter {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // peers with no IP address share one allowance
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	if now.Sub(l.swept) > forgetAfter {
		l.swept = now
		for who, a := range l.allowances {
			if now.Sub(a.used) > forgetAfter {
				delete(l.allowances, who)
			}
		}
	}
	who := client{peer.Addr(), q}
	a := l.allowances[who]
	if a == nil {
		a = &allowance{Limiter: rate.NewLimiter(rate.Limit(q.perMinute)/60, q.burst)}
		l.allowances[who] = a
	}
	a.used = now
	return a.Limiter
}
