package server

import (
	"net/netip"
	"net/url"
	"strings"

	"tablee/internal/game"
	"tablee/internal/table"
)

// Reach says who can open an address.
type Reach string

// The reaches.
const (
	Machine  Reach = "machine"
	Network  Reach = "network"
	Internet Reach = "internet"
)

// Address is where others find the server.
type Address struct {
	URL   string // scheme and host, with no path
	Reach Reach
}

// ParseAddress reads a URL such as "https://games.example.org".
func ParseAddress(text string) (Address, error) {
	u, err := url.Parse(strings.TrimSuffix(strings.TrimSpace(text), "/"))
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" || *u != (url.URL{Scheme: u.Scheme, Host: u.Host}) {
		return Address{}, game.Errorf("bad-url", "%s is not a public URL: give a scheme and a host and no path, such as https://games.example.org", game.Quote(text))
	}
	u.Host = strings.ToLower(u.Host)
	host := u.Hostname()
	ip, _ := netip.ParseAddr(host)
	address := Address{URL: u.String(), Reach: Internet}
	switch {
	case ip.IsLoopback(), ip.IsUnspecified(), host == "localhost", strings.HasSuffix(host, ".localhost"):
		address.Reach = Machine
	case ip.IsPrivate(), ip.IsLinkLocalUnicast(), strings.HasSuffix(host, ".local"), !strings.ContainsAny(host, ".:"):
		address.Reach = Network
	}
	return address, nil
}

// Invitation is the link that brings others to a table.
type Invitation struct {
	URL    string `json:"url"`
	Reach  Reach  `json:"reach" enum:"machine,network,internet" doc:"Who can open the link."`
	Advice string `json:"advice,omitempty" doc:"What to do if only this machine can."`
}

// LocalAdvice says how to let others in.
const LocalAdvice = "Only this machine can open this link. To let others in, start the server again with " +
	"`tablee serve --lan` for your home network, or with `--public-url URL` behind a public address. Games in progress are kept."

func (a Address) invitation(id table.ID) Invitation { return a.link("/t/" + string(id)) }

func (a Address) link(path string) Invitation {
	invitation := Invitation{URL: a.URL + path, Reach: a.Reach}
	if a.Reach == Machine {
		invitation.Advice = LocalAdvice
	}
	return invitation
}
