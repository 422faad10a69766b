package server

import (
	"math"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"github.com/maypok86/otter/v2"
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

// concurrencyLimit is how many of one thing an address may have at once.
type concurrencyLimit struct {
	of   string
	most int
}

var (
	openSockets = concurrencyLimit{"open sockets", 500}
	uploads     = concurrencyLimit{"records being sent", 4}
)

// limiterLife is longer than any limiter takes to fill again, so dropping an idle one changes nothing.
const limiterLife = 3 * time.Minute

// limits counts what each client's network has asked for, and what it has open.
type limits struct {
	limiters *otter.Cache[limiterKey, *rate.Limiter]
	mu       sync.Mutex
	held     map[heldKey]int
}

type limiterKey struct {
	network netip.Prefix
	quota   quota
}

type heldKey struct {
	network netip.Prefix
	limit   concurrencyLimit
}

func newLimits() *limits {
	expiry := otter.ExpiryAccessing[limiterKey, *rate.Limiter](limiterLife)
	return &limits{limiters: otter.Must(&otter.Options[limiterKey, *rate.Limiter]{ExpiryCalculator: expiry}), held: map[heldKey]int{}}
}

func (l *limits) limiter(network netip.Prefix, q quota) *rate.Limiter {
	limiter, _ := l.limiters.ComputeIfAbsent(limiterKey{network, q}, func() (*rate.Limiter, bool) {
		return rate.NewLimiter(rate.Limit(q.perMinute)/60, q.burst), false
	})
	return limiter
}

// spend counts a request against one of its address's quotas.
func (s *Server) spend(r *http.Request, q quota) error {
	if s.NoRateLimit {
		return nil
	}
	if limiter := s.limits.limiter(s.network(r), q); !limiter.Allow() {
		return q.refusal(limiter)
	}
	return nil
}

// retryAfter is the argument of a refusal that becomes its Retry-After header, in seconds.
const retryAfter = "retry_after"

func (q quota) refusal(limiter *rate.Limiter) error {
	seconds := max(1, int(math.Ceil((1-limiter.Tokens())*60/float64(q.perMinute))))
	return game.Errorf(codeTooFast, "too many %s: the limit is %d a minute, in bursts of %d; wait %d s", q.of, q.perMinute, q.burst,
		seconds).
		With(game.Args{retryAfter: seconds})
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

// hold counts one more of something for a request's address, until it is released.
func (s *Server) hold(r *http.Request, h concurrencyLimit) (release func(), err error) {
	l, who := s.limits, heldKey{s.network(r), h}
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
