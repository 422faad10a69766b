package server

import (
	"crypto/hmac"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"net/http"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tablee/internal/game"
)

const (
	gateCookie       = "tablee-pass"
	passphraseHeader = "Tablee-Passphrase"
)

// Gate makes a server private. The zero value lets everyone in.
type Gate struct {
	Passphrase string
	// Secret signs the cookie, so that a stolen cookie does not help to guess the passphrase. It also hides clients' addresses.
	Secret string
}

// pass is the cookie that a phrase earns. A new passphrase voids every cookie.
func (g Gate) pass(phrase string) string { return g.sign(norm.NFC.String(strings.TrimSpace(phrase))) }

func (g Gate) sign(text string) string {
	mac := hmac.New(sha256.New, []byte(g.Secret))
	mac.Write([]byte(text))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
}

func (g Gate) accepts(pass string) bool {
	return hmac.Equal([]byte(pass), []byte(g.pass(g.Passphrase)))
}

var (
	//go:embed gate.html
	gateHTML string
	//go:embed gate.css
	gateCSS  string
	gatePage = template.Must(template.New("gate").Parse(gateHTML))
)

// letIn reports whether a request may go on. If not, it has been answered.
func (s *Server) letIn(w http.ResponseWriter, r *http.Request) bool {
	if s.Gate.Passphrase == "" || s.forOperator(r) {
		return true
	}
	if cookie, _ := r.Cookie(gateCookie); cookie != nil && s.Gate.accepts(cookie.Value) {
		if r.Method != http.MethodPost || isAPI(r) {
			return true
		}
		enter(w, r) // the form was sent again
		return false
	}
	w.Header().Set("Cache-Control", "no-store")
	if phrase := r.Header.Get(passphraseHeader); phrase != "" || isAPI(r) {
		err := s.tryPhrase(r, phrase)
		if err != nil {
			s.refuse(w, r, err)
		}
		return err == nil
	}
	var phrase string
	if r.Method == http.MethodPost && s.origins.Check(r) == nil {
		r.Body = http.MaxBytesReader(w, r.Body, maxBody)
		phrase = r.PostFormValue("passphrase")
	}
	if err := s.tryPhrase(r, phrase); err != nil {
		showGate(w, s.problem(r.Context(), err).Status, phrase != "")
		return false
	}
	w.Header().Set("Set-Cookie", s.cookie(gateCookie, s.Gate.pass(phrase), http.SameSiteLaxMode)) // an invitation is opened from another site
	enter(w, r)
	return false
}

// tryPhrase counts wrong guesses only. Past their limit it refuses the right one too, or the limit would tell nothing.
func (s *Server) tryPhrase(r *http.Request, phrase string) error {
	if phrase == "" {
		return game.Errorf(codePassphrase, "this server is private: send its passphrase in the %s header", passphraseHeader)
	}
	if !s.NoRateLimit && s.limits.allowanceOf(s.network(r), guessing).Tokens() < 1 {
		return guessing.refusal()
	}
	if s.Gate.accepts(s.Gate.pass(phrase)) {
		return nil
	}
	if err := s.spend(r, guessing); err != nil {
		return err
	}
	return game.Errorf(codePassphrase, "that is not this server's passphrase")
}

// enter sends the browser back to the page that it asked for, which is never on another host.
func enter(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Location", "/"+strings.TrimLeft(r.URL.RequestURI(), `/\`))
	w.WriteHeader(http.StatusSeeOther)
}

// showGate asks for the passphrase with a page that needs no other file, since none would be served.
func showGate(w http.ResponseWriter, status int, tried bool) {
	style := sha256.Sum256([]byte(gateCSS))
	w.Header().Set("Content-Security-Policy", "default-src 'none'; img-src data:; style-src 'sha256-"+base64.StdEncoding.EncodeToString(style[:])+
		"'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_ = gatePage.Execute(w, map[string]any{ // a client that has gone cannot be told
		"Style": template.CSS(gateCSS), "Wrong": tried, "TooFast": status == http.StatusTooManyRequests,
	})
}
