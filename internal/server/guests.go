package server

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/account"
	"tablee/internal/game"
	"tablee/internal/table"
)

// guestRoute registers an operation that needs an identity.
func guestRoute[In, Out any](s *Server, op huma.Operation, handle func(context.Context, table.Guest, *In) (*Out, error)) {
	op.Security = []map[string][]string{{"token": {}}, {"cookie": {}}}
	op.Middlewares = append(op.Middlewares, s.requireGuest)
	route(s, op, func(ctx context.Context, in *In) (*Out, error) { return handle(ctx, identityOf(ctx).guest, in) })
}

// requireGuest refuses a stranger before the body is even read.
func (s *Server) requireGuest(ctx huma.Context, next func(huma.Context)) {
	if identityOf(ctx.Context()).guest.ID != "" {
		next(ctx)
		return
	}
	s.refuseOperation(ctx, game.Errorf(codeNoIdentity, `send "Authorization: Bearer TOKEN", with a token from POST %s/guests`, prefix))
}

// GuestRequest asks for an identity.
type GuestRequest struct {
	Name *string `json:"name,omitempty" doc:"Up to 40 characters. A guest with no name is shown by seat number."`
}

// RenameRequest changes a guest's name.
type RenameRequest struct {
	Name string `json:"name"`
}

// Credentials is a new identity.
type Credentials struct {
	Token account.Token `json:"token"`
}

// Me is the caller's identity.
type Me struct {
	Known bool   `json:"known" doc:"False for a caller with no token."`
	Name  string `json:"name"`
}

func (s *Server) addGuestRoutes() {
	route(s, huma.Operation{
		OperationID: "createGuest", Method: http.MethodPost, Path: "/guests", DefaultStatus: http.StatusCreated,
		Summary: "Get an identity, as a token and as a cookie", Middlewares: s.limited(creating),
	}, s.createGuest)
	route(s, huma.Operation{OperationID: "getMe", Method: http.MethodGet, Path: "/me", Summary: "Who the caller is"}, s.me)
	guestRoute(s, huma.Operation{
		OperationID: "rename", Method: http.MethodPut, Path: "/me", Summary: "Change the name that the caller brings to new seats",
	}, s.rename)
}

func (s *Server) createGuest(ctx context.Context, in *fromDevice[GuestRequest]) (*reply[Credentials], error) {
	token, err := s.Accounts.Create(ctx, in.Body.Name, in.UserAgent)
	return replyWith(Credentials{Token: token}, err)
}

func (s *Server) me(ctx context.Context, _ *struct{}) (*reply[Me], error) {
	guest := identityOf(ctx).guest
	return replyWith(Me{Known: guest.ID != "", Name: guest.Name}, nil)
}

func (s *Server) rename(ctx context.Context, guest table.Guest, in *struct{ Body RenameRequest }) (*reply[Me], error) {
	name, err := s.Accounts.Rename(ctx, guest.ID, in.Body.Name)
	return replyWith(Me{Known: true, Name: name}, err)
}
