package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"tablee/internal/dberr"
	"tablee/internal/game"
)

const (
	codeTooLarge  game.Code = "too-large"
	codeMalformed game.Code = "malformed"
)

// RetryAfter is the argument of a refusal that becomes its Retry-After header, in seconds.
const RetryAfter = "retry_after"

// The refusals of clubs that are not a 422.
const (
	clubForbidden = "sealed not-member not-organiser not-yours removed"
	clubNotFound  = "no-club no-league no-member no-result no-pairing no-transfer"
	clubConflicts = `club-table league-table name-taken last-organiser already-member club-limit league-started league-over
		too-few-entrants no-open-pairing pairing-begun already-entered result-replaced too-late-to-dispute cannot-play-again`
)

// statuses gives the HTTP status of each refusal that is not a 422.
var statuses = func() map[game.Code]int {
	statuses := map[game.Code]int{}
	for status, codes := range map[int]string{
		http.StatusUnauthorized:     "no-identity passphrase unknown-key no-guest",
		http.StatusForbidden:        "not-host not-your-seat no-hints unseated cross-origin operator-only not-your-study " + clubForbidden,
		http.StatusNotFound:         "no-route no-table no-game no-lesson no-such-help no-device no-study " + clubNotFound,
		http.StatusMethodNotAllowed: "wrong-method",
		http.StatusConflict: `stale not-started already-started game-over not-finished table-full table-paused table-stopped
			table-too-long seat-taken seat-replaced cannot-undo proposal-open no-proposal chat-full box-changed orders-changed
			too-many-tables too-many-imports no-deal study-changed too-many-studies too-many-saved fixed-setup too-few-seats
			settings-changed
			no-network ` + clubConflicts,
		http.StatusRequestEntityTooLarge: "too-large content-too-large box-too-large study-too-long",
		http.StatusMisdirectedRequest:    "unknown-host",
		http.StatusTooManyRequests:       "too-fast too-many-bots",
		http.StatusInternalServerError:   "internal",
		http.StatusServiceUnavailable:    "unavailable busy",
		http.StatusNotImplemented:        "needs-server",
		http.StatusInsufficientStorage:   "storage-full storage-refused storage-newer",
	} {
		for code := range strings.FieldsSeq(codes) {
			statuses[game.Code(code)] = status
		}
	}
	return statuses
}()

// Problem is an RFC 9457 problem document.
type Problem struct {
	Title   string      `json:"title"`
	Status  int         `json:"status"`
	Detail  string      `json:"detail" doc:"The cause and the valid choices, in English."`
	Code    game.Code   `json:"code" doc:"The stable name of this kind of refusal."`
	Rule    game.RuleID `json:"rule,omitempty" doc:"The numbered rule that forbids a move."`
	Args    game.Args   `json:"args,omitempty" doc:"The figures of the cause."`
	Choices []string    `json:"choices,omitempty" doc:"What would have been accepted."`
}

func (p *Problem) Error() string { return p.Detail }

// GetStatus implements [huma.StatusError].
func (p *Problem) GetStatus() int { return p.Status }

// ContentType implements [huma.ContentTypeFilter].
func (*Problem) ContentType(string) string { return "application/problem+json" }

// GetHeaders implements [huma.HeadersError].
func (p *Problem) GetHeaders() http.Header {
	switch p.Status {
	case http.StatusUnauthorized:
		return http.Header{"Www-Authenticate": {"Bearer"}}
	case http.StatusTooManyRequests:
		// A limit on what is open at once ends at no known time, so its clients are asked to poll slowly.
		seconds, _ := p.Args[RetryAfter].(int)
		return http.Header{"Retry-After": {strconv.Itoa(cmp.Or(seconds, 10))}}
	case http.StatusServiceUnavailable:
		return http.Header{"Retry-After": {"1"}}
	}
	return nil
}

// Problem tells the user of a refusal. Any other error reaches them as "internal" or "unavailable", and the operator in full.
func (a *API) Problem(ctx context.Context, err error) *Problem {
	refusal, ok := errors.AsType[*game.Error](err)
	if !ok {
		refusal = game.Errorf("internal", "the server met an internal error")
		report := func() { a.Log.Error("a request failed", "error", err) }
		switch {
		case errors.Is(err, dberr.ErrUnavailable):
			refusal = game.Errorf("unavailable", "the server's storage did not answer, or is full; send the same request again")
			a.outage.Do(report)
		case errors.Is(err, dberr.ErrFull):
			refusal = game.Errorf("storage-full", "this device's storage is full, so this was not stored; nothing else has changed")
		case errors.Is(err, dberr.ErrRefused):
			refusal = game.Errorf("storage-refused", "the browser does not let Tablée keep games on this device (%v)", err)
		case ctx.Err() == nil:
			report()
		}
	}
	status, ok := statuses[refusal.Code]
	if !ok {
		status = http.StatusUnprocessableEntity
	}
	return &Problem{
		Title: http.StatusText(status), Status: status, Detail: refusal.Error(),
		Code: refusal.Code, Rule: refusal.Rule, Args: refusal.Args, Choices: refusal.Choices,
	}
}

// Refuse answers a request that has reached no route.
func (a *API) Refuse(w http.ResponseWriter, r *http.Request, err error) {
	a.RefuseOperation(humago.NewContext(nil, r, w), err)
}

// RefuseOperation answers from a middleware.
func (a *API) RefuseOperation(ctx huma.Context, err error) {
	p := a.Problem(ctx.Context(), err)
	for name, values := range p.GetHeaders() {
		ctx.SetHeader(name, values[0])
	}
	ctx.SetHeader("Content-Type", p.ContentType(""))
	ctx.SetStatus(p.Status)
	_ = jsonFormat.Marshal(ctx.BodyWriter(), p) // a client that has gone cannot be told
}

// adaptHuma sets the two things that huma keeps in globals: its own refusals become our problems, and lists are never null.
var adaptHuma = sync.OnceFunc(func() {
	huma.DefaultArrayNullable = false
	huma.NewError = func(status int, message string, causes ...error) huma.StatusError {
		p := &Problem{Title: http.StatusText(status), Status: status, Detail: message, Code: codeMalformed}
		if status == http.StatusRequestEntityTooLarge {
			p.Code = codeTooLarge
		}
		var details []string
		for _, cause := range causes {
			if detail, ok := errors.AsType[*huma.ErrorDetail](cause); ok {
				details = append(details, fmt.Sprintf("%s: %s", detail.Location, detail.Message))
			}
		}
		if len(details) > 0 {
			p.Detail = strings.Join(details, "; ")
		}
		return p
	}
})
