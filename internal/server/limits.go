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
	// recalling is for the routes that may read all of a game's steps.
	recalling = quota{"logs, records and new sockets", 1200, 600}
	guessing  = quota{"wrong passphrases", 10, 10}
)

// holding is how many of one thing an address may have at once.
type holding struct {
	of   string
	most int
}

var (
	openSockets = holding{"open sockets", 500}
	uploads     = holding{"records being sent", 4}
)

// forgetAfter is longer than any allowance takes to fill again.
const forgetAfter = 3 * time.Minute

type limits struct {
	mu         sync.Mutex
	allowances map[client]*allowance
	swept      time.Time
	held       map[holder]int
}

type client struct {
	network netip.Prefix
	quota   quota
}

type holder struct {
	network netip.Prefix
	holding holding
}

type allowance struct {
	*rate.Limiter
	used time.Time
}

func newLimits() *limits { return &limits{allowances: map[client]*allowance{}, held: map[holder]int{}} }

// spend counts a request against one of its address's allowances.
func (s *Server) spend(r *http.Request, q quota) error {
	if s.NoRateLimit || s.limits.allowanceOf(s.network(r), q).Allow() {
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

func (l *limits) allowanceOf(network netip.Prefix, q quota) *rate.Limiter {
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
	who := client{network, q}
	a := l.allowances[who]
	if a == nil {
		a = &allowance{Limiter: rate.NewLimiter(rate.Limit(q.perMinute)/60, q.burst)}
		l.allowances[who] = a
	}
	a.used = now
	return a.Limiter
}

// hold counts one more of something for a request's address, until it is released.
func (s *Server) hold(r *http.Request, h holding) (release func(), err error) {
	l, who := s.limits, holder{s.network(r), h}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.held[who] >= h.most && !s.NoRateLimit {
		return nil, game.Errorf(codeTooFast, "too many %s: the limit is %d at once from one address", h.of, h.most)
	}
	l.held[who]++
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		if l.held[who]--; l.held[who] == 0 {
			delete(l.held, who)
		}
	}, nil
}
