package notify

import (
	"net"
	"net/url"
	"strings"
	"testing"
)

// These tests call the rule as a function, and open no connection.

func TestOnlyAPublicHTTPSEndpointIsAccepted(t *testing.T) {
	for endpoint := range strings.FieldsSeq(`https://push.example.com/send/abc https://Push.Example.com.:8443/?x=1
		https://8.8.8.8/x https://[2606:4700::1]/x`) {
		if err := CheckEndpoint(endpoint); err != nil {
			t.Errorf("%s: %v", endpoint, err)
		}
	}
	for endpoint := range strings.FieldsSeq(`http://push.example.com push.example.com https:// https:push.example.com file:///etc/passwd
		https://user@push.example.com https://localhost https://LOCALHOST. https://a.localhost https://nas https://nas.local
		https://db.internal https://127.0.0.1 https://127.1 https://2130706433 https://0x7f.0.0.0x1 https://0.0.0.0 https://10.0.0.1
		https://172.16.0.1 https://192.168.1.1:8443 https://169.254.0.1 https://100.64.0.1 https://224.0.0.1 https://255.255.255.255
		https://[::1] https://[::] https://[::ffff:10.0.0.1] https://[fd00::1] https://[fe80::1%25eth0] https://[64:ff9b::a00:1]
		https://[2002:a00:1::] https://push.example.com/` + strings.Repeat("x", maxEndpoint)) {
		if CheckEndpoint(endpoint) == nil {
			t.Errorf("%.60s is accepted", endpoint)
		}
	}
}

func FuzzCheckEndpoint(f *testing.F) {
	f.Add("https://push.example.com/send")
	f.Add("https://[::ffff:127.0.0.1]:443/")
	f.Fuzz(func(t *testing.T, endpoint string) {
		if CheckEndpoint(endpoint) != nil {
			return
		}
		u, _ := url.Parse(endpoint)
		if ip := net.ParseIP(u.Hostname()); u.Scheme != "https" || ip.IsLoopback() || ip.IsPrivate() || ip.IsLinkLocalUnicast() {
			t.Errorf("%q is accepted", endpoint)
		}
	})
}
