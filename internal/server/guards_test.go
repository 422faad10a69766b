package server

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"tablee/internal/account"
	"tablee/internal/api"
	"tablee/internal/app"
	"tablee/internal/record"
)

// atTable gives a valid body for each route of a table, and its status for a
// stranger, a spectator and a player who all claim Ana's seat.
var atTable = map[string]struct {
	body     string
	statuses [3]int
}{
	"GET ": {"", [3]int{403, 403, 403}}, "GET /live": {"", [3]int{403, 403, 403}},
	"GET /log": {"", [3]int{403, 403, 403}}, "GET /replay": {"", [3]int{403, 403, 403}},
	"GET /record": {"", [3]int{409, 409, 409}}, "GET /review": {"", [3]int{409, 409, 409}},
	"GET /qr": {"", [3]int{200, 200, 200}}, "GET /company": {"", [3]int{200, 200, 200}},
	"GET /orders":       {"", [3]int{401, 403, 403}},
	"PUT /orders":       {`{"orders":{}}`, [3]int{401, 403, 403}},
	"PUT /seats/{seat}": {`{"occupant":"open"}`, [3]int{401, 403, 403}},
	"PUT ":              {`{"name":"Mine"}`, [3]int{401, 403, 403}},
	"PUT /hidden":       {`{"hidden":true}`, [3]int{401, 200, 200}},
	"POST /leave":       {"", [3]int{401, 200, 200}},
	"POST /readmit":     {"", [3]int{401, 403, 403}},
	"POST /join":        {"", [3]int{401, 409, 200}},
	"POST /moves":       {`{"seq":2,"move":"lock"}`, [3]int{401, 403, 403}},
	"POST /preview":     {`{"seq":2,"move":"pick 1"}`, [3]int{401, 403, 403}},
	"POST /undo":        {`{"seq":2}`, [3]int{401, 403, 403}},
	"POST /restart":     {`{"seq":2}`, [3]int{401, 403, 403}},
	"POST /propose":     {`{"seq":2,"topic":"take-back"}`, [3]int{401, 403, 403}},
	"POST /answer":      {`{"seq":2,"accept":true}`, [3]int{401, 403, 403}},
	"POST /seen":        {`{"seq":2}`, [3]int{401, 403, 403}},
	"POST /chat":        {`{"text":"hi"}`, [3]int{401, 403, 403}},
	"POST /resume":      {"", [3]int{401, 403, 403}},
	"POST /resign":      {"", [3]int{401, 403, 403}},
	"POST /return":      {"", [3]int{401, 403, 403}},
	"POST /hint":        {"", [3]int{401, 403, 403}},
	"POST /analysis":    {"", [3]int{401, 403, 403}},
	"GET /study":        {"", [3]int{409, 409, 409}},
	"POST /review":      {"", [3]int{401, 409, 409}},
	"POST /rematch":     {"", [3]int{401, 409, 409}},
	"POST /redeal":      {"", [3]int{401, 409, 409}},
	"POST /play-on":     {`{"seq":2,"seat":0}`, [3]int{401, 409, 409}},
}

func TestEveryRouteAsAStrangerASpectatorAndAnotherSeat(t *testing.T) {
	s := newSite(t, false)
	at, ana, ben := s.duel()
	s.want(200, `"card":2`, s.do("POST "+at+"/moves", ana, `{"seq":1,"move":"pick 2"}`))
	var own account.Devices
	_ = json.Unmarshal([]byte(s.do("GET /api/v1/me/devices", ana, "").body), &own)
	before, device := s.do("GET "+at, ana, "").body, string(own.Devices[0].ID)
	var document struct {
		Paths map[string]map[string]struct{ Security []any }
	}
	_ = json.Unmarshal([]byte(s.do("GET /api/v1/openapi.json", "", "").body), &document)

	tried, callers := 0, []string{"", s.guest("Eve"), ben}
	for path, operations := range document.Paths {
		for method, operation := range operations {
			method = strings.ToUpper(method)
			rest, ofTable := strings.CutPrefix(path, api.Prefix+"/tables/{id}")
			row, listed := atTable[method+" "+rest]
			if ofTable && !listed {
				t.Errorf("%s %s is not among the routes tried", method, path)
			}
			target := strings.NewReplacer(api.Prefix+"/tables/{id}", at, "{seat}", "0", "{game}", "duel", "{device}", device).Replace(path)
			for who, token := range callers {
				if token != "" && (rest == "/leave" || method+" "+path == "DELETE "+api.Prefix+"/me") { // they end the caller's own seat
					token = s.guest("Eve")
				}
				got := s.do(method+" "+target+"?seat=0&open=false", token, row.body)
				if listed && got.status != row.statuses[who] || operation.Security != nil && token == "" && got.status != 401 ||
					got.status >= 500 {
					t.Errorf("%s %s as caller %d: got %d %.200s", method, path, who, got.status, got.body)
				}
				if method == http.MethodGet {
					got.body += s.do("GET "+target, token, "").body + s.do("GET "+target+"?open=true", token, "").body
				}
				for _, secret := range []string{ana, `"card":2`, `"pick":2`, "prizes"} {
					if strings.Contains(got.body, secret) && !strings.Contains(path, "{game}") && (ofTable || secret == ana) {
						t.Errorf("%s %s tells caller %d %s", method, path, who, secret)
					}
				}
			}
			if listed {
				tried++
			}
		}
	}
	if after := s.do("GET "+at, ana, "").body; after != before || tried != len(atTable) {
		t.Errorf("after %d of %d routes, Ana has %s\nand had %s", tried, len(atTable), after, before)
	}
}

// handshake gives the status with which a socket is opened or refused.
func handshake(t *testing.T, client *http.Client, address, origin string) (*websocket.Conn, int) {
	t.Helper()
	options := &websocket.DialOptions{HTTPClient: client, HTTPHeader: http.Header{"Origin": {origin}}}
	socket, answer, err := websocket.Dial(t.Context(), address, options) //nolint:bodyclose // Dial closes it
	if answer == nil {
		t.Fatal(err)
	}
	if err == nil {
		t.Cleanup(func() { _ = socket.CloseNow() })
	}
	return socket, answer.StatusCode
}

func TestEverythingWorksBehindATLSProxy(t *testing.T) {
	var behind *url.URL
	proxy := httptest.NewTLSServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(behind) // which also rewrites Host, as nginx does unless told otherwise
		r.SetXForwarded()
	}})
	defer proxy.Close()
	direct := newSite(t, true, func(c *Config) { c.Address = Address{URL: proxy.URL, Reach: api.Internet} })
	behind, _ = url.Parse(direct.URL)
	s := &testSite{Server: proxy, t: t}
	s.Client().Jar, _ = cookiejar.New(nil)

	if set := s.do("POST /api/v1/guests", "", `{}`, "Origin", proxy.URL).header.Get("Set-Cookie"); !strings.Contains(set,
		"; HttpOnly; Secure; SameSite=Strict") {
		t.Errorf("the cookie is %q", set)
	}
	created := s.do("POST /api/v1/tables", "", `{"game":"duel","seats":["me","me"]}`, "Origin", proxy.URL)
	s.want(201, `"url":"`+proxy.URL+"/t/", created)
	at := "/api/v1/tables/" + s.field(created, "id")
	socket, status := handshake(t, s.Client(), proxy.URL+at+"/live?since=1", proxy.URL)
	s.want(200, `"card":2`, s.do("POST "+at+"/moves", "", `{"seq":1,"move":"pick 2"}`, "Origin", proxy.URL))
	if _, update, err := socket.Read(t.Context()); status != 101 || !bytes.Contains(update, []byte(`"card":2`)) {
		t.Errorf("the socket has %s, %v", update, err)
	}

	for _, origin := range []string{"https://elsewhere.example", "null", strings.Replace(proxy.URL, "https", "http", 1), proxy.URL + "1"} {
		if _, status := handshake(t, s.Client(), proxy.URL+at+"/live", origin); status != 403 {
			t.Errorf("a socket from %s: %d", origin, status)
		}
		s.want(403, "cross-origin", s.do("POST "+at+"/undo", "", `{"seq":2}`, "Origin", origin))
	}
	s.want(403, "cross-origin", s.do("POST "+at+"/undo", "", `{"seq":2}`, "Sec-Fetch-Site", "same-site"))
	for _, request := range []string{"GET /", "GET " + at, "OPTIONS " + at, "GET /api/v1/nothing"} {
		header := s.do(request, "", "", "Origin", "https://elsewhere.example").header
		if policy := header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'self';") ||
			strings.Contains(policy, "'unsafe") || // 'wasm-unsafe-eval' allows WebAssembly alone
			!strings.Contains(policy, "frame-ancestors 'none'") || header.Get("Access-Control-Allow-Origin") != "" {
			t.Errorf("%s: got %v", request, header)
		}
	}
	s.want(403, "--metrics-token", s.do("GET /metrics", "", ""))
	s.want(200, "ok", s.do("GET /readyz", "", ""))
}

func TestMetricsAreForTheOperator(t *testing.T) {
	for _, c := range []struct {
		reach                     api.Reach
		token, peer, host, header string
		status                    int
	}{
		{api.Machine, "", "127.0.0.1", "localhost:8080", "", 200},
		{api.Network, "", "192.168.1.7", "192.168.1.20:8080", "", 200},
		{api.Network, "", "203.0.113.7", "192.168.1.20:8080", "", 403},
		{api.Internet, "", "127.0.0.1", "127.0.0.1:8080", "", 403},
		{api.Machine, "", "127.0.0.1", "tunnel.example.org", "", 403},
		{api.Machine, "", "127.0.0.1", "127.0.0.1:8080", "X-Forwarded-For: 127.0.0.1", 403},
		{api.Internet, "", "127.0.0.1", "127.0.0.1:8080", "Authorization: Bearer ", 403},
		{api.Machine, "sesame", "127.0.0.1", "127.0.0.1:8080", "Authorization: Bearer barley", 403},
		{api.Internet, "sesame", "203.0.113.7", "games.example.org", "Authorization: Bearer sesame", 200},
	} {
		r, w := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+c.host+"/metrics", nil), httptest.NewRecorder()
		if name, value, ok := strings.Cut(c.header, ": "); ok {
			r.Header.Set(name, value)
		}
		r.RemoteAddr = c.peer + ":1234"
		if New(Config{App: new(app.App), Address: Address{Reach: c.reach}, MetricsToken: c.token}).ServeHTTP(w, r); w.Code != c.status {
			t.Errorf("%+v: got %d", c, w.Code)
		}
	}
}

func TestAForwardedAddressIsBelievedOnlyFromATrustedProxy(t *testing.T) {
	for _, c := range [][4]string{
		{"", "127.0.0.1:9", "203.0.113.7", "127.0.0.1/32"},
		{"10.0.0.0/8", "198.51.100.1:9", "203.0.113.7", "198.51.100.1/32"},
		{"127.0.0.1", "[::ffff:127.0.0.1]:9", "192.0.2.1, 203.0.113.7:80", "203.0.113.7/32"},
		{"127.0.0.1, 10.0.0.0/8", "127.0.0.1:9", "192.0.2.1,203.0.113.7, 10.1.1.1", "203.0.113.7/32"},
		{"127.0.0.1", "127.0.0.1:9", "192.0.2.1, unknown", "127.0.0.1/32"},
		{"::1", "[::1]:9", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"},
	} {
		proxies, err := ParseProxies(c[0])
		got := (&limits{proxies: proxies}).network(&http.Request{RemoteAddr: c[1], Header: http.Header{"X-Forwarded-For": {c[2]}}})
		if got.String() != c[3] || err != nil {
			t.Errorf("%v: got %s, %v", c, got, err)
		}
	}
	for trusted, status := range map[string]int{"127.0.0.1": 200, "": 429} {
		s := newSite(t, true, func(c *Config) { c.Passphrase = "sesame"; c.Proxies, _ = ParseProxies(trusted) })
		for range guessing.burst {
			s.do("GET /api/v1/me", "", "", passphraseHeader, "barley", "X-Forwarded-For", "203.0.113.7")
		}
		s.want(status, "", s.do("GET /api/v1/me", "", "", passphraseHeader, "sesame", "X-Forwarded-For", "203.0.113.8"))
	}
}

func FuzzAddresses(f *testing.F) {
	f.Add("127.0.0.1, fe80::/10", "203.0.113.7, [::1%lo]:80", "https://games.example.org")
	f.Fuzz(func(t *testing.T, trusted, header, public string) {
		proxies, _ := ParseProxies(trusted)
		if !proxies.sender(&http.Request{RemoteAddr: "127.0.0.1:9", Header: http.Header{"X-Forwarded-For": {header}}}).IsValid() {
			t.Error("the request has no sender")
		}
		if address, err := ParseAddress(public); err == nil && !strings.HasPrefix(address.URL, "http") {
			t.Errorf("got %+v", address)
		}
	})
}

func TestOpenSocketsAreLimitedAndGivenBack(t *testing.T) {
	defer func(was concurrencyLimit) { openSockets = was }(openSockets)
	openSockets.perAddress = 3
	s := newSite(t, true)
	at, ana, _ := s.duel()
	var last *websocket.Conn
	for range openSockets.perAddress {
		last = s.dial(at+"/live?since=1", ana)
	}
	s.want(429, "3 at once", s.do("GET "+at+"/live", ana, "", "Connection", "Upgrade", "Upgrade", "websocket"))
	_ = last.Write(t.Context(), websocket.MessageText, []byte("hello"))
	if _, _, err := last.Read(t.Context()); websocket.CloseStatus(err) != websocket.StatusPolicyViolation {
		t.Errorf("a client that speaks: %v", err)
	}
	for status := 429; status != 101; {
		_, status = handshake(t, s.Client(), s.URL+at+"/live", s.URL)
	}
}

func TestASocketThatTakesNothingInIsDropped(t *testing.T) {
	t.Parallel()
	all, ended := newSockets(account.Accounts{}, newMetrics().sockets), make(chan struct{})
	flood := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, _ := websocket.Accept(w, r, nil)
		for one := all.add(conn, api.Identity{}); one.send(make([]byte, 1<<20)) == nil; {
		}
		close(ended)
	}))
	defer flood.Close()
	handshake(t, flood.Client(), flood.URL, flood.URL)
	select {
	case <-ended:
	case <-time.After(pingEvery):
		t.Error("only a ping would find it")
	}
}

// announce sends the head of a request whose body is still to come.
func (s *testSite) announce(path string, size int) net.Conn {
	s.t.Helper()
	conn, err := new(net.Dialer).DialContext(s.t.Context(), "tcp", s.Listener.Addr().String())
	if err == nil {
		s.t.Cleanup(func() { _ = conn.Close() })
		_, err = fmt.Fprintf(conn, "POST %s HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n", path, size)
	}
	if err != nil {
		s.t.Fatal(err)
	}
	return conn
}

func TestRecordsAreRefusedBeforeTheyCostMuch(t *testing.T) {
	s := newSite(t, true)
	var bomb bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&bomb, gzip.BestSpeed)
	_, _ = packer.Write(append([]byte(`{"steps":["`), bytes.Repeat([]byte("a"), 32<<20)...))
	_ = packer.Close()
	s.want(413, "larger than any game", s.do("POST /api/v1/replays", "", bomb.String(), "Content-Encoding", "gzip"))

	wantFirst := func(status string, conn net.Conn) {
		t.Helper()
		got := make([]byte, len("HTTP/1.1 100"))
		if _, err := io.ReadFull(conn, got); !bytes.HasSuffix(got, []byte(status)) {
			t.Errorf("got %s, %v; want %s", got, err, status)
		}
	}
	wantFirst("413", s.announce("/api/v1/replays", record.MaxSize+1))
	for range uploads.perAddress {
		wantFirst("100", s.announce("/api/v1/replays", 1000))
	}
	wantFirst("429", s.announce("/api/v1/replays", 1000))
}

// FuzzRequests sends any body and query to any route that takes one.
func FuzzRequests(f *testing.F) {
	for route, row := range atTable {
		f.Add(route, "seat=0", row.body)
	}
	for _, route := range []string{"POST /tables", "POST /guests", "POST /devices", "PUT /me", "POST /replays"} {
		f.Add(route, "", `{"game":"duel","seats":["me:\u0000","bot:easy"],"clock":{"days":-1}}`)
	}
	f.Fuzz(func(t *testing.T, route, query, body string) {
		method, rest, _ := strings.Cut(strings.Replace(route, "{seat}", "1", 1), " ")
		s := newSite(t, false)
		at, ana, _ := s.duel()
		if _, listed := atTable[route]; !listed {
			at = api.Prefix
		}
		if _, err := http.NewRequestWithContext(t.Context(), method, s.URL+at+rest+"?"+query, nil); err != nil ||
			strings.Contains(rest+query, " ") {
			return
		}
		if got := s.do(method+" "+at+rest+"?"+query, ana, body); got.status >= 500 {
			t.Errorf("got %d %s", got.status, got.body)
		}
	})
}

func TestLargeRequestsAreLimitedForEachAddressAndInAll(t *testing.T) {
	for lifted, want := range map[bool]struct {
		admitted int
		status   string
	}{false: {largeBodies.perAddress, "429"}, true: {largeBodies.total, "503"}} {
		s := newSite(t, !lifted)
		status := func(length int) string {
			line, _ := bufio.NewReader(s.announce("/api/v1/decode", length)).ReadString('\n')
			return strings.Fields(line)[1]
		}
		for range want.admitted {
			if got := status(largeBody + 1); got != "100" {
				t.Fatalf("within the limit: %s", got)
			}
		}
		if large, small := status(largeBody+1), status(largeBody); large != want.status || small != "100" {
			t.Errorf("past the limit, a large request gets %s and a small one %s", large, small)
		}
	}
}

func TestSearchesThatWaitLeaveRoomForOtherLargeRequests(t *testing.T) {
	s := newSite(t, true)
	status := func(path string) string {
		line, _ := bufio.NewReader(s.announce("/api/v1/analysis/"+path, largeBody+1)).ReadString('\n')
		return strings.Fields(line)[1]
	}
	for range searches.perAddress {
		if got := status("lines"); got != "100" {
			t.Fatalf("within the limit: %s", got)
		}
	}
	if search, board := status("lines"), status("board"); search != "429" || board != "100" {
		t.Errorf("past the limit, a search gets %s and a board %s", search, board)
	}
}

func TestFilesBeingSentAreLimited(t *testing.T) {
	s := newSite(t, true).Config.Handler
	var statuses []int
	var ask func()
	ask = func() { // for another file, while each is being sent
		w := &spyWriter{ResponseRecorder: httptest.NewRecorder()}
		w.onWrite = func() {
			if statuses = append(statuses, w.Code); len(statuses) <= files.perAddress {
				ask()
			}
		}
		s.ServeHTTP(w, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil))
	}
	ask()
	ask()
	want := append(slices.Repeat([]int{http.StatusOK}, files.perAddress), http.StatusServiceUnavailable, http.StatusOK)
	if !slices.Equal(statuses, want) {
		t.Errorf("the statuses are %v", statuses)
	}
}
