package server

import (
	"cmp"
	"crypto/rand"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"tablee/internal/api"
	"tablee/internal/app"
	"tablee/internal/club"
	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/gametest/duel"
	"tablee/internal/history"
	"tablee/internal/live"
	"tablee/internal/notify"
	"tablee/internal/record"
	"tablee/internal/store/storetest"
)

// noPush has a key, and is never asked to send.
type noPush struct{ notify.Sender }

func (noPush) PublicKey() string { return "key" }

type testSite struct {
	*httptest.Server
	t *testing.T
}

func newSite(t *testing.T, rateLimit bool, adjust ...func(*Config)) *testSite {
	t.Helper()
	db := storetest.Open(t)
	library, log := append(games.All(), duel.Definition()), slog.New(slog.DiscardHandler)
	features, err := app.New(t.Context(), app.Config{
		Games: library, Stores: db.Features(), Log: log, Seeds: live.FixedSeeds(1), Cores: 1, Sender: noPush{},
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(features.Close)
	config := Config{
		App: features, Clubs: club.New(db.Clubs(), features.Tables, features.Cardboard, features.Reminders),
		Ping: db.Ping, Log: log, NoRateLimit: !rateLimit,
		Secret: Secret(rand.Text()), Address: Address{URL: "http://127.0.0.1:8080", Reach: api.Machine},
		Client: fstest.MapFS{"index.html": {Data: []byte("<!doctype html>the client")}},
	}
	s := httptest.NewUnstartedServer(nil)
	for _, change := range adjust {
		change(&config)
	}
	if config.WiFi != nil {
		config.WiFi.Port = netip.MustParseAddrPort(s.Listener.Addr().String()).Port()
		config.Address.URL = "http://" + s.Listener.Addr().String()
	}
	server := New(config)
	s.Config.Handler = server
	s.Start()
	t.Cleanup(server.Close)
	t.Cleanup(s.Close)
	return &testSite{Server: s, t: t}
}

type response struct {
	status int
	header http.Header
	body   string
}

var randomID = regexp.MustCompile(`\b[a-z2-7]{26}\b`)

// tells looks for text outside the random ids, which may spell any short word.
func (r response) tells(text string) bool {
	return strings.Contains(randomID.ReplaceAllString(r.body, ""), text)
}

// do sends "METHOD /path", with headers as name and value in turn.
func (s *testSite) do(request, token, body string, headers ...string) response {
	s.t.Helper()
	method, path, _ := strings.Cut(request, " ")
	r, _ := http.NewRequestWithContext(s.t.Context(), method, s.URL+path, strings.NewReader(body))
	if token != "" {
		r.Header.Set("Authorization", "Bearer "+token)
	}
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Host = cmp.Or(r.Header.Get("Host"), r.Host)
	answer, err := s.Client().Do(r)
	if err != nil {
		s.t.Fatal(err)
	}
	defer func() { _ = answer.Body.Close() }()
	text, _ := io.ReadAll(answer.Body)
	return response{status: answer.StatusCode, header: answer.Header, body: string(text)}
}

func (s *testSite) field(r response, name string) string {
	s.t.Helper()
	var members map[string]any
	if err := json.Unmarshal([]byte(r.body), &members); err != nil || r.status >= 300 {
		s.t.Fatalf("%d %s", r.status, r.body)
	}
	return members[name].(string)
}

func (s *testSite) guest(name string) string {
	return s.field(s.do("POST /api/v1/guests", "", `{"name":"`+name+`"}`), "token")
}

// duel makes a table for Ana and Ben, and returns its path with their tokens.
func (s *testSite) duel() (path, ana, ben string) {
	ana, ben = s.guest("Ana"), s.guest("Ben")
	path = "/api/v1/tables/" + s.field(s.do("POST /api/v1/tables", ana, `{"game":"duel","seats":["me","open"]}`), "id")
	s.field(s.do("POST "+path+"/join", ben, ""), "id")
	return path, ana, ben
}

func TestRoutes(t *testing.T) {
	s := newSite(t, false)
	at, ana, ben := s.duel()
	eve := s.guest("Eve")
	const tables = "POST /api/v1/tables"
	// The rows run in order, on one table.
	for _, c := range []struct {
		request, token, body string
		status               int
		has, lacks           string
	}{
		{"GET /healthz", "", "", 200, "ok", ""},
		{"GET /api/v1/games", "", "", 200, `"min_players":2`, "null"},
		{"GET /api/v1/games/chess/catalog", "", "", 404, "valid choices", ""},
		{"GET /api/v1/nothing", "", "", 404, "openapi.json", ""},
		{"GET " + at + "/moves", "", "", 405, `"choices":["POST"]`, ""},
		{tables, "", `{`, 401, "no-identity", ""},
		{"GET /t/anything.", "", "", 200, "the client", ""},
		{"GET /missing.js", "", "", 404, "", "the client"},

		{"POST /api/v1/guests", "", `{}`, 201, "token", ""},
		{"POST /api/v1/guests", "", `{"name":" "}`, 422, "blank", ""},
		{"POST /api/v1/guests", "", `{"name":"` + strings.Repeat("é", 41) + `"}`, 422, "at most 40", ""},
		{"POST /api/v1/guests", "", `{"name":"` + strings.Repeat("x", 16<<10) + `"}`, 413, "too-large", ""},
		{"POST /api/v1/guests", "", `{"name":`, 400, "malformed", ""},
		{"PUT /api/v1/me", eve, `{"name":"Ève"}`, 200, "Ève", ""},
		{"GET /api/v1/me", eve, "", 200, "Ève", ""},
		{"GET /api/v1/me", "forged", "", 401, "no-identity", ""},

		{tables, "", `{"game":"duel","seats":["me","me"]}`, 401, "Bearer", ""},
		{tables, eve, `{"game":"chess","seats":["me"]}`, 422, "duel", ""},
		{tables, eve, `{"game":"duel","seats":["me"]}`, 422, `"choices":["2"]`, ""},
		{tables, eve, `{"game":"duel","seats":["me","cat"]}`, 422, "bot:easy", ""},
		{tables, eve, `{"game":"duel","seats":["me","bot:god"]}`, 422, "expert", ""},
		{tables, eve, `{"game":"duel","seats":["me","bot:expert:1m"]}`, 422, "up to 2s", ""},
		{tables, eve, `{"game":"duel","seats":["me","me"],"options":{"x":"on"}}`, 422, "unknown-option", ""},
		{"GET /api/v1/tables", eve, "", 200, "[]", ""},
		{tables, eve, `{"game":"duel","seats":["me","open"]}`, 201, "--lan", ""},

		{"GET /api/v1/tables/unknown", "", "", 404, "no-table", ""},
		{"POST " + at + "/join", eve, "", 409, "table-full", ""},
		{"POST " + at + "/moves", "", `{"seq":1,"move":"pick 2"}`, 401, "", ""},
		{"POST " + at + "/moves", eve, `{"seq":1,"move":"pick 2"}`, 403, "watching", ""},
		{"POST " + at + "/moves", ana, `{"seq":1,"move":"pick 2","seat":1}`, 403, "not yours", ""},
		{"POST " + at + "/moves?seat=1", ana, `{"seq":1,"move":"pick 2"}`, 403, "not yours", ""},
		{"POST " + at + "/moves", ana, `{"seq":1,"move":"lock"}`, 422, `"choices":["pick 1","pick 2","pick 3"]`, ""},
		{"POST " + at + "/moves", ana, `{"seq":0,"move":"pick 2"}`, 409, "stale", ""},
		{"POST " + at + "/moves", ana, `{"move":"pick 2"}`, 422, "seq", ""},
		{"POST " + at + "/preview", ana, `{"seq":1,"move":"pick 3"}`, 200, `"pick":3`, ""},
		{"POST " + at + "/moves", ana, `{"seq":1,"move":"pick 2"}`, 200, `"card":2`, ""},
		{"GET " + at, ben, "", 200, `"seat":1`, "card"},
		{"GET " + at, "", "", 200, `"seat":-1`, "pick 2"},
		{"GET " + at + "?seat=0", ben, "", 403, "", "pick"},
		{"GET " + at + "?seat=256", ana, "", 422, "seat", ""},
		{"GET " + at + "/log", ben, "", 200, "picked", "card"},
		{"GET " + at + "/live?since=9", ben, "", 422, "from 0 to 2", ""},
		{"GET " + at + "/record", ana, "", 409, "not-finished", "prizes"},
		{"GET " + at + "/replay", ana, "", 200, `"card":2`, "prizes"},
		{"GET " + at + "/replay", ben, "", 200, "picked", `"pick":2`},
		{"GET " + at + "/replay?seat=0", ben, "", 403, "not yours", "pick"},
		{"GET " + at + "/replay?seat=0", "", "", 403, "not yours", "pick"},
		{"POST " + at + "/hint", ana, "", 403, "no-hints", ""},
		{"POST " + at + "/hint", eve, "", 403, "watching", ""},
		{"POST " + at + "/hint", "", "", 401, "no-identity", ""},
		{"POST " + at + "/review", ana, "", 409, "not-finished", ""},
		{"GET /api/v1/tables/unknown/review", "", "", 404, "no-table", ""},
		{"POST " + at + "/undo", ben, `{"seq":2}`, 409, "another player", ""},
		{"POST " + at + "/undo", ana, `{"seq":2}`, 200, `"undoes":2`, ""},
		{"POST /api/v1/replays", "", `{"format":"other"}`, 422, "bad-record", ""},
		{"GET /metrics", "", "", 200, `tablee_request_seconds_count{operation="move",status="409"} 1`, ""},
	} {
		got := s.do(c.request, c.token, c.body)
		if got.status != c.status || !strings.Contains(got.body, c.has) || c.lacks != "" && got.tells(c.lacks) {
			t.Errorf("%s %.60s: got %d %.300s; want %d with %q and without %q", c.request, c.body, got.status, got.body, c.status, c.has,
				c.lacks)
		}
		if kind := got.header.Get("Content-Type"); got.status >= 400 && strings.Contains(c.request, api.Prefix) &&
			kind != "application/problem+json" {
			t.Errorf("%s: the refusal is %s", c.request, kind)
		}
	}
}

func TestAFinishedGameGivesARecordThatReplays(t *testing.T) {
	s := newSite(t, false)
	at, ana, ben := s.duel()
	for seq := 1; seq <= 6; seq++ {
		s.field(s.do("POST "+at+"/moves", []string{ana, ben}[seq%2], `{"seq":`+strconv.Itoa(seq)+`,"move":"pick 1; lock"}`), "id")
	}
	text := s.do("GET "+at+"/record", "", "").body
	rec, err := record.Parse(strings.NewReader(text))
	if err == nil {
		err = rec.Verify(game.Library{duel.Definition()})
	}
	if err != nil || rec.Seats[1].Name != "Ben" || strings.Contains(text, ana) ||
		strings.Contains(text, strings.TrimPrefix(at, "/api/v1/tables/")) {
		t.Fatalf("got %s, %v", text, err)
	}

	rec.Steps[5].Position.State = json.RawMessage(`{}`)
	damaged, _ := json.Marshal(rec)
	var replay history.Replay
	if err := json.Unmarshal([]byte(s.do("POST /api/v1/replays", "", string(damaged)).body), &replay); err != nil ||
		len(replay.Frames) != 5 || !strings.Contains(replay.Broken, "step 6") {
		t.Errorf("got %+v, %v", replay, err)
	}
}

func TestLiveUpdatesResumeInOrder(t *testing.T) {
	s := newSite(t, false)
	at, ana, ben := s.duel()
	s.do("POST "+at+"/moves", ana, `{"seq":1,"move":"pick 2"}`)
	s.do("POST "+at+"/moves", ben, `{"seq":1,"move":"pick 3"}`)

	socket, _, err := websocket.Dial(t.Context(), s.URL+at+"/live?since=1", &websocket.DialOptions{ //nolint:bodyclose // Dial closes it
		HTTPHeader: http.Header{"Authorization": {"Bearer " + ben}},
	})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = socket.CloseNow() }()
	s.do("POST "+at+"/undo", ben, `{"seq":3}`)
	for i, events := range []string{`[{"type":"picked","seat":0}]`, `[{"type":"picked","seat":1,"card":3}]`, `[]`} {
		var got struct {
			Seq    int
			Events json.RawMessage
		}
		if err := wsjson.Read(t.Context(), socket, &got); err != nil || got.Seq != i+2 || string(got.Events) != events {
			t.Fatalf("got seq %d with %s, %v; want seq %d with %s", got.Seq, got.Events, err, i+2, events)
		}
	}
}

func TestACookieWorksOnlyFromOurOwnPages(t *testing.T) {
	s := newSite(t, false)
	set := s.do("POST /api/v1/guests", "", `{"name":"Ana"}`).header.Get("Set-Cookie")
	cookie, _, _ := strings.Cut(set, ";")
	if !strings.Contains(set, "HttpOnly") || !strings.Contains(set, "SameSite=Strict") {
		t.Errorf("the cookie is %q", set)
	}
	const body = `{"game":"duel","seats":["me","me"]}`
	for origin, want := range map[string]int{s.URL: 201, "https://elsewhere.example": 403} {
		if got := s.do("POST /api/v1/tables", "", body, "Cookie", cookie, "Origin", origin); got.status != want {
			t.Errorf("from %s: got %d, want %d", origin, got.status, want)
		}
	}
	if got := s.do("GET /api/v1/me", "", "", "Cookie", "tablee=left-by-another-server"); !strings.Contains(got.body, `"known":false`) {
		t.Errorf("an unknown cookie: %d %s", got.status, got.body)
	}
}

func TestTooManyCreationsAreRefusedUnlessLifted(t *testing.T) {
	for _, limited := range []bool{true, false} {
		s, refused := newSite(t, limited), false
		for i := 0; i < 3*quotas[api.CostCreate].burst && !refused; i++ {
			got := s.do("POST /api/v1/tables", "", "{}")
			refused = got.status == http.StatusTooManyRequests && got.header.Get("Retry-After") != ""
		}
		if refused != limited {
			t.Errorf("with the limit %v, refused is %v", limited, refused)
		}
	}
}

func TestHintsHaveALimitOfTheirOwn(t *testing.T) {
	s := newSite(t, true)
	ana := s.guest("Ana")
	at := "/api/v1/tables/" + s.field(s.do("POST /api/v1/tables", ana, `{"game":"duel","seats":["me","me"],"hints":true}`), "id")
	if got := s.do("POST "+at+"/hint", ana, ""); got.status != http.StatusOK || !strings.Contains(got.body, `"parts":[{"move":"pick`) {
		t.Fatalf("got %d %s", got.status, got.body)
	}
	var got response
	for i := 0; i < 3*quotas[api.CostHint].burst && got.status != http.StatusTooManyRequests; i++ {
		got = s.do("POST "+at+"/hint", "", "")
	}
	if !strings.Contains(got.body, "too many hints") || s.do("GET "+at, ana, "").status != http.StatusOK {
		t.Errorf("got %d %s", got.status, got.body)
	}
}

func TestTheOpenAPIDocumentHasEveryFixedRoute(t *testing.T) {
	var document struct {
		Paths      map[string]map[string]any
		Components struct{ Schemas map[string]any }
	}
	if err := json.Unmarshal([]byte(newSite(t, false).do("GET /api/v1/openapi.json", "", "").body), &document); err != nil {
		t.Fatal(err)
	}
	const at = api.Prefix + "/tables/{id}"
	for path, method := range map[string]string{
		api.Prefix + "/guests": "post", api.Prefix + "/tables": "post", at: "get", at + "/join": "post", at + "/moves": "post",
		at + "/preview": "post",
		at + "/undo":    "post", at + "/live": "get", at + "/record": "get", "/healthz": "get", "/metrics": "get",
	} {
		if document.Paths[path][method] == nil {
			t.Errorf("%s %s is missing", method, path)
		}
	}
	if document.Components.Schemas["DuelView"] == nil || document.Components.Schemas["DuelEvent"] == nil {
		t.Error("a game's schemas are missing")
	}
}

func TestAnAddressKnowsItsReach(t *testing.T) {
	for text, want := range map[string]api.Reach{
		"http://localhost:8080": api.Machine, "http://[::1]:8080/": api.Machine, "http://192.168.1.20:8080": api.Network,
		"http://salon.local":         api.Network,
		"https://Games.example.org/": api.Internet, "games.example.org": "", "https://example.org/tablee": "", "ftp://example.org": "",
	} {
		address, _ := ParseAddress(text)
		if address.Reach != want || (address.link("/t/x").Advice != "") != (want == api.Machine) {
			t.Errorf("%s: got %+v, want %q", text, address, want)
		}
	}
}
