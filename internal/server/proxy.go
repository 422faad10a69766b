package server

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"

	"tablee/internal/game"
)

// Proxies are the addresses whose X-Forwarded-For and X-Forwarded-Proto are believed.
type Proxies []netip.Prefix

// ParseProxies reads a list such as "127.0.0.1, 10.0.0.0/8", or "none".
func ParseProxies(text string) (proxies Proxies, err error) {
	if strings.EqualFold(strings.TrimSpace(text), "none") {
		return nil, nil
	}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ' ' }) {
		network, err := netip.ParsePrefix(word)
		if ip, notIP := netip.ParseAddr(word); notIP == nil {
			network, err = ip.Unmap().Prefix(ip.Unmap().BitLen())
		}
		if err != nil {
			return nil, game.Errorf("bad-proxy", "%s is not a proxy's address: give IP addresses or networks, such as 127.0.0.1,10.0.0.0/8",
				game.Quote(word))
		}
		proxies = append(proxies, network)
	}
	return proxies, nil
}

func (p Proxies) has(ip netip.Addr) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(ip) })
}

// sender gives the last address on a request's way that is no trusted proxy's.
// Whatever stands before it in the header was written by that sender.
func (p Proxies) sender(r *http.Request) netip.Addr {
	ip := parseHop(r.RemoteAddr) // peers with no IP address all count as one
	if !p.has(ip) {
		return ip
	}
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		earlier := parseHop(hop)
		if !earlier.IsValid() {
			break
		}
		if ip = earlier; !p.has(ip) {
			break
		}
	}
	return ip
}

// parseHop reads an address with or without a port.
func parseHop(text string) netip.Addr {
	text = strings.TrimSpace(text)
	withPort, err := netip.ParseAddrPort(text)
	ip := withPort.Addr()
	if err != nil {
		ip, _ = netip.ParseAddr(text)
	}
	return ip.Unmap().WithZone("")
}

// network is what limits count as one client: an IPv4 address, or the 64 bits
// of an IPv6 one that a household is given.
func (l *limits) network(r *http.Request) netip.Prefix {
	ip := l.proxies.sender(r)
	network, _ := ip.Prefix(min(ip.BitLen(), 64)) // the length is in range
	return network
}

// forwarded reports whether a request says that it came through any proxy.
func forwarded(r *http.Request) bool {
	for name := range r.Header {
		if name == "Forwarded" || name == "Via" || name == "X-Real-Ip" || strings.HasPrefix(name, "X-Forwarded-") {
			return true
		}
	}
	return false
}
