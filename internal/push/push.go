// Package push tells people that it is their turn through Web Push. It connects
// only to public HTTPS addresses.
package push

import (
	"context"
	"crypto/ecdh"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"
	"golang.org/x/sync/errgroup"

	"tablee/internal/table"
)

const (
	timeout = 10 * time.Second
	// life is how long a push service keeps a message for a device that is off.
	life = 3 * 24 * time.Hour
	// atOnce is how many guests are being written to at most.
	atOnce = 32
)

// Subscription is where one device takes its notifications.
type Subscription struct {
	Endpoint, P256dh, Auth string
	Language               string
}

// Check refuses a subscription that must not or could not be sent to.
func (s Subscription) Check() error {
	if _, err := ecdh.P256().NewPublicKey(decodeKey(s.P256dh)); err != nil {
		return badSubscription("its p256dh is not a P-256 public key in base64")
	}
	if len(decodeKey(s.Auth)) != 16 {
		return badSubscription("its auth is not 16 bytes in base64")
	}
	return CheckEndpoint(s.Endpoint)
}

func decodeKey(text string) []byte {
	key, err := base64.RawURLEncoding.DecodeString(strings.NewReplacer("+", "-", "/", "_").Replace(strings.TrimRight(text, "=")))
	if err != nil {
		return nil
	}
	return key
}

// Store keeps the subscriptions, and the key that every server on it signs with.
type Store interface {
	// Secret returns the secret of a name, which is fresh if there was none.
	Secret(ctx context.Context, name, fresh string) (string, error)
	Subscriptions(ctx context.Context, guest table.GuestID) ([]Subscription, error)
	DropEndpoint(ctx context.Context, endpoint string) error
}

// Sender sends notices.
type Sender struct {
	store                          Store
	log                            *slog.Logger
	client                         *http.Client
	contact, publicKey, privateKey string
	sending                        errgroup.Group
}

// NewSender returns a sender, which gives push services the server's own URL as its contact.
func NewSender(ctx context.Context, store Store, log *slog.Logger, site string) (*Sender, error) {
	private, public, err := webpush.GenerateVAPIDKeys()
	if err != nil {
		return nil, err
	}
	pair, err := store.Secret(ctx, "vapid", private+" "+public)
	if err != nil {
		return nil, fmt.Errorf("read the key for notifications: %w", err)
	}
	s := &Sender{store: store, log: log, contact: site, client: &http.Client{
		Timeout:       timeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		// With no proxy: one would connect on our behalf, unchecked.
		Transport: &http.Transport{DialContext: (&net.Dialer{Control: checkDial}).DialContext, ForceAttemptHTTP2: true, IdleConnTimeout: time.Minute},
	}}
	if !strings.HasPrefix(site, "https:") {
		s.contact = "tablee@example.org" // a contact is required, and is an HTTPS URL or an e-mail address
	}
	s.privateKey, s.publicKey, _ = strings.Cut(pair, " ")
	s.sending.SetLimit(atOnce)
	return s, nil
}

// PublicKey is what a browser subscribes with.
func (s *Sender) PublicKey() string { return s.publicKey }

// Notify sends a notice to each of a guest's devices, in the background. It never tries twice.
func (s *Sender) Notify(ctx context.Context, guest table.GuestID, notice table.Notice) {
	s.sending.Go(func() error {
		subscriptions, err := s.store.Subscriptions(ctx, guest)
		for _, to := range subscriptions {
			err = errors.Join(err, s.send(ctx, to, notice))
		}
		if err != nil && ctx.Err() == nil {
			s.log.Warn("a notification was not delivered", "error", err)
		}
		return nil
	})
}

// Wait returns once nothing is being sent.
func (s *Sender) Wait() { _ = s.sending.Wait() } // failures are logged, never returned

func (s *Sender) send(ctx context.Context, to Subscription, notice table.Notice) error {
	if err := to.Check(); err != nil {
		return err
	}
	message, err := json.Marshal(struct {
		table.Notice
		Language string `json:"language"`
	}{notice, to.Language})
	if err != nil {
		return err
	}
	answer, err := webpush.SendNotificationWithContext(ctx, message,
		&webpush.Subscription{Endpoint: to.Endpoint, Keys: webpush.Keys{P256dh: to.P256dh, Auth: to.Auth}},
		&webpush.Options{
			HTTPClient: s.client, Subscriber: s.contact, VAPIDPublicKey: s.publicKey, VAPIDPrivateKey: s.privateKey,
			TTL: int(life.Seconds()), Urgency: webpush.UrgencyHigh, RecordSize: 1024,
		})
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err // without the endpoint, which is the device's secret
	}
	if err != nil {
		return err
	}
	_ = answer.Body.Close() // only its status matters
	switch status := answer.StatusCode; {
	case status == http.StatusNotFound, status == http.StatusGone:
		return s.store.DropEndpoint(ctx, to.Endpoint)
	case status >= http.StatusMultipleChoices:
		return fmt.Errorf("the push service answered %d", status)
	}
	return nil
}
