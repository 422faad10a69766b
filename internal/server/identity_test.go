package server

import (
	"encoding/json"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"tablee/internal/account"
	"tablee/internal/app"
)

func TestTwoServersOnOneHostKeepTheirOwnCookies(t *testing.T) {
	jar, _ := cookiejar.New(nil)
	private := func(c *Config) { c.Passphrase = "sesame" }
	first, second := newSite(t, false, private), newSite(t, false, private)
	token := first.field(first.do("POST /api/v1/guests", "", `{"name":"Ana"}`, passphraseHeader, "sesame"), "token")
	host, _ := url.Parse(first.URL)
	jar.SetCookies(host, []*http.Cookie{{Name: "tablee", Value: token}}) // as the first release set it
	for _, s := range []*testSite{first, second} {
		s.Client().Jar = jar
		s.want(200, "the client", s.do("POST /", "", "passphrase=sesame", "Content-Type", "application/x-www-form-urlencoded"))
	}
	second.want(200, `"known":false`, second.do("GET /api/v1/me", "", ""))
	second.guest("Ben")
	first.want(200, "Ana", first.do("GET /api/v1/me", "", ""))
	jar.SetCookies(host, []*http.Cookie{{Name: "tablee", Value: "of-a-third-server"}})
	first.want(200, "Ana", first.do("GET /api/v1/me", "", ""))
	second.want(200, "Ben", second.do("GET /api/v1/me", "", ""))
}

func TestARecoveryKeyEndsWithTheDeviceThatMadeIt(t *testing.T) {
	s := newSite(t, false)
	redeem := func(key string) response { return s.do("POST /api/v1/devices", "", `{"key":"`+key+`"}`) }
	laptop := s.guest("Ana")
	signOut := func(token string) response {
		var list account.Devices
		_ = json.Unmarshal([]byte(s.do("GET /api/v1/me/devices", token, "").body), &list)
		own := slices.IndexFunc(list.Devices, func(d account.Device) bool { return d.Current })
		return s.do("DELETE /api/v1/me/devices/"+string(list.Devices[own].ID), laptop, "")
	}
	link := func() string {
		return s.field(redeem(s.field(s.do("POST /api/v1/me/link", laptop, ""), "key")), "token")
	}
	phone, tablet := link(), link()
	key := s.field(s.do("POST /api/v1/me/recovery-key", phone, ""), "key")
	s.want(200, `"recovery_key":true`, signOut(tablet))
	s.want(201, "token", redeem(key))
	s.want(200, `"recovery_key":false`, signOut(phone))
	s.want(401, "unknown-key", redeem(key))
}

func TestACookieIsSecureOnlyOverHTTPS(t *testing.T) {
	s := newSite(t, false, func(c *Config) {
		c.Address, _ = ParseAddress("https://games.example.org")
		c.Proxies, _ = ParseProxies("127.0.0.1")
	})
	for _, c := range []struct {
		secure  bool
		headers []string
	}{
		{false, nil},
		{false, []string{"Origin", s.URL}},
		{false, []string{"Host", "192.168.1.20:8080", "Origin", "http://192.168.1.20:8080"}},
		{false, []string{"Host", "games.example.org:8080"}},
		{false, []string{"Host", "games.example.org", "X-Forwarded-Proto", "http"}},
		{true, []string{"Host", "games.example.org"}},
		{true, []string{"X-Forwarded-Proto", "https"}},
		{true, []string{"Origin", "https://games.example.org"}},
		{true, []string{"Referer", "https://games.example.org/t/one", "X-Forwarded-Proto", "http"}},
	} {
		set := s.do("POST /api/v1/guests", "", `{"name":"Ana"}`, c.headers...).header.Get("Set-Cookie")
		if strings.Contains(set, "; Secure") != c.secure {
			t.Errorf("%v: the cookie is %s", c.headers, set)
		}
		cookie, _, _ := strings.Cut(set, ";")
		s.want(200, "Ana", s.do("GET /api/v1/me", "", "", "Cookie", cookie))
	}
}

func TestOriginsAreComparedAsBrowsersWriteThem(t *testing.T) {
	for public, origin := range map[string]string{
		"https://Tablée.example.org":         "https://xn--table-esa.example.org",
		"HTTPS://table\u0301e.example.org/":  "https://xn--table-esa.example.org",
		"https://straße.example:443":         "https://xn--strae-oqa.example",
		"http://my_games.example.org:80":     "http://my_games.example.org",
		"https://games.example.org:08443":    "https://games.example.org:8443",
		"http://[2001:DB8:0:0:0:0:0:1]:8080": "http://[2001:db8::1]:8080",
	} {
		s := newSite(t, false, func(c *Config) { c.Address, _ = ParseAddress(public) })
		at, _, _ := s.duel()
		s.want(201, "token", s.do("POST /api/v1/guests", "", "{}", "Origin", origin))
		s.want(403, "cross-origin", s.do("POST /api/v1/guests", "", "{}", "Origin", "https://tablee.example.org"))
		if _, status := handshake(t, s.Client(), s.URL+at+"/live", origin); status != 101 {
			t.Errorf("%s: a socket from %s gets %d", public, origin, status)
		}
	}
}

func TestOnlyTheMachinesOwnNamesAreAnswered(t *testing.T) {
	s := newSite(t, false, func(c *Config) { c.AllowedHosts = MachineNames("Salon", "") })
	for _, host := range []string{"localhost:8080", "127.0.0.1", "[::1]:80", "192.168.1.20:8080", "salon:8080", "SALON.local.",
		"salon.home"} {
		s.want(200, "known", s.do("GET /api/v1/me", "", "", "Host", host))
	}
	for _, host := range []string{"games.example.org", "salon.example.org:8080", "localhost.example.org", "other.local", "203.0.113.7"} {
		s.want(421, "unknown-host", s.do("GET /api/v1/me", "", "", "Host", host))
		s.want(421, "--public-url http://"+host, s.do("GET /", "", "", "Host", host))
		s.want(200, "ok", s.do("GET /healthz", "", "", "Host", host))
	}
}

func TestRetryAfterIsTheWaitThatIsNeeded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := New(Config{App: new(app.App), Passphrase: "sesame"})
		defer s.Close()
		guess := func(status int, wait string) {
			t.Helper()
			r, w := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/api/v1/me", nil), httptest.NewRecorder()
			r.Header.Set(passphraseHeader, "barley")
			if s.ServeHTTP(w, r); w.Code != status || w.Header().Get("Retry-After") != wait {
				t.Errorf("got %d with Retry-After %q, want %d with %q", w.Code, w.Header().Get("Retry-After"), status, wait)
			}
		}
		for range guessing.burst {
			guess(401, "")
		}
		guess(429, "6")
		time.Sleep(4500 * time.Millisecond)
		guess(429, "2")
		time.Sleep(2 * time.Second)
		guess(401, "")
	})
}

func TestTheClientsFilesAreCompressedAndRevalidated(t *testing.T) {
	script := strings.Repeat("play();", 1000)
	s := newSite(t, false, func(c *Config) { c.Client = fstest.MapFS{"app.js": {Data: []byte(script)}} })
	got := s.do("GET /app.js", "", "", "Accept-Encoding", "gzip")
	if got.header.Get("Content-Encoding") != "gzip" || len(got.body) > len(script)/10 {
		t.Errorf("got %d bytes with %v", len(got.body), got.header)
	}
	s.want(200, script, s.do("GET /app.js", "", ""))
	s.want(304, "", s.do("GET /app.js", "", "", "If-None-Match", got.header.Get("ETag")))
}

func TestHashedFilesAreKeptAndAnOutdatedPageCanTell(t *testing.T) {
	const entry = "/assets/app.B-x_12cd.js"
	s := newSite(t, false, func(c *Config) {
		c.Client = fstest.MapFS{
			"index.html": {Data: []byte(`<script type="module" crossorigin src="` + entry + `"></script>`)},
			entry[1:]:    {Data: []byte("play();")},
		}
	})
	for path, want := range map[string]string{entry: "max-age=31536000, immutable", "/": "no-cache"} {
		if got := s.do("GET "+path, "", "").header.Get("Cache-Control"); got != want {
			t.Errorf("%s: got %q; want %q", path, got, want)
		}
	}
	s.want(404, "", s.do("GET /assets/app.00000000.js", "", ""))
	if got := s.do("GET /api/v1/games", "", "").header.Get(clientHeader); got != entry {
		t.Errorf("the API names the client %q; want %q", got, entry)
	}
}
