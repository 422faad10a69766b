package api

import (
	"cmp"
	"context"
	"net/http"
	"reflect"
	"strconv"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"tablee/internal/game"
	"tablee/internal/table"
)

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
	guestsOnly           bool
	maxBody              int64
	// answer is the type of a JSON answer.
	answer reflect.Type
}

func on(pattern, id, summary string) endpoint {
	return endpoint{pattern: pattern, id: id, summary: summary}
}

func (e endpoint) costs(cost Cost) endpoint  { e.cost = cost; return e }
func (e endpoint) created() endpoint         { e.creates = true; return e }
func (e endpoint) forGuests() endpoint       { e.guestsOnly = true; return e }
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

// route adds a route that answers in JSON. Huma is not told the answer's type: the compiler would copy its code for each
// one, and the device would work out schemas that it never shows.
func route[In, Answer any](a *API, e endpoint, handle func(context.Context, *In) (Answer, error)) {
	e.answer = reflect.TypeFor[Answer]()
	register(a, e, func(ctx context.Context, in *In) (*body[any], error) {
		answer, err := handle(ctx, in)
		return &body[any]{answer}, err
	})
}

// guestRoute adds a route that needs an identity.
func guestRoute[In, Answer any](a *API, e endpoint, handle func(context.Context, table.Guest, *In) (Answer, error)) {
	route(a, e.forGuests(), func(ctx context.Context, in *In) (Answer, error) { return handle(ctx, IdentityOf(ctx).Guest, in) })
}

// register adds a route whose answer may have headers, and turns its errors and panics into problem documents.
func register[In, Out any](a *API, e endpoint, handle func(context.Context, *In) (*Out, error)) {
	guarded := func(ctx context.Context, in *In) (out *Out, err error) {
		defer func() {
			if err != nil {
				out, err = nil, a.Problem(ctx, err)
			}
		}()
		defer table.Guard(&err)
		return handle(ctx, in)
	}
	a.addRoute(e, func(to huma.API, op huma.Operation) { huma.Register(to, op, guarded) })
}

// addRoute has huma work out a route's schemas, now or at the route's first request. A lazy route has a huma of its own,
// so that nothing changes under the requests of another.
func (a *API) addRoute(e endpoint, addTo func(huma.API, huma.Operation)) {
	op := a.operation(e)
	if !a.Lazy {
		if e.answer != nil {
			schema := a.OpenAPI().Components.Schemas.Schema(e.answer, true, e.id+"Response")
			op.Responses = map[string]*huma.Response{
				strconv.Itoa(op.DefaultStatus): {Content: map[string]*huma.MediaType{"application/json": {Schema: schema}}},
			}
		}
		addTo(a.huma, op)
		return
	}
	handler := sync.OnceValue(func() http.Handler {
		mux := http.NewServeMux()
		own := a.newHuma(mux)
		addTo(own, op)
		allowNewMembers(own)
		return mux
	})
	a.mux.HandleFunc(op.Method+" "+op.Path, func(w http.ResponseWriter, r *http.Request) { handler().ServeHTTP(w, r) })
}

// operation is an endpoint as huma takes it.
func (a *API) operation(e endpoint) huma.Operation {
	method, path, _ := strings.Cut(e.pattern, " ")
	op := huma.Operation{
		OperationID: e.id, Method: method, Path: Prefix + path, Summary: e.summary, MaxBodyBytes: cmp.Or(e.maxBody, maxBody),
		DefaultStatus: http.StatusOK, Metadata: map[string]any{"": e}, Middlewares: append(huma.Middlewares{}, a.Middlewares...),
	}
	if e.creates {
		op.DefaultStatus = http.StatusCreated
	}
	if e.guestsOnly {
		op.Security = []map[string][]string{{"token": {}}}
	}
	op.Middlewares = append(op.Middlewares, func(ctx huma.Context, next func(huma.Context)) { // before the body is read
		switch r, _ := humago.Unwrap(ctx); {
		case r.ContentLength > op.MaxBodyBytes:
			a.RefuseOperation(ctx, game.Errorf(codeTooLarge, "the body is too large: this route takes up to %d KB", op.MaxBodyBytes>>10))
		case e.guestsOnly && IdentityOf(ctx.Context()).Guest.ID == "":
			a.RefuseOperation(ctx, game.Errorf("no-identity", `send "Authorization: Bearer TOKEN", with a token from POST %s/guests`,
				Prefix))
		default:
			next(ctx)
		}
	})
	return op
}
