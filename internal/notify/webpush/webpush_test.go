package webpush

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
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"tablee/internal/jobs"
	"tablee/internal/notify"
)

func TestWhatANameResolvesToMustBePublic(t *testing.T) { // as a function, with no connection
	for address, public := range map[string]bool{
		"8.8.8.8:443": true, "[2606:4700::1]:443": true, "127.0.0.1:443": false, "[::ffff:192.168.0.1]:443": false, "nonsense": false,
	} {
		if err := checkDial("tcp", address, nil); (err == nil) != public {
			t.Errorf("%s: %v", address, err)
		}
	}
}

type freshSecrets struct{}

func (freshSecrets) Secret(_ context.Context, _, fresh string) (string, error) { return fresh, nil }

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

var (
	device = must(ecdh.P256().GenerateKey(rand.Reader))
	auth   = []byte("sixteen bytes ok")
	notice = notify.Notice{Table: "abcdefghijklmnopqrstuvwxyz", Game: "Duel", TTL: 90 * time.Second}
)

// standIn starts a push service on loopback, and returns a sender whose every connection leads there.
func standIn(t *testing.T, site string, answer http.HandlerFunc) (send func(path string) error) {
	t.Helper()
	sender, service := must(New(t.Context(), freshSecrets{}, site)), httptest.NewTLSServer(answer)
	t.Cleanup(service.Close)
	if reply, err := sender.client.Get(service.URL); err == nil {
		t.Error("the real client connects to this machine", reply.Body.Close())
	} else if !strings.Contains(err.Error(), "not a public address") {
		t.Error(err)
	}
	transport := service.Client().Transport.(*http.Transport) // its certificate is for example.com
	transport.DialContext = func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, service.Listener.Addr().String())
	}
	sender.client.Transport = transport
	return func(path string) error {
		return sender.Send(t.Context(), notify.Subscription{
			Endpoint: "https://example.com" + path, Language: "fr",
			P256dh: base64.RawURLEncoding.EncodeToString(device.PublicKey().Bytes()), Auth: base64.StdEncoding.EncodeToString(auth),
		}, notice)
	}
}

func TestANoticeIsSealedWithATopicItsTTLAndAContactThatAppleTakes(t *testing.T) {
	for site, contact := range map[string]string{
		"https://games.example.org": "https://games.example.org",
		"https://localhost:8443":    "mailto:tablee@example.org",
		"https://nas.local":         "mailto:tablee@example.org",
		"http://192.168.1.2:8080":   "mailto:tablee@example.org",
	} {
		var header http.Header
		var message string
		if err := standIn(t, site, func(w http.ResponseWriter, r *http.Request) {
			header, message = r.Header, decrypt(must(io.ReadAll(r.Body)), device, auth)
			w.WriteHeader(http.StatusCreated)
		})("/phone"); err != nil {
			t.Fatal(err)
		}
		claims := string(must(base64.RawURLEncoding.DecodeString(strings.Split(header.Get("Authorization"), ".")[1])))
		topic := header.Get("Topic")
		if message != `{"table":"abcdefghijklmnopqrstuvwxyz","game":"Duel","language":"fr"}` || header.Get("TTL") != "90" ||
			!regexp.MustCompile(`^[\w-]{32}$`).MatchString(topic) || strings.Contains(topic, "abcdef") ||
			!strings.Contains(claims, contact) {
			t.Errorf("%s: got %s, with %v and the claims %s", site, message, header, claims)
		}
	}
}

func TestEachAnswerOfAPushServiceIsToldApart(t *testing.T) {
	send := standIn(t, "", func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/hang-up" {
			panic(http.ErrAbortHandler)
		}
		w.Header().Set("Retry-After", r.URL.Query().Get("wait"))
		w.Header().Set("Location", "/201")
		http.Error(w, `{"reason":"BadJwtToken"}`, must(strconv.Atoi(r.URL.Path[1:])))
	})
	for path, wait := range map[string]time.Duration{
		"/429?wait=120": 2 * time.Minute, "/503?wait=Fri,+01+Jan+2100+00:00:00+GMT": 24 * time.Hour, "/500": 0, "/hang-up": 0,
	} {
		if later, ok := errors.AsType[*jobs.Later](send(path)); !ok || later.After != wait || later.Cause == nil {
			t.Errorf("%s: got %+v", path, later)
		}
	}
	if !errors.Is(send("/404"), notify.ErrGone) || !errors.Is(send("/410"), notify.ErrGone) {
		t.Error("a subscription that has ended is kept")
	}
	for _, path := range []string{"/403", "/307"} {
		err := send(path)
		if _, later := errors.AsType[*jobs.Later](err); err == nil || later || !strings.Contains(err.Error(), "BadJwtToken") {
			t.Errorf("%s: got %v", path, err)
		}
	}
}
