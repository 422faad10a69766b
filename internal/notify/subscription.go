package notify

import (
	"crypto/ecdh"
	"encoding/base64"
	"strings"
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
