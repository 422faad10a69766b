package server

import (
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

type metrics struct {
	registry *prometheus.Registry
	requests *prometheus.HistogramVec
	sockets  prometheus.Gauge
}

func newMetrics() *metrics {
	m := &metrics{
		registry: prometheus.NewRegistry(),
		requests: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "tablee_request_seconds", Help: "How long API requests took, by operation and status.",
		}, []string{"operation", "status"}),
		sockets: prometheus.NewGauge(prometheus.GaugeOpts{Name: "tablee_live_sockets", Help: "Open WebSockets."}),
	}
	m.registry.MustRegister(m.requests, m.sockets, collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return m
}

func (m *metrics) observe(ctx huma.Context, next func(huma.Context)) {
	start := time.Now()
	next(ctx)
	m.requests.WithLabelValues(ctx.Operation().OperationID, strconv.Itoa(ctx.Status())).Observe(time.Since(start).Seconds())
}

// addOperatorRoutes adds the two routes that lie outside the API's prefix.
func (s *Server) addOperatorRoutes() {
	add := func(name, summary string, handler http.Handler) {
		s.mux.Handle("GET /"+name, handler)
		s.OpenAPI().AddOperation(&huma.Operation{
			OperationID: name, Method: http.MethodGet, Path: "/" + name, Summary: summary,
			Responses: map[string]*huma.Response{"200": {
				Description: "OK", Content: map[string]*huma.MediaType{"text/plain": {Schema: &huma.Schema{Type: huma.TypeString}}},
			}},
		})
	}
	add("healthz", "Liveness", http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") }))
	add("metrics", "Prometheus metrics", promhttp.HandlerFor(s.metrics.registry, promhttp.HandlerOpts{}))
}
