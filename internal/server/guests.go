package server

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/device"
	"tablee/internal/game"
	"tablee/internal/table"
	"tablee/internal/usertext"
)

const (
	cookieName = "tablee"
	// cookieLife is the most that browsers allow. GET /me renews it.
	cookieLife = 400 * 24 * time.Hour
)

// Guests stores identities.
type Guests interface {
	BoxStore
	DeviceStore
	SubscriptionStore

	CreateGuest(ctx context.Context, guest table.Guest, token table.Token, label string) error
	// GuestByToken returns [table.ErrNotFound] for an unknown token.
	GuestByToken(ctx context.Context, token table.Token) (table.Guest, error)
	RenameGuest(ctx context.Context, guest table.Guest) error
	Ping(ctx context.Context) error
}

// identity is who sent a request. The zero value is a stranger.
type identity struct {
	guest  table.Guest
	token  table.Token
	cookie bool // that is where the token came from
}

type identityKey struct{}

func identityOf(ctx context.Context) identity {
	who, _ := ctx.Value(identityKey{}).(identity)
	return who
}

// identify reads the request's token. An unknown bearer token is refused; an
// unknown cookie, which another server on this host may have left, is ignored.
func (s *Server) identify(r *http.Request) (*http.Request, error) {
	var who identity
	authorization := r.Header.Get("Authorization")
	scheme, token, _ := strings.Cut(authorization, " ")
	if !strings.EqualFold(scheme, "Bearer") { // such as a proxy's Basic
		cookie, _ := r.Cookie(cookieName)
		if cookie == nil {
			return r, nil
		}
		token, who.cookie = cookie.Value, true
	}
	who.token = table.Token(strings.TrimSpace(token))
	guest, err := s.Guests.GuestByToken(r.Context(), who.token)
	switch {
	case errors.Is(err, table.ErrNotFound) && who.cookie:
		return r, nil
	case errors.Is(err, table.ErrNotFound):
		return nil, game.Errorf(codeNoIdentity, "this server does not know that token; get one from POST %s/guests", prefix)
	case err != nil:
		return nil, err
	}
	if who.guest = guest; !s.NoRateLimit {
		who.guest.Client = table.Client(s.Gate.sign("\x00" + s.network(r).String())[:12])
	}
	return r.WithContext(context.WithValue(r.Context(), identityKey{}, who)), nil
}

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

func (s *Server) cookie(name, value string, sent http.SameSite) string {
	cookie := http.Cookie{
		Name: name, Value: value, Path: "/", MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, SameSite: sent, Secure: strings.HasPrefix(s.Address.URL, "https:"),
	}
	return cookie.String()
}

// identityCookie can be strict, since no page depends on it: only the requests that the client then makes do.
func (s *Server) identityCookie(token table.Token) string {
	return s.cookie(cookieName, string(token), http.SameSiteStrictMode)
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
	Token table.Token `json:"token"`
}

// Me is the caller's identity.
type Me struct {
	Known bool   `json:"known" doc:"False for a caller with no token."`
	Name  string `json:"name"`
}

type replyWithCookie[Body any] struct {
	Cookie string `header:"Set-Cookie"`
	Body   Body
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

func (s *Server) createGuest(ctx context.Context, in *fromDevice[GuestRequest]) (*replyWithCookie[Credentials], error) {
	guest, token := table.Guest{ID: table.GuestID(rand.Text())}, table.Token(rand.Text())
	if in.Body.Name != nil {
		var err error
		if guest.Name, err = usertext.Name(*in.Body.Name); err != nil {
			return nil, err
		}
	}
	return s.credentials(token), s.Guests.CreateGuest(ctx, guest, token, device.Label(in.UserAgent))
}

func (s *Server) credentials(token table.Token) *replyWithCookie[Credentials] {
	return &replyWithCookie[Credentials]{Cookie: s.identityCookie(token), Body: Credentials{Token: token}}
}

func (s *Server) me(ctx context.Context, _ *struct{}) (*replyWithCookie[Me], error) {
	who := identityOf(ctx)
	out := &replyWithCookie[Me]{Body: Me{Known: who.guest.ID != "", Name: who.guest.Name}}
	if who.cookie {
		out.Cookie = s.identityCookie(who.token)
	}
	return out, nil
}

func (s *Server) rename(ctx context.Context, guest table.Guest, in *struct{ Body RenameRequest }) (*reply[Me], error) {
	var err error
	if guest.Name, err = usertext.Name(in.Body.Name); err != nil {
		return nil, err
	}
	return replyWith(Me{Known: true, Name: guest.Name}, s.Guests.RenameGuest(ctx, guest))
}
