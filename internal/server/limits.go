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
		api.CostAnalysis:    {"positions on the analysis board", 1200, 300},
		api.CostSearch:      {"searches on the analysis board", 60, 30},
		api.CostSaveStudy:   {"changes to studies", 30, 20},
	}
)

// concurrencyLimit is how many of one thing there may be at once. The totals are what bounds the server's memory.
type concurrencyLimit struct {
	of                string
	perAddress, total int
}

// Package api has smaller totals of its own for whole games, within which a request may wait a little for its turn.
var (
	openSockets = concurrencyLimit{"open sockets", 500, 10_000}
	requests    = concurrencyLimit{"requests under way", 300, 2000}
	largeBodies = concurrencyLimit{"large requests under way", 4, 16}
	uploads     = concurrencyLimit{"records being sent", 2, 16}
	downloads   = concurrencyLimit{"logs, replays, records and other long lists being read", 12, 128}
	// A search may wait for a core, so it must not take the place of a large body that would be answered at once.
	searches = concurrencyLimit{"searches under way", 8, 32}
	files    = concurrencyLimit{"files being sent", 300, 1000}
)

// largeBody is the size from which a request counts among the largeBodies.
const largeBody = 16 << 10

// limiterLife is longer than any limiter takes to fill again, so dropping an idle one changes nothing.
const limiterLife = 3 * time.Minute

// limits counts what each client's network has asked for, and what it has open.
type limits struct {
	lifted   bool
	proxies  Proxies
	limiters *otter.Cache[limiterKey, *rate.Limiter]
	mu       sync.Mutex
	held     map[heldKey]int
	totals   map[concurrencyLimit]int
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
		lifted: config.NoRateLimit, proxies: config.Proxies, held: map[heldKey]int{}, totals: map[concurrencyLimit]int{},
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
	cost, bulk := api.CostOf(ctx.Operation())
	var err error
	if cost != "" {
		err = s.limits.spend(r, quotas[cost])
	}
	limit := requests
	switch {
	case cost == api.CostSearch:
		limit = searches
	case bulk && r.Method == http.MethodPost:
		limit = uploads
	case bulk:
		limit = downloads
	case r.ContentLength > largeBody, r.ContentLength < 0 && ctx.Operation().MaxBodyBytes > largeBody:
		limit = largeBodies
	}
	var release func()
	if err == nil {
		release, err = s.limits.hold(r, limit)
	}
	if err != nil {
		s.api.RefuseOperation(ctx, err)
		return
	}
	defer release()
	next(ctx)
}

// limitFiles refuses one of the client's files past their limit.
func (l *limits) limitFiles(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		release, err := l.hold(r, files)
		if err != nil {
			http.Error(w, err.Error()+"\n\nLe serveur est très demandé : réessayez dans un instant.", http.StatusServiceUnavailable)
			return
		}
		defer release()
		next.ServeHTTP(w, r)
	})
}

// hold counts one more of something for a request's address, until it is released.
func (l *limits) hold(r *http.Request, h concurrencyLimit) (release func(), err error) {
	who := heldKey{l.network(r), h}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.held[who] >= h.perAddress && !l.lifted {
		return nil, game.Errorf("too-fast", "too many %s: the limit is %d at once from one address", h.of, h.perAddress)
	}
	if l.totals[h] >= h.total {
		return nil, game.Errorf("busy", "the server has reached its limit of %d %s; ask again in a moment", h.total, h.of)
	}
	l.held[who]++
	l.totals[h]++
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.totals[h]--
		if l.held[who]--; l.held[who] == 0 {
			delete(l.held, who)
		}
	}, nil
}
