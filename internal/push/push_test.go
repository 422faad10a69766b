package push

import (
	"bytes"
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"

	"tablee/internal/table"
)

// These two tests call the rule as a function, and open no connection.

func TestOnlyAPublicHTTPSEndpointIsAccepted(t *testing.T) {
	for _, endpoint := range []string{"https://push.example.com/send/abc", "https://Push.Example.com.:8443/?x=1", "https://8.8.8.8/x", "https://[2606:4700::1]/x"} {
		if err := CheckEndpoint(endpoint); err != nil {
			t.Errorf("%s: %v", endpoint, err)
		}
	}
	for endpoint := range strings.FieldsSeq(`http://push.example.com push.example.com https:// https:push.example.com file:///etc/passwd
		https://user@push.example.com https://localhost https://LOCALHOST. https://a.localhost https://nas https://nas.local https://db.internal
		https://127.0.0.1 https://127.1 https://2130706433 https://0x7f.0.0.0x1 https://0.0.0.0 https://10.0.0.1 https://172.16.0.1 https://192.168.1.1:8443
		https://169.254.0.1 https://100.64.0.1 https://224.0.0.1 https://255.255.255.255 https://[::1] https://[::] https://[::ffff:10.0.0.1]
		https://[fd00::1] https://[fe80::1%25eth0] https://[64:ff9b::a00:1] https://[2002:a00:1::] https://push.example.com/` + strings.Repeat("x", maxEndpoint)) {
		if CheckEndpoint(endpoint) == nil {
			t.Errorf("%.60s is accepted", endpoint)
		}
	}
}

func TestWhatANameResolvesToMustBePublicToo(t *testing.T) {
	for address, public := range map[string]bool{"8.8.8.8:443": true, "[2606:4700::1]:443": true, "127.0.0.1:443": false, "[::ffff:192.168.0.1]:443": false, "nonsense": false} {
		if err := checkDial("tcp", address, nil); (err == nil) != public {
			t.Errorf("%s: %v", address, err)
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

type memory struct{ subscriptions []Subscription }

func (*memory) Secret(_ context.Context, _, fresh string) (string, error) { return fresh, nil }

func (m *memory) Subscriptions(context.Context, table.GuestID) ([]Subscription, error) {
	return slices.Clone(m.subscriptions), nil
}

func (m *memory) DropEndpoint(_ context.Context, endpoint string) error {
	m.subscriptions = slices.DeleteFunc(m.subscriptions, func(s Subscription) bool { return s.Endpoint == endpoint })
	return nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// decrypt reads a message as a browser does (RFC 8291).
func decrypt(body []byte, device *ecdh.PrivateKey, auth []byte) string {
	salt, sender, sealed := body[:16], body[21:86], body[86:]
	shared := must(device.ECDH(must(ecdh.P256().NewPublicKey(sender))))
	secret := must(hkdf.Key(sha256.New, shared, auth, "WebPush: info\x00"+string(device.PublicKey().Bytes())+string(sender), 32))
	key := must(hkdf.Key(sha256.New, secret, salt, "Content-Encoding: aes128gcm\x00", 16))
	nonce := must(hkdf.Key(sha256.New, secret, salt, "Content-Encoding: nonce\x00", 12))
	padded := must(must(cipher.NewGCM(must(aes.NewCipher(key)))).Open(nil, nonce, sealed, nil))
	return string(bytes.TrimRight(padded, "\x00\x02"))
}

func TestANoticeReachesEachDeviceOnceAndGoneOnesAreForgotten(t *testing.T) {
	device, auth := must(ecdh.P256().GenerateKey(rand.Reader)), []byte("sixteen bytes ok")
	store := new(memory)
	sender := must(NewSender(t.Context(), store, slog.New(slog.DiscardHandler), "https://games.example.org"))
	received := make(chan string, 10)
	mock := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if signed := r.Header.Get("Authorization"); !strings.HasPrefix(signed, "vapid t=") || !strings.HasSuffix(signed, sender.PublicKey()) {
			t.Errorf("it is signed %q", signed)
		}
		received <- r.URL.Path + " " + decrypt(must(io.ReadAll(r.Body)), device, auth)
		w.Header().Set("Location", "/elsewhere")
		w.WriteHeader(map[string]int{"/phone": http.StatusCreated, "/gone": http.StatusGone, "/moved": http.StatusTemporaryRedirect}[r.URL.Path])
	}))
	defer mock.Close()

	if answer, err := sender.client.Get(mock.URL); err == nil {
		t.Error("the real client connects to this machine", answer.Body.Close())
	} else if !strings.Contains(err.Error(), "not a public address") {
		t.Error(err)
	}

	// From here on every connection leads to the mock, whose certificate is for example.com.
	transport := mock.Client().Transport.(*http.Transport)
	transport.DialContext = func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, mock.Listener.Addr().String())
	}
	sender.client.Transport = transport
	for _, endpoint := range []string{"https://example.com/phone", "https://example.com/gone", "https://example.com/moved", mock.URL + "/private"} {
		store.subscriptions = append(store.subscriptions, Subscription{
			Endpoint: endpoint, Language: "fr", P256dh: base64.RawURLEncoding.EncodeToString(device.PublicKey().Bytes()), Auth: base64.StdEncoding.EncodeToString(auth),
		})
	}
	sender.Notify(t.Context(), "ana", table.Notice{Table: "one", Game: "Duel"})
	sender.Wait()
	close(received)
	var got []string
	for message := range received {
		got = append(got, message)
	}
	const message = ` {"table":"one","game":"Duel","language":"fr"}`
	if !slices.Equal(got, []string{"/phone" + message, "/gone" + message, "/moved" + message}) || len(store.subscriptions) != 3 {
		t.Errorf("got %q, and %d subscriptions remain", got, len(store.subscriptions))
	}
}
