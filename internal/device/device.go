// Package device is how one guest is themselves on several devices, with no
// account: each device has a token of its own, got with a link or a recovery key.
package device

import (
	"crypto/rand"
	"slices"
	"strings"
	"time"
	"unicode"

	"tablee/internal/game"
)

// ID names a device to its guest. It proves nothing.
type ID string

// Device is one token of a guest.
type Device struct {
	ID      ID        `json:"id"`
	Label   string    `json:"label" doc:"Its browser and system, if they could be told."`
	Added   time.Time `json:"added"`
	Current bool      `json:"current" doc:"It is the caller's."`
	Push    bool      `json:"push" doc:"It receives notifications."`
}

// Max is the most devices that a guest has. One more signs the oldest out.
const Max = 20

// Key is a secret that gets a new device its token. Only its hash is stored.
type Key string

// KeyKind says how long a key lasts. A guest has at most one of each kind.
type KeyKind string

// The kinds of key.
const (
	// Link works once, within LinkLife.
	Link KeyKind = "link"
	// Recovery works until it is replaced.
	Recovery KeyKind = "recovery"
)

// LinkLife is how long a link waits to be used.
const LinkLife = 10 * time.Minute

const keyLength = 26

// NewKey draws 128 bits.
func NewKey() Key { return Key(rand.Text()) }

// Grouped spells a key in groups of four, to be copied by hand.
func (k Key) Grouped() string {
	var groups []string
	for group := range slices.Chunk([]byte(k), 4) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

// lookalikes are the digits that no key holds, and the letters that they are mistaken for.
var lookalikes = strings.NewReplacer("0", "O", "1", "I", "8", "B")

// ParseKey reads a key as people copy it: in any case, with spaces or dashes, or as the end of its link.
func ParseKey(typed string) (Key, error) {
	typed = typed[strings.LastIndex(typed, "#")+1:]
	text := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.In(r, unicode.Pd, unicode.Cf) {
			return -1
		}
		return unicode.ToUpper(r)
	}, lookalikes.Replace(typed))
	if len(text) != keyLength || strings.ContainsFunc(text, func(r rune) bool { return (r < 'A' || r > 'Z') && (r < '2' || r > '7') }) {
		return "", game.Errorf("bad-key", "a key is %d letters and digits, dashes aside; check that it is whole", keyLength)
	}
	return Key(text), nil
}

// Label names a device from its User-Agent, in words of ours alone.
func Label(userAgent string) string {
	var parts []string
	for _, signs := range [][][2]string{
		{{"Edg", "Edge"}, {"OPR/", "Opera"}, {"SamsungBrowser", "Samsung Internet"}, {"Firefox", "Firefox"}, {"FxiOS", "Firefox"},
			{"Chrom", "Chrome"}, {"CriOS", "Chrome"}, {"Safari", "Safari"}, {"curl/", "curl"}},
		{{"Android", "Android"}, {"iPhone", "iPhone"}, {"iPad", "iPad"}, {"Windows", "Windows"}, {"Macintosh", "Mac"}, {"CrOS", "ChromeOS"}, {"Linux", "Linux"}},
	} {
		if i := slices.IndexFunc(signs, func(sign [2]string) bool { return strings.Contains(userAgent, sign[0]) }); i >= 0 {
			parts = append(parts, signs[i][1])
		}
	}
	return strings.Join(parts, " · ")
}
