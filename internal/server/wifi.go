package server

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"net/netip"
	"reflect"
	"strconv"
	"sync"
	"sync/atomic"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/api"
	"tablee/internal/game"
)

// WiFi is what it takes to open a server that listens on loopback alone to its home network.
type WiFi struct {
	// Port is the one that the server listens on.
	Port uint16
	// HomeAddress gives this machine's address on a private network, if it has one now.
	HomeAddress func() (netip.Addr, bool)
	// Serve answers on a listener until ctx ends, and closes it.
	Serve func(ctx context.Context, listener net.Listener, handler http.Handler)
}

// WiFiStatus tells the person at the server's machine whether it is open to their network.
type WiFiStatus struct {
	Switch string `json:"switch,omitempty" doc:"POST to this address and /open or /close, with the page's Origin. Absent for others."`
	URL    string `json:"url,omitempty" doc:"What invitations now begin with. Absent for others."`
	Open   bool   `json:"open"`
}

const wifiPath = api.Prefix + "/wifi"

// wifiSwitch opens and closes a second listener, on the home network.
//
// Nothing in a request shows that it comes from this machine: a proxy or a tunnel connects from loopback too, and may pass on
// any headers. So the switch has a loopback port of its own, drawn by the system, to which no proxy has been told to lead.
// Pages of other sites could reach that from this machine's browser, which gives their Origin.
type wifiSwitch struct {
	*WiFi
	server *Server
	// address is nil while the server is closed.
	address atomic.Pointer[Address]

	mu sync.Mutex
	// url is the switch's own, once it has been asked for.
	url                  string
	stopSwitch, stopHome func()
}

// newWiFiSwitch adds the route that tells of it.
func newWiFiSwitch(s *Server) *wifiSwitch {
	w := &wifiSwitch{WiFi: s.WiFi, server: s, stopSwitch: func() {}, stopHome: func() {}}
	s.mux.HandleFunc("GET "+wifiPath, w.tellStatus)
	schema := s.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[WiFiStatus](), true, "")
	s.OpenAPI().AddOperation(&huma.Operation{
		OperationID: "getWiFi", Method: http.MethodGet, Path: wifiPath, Summary: "Whether this machine's user has opened it to their Wi-Fi",
		Responses: map[string]*huma.Response{"200": {
			Description: "OK", Content: map[string]*huma.MediaType{"application/json": {Schema: schema}},
		}},
	})
	return w
}

// sharedAddress is where others find the server now.
func (w *wifiSwitch) sharedAddress() Address {
	if opened := w.address.Load(); opened != nil {
		return *opened
	}
	return w.server.Address
}

// isOwnPage reports whether an origin is that of the client, opened on this machine.
func (w *wifiSwitch) isOwnPage(origin string) bool {
	return origin == w.server.Address.URL || origin == originOf("http", "localhost:"+strconv.Itoa(int(w.Port)))
}

func seemsLocal(r *http.Request) bool { return parseHop(r.RemoteAddr).IsLoopback() && !forwarded(r) }

func (w *wifiSwitch) tellStatus(answer http.ResponseWriter, r *http.Request) {
	var status WiFiStatus
	var err error
	if w.WiFi != nil && seemsLocal(r) && w.isOwnPage(originOf("http", r.Host)) {
		status, err = w.change(w.listenForPresses)
	}
	w.reply(answer, r, status, err)
}

func (w *wifiSwitch) press(answer http.ResponseWriter, r *http.Request) {
	action := map[string]func() error{"/open": w.open, "/close": w.close}[r.URL.Path]
	origin := r.Header.Get("Origin")
	if action == nil || r.Method != http.MethodPost || !seemsLocal(r) || !w.isOwnPage(origin) {
		w.reply(answer, r, WiFiStatus{}, game.Errorf("operator-only", "only the person at the server's machine may open or close it"))
		return
	}
	answer.Header().Set("Access-Control-Allow-Origin", origin)
	status, err := w.change(action)
	w.reply(answer, r, status, err)
}

func (w *wifiSwitch) reply(answer http.ResponseWriter, r *http.Request, status WiFiStatus, err error) {
	if err != nil {
		w.server.api.Refuse(answer, r, err)
		return
	}
	answer.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(answer).Encode(status) // a client that has gone cannot be told
}

func (w *wifiSwitch) change(action func() error) (WiFiStatus, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	err := action()
	return WiFiStatus{Switch: w.url, URL: w.sharedAddress().URL, Open: w.address.Load() != nil}, err
}

func (w *wifiSwitch) listenForPresses() error {
	if w.url != "" {
		return nil
	}
	address, stop, err := w.listen(netip.MustParseAddrPort("127.0.0.1:0"), http.HandlerFunc(w.press))
	if err == nil {
		w.url, w.stopSwitch = address.URL, stop
	}
	return err
}

func (w *wifiSwitch) open() error {
	if w.address.Load() != nil {
		return nil
	}
	ip, found := w.HomeAddress()
	if !found {
		return game.Errorf("no-network", "this machine is on no private network")
	}
	address, stop, err := w.listen(netip.AddrPortFrom(ip, w.Port), w.server)
	if err != nil {
		return game.Errorf("no-network", "the server cannot listen on the home network: %v", err)
	}
	address.Reach, w.stopHome = api.Network, stop
	w.moveTo(&address)
	w.server.Log.Info("the server is open to the home network", "address", address.URL)
	return nil
}

func (w *wifiSwitch) close() error {
	w.stopHome()
	w.moveTo(nil)
	return nil
}

func (w *wifiSwitch) moveTo(address *Address) {
	w.address.Store(address)
	w.server.api.LinksChanged()
}

// shutDown holds no lock while the switch stops, since that waits for any press under way.
func (w *wifiSwitch) shutDown() {
	w.mu.Lock()
	stopSwitch := w.stopSwitch
	w.mu.Unlock()
	stopSwitch()
	_, _ = w.change(w.close) // which cannot fail
}

// listen serves at an address until stop is called, which cuts every connection.
func (w *wifiSwitch) listen(at netip.AddrPort, handler http.Handler) (address Address, stop func(), err error) {
	listener, err := net.ListenTCP("tcp", net.TCPAddrFromAddrPort(at))
	if err != nil {
		return address, nil, err
	}
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() { w.Serve(ctx, homeListener{listener, ctx}, handler) })
	address, err = ParseAddress("http://" + listener.Addr().String())
	return address, func() { cancel(); serving.Wait() }, err
}

// homeListener takes no connection from the internet, which a router or a cloud may forward to a private address.
// Its connections end with its context, even those that have become WebSockets, which an HTTP server no longer holds.
type homeListener struct {
	net.Listener
	ctx context.Context
}

func (l homeListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		hangUp := func() { _ = conn.Close() } // it may be closed already
		if reachOf(parseHop(conn.RemoteAddr().String()).String()) != api.Internet {
			return homeConn{conn, context.AfterFunc(l.ctx, hangUp)}, nil
		}
		hangUp()
	}
}

type homeConn struct {
	net.Conn
	forget func() bool
}

func (c homeConn) Close() error {
	c.forget()
	return c.Conn.Close()
}
