package account

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"time"
	"unicode"

	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/table"
)

// Key is a secret that gets a new device its token. Only its hash is stored.
type Key string

// KeyKind says how long a key lasts. A guest has at most one of each kind.
type KeyKind string

// The kinds of key.
const (
	// Link is made by a guest for another of their devices, and works once.
	Link KeyKind = "link"
	// OperatorLink is made by the server's operator for a guest who is locked out, and works once.
	OperatorLink KeyKind = "operator-link"
	// Recovery works until it is replaced, or the device that made it is signed out.
	Recovery KeyKind = "recovery"
)

// lifetimes says how long each kind of link waits to be used. An operator's has to reach someone who is elsewhere.
var lifetimes = map[KeyKind]time.Duration{Link: 10 * time.Minute, OperatorLink: 24 * time.Hour}

// keyLength gives 130 random bits, and is the least that [rand.Text] returns.
const keyLength = 26

// IssuedKey is a key, and whom it signs in.
type IssuedKey struct {
	Key     Key
	Kind    KeyKind
	Guest   table.GuestID
	MadeBy  Token // empty for the operator
	Made    time.Time
	Expires time.Time // zero for a recovery key
}

// IssueKey makes a key for a guest, in place of any other of its kind.
func (a Accounts) IssueKey(ctx context.Context, guest table.GuestID, kind KeyKind, madeBy Token) (IssuedKey, error) {
	issued := IssuedKey{Key: Key(rand.Text()[:keyLength]), Kind: kind, Guest: guest, MadeBy: madeBy, Made: time.Now()}
	if lifetime, expires := lifetimes[kind]; expires {
		issued.Expires = issued.Made.Add(lifetime).UTC().Truncate(time.Second)
	}
	err := a.Store.SetKey(ctx, issued)
	if errors.Is(err, dberr.ErrConflict) {
		err = game.Errorf(CodeNoGuest, "there is no such guest")
	}
	return issued, err
}

// Path is the page that redeems a key. The key is in the fragment, which browsers do not send, so no proxy logs it.
func (k Key) Path() string { return "/link#" + string(k) }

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

// parseKey reads a key as people copy it: in any case, with spaces or dashes, or as the end of its link.
func parseKey(typed string) (Key, error) {
	typed = typed[strings.LastIndex(typed, "#")+1:]
	text := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.In(r, unicode.Pd, unicode.Cf) {
			return -1
		}
		return unicode.ToUpper(r)
	}, lookalikes.Replace(typed))
	if len(text) != keyLength || strings.ContainsFunc(text, func(r rune) bool { return (r < 'A' || r > 'Z') && (r < '2' || r > '7') }) {
		return "", game.Errorf(CodeBadKey, "a key is %d letters and digits, dashes aside; check that it is whole", keyLength)
	}
	return Key(text), nil
}
