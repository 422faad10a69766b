package server

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"github.com/coder/websocket"
)

// withWiFi takes a second loopback address for the home network. Only Linux has one without being set up.
func withWiFi(c *Config) {
	c.WiFi = &WiFi{
		HomeAddress: func() (netip.Addr, bool) { return netip.MustParseAddr("127.0.0.2"), true },
		Serve: func(ctx context.Context, listener net.Listener, handler http.Handler) {
			server := &http.Server{Handler: handler}
			context.AfterFunc(ctx, func() { _ = server.Close() })
			_ = server.Serve(listener)
		},
	}
}

// at is the same site, asked at another of its addresses.
func (s *testSite) at(url string) *testSite {
	other := httptest.NewServer(nil) // for its client
	other.Close()
	other.URL = url
	return &testSite{Server: other, t: s.t}
}

func TestTheWiFiSwitchOpensTheServerAndClosesItWithItsSockets(t *testing.T) {
	s := newSite(t, false, withWiFi)
	table, _, _ := s.duel()
	s.want(200, `"reach":"machine"`, s.do("GET "+table, "", ""))
	control, home := s.at(s.field(s.do("GET "+wifiPath, "", ""), "switch")), s.at(strings.Replace(s.URL, "0.0.1", "0.0.2", 1))
	for range 2 {
		s.want(200, `"open":true`, control.do("POST /open", "", "", "Origin", s.URL))
		s.want(200, `"open":true`, control.do("POST /open", "", "", "Origin", s.URL))
		s.want(200, `"url":"`+home.URL+"/t/", s.do("GET "+table, "", ""))
		s.want(200, `{"open":false}`, home.do("GET "+wifiPath, "", ""))
		socket, _, err := websocket.Dial(t.Context(), home.URL+table+"/live?since=1", nil) //nolint:bodyclose // the library closes it
		if err != nil {
			t.Fatal(err)
		}
		s.want(200, `"open":false`, control.do("POST /close", "", "", "Origin", s.URL))
		_, _, readErr := socket.Read(t.Context())
		_, dialErr := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(home.URL, "http://"))
		if readErr == nil || dialErr == nil {
			t.Errorf("once it is closed, a socket gives %v and a new connection %v", readErr, dialErr)
		}
		s.want(200, `"reach":"machine"`, s.do("GET "+table, "", ""))
	}
}

func TestNobodyElseCanPressTheWiFiSwitch(t *testing.T) {
	s := newSite(t, false, withWiFi)
	for _, headers := range [][]string{{"X-Forwarded-For", "127.0.0.1"}, {"Via", "1.1 proxy"}, {"Host", "games.example.org"}} {
		s.want(200, `{"open":false}`, s.do("GET "+wifiPath, "", "", headers...))
	}
	control := s.at(s.field(s.do("GET "+wifiPath, "", ""), "switch"))
	for _, headers := range [][]string{
		nil, {"Origin", "null"}, {"Origin", "https://example.org"}, {"Origin", "http://127.0.0.1:1"}, {"Origin", s.URL, "Via", "1.1 proxy"},
	} {
		s.want(403, "operator-only", control.do("POST /open", "", "", headers...))
	}
	s.want(403, "operator-only", control.do("GET /open", "", "", "Origin", s.URL))
	// A proxy that adds no header is like this machine in every way, but it leads to the server's own port, which has no switch.
	for _, path := range []string{"/open", wifiPath, wifiPath + "/open"} {
		if got := s.do("POST "+path, "", "", "Origin", s.URL); got.status < 400 {
			t.Errorf("POST %s gives %d", path, got.status)
		}
	}
	s.want(200, `"open":false`, s.do("GET "+wifiPath, "", ""))
	s.want(200, `{"open":false}`, newSite(t, false).do("GET "+wifiPath, "", ""))
}
