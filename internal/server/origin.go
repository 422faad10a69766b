package server

import (
	"cmp"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"tablee/internal/api"
	"tablee/internal/game"
)

// cameByHTTPS reports whether the browser used HTTPS, though a proxy passes the request on in plain HTTP.
func (s *Server) cameByHTTPS(r *http.Request) bool {
	if page, err := url.Parse(cmp.Or(r.Header.Get("Origin"), r.Referer())); err == nil && page.Host != "" {
		if page.Host == r.Host || originOf(page.Scheme, page.Host) == s.Address.URL {
			return page.Scheme == "https" // one of our own pages sent the request
		}
	}
	if scheme, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Proto"), ","); scheme != "" && s.Proxies.has(parseHop(r.RemoteAddr)) {
		return strings.EqualFold(strings.TrimSpace(scheme), "https")
	}
	return originOf("https", r.Host) == s.Address.URL
}

// crossOrigin reports whether a page of another site wants to change something,
// or to open a socket, which browsers would let it read.
func (s *Server) crossOrigin(r *http.Request) bool {
	if r.Header.Get("Origin") == "" {
		return s.origins.Check(r) != nil
	}
	origin, _ := ParseAddress(r.Header.Get("Origin")) // "null" gives an empty URL, which matches nothing
	if origin.URL != "" && origin.URL == s.Address.URL {
		return false
	}
	if r.Header.Get("Upgrade") == "" {
		return s.origins.Check(r) != nil
	}
	secure, plain := originOf("https", r.Host), originOf("http", r.Host)
	return origin.URL == "" || origin.URL != secure && (origin.URL != plain || secure == s.Address.URL)
}

// homeDomains are the suffixes under which home routers and mDNS publish a machine's name.
var homeDomains = []string{"", ".local", ".lan", ".home", ".home.arpa", ".localdomain", ".internal", ".fritz.box"}

// MachineNames lists the names by which a machine is reached, given its own and any that it listens on.
func MachineNames(hostname, listensOn string) []string {
	hostname = strings.ToLower(hostname)
	short, _, _ := strings.Cut(hostname, ".")
	names := []string{hostname, strings.ToLower(listensOn)}
	for _, domain := range homeDomains {
		names = append(names, short+domain)
	}
	return names
}

// checkHost refuses a request for a name that is not this machine's. Any web site can point a name of its own
// at a private address, and its pages would then be of the same origin as this server (DNS rebinding).
func (s *Server) checkHost(r *http.Request) error {
	host := strings.TrimSuffix(strings.ToLower((&url.URL{Host: r.Host}).Hostname()), ".")
	if s.AllowedHosts == nil || host == "" || isLocalhost(host) || slices.Contains(s.AllowedHosts, host) {
		return nil
	}
	// Any private address passes, since a container or a virtual machine is reached at its host's.
	if ip := parseHop(host); ip.IsValid() {
		local, _ := r.Context().Value(http.LocalAddrContextKey).(net.Addr)
		if reachOf(host) != api.Internet || local != nil && ip == parseHop(local.String()) {
			return nil
		}
	}
	return game.Errorf("unknown-host", "this server does not answer to the name %s: to use that address, start it with --public-url %s",
		game.Quote(host), originOf(cmp.Or(r.Header.Get("X-Forwarded-Proto"), "http"), r.Host))
}
