// Package server is the HTTP edge: routes, identity, limits, live updates and
// the web client's files.
package server

import (
	"context"
	"fmt"
	"io/fs"
	"log/slog"
	"maps"
	"net/http"
	"path"
	"reflect"
	"runtime/debug"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"github.com/klauspost/compress/gzhttp"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"tablee/internal/account"
	"tablee/internal/box"
	"tablee/internal/game"
	"tablee/internal/table"
)

const (
	prefix = "/api/v1"
	// unrouted is the pattern that catches every other API request.
	unrouted = "/api/"
)

// Store is what the routes read and write directly.
type Store interface {
	BoxStore
	SubscriptionStore
	// Ping reports whether the database can take a move.
	Ping(ctx context.Context) error
}

// Config is what a server is made from.
type Config struct {
	Games    game.Library
	Tables   *table.Service
	Accounts account.Accounts
	Store    Store
	Log      *slog.Logger
	// Client holds the built web client.
	Client      fs.FS
	Address     Address
	NoRateLimit bool
	Proxies     Proxies
	// MetricsToken, if it is set, is what /metrics asks for.
	MetricsToken string
	// Passphrase, if it is set, makes the server private.
	Passphrase string
	// Secret names the cookies, signs the passphrase's, and hides clients' addresses.
	Secret Secret
	// AllowedHosts, unless it is nil, lists the only names that are answered beside localhost and the machine's addresses.
	AllowedHosts []string
	// PushKey is the public key with which notifications are signed.
	PushKey string
	// Box is played with by the hosts whose own box holds nothing for a game.
	Box box.Box
}

// Server answers every route.
type Server struct {
	Config
	api        huma.API
	mux        *http.ServeMux
	compressed http.Handler
	metrics    *metrics
	limits     *limits
	sockets    sockets
	origins    *http.CrossOriginProtection
	// cookieSuffix ends the name of each cookie.
	cookieSuffix string
	// outage keeps every client's retries from flooding the log while storage is down.
	outage rate.Sometimes
	// uploading and reading bound the records that are being received, and worked on.
	uploading, reading *semaphore.Weighted
}

// New returns a server. With only Games set, it can still describe its API.
func New(config Config) *Server {
	s := &Server{Config: config, mux: http.NewServeMux(), metrics: newMetrics(), limits: newLimits()}
	s.origins, s.cookieSuffix = http.NewCrossOriginProtection(), config.Secret.sign("\x00cookie name")[:8]
	s.uploading, s.reading = semaphore.NewWeighted(maxUploads), semaphore.NewWeighted(1)
	s.outage.Interval = time.Second
	s.sockets.byGuest = map[table.GuestID]map[*socket]bool{}
	s.compressed = gzhttp.GzipHandler(s.mux)
	api := apiConfig()
	api.Transformers = append(api.Transformers, s.setIdentityCookie)
	s.api = humago.New(s.mux, api)
	s.addGameRoutes()
	s.addPadRoutes()
	s.addGuestRoutes()
	s.addTableRoutes()
	s.addBoxRoutes()
	s.addDeviceRoutes()
	s.addPushRoutes()
	s.addGatheringRoutes()
	s.addConductRoutes()
	s.addAfterwardsRoutes()
	s.addOrderRoutes()
	s.addLiveRoute()
	s.addReplayRoutes()
	s.addCoachRoutes()
	s.addLessonRoutes()
	s.addOperatorRoutes()
	s.describeGames()
	s.mux.HandleFunc(unrouted, s.noRoute)
	s.mux.Handle("/", newClient(config.Client))
	return s
}

func apiConfig() huma.Config {
	adaptHuma()
	config := huma.DefaultConfig("Tablée", "1")
	config.Info.Description = "Play board games at a Tablée server. docs/api.md explains the whole."
	config.OpenAPIPath, config.DocsPath, config.SchemasPath, config.CreateHooks = prefix+"/openapi", "", "", nil
	config.Formats = map[string]huma.Format{"application/json": jsonFormat, "json": jsonFormat}
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		"token": {Type: "http", Scheme: "bearer"},
		"cookie": {Type: "apiKey", In: "cookie", Name: identityCookie.baseName,
			Description: "The server adds a suffix of its own to the name."},
	}
	config.Components.Schemas.RegisterTypeAlias(reflect.TypeFor[game.Seats](), reflect.TypeFor[[]game.Seat]())
	return config
}

// OpenAPI returns the document that describes every route.
func (s *Server) OpenAPI() *huma.OpenAPI { return s.api.OpenAPI() }

// largeAnswers names the routes whose answers hold a whole game or its components, and shrink fivefold or more.
var largeAnswers = map[string]bool{
	"log": true, "catalog": true, "record": true, "replay": true, "replays": true, "review": true, "inventory": true, "script": true,
}

// securityHeaders go with every answer.
var securityHeaders = http.Header{
	"Content-Security-Policy": {
		"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
	},
	"X-Content-Type-Options":       {"nosniff"},
	"Referrer-Policy":              {"same-origin"}, // a table's address is its invitation
	"Cross-Origin-Resource-Policy": {"same-origin"},
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	maps.Copy(header, securityHeaders)
	if err := s.checkHost(r); err != nil && !s.isMonitoring(r) && r.URL.Path != readyPath {
		if isAPI(r) {
			s.refuse(w, r, err)
		} else {
			http.Error(w, err.Error()+"\n\nCe serveur ne répond pas à ce nom : relancez-le avec --public-url.", statuses[codeUnknownHost])
		}
		return
	}
	if !s.requirePassphrase(w, r) {
		return
	}
	if !isAPI(r) {
		s.mux.ServeHTTP(w, r)
		return
	}
	header.Set("Cache-Control", "no-store")
	admitted, err := s.admit(r)
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	// Every body is JSON, whatever `curl -d` calls it.
	admitted.Header.Set("Content-Type", "application/json")
	if largeAnswers[path.Base(r.URL.Path)] {
		s.compressed.ServeHTTP(w, admitted)
		return
	}
	s.mux.ServeHTTP(w, admitted)
}

func isAPI(r *http.Request) bool { return strings.HasPrefix(r.URL.Path, unrouted) }

// noRoute tells a wrong method from a wrong path.
func (s *Server) noRoute(w http.ResponseWriter, r *http.Request) {
	var allowed []string
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodDelete} {
		if _, pattern := s.mux.Handler(&http.Request{Method: method, Host: r.Host, URL: r.URL}); pattern != unrouted {
			allowed = append(allowed, method)
		}
	}
	refusal := game.Errorf(codeNoRoute, "there is no route %s; %s/openapi.json lists them", game.Quote(r.URL.Path), prefix)
	if allowed != nil {
		w.Header().Set("Allow", strings.Join(allowed, ", "))
		refusal = game.Errorf(codeWrongMethod, "this route does not take %s", game.Quote(r.Method)).Among(allowed)
	}
	s.refuse(w, r, refusal)
}

// admit applies the checks that come before any API route.
func (s *Server) admit(r *http.Request) (*http.Request, error) {
	if s.crossOrigin(r) {
		return nil, game.Errorf(codeCrossOrigin, "a page of another site may not act here")
	}
	if err := s.spend(r, requesting); err != nil {
		return nil, err
	}
	return s.identify(r)
}

// maxBody is the largest request body but a record's or a new table's.
const maxBody = 16 << 10

// refuseLarge refuses a body that is announced as too large, without reading it.
func (s *Server) refuseLarge(ctx huma.Context, next func(huma.Context)) {
	if r, _ := humago.Unwrap(ctx); r.ContentLength > ctx.Operation().MaxBodyBytes {
		kilobytes := ctx.Operation().MaxBodyBytes >> 10
		s.refuseOperation(ctx, game.Errorf(codeTooLarge, "the body is too large: this route takes up to %d KB", kilobytes))
		return
	}
	next(ctx)
}

// reply is a response that is only a body.
type reply[Body any] struct{ Body Body }

func replyWith[Body any](body Body, err error) (*reply[Body], error) {
	return &reply[Body]{Body: body}, err
}

// route registers an operation, turning its errors into problem documents and
// counting its answers.
func route[In, Out any](s *Server, op huma.Operation, handle func(context.Context, *In) (*Out, error)) {
	op.Path = prefix + op.Path
	if op.MaxBodyBytes == 0 {
		op.MaxBodyBytes = maxBody
	}
	op.Middlewares = append(huma.Middlewares{s.metrics.observe, s.refuseLarge}, op.Middlewares...)
	huma.Register(s.api, op, func(ctx context.Context, in *In) (out *Out, err error) {
		err = recovered(func() (err error) {
			out, err = handle(ctx, in)
			return err
		})
		if err != nil {
			return nil, s.problem(ctx, err)
		}
		return out, nil
	})
}

// recovered turns a panic into an error.
func recovered(run func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return run()
}
