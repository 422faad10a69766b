// Package server is the HTTP edge: routes, identity, limits, live updates and
// the web client's files.
package server

import (
	"context"
	"fmt"
	"io/fs"
	"log/slog"
	"net/http"
	"path"
	"reflect"
	"runtime/debug"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"github.com/klauspost/compress/gzhttp"

	"tablee/internal/box"
	"tablee/internal/game"
	"tablee/internal/table"
)

const (
	prefix = "/api/v1"
	// unrouted is the pattern that catches every other API request.
	unrouted = "/api/"
)

// Config is what a server is made from.
type Config struct {
	Games  game.Library
	Tables *table.Service
	Guests Guests
	Log    *slog.Logger
	// Client holds the built web client.
	Client      fs.FS
	Address     Address
	NoRateLimit bool
	Gate        Gate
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
}

// New returns a server. With only Games set, it can still describe its API.
func New(config Config) *Server {
	s := &Server{Config: config, mux: http.NewServeMux(), metrics: newMetrics(), limits: newLimits(), origins: http.NewCrossOriginProtection()}
	_ = s.origins.AddTrustedOrigin(config.Address.URL) // with no address there is nothing more to trust
	s.sockets.byGuest = map[table.GuestID]map[*func()]bool{}
	s.compressed = gzhttp.GzipHandler(s.mux)
	s.api = humago.New(s.mux, apiConfig())
	s.addGameRoutes()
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
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		"token":  {Type: "http", Scheme: "bearer"},
		"cookie": {Type: "apiKey", In: "cookie", Name: cookieName},
	}
	config.Components.Schemas.RegisterTypeAlias(reflect.TypeFor[game.Seats](), reflect.TypeFor[[]game.Seat]())
	return config
}

// OpenAPI returns the document that describes every route.
func (s *Server) OpenAPI() *huma.OpenAPI { return s.api.OpenAPI() }

// bulky names the routes whose answers hold a whole game, and shrink tenfold or more.
var bulky = map[string]bool{"log": true, "record": true, "replay": true, "replays": true, "review": true, "inventory": true, "script": true}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin") // a table's address is its invitation
	if !s.letIn(w, r) {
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
	if bulky[path.Base(r.URL.Path)] {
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
	if s.origins.Check(r) != nil {
		return nil, game.Errorf(codeCrossOrigin, "a page of another site may not act here")
	}
	if err := s.spend(r, requesting); err != nil {
		return nil, err
	}
	return s.identify(r)
}

// maxBody is the largest request body but a record's or a new table's.
const maxBody = 16 << 10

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
	op.Middlewares = append(huma.Middlewares{s.metrics.observe}, op.Middlewares...)
	huma.Register(s.api, op, func(ctx context.Context, in *In) (out *Out, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				out, err = nil, s.problem(ctx, fmt.Errorf("panic: %v\n%s", cause, debug.Stack()))
			}
		}()
		if out, err = handle(ctx, in); err != nil {
			return nil, s.problem(ctx, err)
		}
		return out, nil
	})
}
