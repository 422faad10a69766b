// Package sheet reads what people type, however their editor saved it, and
// reports mistakes with a line number and a suggestion.
package sheet

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

// MaxSize is the largest typed file, in bytes.
const MaxSize = 64 << 10

// Decode returns a file's text with "\n" line ends and no byte-order mark. It
// reads UTF-8, UTF-16 and, failing those, Windows-1252.
func Decode(raw []byte) string {
	if from := encodingOf(raw); from != nil {
		raw, _ = from.NewDecoder().Bytes(raw) // these decoders replace bad bytes and never fail
	}
	return strings.NewReplacer("\ufeff", "", "\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(string(raw))
}

func encodingOf(raw []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(raw, []byte{0xff, 0xfe}), len(raw) > 1 && raw[0] != 0 && raw[1] == 0:
		return utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)
	case bytes.HasPrefix(raw, []byte{0xfe, 0xff}), len(raw) > 1 && raw[0] == 0 && raw[1] != 0:
		return utf.UTF16(utf.BigEndian, utf.IgnoreBOM)
	case utf8.Valid(raw):
		return nil
	}
	return charmap.Windows1252
}

// Line is a line that holds at least one word.
type Line struct {
	Number int
	// Text is folded, and stops before any comment.
	Text string
}

// Lines cuts a typed file into lines, dropping "#" comments and lines that
// hold no word. It refuses a file over [MaxSize].
func Lines(raw []byte) ([]Line, error) {
	if len(raw) > MaxSize {
		return nil, Errorf(0, "the file is larger than the limit of %d KB", MaxSize>>10)
	}
	var lines []Line
	for i, text := range strings.Split(Decode(raw), "\n") {
		text, _, _ = strings.Cut(Fold(text), "#")
		if word, _ := NextWord(text); word != "" {
			lines = append(lines, Line{Number: i + 1, Text: text})
		}
	}
	return lines, nil
}

// Fold drops case and accents.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
}

// NextWord returns the first run of letters or of digits, and what follows it.
// The word is empty if there is none.
func NextWord(text string) (word, rest string) {
	start := strings.IndexFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	if start < 0 {
		return "", ""
	}
	text = text[start:]
	same := unicode.IsLetter
	if first, _ := utf8.DecodeRuneInString(text); unicode.IsDigit(first) {
		same = unicode.IsDigit
	}
	rest = strings.TrimLeftFunc(text, same)
	return text[:len(text)-len(rest)], rest
}

// Words cuts text into runs of letters and runs of digits, so "B6" is two.
func Words(text string) []string {
	var words []string
	for word, rest := NextWord(text); word != ""; word, rest = NextWord(rest) {
		words = append(words, word)
	}
	return words
}

// Squash keeps only folded letters and digits, so that "Clés argent" and
// "cles-argent" compare equal.
func Squash(text string) string { return strings.Join(Words(Fold(text)), "") }

// Keywords maps folded phrases, their words joined by one space, to what they
// introduce.
type Keywords[T any] map[string]T

// Cut finds the longest keyword that a line starts with, and returns the rest.
func (k Keywords[T]) Cut(line string) (meaning T, value string, found bool) {
	const longestPhrase = 4
	phrase := ""
	for range longestPhrase {
		var word string
		if word, line = NextWord(line); word == "" {
			break
		}
		phrase += word
		if m, ok := k[phrase]; ok {
			meaning, value, found = m, line, true
		}
		phrase += " "
	}
	return meaning, value, found
}
