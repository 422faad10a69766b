package server

import (
	"crypto/sha256"
	"crypto/subtle"
	"io"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"tablee/internal/api"
	"tablee/internal/game"
)

const (
	healthPath  = "/healthz"
	readyPath   = "/readyz"
	metricsPath = "/metrics"
)

// addOperatorRoutes adds the routes that lie outside the API's prefix.
func (s *Server) addOperatorRoutes() {
	add := func(path, summary string, check func(*http.Request) error, handler http.Handler) {
		s.mux.HandleFunc("GET "+path, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Cache-Control", "no-store")
			if err := check(r); err != nil {
				s.api.Refuse(w, r, err)
				return
			}
			handler.ServeHTTP(w, r)
		})
		s.OpenAPI().AddOperation(&huma.Operation{
			OperationID: path[1:], Method: http.MethodGet, Path: path, Summary: summary,
			Responses: map[string]*huma.Response{"200": {
				Description: "OK", Content: map[string]*huma.MediaType{"text/plain": {Schema: &huma.Schema{Type: huma.TypeString}}},
			}},
		})
	}
	ok := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") })
	add(healthPath, "Liveness", func(*http.Request) error { return nil }, ok)
	add(readyPath, "Whether the database can take a move", s.ready, ok)
	metrics := promhttp.HandlerFor(s.metrics.registry, promhttp.HandlerOpts{})
	add(metricsPath, "Prometheus metrics, for the operator alone", s.checkMetricsAccess, metrics)
}

func (s *Server) ready(r *http.Request) error {
	if err := s.limits.spend(r, requesting); err != nil {
		return err
	}
	return s.Ping(r.Context())
}

// checkMetricsAccess wants the operator's token, unless nothing suggests that the internet can reach the server.
func (s *Server) checkMetricsAccess(r *http.Request) error {
	asked, _ := ParseAddress("http://" + r.Host) // one that is malformed has no reach
	peer := parseHop(r.RemoteAddr)
	atHome := s.Address.Reach != api.Internet && (asked.Reach == api.Machine || asked.Reach == api.Network) &&
		(peer.IsLoopback() || peer.IsPrivate()) && !forwarded(r)
	if atHome && s.MetricsToken == "" || s.hasMetricsToken(r) {
		return nil
	}
	return game.Errorf("operator-only",
		`the metrics are private: start the server with --metrics-token, and send "Authorization: Bearer TOKEN"`)
}

func (s *Server) hasMetricsToken(r *http.Request) bool {
	given, wanted := sha256.Sum256([]byte(r.Header.Get("Authorization"))), sha256.Sum256([]byte("Bearer "+s.MetricsToken))
	return s.MetricsToken != "" && subtle.ConstantTimeCompare(given[:], wanted[:]) == 1
}

// isMonitoring reports whether a request is a health check or carries the metrics token. It then needs no passphrase.
func (s *Server) isMonitoring(r *http.Request) bool {
	return r.URL.Path == healthPath || r.URL.Path == metricsPath && s.hasMetricsToken(r)
}
