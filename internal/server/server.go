// Package server is what only a network needs around package api: cookies, the passphrase, limits by address,
// sockets, the web client's files, and the routes for monitoring.
package server

import (
	"context"
	"io/fs"
	"log/slog"
	"maps"
	"net/http"
	"path"
	"strings"

	"github.com/danielgtaylor/huma/v2"
	"github.com/klauspost/compress/gzhttp"

	"tablee/internal/api"
	"tablee/internal/app"
	"tablee/internal/club"
	"tablee/internal/game"
	"tablee/internal/site"
)

// Config is what a server is made from.
type Config struct {
	App *app.App
	// Clubs must have been made from the app's tables.
	Clubs *club.Clubs
	// Ping reports whether the database can take a move.
	Ping func(context.Context) error
	Log  *slog.Logger
	// Client holds the built web client.
	Client fs.FS
	// Offline, if it is set, gives the files for play without the server. It is called only when one may be wanted.
	Offline     func() (site.Files, error)
	Address     Address
	NoRateLimit bool
	Proxies     Proxies
	// MetricsToken, if it is set, is what /metrics asks for.
	MetricsToken string
	// Passphrase, if it is set, makes the server private.
	Passphrase string
	// Secret names the cookies, signs the passphrase's, and hides clients' addresses.
	Secret Secret
	// AllowedHosts, unless it is nil, lists the only names that are answered beside localhost and the machine's addresses.
	AllowedHosts []string
	// WiFi, if it is set, lets the person at this machine open the server to their home network.
	WiFi *WiFi
}

// Server answers every request.
type Server struct {
	Config
	api     *api.API
	mux     *http.ServeMux
	metrics *metrics
	limits  *limits
	unread  unreadAnswers
	sockets *sockets
	wifi    *wifiSwitch
	origins *http.CrossOriginProtection
	// cookieSuffix ends the name of each cookie.
	cookieSuffix string
	entryScript  string
}

// New returns a server. If its app has only its games, it can still describe its API.
func New(config Config) *Server {
	s := &Server{Config: config, mux: http.NewServeMux(), metrics: newMetrics(), limits: newLimits(config)}
	s.origins, s.cookieSuffix = http.NewCrossOriginProtection(), config.Secret.sign("\x00cookie name")[:8]
	s.entryScript = entryScriptOf(config.Client)
	s.sockets = newSockets(config.App.Accounts, s.metrics.sockets)
	link := func(path string) api.Invitation { return s.wifi.sharedAddress().link(path) }
	s.api = api.New(config.App, api.Environment{
		Log: config.Log, Link: link, SignedOut: s.sockets.checkDevicesOf, Go: inPool,
		Middlewares: huma.Middlewares{s.metrics.observe, s.limitRoute}, Transformers: []huma.Transformer{s.setIdentityCookie},
		MoreRoutes: api.ClubRoutes(config.Clubs),
	})
	s.describeCookie()
	s.unread.limit = maxUnread
	routes := s.unread.count(s.api)
	compressed := gzhttp.GzipHandler(routes)
	s.mux.HandleFunc(apiRoot, func(w http.ResponseWriter, r *http.Request) {
		if compressedRoutes[path.Base(r.URL.Path)] {
			compressed(w, r)
		} else {
			routes.ServeHTTP(w, r)
		}
	})
	s.mux.HandleFunc("GET "+api.WatchPath, s.openSocket)
	s.addOperatorRoutes()
	s.wifi = newWiFiSwitch(s)
	s.mux.HandleFunc("GET "+picturesPath+"{name}", servePicture)
	client := newClient(config.Client, config.Offline, func(r *http.Request) preview { return previewOf(s, r) })
	s.mux.Handle("/", s.limits.limitFiles(client))
	return s
}

// OpenAPI returns the document that describes every route.
func (s *Server) OpenAPI() *huma.OpenAPI { return s.api.OpenAPI() }

// Close tells each socket to connect again, and returns once all have ended.
func (s *Server) Close() {
	s.sockets.closeAll()
	s.wifi.shutDown()
	s.limits.limiters.StopAllGoroutines()
}

// compressedRoutes names the routes whose answers hold a whole game or its components, and shrink fivefold or more.
var compressedRoutes = map[string]bool{
	"log": true, "catalog": true, "record": true, "replay": true, "replays": true, "review": true, "inventory": true, "script": true,
}

const contentPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; " +
	"object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// securityHeaders go with every answer.
var securityHeaders = http.Header{
	"Content-Security-Policy":      {contentPolicy},
	"X-Content-Type-Options":       {"nosniff"},
	"Referrer-Policy":              {"same-origin"}, // a table's address is its invitation
	"Cross-Origin-Resource-Policy": {"same-origin"},
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	maps.Copy(w.Header(), securityHeaders)
	if s.WiFi != nil && seemsLocal(r) { // the page may call the Wi-Fi switch
		w.Header().Set("Content-Security-Policy", contentPolicy+"; connect-src 'self' http://127.0.0.1:*")
	}
	if err := s.checkHost(r); err != nil && !s.isMonitoring(r) && r.URL.Path != readyPath {
		if isAPI(r) {
			s.api.Refuse(w, r, err)
		} else {
			http.Error(w, err.Error()+"\n\nCe serveur ne répond pas à ce nom : relancez-le avec --public-url.",
				http.StatusMisdirectedRequest)
		}
		return
	}
	if !s.requirePassphrase(w, r) {
		return
	}
	if isAPI(r) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set(clientHeader, s.entryScript)
		admitted, err := s.admit(r)
		if err != nil {
			s.api.Refuse(w, r, err)
			return
		}
		r = admitted
	}
	s.mux.ServeHTTP(w, r)
}

const apiRoot = "/api/"

func isAPI(r *http.Request) bool { return strings.HasPrefix(r.URL.Path, apiRoot) }

// admit applies the checks that come before any API route, and finds out who is asking.
func (s *Server) admit(r *http.Request) (*http.Request, error) {
	if s.crossOrigin(r) {
		return nil, game.Errorf("cross-origin", "a page of another site may not act here")
	}
	if err := s.limits.spend(r, requesting); err != nil {
		return nil, err
	}
	return s.identify(r)
}
