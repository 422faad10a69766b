package server

import (
	"cmp"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"golang.org/x/net/idna"

	"tablee/internal/api"
	"tablee/internal/game"
)

// Address is where others find the server.
type Address struct {
	URL   string // scheme and host, with no path
	Reach api.Reach
}

// ParseAddress reads a URL such as "https://games.example.org", and writes it as browsers write an origin.
func ParseAddress(text string) (Address, error) {
	u, err := url.Parse(strings.TrimSuffix(strings.TrimSpace(text), "/"))
	if err == nil && *u == (url.URL{Scheme: u.Scheme, Host: u.Host}) {
		if origin, err := url.Parse(originOf(u.Scheme, u.Host)); err == nil && origin.Host != "" {
			return Address{URL: origin.String(), Reach: reachOf(origin.Hostname())}, nil
		}
	}
	return Address{}, game.Errorf("bad-url",
		"%s is not a public URL: give a scheme and a host and no path, such as https://games.example.org", game.Quote(text))
}

var (
	defaultPorts = map[string]uint64{"http": 80, "https": 443}
	// browserIDNA has the settings of the WHATWG URL standard.
	browserIDNA = idna.New(idna.MapForLookup(), idna.BidiRule(), idna.StrictDomainName(false), idna.CheckHyphens(false))
)

// originOf writes an origin as browsers do: in lower case, in Punycode, and without a default port.
// It is empty for a scheme or a host that they would not take.
func originOf(scheme, hostPort string) string {
	u := url.URL{Host: hostPort}
	host, err := browserIDNA.ToASCII(u.Hostname())
	if ip, notIP := netip.ParseAddr(u.Hostname()); notIP == nil && ip.Is6() {
		host, err = "["+ip.WithZone("").String()+"]", nil
	}
	port, portErr := strconv.ParseUint(cmp.Or(u.Port(), "0"), 10, 16)
	if err != nil || portErr != nil || host == "" || defaultPorts[scheme] == 0 {
		return ""
	}
	if u.Port() != "" && port != defaultPorts[scheme] {
		host += ":" + strconv.FormatUint(port, 10)
	}
	return scheme + "://" + host
}

func isLocalhost(host string) bool {
	return host == "localhost" || strings.HasSuffix(host, ".localhost")
}

func reachOf(host string) api.Reach {
	switch ip, _ := netip.ParseAddr(host); {
	case ip.IsLoopback(), ip.IsUnspecified(), isLocalhost(host):
		return api.Machine
	case ip.IsPrivate(), ip.IsLinkLocalUnicast(), strings.HasSuffix(host, ".local"), !strings.ContainsAny(host, ".:"):
		return api.Network
	}
	return api.Internet
}

// LocalAdvice says how to let others in.
const LocalAdvice = "Only this machine can open this link. To let others in, start the server again with " +
	"`tablee serve --lan` for your home network, or with `--public-url URL` behind a public address. Games in progress are kept."

func (a Address) link(path string) api.Invitation {
	invitation := api.Invitation{URL: a.URL + path, Reach: a.Reach}
	if a.Reach == api.Machine {
		invitation.Advice = LocalAdvice
	}
	return invitation
}
