// Package api is the routes under /api/v1 and their types, one file a feature.
//
// It knows nothing of listening, cookies, sockets or SQL. A host finds out who is asking, and hands it the request.
package api

import (
	"cmp"
	"context"
	"io"
	"log/slog"
	"net/http"
	"reflect"
	"strings"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
	"golang.org/x/time/rate"

	"tablee/internal/app"
	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/table"
)

// Prefix starts the path of every route.
const Prefix = "/api/v1"

// Environment is what the routes need from whatever serves them.
type Environment struct {
	Log *slog.Logger
	// Link gives the address at which others can open a page.
	Link func(path string) Invitation
	// SignedOut is told when one of a guest's devices may have been signed out.
	SignedOut func(table.GuestID)
	// Go runs a function on another goroutine, and never waits.
	Go func(func())
	// Middlewares run before each route. [CostOf] tells them what it asks of the host.
	Middlewares huma.Middlewares
	// Transformers see each answer before it is written.
	Transformers []huma.Transformer
	// MoreRoutes, if it is set, adds the routes that only this host has.
	MoreRoutes func(*API)
	// Lazy prepares each route only when it is first asked for, which suits a host that starts while a player waits.
	Lazy bool
}

// API answers the routes.
type API struct {
	*app.App
	Environment
	huma    huma.API
	mux     *http.ServeMux
	encoded *encodings
	bulk    *bulkWork
	// outage keeps every client's retries from flooding the log while storage is down.
	outage rate.Sometimes
}

// New returns the routes of an app. With only its Games set, the app can still be described.
func New(features *app.App, environment Environment) *API {
	adaptHuma()
	a := &API{App: features, Environment: environment, mux: http.NewServeMux(), encoded: newEncodings(), bulk: newBulkWork()}
	a.outage.Interval = time.Second
	if !a.Lazy {
		a.huma = a.newHuma(a.mux)
	}
	for _, add := range []func(*API){
		gameRoutes, padRoutes, lessonRoutes, guestRoutes, deviceRoutes, pushRoutes, boxRoutes, tableRoutes, playRoutes, orderRoutes,
		chatRoutes, coachRoutes, historyRoutes, replayRoutes, dealRoutes,
		cardboardRoutes, analysisRoutes, studyRoutes, savedStudyRoutes, settingsRoutes, leavingRoutes,
	} {
		add(a)
	}
	if a.MoreRoutes != nil {
		a.MoreRoutes(a)
	}
	if !a.Lazy {
		describeRecords(a)
		describeSaved(a)
		describeStudies(a)
		describeWatch(a)
		allowNewMembers(a.huma)
		describeGames(a)
	}
	a.mux.HandleFunc("/", a.noRoute)
	return a
}

func (a *API) newHuma(mux *http.ServeMux) huma.API {
	config := huma.DefaultConfig("Tablée", "1")
	config.Info.Description = "Play board games at a Tablée server. docs/api.md explains the whole."
	config.OpenAPIPath, config.DocsPath, config.SchemasPath, config.CreateHooks = Prefix+"/openapi", "", "", nil
	config.Formats = map[string]huma.Format{"application/json": jsonFormat, "json": jsonFormat}
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{"token": {Type: "http", Scheme: "bearer"}}
	config.Components.Schemas.RegisterTypeAlias(reflect.TypeFor[game.Seats](), reflect.TypeFor[[]game.Seat]())
	config.Components.Schemas.RegisterTypeAlias(reflect.TypeFor[record.Kind](), reflect.TypeFor[stepKind]())
	config.Transformers = a.Transformers
	return humago.New(mux, config)
}

// addRoute has huma work out a route's schemas, now or at the route's first request. A lazy route has a huma of its own,
// so that nothing changes under the requests of another.
func (a *API) addRoute(pattern string, register func(huma.API)) {
	if !a.Lazy {
		register(a.huma)
		return
	}
	handler := sync.OnceValue(func() http.Handler {
		mux := http.NewServeMux()
		own := a.newHuma(mux)
		register(own)
		allowNewMembers(own)
		return mux
	})
	a.mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) { handler().ServeHTTP(w, r) })
}

// OpenAPI returns the document that describes every route. A lazy API has none.
func (a *API) OpenAPI() *huma.OpenAPI { return a.huma.OpenAPI() }

// ServeHTTP answers a request. Its context tells who is asking: see [WithIdentity].
func (a *API) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	r.Header.Set("Content-Type", "application/json") // whatever `curl -d` calls it
	a.mux.ServeHTTP(w, r.WithContext(asReader(r.Context())))
}

// noRoute tells a wrong method from a wrong path.
func (a *API) noRoute(w http.ResponseWriter, r *http.Request) {
	var allowed []string
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodDelete} {
		if _, pattern := a.mux.Handler(&http.Request{Method: method, Host: r.Host, URL: r.URL}); pattern != "/" {
			allowed = append(allowed, method)
		}
	}
	refusal := game.Errorf("no-route", "there is no route %s; %s/openapi.json lists them", game.Quote(r.URL.Path), Prefix)
	if allowed != nil {
		w.Header().Set("Allow", strings.Join(allowed, ", "))
		refusal = game.Errorf("wrong-method", "this route does not take %s", game.Quote(r.Method)).Among(allowed)
	}
	a.Refuse(w, r, refusal)
}

// Cost is the kind of work that a route asks for. A host may limit each kind apart.
type Cost string

// The costs. Most routes have none.
const (
	CostCreate      Cost = "create"       // it stores something new, or plays through a whole game
	CostTableAction Cost = "table-action" // a proposal, an answer or a change of seat
	CostReadHistory Cost = "read-history" // it may read all of a game's steps
	CostChat        Cost = "chat"
	CostHint        Cost = "hint"
	CostReview      Cost = "review"
	CostImport      Cost = "import"
	CostCheckBox    Cost = "check-box" // a box's files, at each change in an editor
	CostScore       Cost = "score"     // a pad or a journal, at each tap
	CostAnalysis    Cost = "analysis"  // a position, at each step on the analysis board
	CostSearch      Cost = "search"    // the coach's search of such a position
	CostSaveStudy   Cost = "save-study"
)

// CostOf returns a route's cost, and whether it receives or sends something as large as a whole game.
func CostOf(op *huma.Operation) (cost Cost, bulk bool) {
	e := op.Metadata[""].(endpoint)
	return e.cost, e.bulk
}

// endpoint describes a route.
type endpoint struct {
	pattern, id, summary string
	cost                 Cost
	creates, bulk        bool
	maxBody              int64
}

func on(pattern, id, summary string) endpoint {
	return endpoint{pattern: pattern, id: id, summary: summary}
}

func (e endpoint) costs(cost Cost) endpoint  { e.cost = cost; return e }
func (e endpoint) created() endpoint         { e.creates = true; return e }
func (e endpoint) inBulk() endpoint          { e.bulk = true; return e }
func (e endpoint) upTo(bytes int64) endpoint { e.maxBody = bytes; return e }

// maxBody is the largest request body, unless a route says otherwise.
const maxBody = 16 << 10

type (
	// nothing is the input of a route that has none.
	nothing struct{}
	// body is an input or an answer that is only a body.
	body[Body any] struct{ Body Body }
)

// route adds a route that anyone may call.
func route[In, Body any](a *API, e endpoint, handle func(context.Context, *In) (Body, error)) {
	register(a, e, false, func(ctx context.Context, in *In) (*body[Body], error) {
		answer, err := handle(ctx, in)
		return &body[Body]{answer}, err
	})
}

// guestRoute adds a route that needs an identity.
func guestRoute[In, Body any](a *API, e endpoint, handle func(context.Context, table.Guest, *In) (Body, error)) {
	register(a, e, true, func(ctx context.Context, in *In) (*body[Body], error) {
		answer, err := handle(ctx, IdentityOf(ctx).Guest, in)
		return &body[Body]{answer}, err
	})
}

// register adds a route whose answer may have headers, and turns its errors and panics into problem documents.
func register[In, Out any](a *API, e endpoint, guestsOnly bool, handle func(context.Context, *In) (*Out, error)) {
	method, path, _ := strings.Cut(e.pattern, " ")
	op := huma.Operation{
		OperationID: e.id, Method: method, Path: Prefix + path, Summary: e.summary, MaxBodyBytes: cmp.Or(e.maxBody, maxBody),
		Metadata: map[string]any{"": e}, Middlewares: append(huma.Middlewares{}, a.Middlewares...),
	}
	if e.creates {
		op.DefaultStatus = http.StatusCreated
	}
	if guestsOnly {
		op.Security = []map[string][]string{{"token": {}}}
	}
	op.Middlewares = append(op.Middlewares, func(ctx huma.Context, next func(huma.Context)) { // before the body is read
		switch r, _ := humago.Unwrap(ctx); {
		case r.ContentLength > op.MaxBodyBytes:
			a.RefuseOperation(ctx, game.Errorf(codeTooLarge, "the body is too large: this route takes up to %d KB", op.MaxBodyBytes>>10))
		case guestsOnly && IdentityOf(ctx.Context()).Guest.ID == "":
			a.RefuseOperation(ctx, game.Errorf("no-identity", `send "Authorization: Bearer TOKEN", with a token from POST %s/guests`,
				Prefix))
		default:
			next(ctx)
		}
	})
	guarded := func(ctx context.Context, in *In) (out *Out, err error) {
		defer func() {
			if err != nil {
				out, err = nil, a.Problem(ctx, err)
			}
		}()
		defer table.Guard(&err)
		return handle(ctx, in)
	}
	a.addRoute(op.Method+" "+op.Path, func(to huma.API) { huma.Register(to, op, guarded) })
}

// jsonFormat lets a body that is JSON already, or is made as it is sent, write itself.
var jsonFormat = huma.Format{
	Unmarshal: huma.DefaultJSONFormat.Unmarshal,
	Marshal: func(w io.Writer, body any) error {
		if text, ok := body.(interface{ writeJSON(io.Writer) }); ok {
			text.writeJSON(w)
			return nil
		}
		return huma.DefaultJSONFormat.Marshal(w, body)
	},
}
