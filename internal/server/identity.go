package server

import (
	"context"
	"errors"
	"net/http"
	"strings"

	"tablee/internal/account"
	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/table"
)

// identity is who sent a request. The zero value is a stranger.
type identity struct {
	guest table.Guest
	token account.Token
}

type identityKey struct{}

func identityOf(ctx context.Context) identity {
	who, _ := ctx.Value(identityKey{}).(identity)
	return who
}

// bearerToken ignores other schemes, such as a proxy's Basic.
func bearerToken(r *http.Request) (token account.Token, sent bool) {
	scheme, text, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	return account.Token(strings.TrimSpace(text)), strings.EqualFold(scheme, "Bearer")
}

// identify adds the caller's identity to a request. An unknown bearer token is refused.
// An unknown cookie is ignored, since a browser cannot choose to leave it out.
func (s *Server) identify(r *http.Request) (*http.Request, error) {
	token, isBearer := bearerToken(r)
	if !isBearer {
		if token = account.Token(s.readCookie(r, identityCookie)); token == "" {
			return r, nil
		}
	}
	guest, err := s.Accounts.Authenticate(r.Context(), token)
	switch {
	case errors.Is(err, dberr.ErrNotFound) && !isBearer:
		return r, nil
	case errors.Is(err, dberr.ErrNotFound):
		return nil, game.Errorf(codeNoIdentity, "this server does not know that token; get one from POST %s/guests", prefix)
	case err != nil:
		return nil, err
	}
	if !s.NoRateLimit {
		guest.Client = table.Client(s.Secret.sign("\x00" + s.network(r).String())[:12])
	}
	return r.WithContext(context.WithValue(r.Context(), identityKey{}, identity{guest, token})), nil
}
