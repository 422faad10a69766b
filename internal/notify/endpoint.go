package notify

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"tablee/internal/game"
)

// maxEndpoint is the longest address of a subscription, in bytes.
const maxEndpoint = 2048

// CheckEndpoint refuses any address but a public HTTPS one, as far as its text
// tells. What its name resolves to is checked at each connection.
func CheckEndpoint(endpoint string) error {
	u, err := url.Parse(endpoint)
	switch {
	case err != nil || len(endpoint) > maxEndpoint:
		return badSubscription("its endpoint is not a URL of at most %d bytes", maxEndpoint)
	case u.Scheme != "https" || u.User != nil:
		return badSubscription("its endpoint must begin with https:// and name no user")
	case !publicHost(strings.TrimSuffix(strings.ToLower(u.Hostname()), ".")):
		return badSubscription("%s is not a public host", game.Quote(u.Hostname()))
	}
	return nil
}

func badSubscription(format string, args ...any) error {
	return game.Errorf("bad-subscription", "this subscription cannot be used: "+format, args...)
}

var privateDomains = []string{"localhost", "local", "localdomain", "internal", "intranet", "lan", "home", "corp", "arpa", "onion"}

func publicHost(host string) bool {
	if ip, err := netip.ParseAddr(host); err == nil {
		return PublicIP(ip)
	}
	dot := strings.LastIndex(host, ".")
	top := host[dot+1:]
	// A name that ends in a number is an IP address in disguise, such as 127.1 or 0x7f.0.0.1.
	return dot > 0 && top != "" && top[0] >= 'a' && top[0] <= 'z' && !slices.Contains(privateDomains, top)
}

// reserved holds the special-purpose ranges that [netip.Addr] has no method for.
var reserved = func() (prefixes []netip.Prefix) {
	for text := range strings.FieldsSeq(`0.0.0.0/8 100.64.0.0/10 192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 198.18.0.0/15
		198.51.100.0/24 203.0.113.0/24 240.0.0.0/4 2001::/23 2001:db8::/32 2002::/16 3fff::/20`) {
		prefixes = append(prefixes, netip.MustParsePrefix(text))
	}
	return prefixes
}()

var globalIPv6 = netip.MustParsePrefix("2000::/3")

// PublicIP reports whether an address is one of the internet's, and not of a private or special network.
func PublicIP(ip netip.Addr) bool {
	ip = ip.Unmap()
	return ip.IsGlobalUnicast() && !ip.IsPrivate() && (ip.Is4() || globalIPv6.Contains(ip)) &&
		!slices.ContainsFunc(reserved, func(p netip.Prefix) bool { return p.Contains(ip) })
}
