// Package webpush delivers notices through Web Push (RFC 8030). It connects only to public HTTPS addresses.
package webpush

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"syscall"
	"time"

	push "github.com/SherClockHolmes/webpush-go"

	"tablee/internal/jobs"
	"tablee/internal/notify"
)

// Secrets keeps the key that every server on a database signs with.
type Secrets interface {
	// Secret returns the secret of a name, which is fresh if there was none.
	Secret(ctx context.Context, name, fresh string) (string, error)
}

// Sender implements [notify.Sender].
type Sender struct {
	client                         *http.Client
	contact, publicKey, privateKey string
}

// New returns a sender, which gives push services the server's own URL as its contact.
func New(ctx context.Context, secrets Secrets, site string) (*Sender, error) {
	private, public, err := push.GenerateVAPIDKeys()
	if err != nil {
		return nil, err
	}
	pair, err := secrets.Secret(ctx, "vapid", private+" "+public)
	if err != nil {
		return nil, fmt.Errorf("read the key for notifications: %w", err)
	}
	s := &Sender{contact: site, client: &http.Client{
		Timeout:       10 * time.Second,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		// With no proxy: one would connect on our behalf, unchecked.
		Transport: &http.Transport{
			DialContext: (&net.Dialer{Control: checkDial}).DialContext, ForceAttemptHTTP2: true, IdleConnTimeout: time.Minute,
		},
	}}
	if notify.CheckEndpoint(site) != nil {
		s.contact = "tablee@example.org" // a contact is required, and Apple refuses one on localhost or a private name
	}
	s.privateKey, s.publicKey, _ = strings.Cut(pair, " ")
	return s, nil
}

// checkDial sees the very address about to be dialled, so that no name can lead inside.
func checkDial(_, address string, _ syscall.RawConn) error {
	if to, err := netip.ParseAddrPort(address); err != nil || !notify.PublicIP(to.Addr()) {
		return fmt.Errorf("%s is not a public address", address)
	}
	return nil
}

// PublicKey implements [notify.Sender].
func (s *Sender) PublicKey() string { return s.publicKey }

// Send implements [notify.Sender].
func (s *Sender) Send(ctx context.Context, to notify.Subscription, notice notify.Notice) error {
	message, err := json.Marshal(struct {
		notify.Notice
		Language string `json:"language"`
	}{notice, to.Language})
	if err = errors.Join(err, to.Check()); err != nil {
		return err
	}
	// A newer notice replaces one with the same topic. The service can read that, and a table's id is its invitation.
	topic := sha256.Sum256([]byte(string(notice.Table) + notice.Page))
	answer, err := push.SendNotificationWithContext(ctx, message,
		&push.Subscription{Endpoint: to.Endpoint, Keys: push.Keys{P256dh: to.P256dh, Auth: to.Auth}},
		&push.Options{
			HTTPClient: s.client, Subscriber: s.contact, VAPIDPublicKey: s.publicKey, VAPIDPrivateKey: s.privateKey, RecordSize: 1024,
			TTL: max(1, int(notice.TTL.Seconds())), Topic: base64.RawURLEncoding.EncodeToString(topic[:24]), Urgency: push.UrgencyHigh,
		})
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return &jobs.Later{Cause: failure.Err} // without the endpoint, which is the device's secret
	}
	if err != nil {
		return err
	}
	reason, _ := io.ReadAll(io.LimitReader(answer.Body, 300)) // it is only for the log
	_ = answer.Body.Close()
	err = fmt.Errorf("the push service answered %d: %q", answer.StatusCode, reason)
	switch status := answer.StatusCode; {
	case status < http.StatusMultipleChoices:
		return nil
	case status == http.StatusNotFound, status == http.StatusGone:
		return notify.ErrGone
	case status == http.StatusTooManyRequests, status >= http.StatusInternalServerError:
		return &jobs.Later{After: min(retryAfter(answer.Header.Get("Retry-After")), 24*time.Hour), Cause: err}
	}
	return err
}

// retryAfter reads seconds or a date. Anything else is no wait.
func retryAfter(text string) time.Duration {
	if date, err := http.ParseTime(text); err == nil {
		return time.Until(date)
	}
	seconds, _ := strconv.ParseUint(text, 10, 32)
	return time.Duration(seconds) * time.Second
}
