package account

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"time"

	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/table"
)

// DeviceID names a device to its guest. It proves nothing.
type DeviceID string

// Device is one token of a guest.
type Device struct {
	ID      DeviceID  `json:"id"`
	Label   string    `json:"label" doc:"Its browser and system, if they could be told."`
	Added   time.Time `json:"added"`
	Current bool      `json:"current" doc:"It is the caller's."`
	Push    bool      `json:"push" doc:"It receives notifications."`
}

// MaxDevices is the most devices that a guest has. One more signs the oldest out.
const MaxDevices = 20

// Devices lists the ways in which a guest can sign in.
type Devices struct {
	Devices     []Device `json:"devices"`
	RecoveryKey bool     `json:"recovery_key" doc:"The guest has one that works."`
}

// Devices lists a guest's devices, and marks the one that holds the token.
func (a Accounts) Devices(ctx context.Context, guest table.GuestID, current Token) (list Devices, err error) {
	devices, err := a.Store.Devices(ctx, guest, current)
	if list.Devices = append([]Device{}, devices...); err == nil {
		list.RecoveryKey, err = a.Store.HasRecoveryKey(ctx, guest)
	}
	return list, err
}

// AddDevice takes a link or a recovery key as it was typed, and returns a new token of its guest.
func (a Accounts) AddDevice(ctx context.Context, typed, userAgent string) (Token, error) {
	key, err := parseKey(typed)
	if err != nil {
		return "", err
	}
	token := Token(rand.Text())
	err = a.Store.Redeem(ctx, key, token, deviceLabel(userAgent), time.Now())
	if errors.Is(err, dberr.ErrConflict) {
		err = game.Errorf(CodeUnknownKey, "this key does not work: a link works once and expires, "+
			"and a recovery key ends when another is made or the device that made it is signed out")
	}
	return token, err
}

// SignOut ends a device's token, and the keys with which that device could come back.
func (a Accounts) SignOut(ctx context.Context, guest table.GuestID, id DeviceID) error {
	err := a.Store.SignOut(ctx, guest, id)
	if errors.Is(err, dberr.ErrConflict) {
		return game.Errorf(CodeNoDevice, "you have no device %s", game.Quote(string(id)))
	}
	return err
}

// deviceLabel names a browser and a system. It copies no text from the User-Agent, which anyone can write.
func deviceLabel(userAgent string) string {
	var parts []string
	for _, patterns := range [][][2]string{
		{{"Edg", "Edge"}, {"OPR/", "Opera"}, {"SamsungBrowser", "Samsung Internet"}, {"Firefox", "Firefox"}, {"FxiOS", "Firefox"},
			{"Chrom", "Chrome"}, {"CriOS", "Chrome"}, {"Safari", "Safari"}, {"curl/", "curl"}},
		{{"Android", "Android"}, {"iPhone", "iPhone"}, {"iPad", "iPad"}, {"Windows", "Windows"},
			{"Macintosh", "Mac"}, {"CrOS", "ChromeOS"}, {"Linux", "Linux"}},
	} {
		if i := slices.IndexFunc(patterns, func(pattern [2]string) bool { return strings.Contains(userAgent, pattern[0]) }); i >= 0 {
			parts = append(parts, patterns[i][1])
		}
	}
	return strings.Join(parts, " · ")
}
