package server

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"net/http"
	"time"

	"tablee/internal/api"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"
)

// Secret is a random text that all the servers of one database share.
type Secret string

func (s Secret) sign(text string) string {
	mac := hmac.New(sha256.New, []byte(s))
	mac.Write([]byte(text))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
}

// cookieKind is one of the two cookies that the server sets.
type cookieKind struct {
	baseName string
	sameSite http.SameSite
}

var (
	// identityCookie can be strict, since no page depends on it: only the requests that the client then makes do.
	identityCookie = cookieKind{"tablee", http.SameSiteStrictMode}
	// passphraseCookie is lax, since an invitation is opened from another site.
	passphraseCookie = cookieKind{"tablee-pass", http.SameSiteLaxMode}
)

// cookieLife is the most that browsers allow. GET /me renews the identity cookie.
const cookieLife = 400 * 24 * time.Hour

// securePrefix keeps the cookie of HTTPS apart: a browser would not let a plain HTTP page of the same host replace it.
const securePrefix = "__Host-"

// cookieName differs from one database to the next, because browsers share cookies between all the ports of a host.
func (s *Server) cookieName(kind cookieKind) string { return kind.baseName + "-" + s.cookieSuffix }

// readCookie falls back on the bare name, under which the first release set its cookies.
// That one is never written or deleted, since it may belong to another server on this host.
func (s *Server) readCookie(r *http.Request, kind cookieKind) string {
	for _, name := range []string{securePrefix + s.cookieName(kind), s.cookieName(kind), kind.baseName} {
		if cookie, err := r.Cookie(name); err == nil {
			return cookie.Value
		}
	}
	return ""
}

func (s *Server) setCookie(w http.ResponseWriter, r *http.Request, kind cookieKind, value string) {
	cookie := &http.Cookie{
		Name: s.cookieName(kind), Value: value, Path: "/", MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, SameSite: kind.sameSite, Secure: s.cameByHTTPS(r),
	}
	if cookie.Secure {
		cookie.Name = securePrefix + cookie.Name
	}
	http.SetCookie(w, cookie)
}

// describeCookie adds to the API's description that the cookie serves wherever a token does.
func (s *Server) describeCookie() {
	document := s.OpenAPI()
	document.Components.SecuritySchemes["cookie"] = &huma.SecurityScheme{
		Type: "apiKey", In: "cookie", Name: identityCookie.baseName, Description: "The server adds a suffix of its own to the name.",
	}
	for _, path := range document.Paths {
		for _, op := range []*huma.Operation{path.Get, path.Post, path.Put, path.Delete} {
			if op != nil && op.Security != nil {
				op.Security = append(op.Security, map[string][]string{"cookie": {}})
			}
		}
	}
}

// setIdentityCookie is a [huma.Transformer], so that no route needs to know of cookies.
// It sets the cookie when an answer holds a new token, and renews it when a browser asks who it is.
func (s *Server) setIdentityCookie(ctx huma.Context, _ string, body any) (any, error) {
	r, w := humago.Unwrap(ctx)
	switch body := body.(type) {
	case api.Credentials:
		s.setCookie(w, r, identityCookie, string(body.Token))
	case api.Me:
		if _, isBearer := bearerToken(r); body.Known && !isBearer {
			s.setCookie(w, r, identityCookie, string(api.IdentityOf(r.Context()).Token))
		}
	}
	return body, nil
}
