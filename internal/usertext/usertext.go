// Package usertext cleans what one person types for others to read: names and chat messages.
package usertext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tablee/internal/game"
)

// MaxName is the longest name, in characters.
const MaxName = 40

// Name is [Line] for the name of a guest or a seat.
func Name(s string) (string, error) { return Line(s, "name", MaxName) }

// Line makes one line of typed text, so that two texts that look the same are the same: it tidies
// spaces, composes accents, and drops the invisible characters that change nothing on screen.
// It refuses a text that is blank, too long or holds control characters, with the code "bad-" + noun.
func Line(text, noun string, longest int) (string, error) {
	code := game.Code("bad-" + noun)
	text = strings.Join(strings.Fields(strings.ToValidUTF8(text, "\uFFFD")), " ")
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
		return "", game.Errorf(code, "a %s cannot hold control characters", noun)
	}
	text = norm.NFC.String(strings.Join(strings.Fields(dropInvisible(norm.NFC.String(text))), " "))
	if !Visible(text) {
		return "", game.Errorf(code, "the %s is blank", noun)
	}
	if length := utf8.RuneCountInString(text); length > longest {
		return "", game.Errorf(code, "a %s has at most %d characters, and this one has %d", noun, longest, length)
	}
	return text, nil
}

// Visible reports whether a text shows anything. An accent with no letter under it does not count.
func Visible(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool {
		return !invisible(r) && !unicode.In(r, unicode.White_Space, unicode.Cc, unicode.Mn)
	})
}

const (
	nonJoiner               = '\u200C'
	joiner                  = '\u200D'
	keycap                  = '\u20E3'
	brailleBlank            = '\u2800'
	mongolianVowelSeparator = '\u180E'
	// A regional flag, such as Scotland's, is a black flag followed by tag characters.
	blackFlag, firstTag, lastTag = '\U0001F3F4', '\U000E0020', '\U000E007F'
)

// joiningScripts are those whose letters change shape around a joiner or a non-joiner.
var joiningScripts = []*unicode.RangeTable{unicode.Arabic, unicode.Syriac, unicode.Nko, unicode.Mongolian, unicode.Inherited}

func invisible(r rune) bool {
	return r == brailleBlank || !unicode.Is(unicode.Prepended_Concatenation_Mark, r) &&
		unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

func dropInvisible(text string) string {
	runes := append([]rune(text), ' ')
	kept := []rune{' '}
	for i, r := range runes {
		if !invisible(r) || changesNeighbours(kept[len(kept)-1], r, runes[i+1]) {
			kept = append(kept, r)
		}
	}
	return string(kept)
}

// changesNeighbours reports whether an invisible character alters how the characters around it are drawn.
func changesNeighbours(before, r, after rune) bool {
	switch {
	case r == joiner && (isEmoji(before) || unicode.Is(unicode.Variation_Selector, before)) && isEmoji(after):
		return true
	case r == joiner || r == nonJoiner:
		return isVirama(before) || isVirama(after) ||
			!invisible(before) && unicode.In(before, joiningScripts...) && unicode.IsLetter(after) && unicode.In(after, joiningScripts...)
	case r >= firstTag && r <= lastTag:
		return before == blackFlag || before >= firstTag && before < lastTag
	case r == mongolianVowelSeparator:
		return unicode.IsLetter(before) && unicode.Is(unicode.Mongolian, before)
	case unicode.Is(unicode.Variation_Selector, r):
		return !invisible(before) && (isEmoji(before) || after == keycap ||
			unicode.In(before, unicode.Han, unicode.Mongolian, unicode.Myanmar))
	}
	return false
}

// isEmoji takes in whole blocks, so that it holds for emoji newer than Go's tables.
func isEmoji(r rune) bool {
	return r >= 0x1F000 && r <= 0x1FAFF || r > unicode.MaxASCII && r != brailleBlank && unicode.IsSymbol(r) ||
		strings.ContainsRune("‼⁉ℹ〰〽", r)
}

// isVirama reports whether r is the mark with which Indic scripts join consonants.
func isVirama(r rune) bool {
	const viramaClass = 9
	return norm.NFC.PropertiesString(string(r)).CCC() == viramaClass
}
