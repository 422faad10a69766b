package server

import (
	"errors"
	"net/http"
	"strings"

	"tablee/internal/account"
	"tablee/internal/api"
	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/table"
)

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
	guest, err := s.App.Accounts.Authenticate(r.Context(), token)
	switch {
	case errors.Is(err, dberr.ErrNotFound) && !isBearer:
		return r, nil
	case errors.Is(err, dberr.ErrNotFound):
		return nil, game.Errorf("no-identity", "this server does not know that token; get one from POST %s/guests", api.Prefix)
	case err != nil:
		return nil, err
	}
	if !s.NoRateLimit {
		guest.Client = table.AddressHash(s.Secret.sign("\x00" + s.limits.network(r).String())[:12])
	}
	return r.WithContext(api.WithIdentity(r.Context(), api.Identity{Guest: guest, Token: token})), nil
}
