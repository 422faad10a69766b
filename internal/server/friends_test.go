package server

import (
	"crypto/ecdh"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"image"
	"image/color"
	"image/draw"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"tablee/internal/account"
	"tablee/internal/api"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	qr "github.com/piglig/go-qr"
)

func (s *testSite) want(status int, has string, got response) {
	s.t.Helper()
	if got.status != status || !strings.Contains(got.body, has) {
		s.t.Errorf("got %d %.300s; want %d with %q", got.status, got.body, status, has)
	}
}

func (s *testSite) dial(path, token string) *websocket.Conn {
	s.t.Helper()
	socket, _, err := websocket.Dial(s.t.Context(), s.URL+path, &websocket.DialOptions{ //nolint:bodyclose // Dial closes it
		HTTPHeader: http.Header{"Authorization": {"Bearer " + token}},
	})
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _ = socket.CloseNow() })
	return socket
}

func TestOnlyItsPlayersActAtATable(t *testing.T) {
	s := newSite(t, false)
	at, _, _ := s.duel()
	eve := s.guest("Eve")
	for route, body := range map[string]string{
		"POST /restart": `{"seq":1}`, "POST /propose": `{"seq":1,"topic":"abandon"}`, "POST /answer": `{"seq":1,"accept":true}`,
		"POST /seen":   `{"seq":1}`,
		"POST /resume": "", "POST /resign": "", "POST /return": "", "POST /resign?seat=0": "", "PUT /seats/0": `{"occupant":"open"}`,
		"POST /chat?seat=0": `{"text":"hi"}`,
	} {
		request := strings.Replace(route, " ", " "+at, 1)
		s.want(401, "no-identity", s.do(request, "", body))
		s.want(403, `"code":"not-`, s.do(request, eve, body))
	}
	s.want(409, "not-finished", s.do("GET "+at+"/replay?open=true", eve, ""))
	s.want(409, "not-finished", s.do("POST "+at+"/play-on", eve, `{"seq":1,"seat":0}`))
	s.want(422, "record-version", s.do("POST /api/v1/imports", eve, `{"format":"tablee-record","version":99}`))
	s.want(422, "minutes", s.do("POST /api/v1/tables", eve, `{"game":"duel","seats":["me","me"],"clock":{"minutes":5}}`))
	s.want(200, `"seq":1,`, s.do("GET "+at, "", ""))
}

func TestTheQRCodeHoldsTheInvitation(t *testing.T) {
	s := newSite(t, false)
	at, _, _ := s.duel()
	const scale = 6
	picture := image.NewGray(image.Rect(0, 0, 60*scale, 60*scale))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	for _, module := range regexp.MustCompile(`M(\d+),(\d+)`).FindAllStringSubmatch(s.do("GET "+at+"/qr", "", "").body, -1) {
		x, _ := strconv.Atoi(module[1])
		y, _ := strconv.Atoi(module[2])
		draw.Draw(picture, image.Rect(x*scale, y*scale, (x+1)*scale, (y+1)*scale), image.NewUniform(color.Black), image.Point{}, draw.Src)
	}
	if text, err := qr.Decode(picture); text != "http://127.0.0.1:8080/t/"+strings.TrimPrefix(at, api.Prefix+"/tables/") {
		t.Errorf("it reads %q, %v", text, err)
	}
}

func TestALinkAddsOneDeviceAndARecoveryKeyAny(t *testing.T) {
	s := newSite(t, false)
	at, ana, ben := s.duel()
	redeem := func(key string) response { return s.do("POST /api/v1/devices", "", `{"key":"`+key+`"}`) }
	link := s.field(s.do("POST /api/v1/me/link", ana, ""), "url")
	phone := s.field(redeem(link), "token")
	s.want(401, "unknown-key", redeem(link))
	s.want(422, "26 letters", redeem("abc"))
	s.want(200, `"my_seats":[0]`, s.do("GET "+at, phone, ""))

	old := s.field(s.do("POST /api/v1/me/recovery-key", ana, ""), "key")
	key := s.field(s.do("POST /api/v1/me/recovery-key", ana, ""), "key")
	s.want(401, "unknown-key", redeem(old))
	s.want(201, "token", redeem(key))
	s.want(201, "token", redeem(strings.ToLower(key)))

	var list account.Devices
	_ = json.Unmarshal([]byte(s.do("GET /api/v1/me/devices", phone, "").body), &list)
	signOut := ""
	for _, d := range list.Devices {
		if d.Current {
			signOut = "DELETE /api/v1/me/devices/" + string(d.ID)
		}
	}
	if len(list.Devices) != 4 || !list.RecoveryKey {
		t.Fatalf("got %+v", list)
	}
	socket, pending := s.dial(at+"/live", phone), s.field(s.do("POST /api/v1/me/link", phone, ""), "key")
	var first api.Table
	if err := wsjson.Read(t.Context(), socket, &first); err != nil {
		t.Fatal(err)
	}
	s.want(404, "no-device", s.do(signOut, ben, ""))
	s.want(200, "devices", s.do(signOut, ana, ""))
	s.want(401, "no-identity", s.do("GET "+at, phone, ""))
	s.want(401, "unknown-key", redeem(pending))
	s.want(200, "pick", s.do("POST "+at+"/moves", ana, `{"seq":1,"move":"pick 2"}`))
	if _, message, err := socket.Read(t.Context()); err == nil {
		t.Errorf("a device that was signed out is sent %s", message)
	}
}

func TestASocketBringsTheCompanyOnlyIfAsked(t *testing.T) {
	s := newSite(t, false)
	at, ana, ben := s.duel()
	plain, social := s.dial(at+"/live?since=1", ben), s.dial(at+"/live?since=1&company=true", ben)
	s.want(201, "spectators", s.do("POST "+at+"/chat", s.guest("Eve"), `{"text":"pick 3"}`))
	s.want(201, "players", s.do("POST "+at+"/chat", ana, `{"text":"<b>hi</b>"}`))
	var aside api.Aside
	for len(aside.Company.Messages) == 0 {
		if err := wsjson.Read(t.Context(), social, &aside); err != nil {
			t.Fatal(err)
		}
	}
	if c := aside.Company; len(c.Messages) != 1 || c.Messages[0].Text != "<b>hi</b>" || c.Messages[0].Name != "Ana" || !c.Present.Has(1) {
		t.Errorf("got %+v", c)
	}
	s.do("POST "+at+"/moves", ana, `{"seq":1,"move":"pick 2"}`)
	var next api.Table
	if err := wsjson.Read(t.Context(), plain, &next); err != nil || next.Seq != 2 {
		t.Errorf("got %+v, %v", next, err)
	}
}

// This server has no sender, so nothing is ever sent to these endpoints.
func TestASubscriptionIsCheckedAndBelongsToOneDevice(t *testing.T) {
	s := newSite(t, false)
	ana := s.guest("Ana")
	device, _ := ecdh.P256().GenerateKey(rand.Reader)
	subscribe := func(endpoint string, key []byte) response {
		return s.do("PUT /api/v1/me/push", ana, `{"endpoint":"`+endpoint+`","expirationTime":null,"keys":{"p256dh":"`+
			base64.RawURLEncoding.EncodeToString(key)+`","auth":"AAAAAAAAAAAAAAAAAAAAAA"}}`)
	}
	s.want(422, "https://", subscribe(s.URL, device.PublicKey().Bytes()))
	s.want(422, "p256dh", subscribe("https://push.example.com/1", []byte("short")))
	s.want(200, `"push":true`, subscribe("https://push.example.com/1", device.PublicKey().Bytes()))
	s.want(200, `"push":false`, s.do("DELETE /api/v1/me/push", ana, ""))
}

func TestAPrivateServerAnswersNothingButItsHealthCheck(t *testing.T) {
	s := newSite(t, true)
	at, ana, _ := s.duel()
	server := s.Config.Handler.(*Server)
	server.Passphrase = "sésame ouvre-toi"
	s.Client().CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	s.want(200, "ok", s.do("GET /healthz", "", ""))
	for _, path := range []string{"/", "/index.html", "/t/one", "/healthz/../metrics", api.Prefix + "/openapi.json", at} {
		s.want(401, "passphrase", s.do("GET "+path, ana, "", "Cookie", "tablee-pass=forged"))
	}
	for path := range server.OpenAPI().Paths {
		for _, method := range []string{"GET ", "POST ", "PUT ", "DELETE "} {
			if path != "/healthz" {
				s.want(401, "passphrase", s.do(method+path, ana, ""))
			}
		}
	}
	s.want(200, "Ana", s.do("GET "+at, "", "", passphraseHeader, "sésame ouvre-toi"))

	form := func(phrase string) response {
		return s.do("POST //t/one?step=2", "", "passphrase="+phrase, "Content-Type", "application/x-www-form-urlencoded")
	}
	const right = "se%CC%81same+ouvre-toi+"
	entered := form(right)
	cookie, _, _ := strings.Cut(entered.header.Get("Set-Cookie"), ";")
	if entered.status != http.StatusSeeOther || entered.header.Get("Location") != "/t/one?step=2" {
		t.Errorf("got %+v", entered)
	}
	for range guessing.burst {
		s.want(401, "not the passphrase", form("guess"))
	}
	s.want(429, "Too many", form(right))
	s.want(200, "the client", s.do("GET /", "", "", "Cookie", cookie))
	_, value, _ := strings.Cut(cookie, "=")
	s.want(200, "the client", s.do("GET /", "", "", "Cookie", "tablee-pass="+value))
	server.Passphrase = "another"
	s.want(401, "passphrase", s.do("GET /", "", "", "Cookie", cookie))
}
