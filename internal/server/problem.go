package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/account"
	"tablee/internal/box"
	"tablee/internal/game"
	"tablee/internal/table"
)

const (
	codeNoRoute      game.Code = "no-route"
	codeWrongMethod  game.Code = "wrong-method"
	codeNoIdentity   game.Code = "no-identity"
	codePassphrase   game.Code = "passphrase"
	codeUnknownHost  game.Code = "unknown-host"
	codeCrossOrigin  game.Code = "cross-origin"
	codeOperatorOnly game.Code = "operator-only"
	codeTooFast      game.Code = "too-fast"
	codeTooLarge     game.Code = "too-large"
	codeMalformed    game.Code = "malformed"
	codeUnavailable  game.Code = "unavailable"
	codeInternal     game.Code = "internal"
)

// statuses gives the HTTP status of each refusal that is not a 422.
var statuses = map[game.Code]int{
	codeNoIdentity:          http.StatusUnauthorized,
	codePassphrase:          http.StatusUnauthorized,
	codeUnknownHost:         http.StatusMisdirectedRequest,
	account.CodeNoGuest:     http.StatusUnauthorized,
	account.CodeUnknownKey:  http.StatusUnauthorized,
	account.CodeNoDevice:    http.StatusNotFound,
	table.CodeNotHost:       http.StatusForbidden,
	table.CodePaused:        http.StatusConflict,
	table.CodeStarted:       http.StatusConflict,
	table.CodeSeatTaken:     http.StatusConflict,
	table.CodeReplaced:      http.StatusConflict,
	table.CodeProposalOpen:  http.StatusConflict,
	table.CodeNoProposal:    http.StatusConflict,
	table.CodeChatFull:      http.StatusConflict,
	codeCrossOrigin:         http.StatusForbidden,
	table.CodeNotYourSeat:   http.StatusForbidden,
	table.CodeNoHints:       http.StatusForbidden,
	table.CodeBusy:          http.StatusServiceUnavailable,
	codeNoRoute:             http.StatusNotFound,
	codeWrongMethod:         http.StatusMethodNotAllowed,
	codeNoSuchHelp:          http.StatusNotFound,
	codeNoGame:              http.StatusNotFound,
	table.CodeNoTable:       http.StatusNotFound,
	table.CodeStale:         http.StatusConflict,
	table.CodeNotStarted:    http.StatusConflict,
	table.CodeFinished:      http.StatusConflict,
	table.CodeNotFinished:   http.StatusConflict,
	table.CodeFull:          http.StatusConflict,
	table.CodeCannotUndo:    http.StatusConflict,
	table.CodeStopped:       http.StatusConflict,
	"content-too-large":     http.StatusRequestEntityTooLarge,
	codeTooLarge:            http.StatusRequestEntityTooLarge,
	codeOperatorOnly:        http.StatusForbidden,
	table.CodeTooLong:       http.StatusConflict,
	table.CodeTooManyTables: http.StatusConflict,
	table.CodeTooManyBots:   http.StatusTooManyRequests,
	codeTooFast:             http.StatusTooManyRequests,
	codeInternal:            http.StatusInternalServerError,
	codeUnavailable:         http.StatusServiceUnavailable,
	box.CodeTooLarge:        http.StatusRequestEntityTooLarge,
	codeBoxChanged:          http.StatusConflict,
	"no-lesson":             http.StatusNotFound,
}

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
		seconds, _ := p.Args[retryAfter].(int)
		return http.Header{"Retry-After": {strconv.Itoa(cmp.Or(seconds, 10))}}
	case http.StatusServiceUnavailable:
		return http.Header{"Retry-After": {"1"}}
	}
	return nil
}

// problem tells the user of a refusal. Any other error reaches them as
// "internal" or "unavailable", and the operator in full.
func (s *Server) problem(ctx context.Context, err error) *Problem {
	refusal, ok := errors.AsType[*game.Error](err)
	if !ok {
		refusal = game.Errorf(codeInternal, "the server met an internal error")
		report := func() { s.Log.Error("a request failed", "error", err) }
		switch {
		case errors.Is(err, table.ErrUnavailable):
			refusal = game.Errorf(codeUnavailable, "the server's storage did not answer, or is full; send the same request again")
			s.outage.Do(report)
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

// refuse answers a request that no huma operation is handling.
func (s *Server) refuse(w http.ResponseWriter, r *http.Request, err error) {
	p := s.problem(r.Context(), err)
	for name, values := range p.GetHeaders() {
		w.Header()[name] = values
	}
	w.Header().Set("Content-Type", p.ContentType(""))
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // a client that has gone cannot be told
}

// refuseOperation answers from a middleware, through huma so that the status is counted.
func (s *Server) refuseOperation(ctx huma.Context, err error) {
	p := s.problem(ctx.Context(), err)
	for name, values := range p.GetHeaders() {
		ctx.SetHeader(name, values[0])
	}
	ctx.SetHeader("Content-Type", p.ContentType(""))
	ctx.SetStatus(p.Status)
	_ = jsonFormat.Marshal(ctx.BodyWriter(), p) // a client that has gone cannot be told
}

// adaptHuma sets the two things that huma keeps in globals: its own refusals
// become our problems, and lists are never null.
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
