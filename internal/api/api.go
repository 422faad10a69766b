// Package api is the routes under /api/v1 and their types, one file a feature.
//
// It knows nothing of listening, cookies, sockets or SQL. A host finds out who is asking, and hands it the request.
package api

import (
	"io"
	"log/slog"
	"net/http"
	"reflect"
	"strings"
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

// jsonFormat lets a body that is JSON already, or is made as it is sent, write itself.
var jsonFormat = huma.Format{
	Unmarshal: huma.DefaultJSONFormat.Unmarshal,
	Marshal: func(w io.Writer, body any) error {
		if text, ok := body.(interface{ writeJSON(io.Writer) }); ok {
			text.writeJSON(w)
			return nil
		}
		return huma.DefaultJSONFormat.Marshal(unfailing{w}, body)
	},
}

// unfailing hides that a client has gone, which huma would take for an answer that cannot be encoded, and log.
type unfailing struct{ io.Writer }

func (w unfailing) Write(text []byte) (int, error) {
	_, _ = w.Writer.Write(text)
	return len(text), nil
}
