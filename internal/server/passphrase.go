package server

import (
	"crypto/hmac"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"maps"
	"net/http"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tablee/internal/api"
	"tablee/internal/game"
)

const passphraseHeader = "Tablee-Passphrase"

var (
	//go:embed passphrase.html
	formHTML string
	//go:embed passphrase.css
	formCSS  string
	formPage = template.Must(template.New("passphrase").Parse(formHTML))
)

// signPhrase gives the cookie that a phrase earns. It is signed so that a stolen cookie does not help
// to guess the passphrase, and a new passphrase voids every cookie.
func (s *Server) signPhrase(phrase string) string {
	return s.Secret.sign(norm.NFC.String(strings.TrimSpace(phrase)))
}

func (s *Server) isPassphrase(signed string) bool {
	return hmac.Equal([]byte(signed), []byte(s.signPhrase(s.Passphrase)))
}

// requirePassphrase reports whether a request may go on. If not, it has been answered.
func (s *Server) requirePassphrase(w http.ResponseWriter, r *http.Request) bool {
	if s.Passphrase == "" || s.isMonitoring(r) || r.URL.Path == plainPicture {
		return true
	}
	if s.isPassphrase(s.readCookie(r, passphraseCookie)) {
		if r.Method != http.MethodPost || isAPI(r) {
			return true
		}
		redirectToPage(w, r) // the form was sent again
		return false
	}
	w.Header().Set("Cache-Control", "no-store")
	if phrase := r.Header.Get(passphraseHeader); phrase != "" || isAPI(r) {
		err := s.tryPhrase(r, phrase)
		if err != nil {
			s.api.Refuse(w, r, err)
		}
		return err == nil
	}
	var phrase string
	if r.Method == http.MethodPost && !s.crossOrigin(r) {
		r.Body = http.MaxBytesReader(w, r.Body, 16<<10)
		phrase = r.PostFormValue("passphrase")
	}
	if err := s.tryPhrase(r, phrase); err != nil {
		showForm(s, w, r, s.api.Problem(r.Context(), err), phrase != "")
		return false
	}
	s.setCookie(w, r, passphraseCookie, s.signPhrase(phrase))
	redirectToPage(w, r)
	return false
}

// tryPhrase counts wrong guesses only. Past their limit it refuses the right one too, or guessing could go on.
func (s *Server) tryPhrase(r *http.Request, phrase string) error {
	if phrase == "" {
		return game.Errorf("passphrase", "this server is private: send its passphrase in the %s header", passphraseHeader)
	}
	if limiter := s.limits.limiter(s.limits.network(r), guessing); !s.NoRateLimit && limiter.Tokens() < 1 {
		return guessing.refusal(limiter)
	}
	if s.isPassphrase(s.signPhrase(phrase)) {
		return nil
	}
	if err := s.limits.spend(r, guessing); err != nil {
		return err
	}
	return game.Errorf("passphrase", "that is not this server's passphrase")
}

// redirectToPage sends the browser back to the page that it asked for, which is never on another host.
func redirectToPage(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Location", "/"+strings.TrimLeft(r.URL.RequestURI(), `/\`))
	w.WriteHeader(http.StatusSeeOther)
}

// showForm asks for the passphrase with a page that needs no other file, since none would be served.
func showForm(s *Server, w http.ResponseWriter, r *http.Request, refusal *api.Problem, tried bool) {
	style := sha256.Sum256([]byte(formCSS))
	w.Header().Set("Content-Security-Policy", "default-src 'none'; img-src data:; style-src 'sha256-"+
		base64.StdEncoding.EncodeToString(style[:])+"'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'")
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	tooFast := refusal.Code == "too-fast"
	if tooFast {
		maps.Copy(w.Header(), refusal.GetHeaders())
	}
	if r.Method == http.MethodPost || !crawlers.MatchString(r.UserAgent()) { // which shows no preview of a refusal
		w.WriteHeader(refusal.Status)
	}
	// A client that has gone cannot be told of an error.
	_ = formPage.Execute(w, map[string]any{
		"Style": template.CSS(formCSS), "Wrong": tried, "TooFast": tooFast,
		"Preview": previewOf(s, r).tags(),
	})
}
