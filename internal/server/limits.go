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

	"tablee/internal/api"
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
	guessing   = quota{"wrong passphrases", 10, 10}
	// quotas come on top of requesting, for the routes that have a cost.
	quotas = map[api.Cost]quota{
		api.CostCreate:      {"new guests, keys, tables, replays or lessons", 120, 120},
		api.CostTableAction: {"proposals, answers and changes of seat", 120, 60},
		api.CostReadHistory: {"logs, records and new sockets", 1200, 600},
		api.CostChat:        {"messages", 120, 60},
		api.CostHint:        {"hints", 30, 20},
		api.CostReview:      {"reviews", 6, 10},
		api.CostImport:      {"imports", 10, 20},
		api.CostCheckBox:    {"checks of a box's files", 600, 200},
		api.CostScore:       {"pads or journals", 600, 200},
	}
)

// concurrencyLimit is how many of one thing an address may have at once.
type concurrencyLimit struct {
	of   string
	most int
}

var (
	openSockets = concurrencyLimit{"open sockets", 500}
	uploads     = concurrencyLimit{"records being sent", 2}
	downloads   = concurrencyLimit{"logs, replays and records being read", 12}
)

// limiterLife is longer than any limiter takes to fill again, so dropping an idle one changes nothing.
const limiterLife = 3 * time.Minute

// limits counts what each client's network has asked for, and what it has open.
type limits struct {
	lifted   bool
	proxies  Proxies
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

func newLimits(config Config) *limits {
	expiry := otter.ExpiryAccessing[limiterKey, *rate.Limiter](limiterLife)
	return &limits{
		lifted: config.NoRateLimit, proxies: config.Proxies, held: map[heldKey]int{},
		limiters: otter.Must(&otter.Options[limiterKey, *rate.Limiter]{ExpiryCalculator: expiry, MaximumSize: 100_000}),
	}
}

func (l *limits) limiter(network netip.Prefix, q quota) *rate.Limiter {
	limiter, _ := l.limiters.ComputeIfAbsent(limiterKey{network, q}, func() (*rate.Limiter, bool) {
		return rate.NewLimiter(rate.Limit(q.perMinute)/60, q.burst), false
	})
	return limiter
}

// spend counts a request against one of its address's quotas.
func (l *limits) spend(r *http.Request, q quota) error {
	if l.lifted {
		return nil
	}
	if limiter := l.limiter(l.network(r), q); !limiter.Allow() {
		return q.refusal(limiter)
	}
	return nil
}

func (q quota) refusal(limiter *rate.Limiter) error {
	seconds := max(1, int(math.Ceil((1-limiter.Tokens())*60/float64(q.perMinute))))
	return game.Errorf("too-fast", "too many %s: the limit is %d a minute, in bursts of %d; wait %d s", q.of, q.perMinute, q.burst,
		seconds).
		With(game.Args{api.RetryAfter: seconds})
}

// limitRoute refuses a route past the limits that its cost calls for, before the body is read.
func (s *Server) limitRoute(ctx huma.Context, next func(huma.Context)) {
	r, _ := humago.Unwrap(ctx)
	cost, wholeGame := api.CostOf(ctx.Operation())
	var err error
	if cost != "" {
		err = s.limits.spend(r, quotas[cost])
	}
	if err == nil && wholeGame {
		limit := downloads
		if r.Method == http.MethodPost {
			limit = uploads
		}
		var release func()
		if release, err = s.limits.hold(r, limit); err == nil {
			defer release()
		}
	}
	if err != nil {
		s.api.RefuseOperation(ctx, err)
		return
	}
	next(ctx)
}

// hold counts one more of something for a request's address, until it is released.
func (l *limits) hold(r *http.Request, h concurrencyLimit) (release func(), err error) {
	who := heldKey{l.network(r), h}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.held[who] >= h.most && !l.lifted {
		return nil, game.Errorf("too-fast", "too many %s: the limit is %d at once from one address", h.of, h.most)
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
