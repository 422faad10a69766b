package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"

	qr "github.com/piglig/go-qr"

	"tablee/internal/api"
	"tablee/internal/game"
	"tablee/internal/server"
)

// endpoints is where the server listens, and the addresses that lead there.
type endpoints struct {
	listener net.Listener
	local    server.Address // for this machine
	network  server.Address // for the home network, if it can connect
	shared   server.Address // for invitations
}

func listen(ctx context.Context, flags serveFlags) (s endpoints, err error) {
	host, port, err := net.SplitHostPort(flags.addr)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
		return s, badUsage("--addr takes HOST:PORT, such as 127.0.0.1:8080, not %s", game.Quote(flags.addr))
	}
	if flags.publicURL != "" {
		if s.shared, err = server.ParseAddress(flags.publicURL); err != nil {
			return s, err
		}
	}
	if ip, _ := netip.ParseAddr(host); flags.lan && (ip.IsLoopback() || host == "localhost") {
		host = ""
	}
	if s.listener, err = new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, port)); err != nil {
		return s, fmt.Errorf("%w\nIs Tablée running already? To use another port, add --addr 127.0.0.1:8081", err)
	}

	bound := s.listener.Addr().(*net.TCPAddr).AddrPort()
	at := func(ip netip.Addr) server.Address {
		hostPort := netip.AddrPortFrom(ip.Unmap().WithZone(""), bound.Port())
		address, _ := server.ParseAddress("http://" + hostPort.String()) // always well formed
		return address
	}
	if s.local = at(bound.Addr()); bound.Addr().Unmap().IsUnspecified() {
		s.local = at(netip.AddrFrom4([4]byte{127, 0, 0, 1}))
		if ip, ok := homeAddress(interfaceAddresses()); ok {
			s.network = at(ip)
		}
	} else if s.local.Reach != api.Machine {
		s.network = s.local
	}
	if flags.lan && s.network.URL == "" {
		return s, errors.Join(errors.New("--lan: this machine is on no network; connect it, or leave --lan out"), s.listener.Close())
	}
	s.shared = cmp.Or(s.shared, s.network, s.local)
	return s, nil
}

// trustedProxies trusts this machine by default if it alone can connect and yet the server has a public URL:
// every visitor then comes through a proxy here, and they would otherwise all share one set of limits.
func (s endpoints) trustedProxies(flags serveFlags) (server.Proxies, error) {
	if flags.proxies == "" && flags.publicURL != "" && s.listener.Addr().(*net.TCPAddr).IP.IsLoopback() {
		return server.ParseProxies("127.0.0.0/8, ::1")
	}
	return server.ParseProxies(flags.proxies)
}

// wifi offers the Wi-Fi switch only on a server that nobody else is meant to reach.
func (s endpoints) wifi(flags serveFlags, log *slog.Logger) *server.WiFi {
	bound := s.listener.Addr().(*net.TCPAddr)
	if !bound.IP.IsLoopback() || flags.publicURL != "" || flags.proxies != "" {
		return nil
	}
	isPublic := func(ip netip.Addr) bool { return !ip.IsPrivate() && !ip.IsLinkLocalUnicast() }
	return &server.WiFi{
		Port:        bound.AddrPort().Port(),
		HomeAddress: func() (netip.Addr, bool) { return homeAddress(slices.DeleteFunc(interfaceAddresses(), isPublic)) },
		Serve: func(ctx context.Context, listener net.Listener, handler http.Handler) {
			if err := serveHTTP(ctx, listener, handler, log); err != nil {
				log.Error("a listener has failed", "address", listener.Addr(), "error", err)
			}
		},
	}
}

// allowedHosts is nil with a public URL, since a proxy may then send any Host.
func allowedHosts(flags serveFlags) []string {
	if flags.publicURL != "" {
		return nil
	}
	hostname, _ := os.Hostname() // without one, the addresses still work
	listensOn, _, _ := net.SplitHostPort(flags.addr)
	return server.MachineNames(hostname, listensOn)
}

// interfaceAddresses lists this machine's addresses, leaving out the bridges of
// containers and virtual machines, which no phone can reach.
func interfaceAddresses() (all []netip.Addr) {
	virtualPrefixes := []string{"docker", "br-", "veth", "virbr", "vEthernet", "vmnet", "vboxnet"}
	interfaces, _ := net.Interfaces() // with none, there is no network to offer
	for _, i := range interfaces {
		virtual := slices.ContainsFunc(virtualPrefixes, func(prefix string) bool { return strings.HasPrefix(i.Name, prefix) })
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && i.Flags&net.FlagUp != 0 && !virtual {
				all = append(all, prefix.Addr())
			}
		}
	}
	return all
}

// homeAddress picks the address most likely to be on the home network.
func homeAddress(addresses []netip.Addr) (netip.Addr, bool) {
	for _, likely := range []func(netip.Addr) bool{
		netip.MustParsePrefix("192.168.0.0/16").Contains,
		func(ip netip.Addr) bool { return ip.Is4() && ip.IsPrivate() },
		func(ip netip.Addr) bool { return ip.Is4() && ip.IsGlobalUnicast() },
		netip.Addr.IsGlobalUnicast,
		func(ip netip.Addr) bool { return ip.Is4() && ip.IsLinkLocalUnicast() },
	} {
		if i := slices.IndexFunc(addresses, likely); i >= 0 {
			return addresses[i], true
		}
	}
	return netip.Addr{}, false
}

func (s endpoints) banner(flags serveFlags, playsOffline bool) string {
	text := fmt.Sprintf("Tablée is ready: %s\n", s.local.URL)
	if s.network.URL != "" {
		text += fmt.Sprintf("On your network: %s\n%s", s.network.URL, qrCode(s.network.URL))
	}
	if s.shared != s.local && s.shared != s.network {
		text += fmt.Sprintf("Invitations use: %s\n", s.shared.URL)
	}
	if s.shared.Reach == api.Machine {
		text += "Only this machine can connect. To invite others, add --lan or --public-url.\n"
	}
	if flags.passphrase != "" {
		text += "The server is private: everyone needs its passphrase.\n"
	}
	if !playsOffline {
		text += "To add offline play, run `go generate ./web` and start the server again.\n"
	}
	return text + fmt.Sprintf("Games are kept in %s. Press Ctrl-C to stop.\n", flags.Location)
}

// qrCode draws two rows of modules a line, black on white whatever the
// terminal's own colours.
func qrCode(url string) string {
	const margin = 2
	code, err := qr.EncodeText(url, qr.Low)
	if err != nil {
		return ""
	}
	dark := func(x, y int) int {
		if code.Module(x, y) { // false in the margin
			return 1
		}
		return 0
	}
	var text strings.Builder
	for y := -margin; y < code.Size()+margin; y += 2 {
		text.WriteString("  \x1b[30;107m")
		for x := -margin; x < code.Size()+margin; x++ {
			text.WriteRune([]rune(" ▀▄█")[dark(x, y)+2*dark(x, y+1)])
		}
		text.WriteString("\x1b[0m\n")
	}
	return text.String()
}
