// Package sheet reads what people type, however their editor saved it, and
// reports mistakes with a line number and a suggestion.
package sheet

import (
	"bytes"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"tablee/internal/game"
)

// MaxSize is the largest typed file, in bytes.
const MaxSize = 64 << 10

// Decode returns a file's text with "\n" line ends and no byte-order mark. It reads UTF-8, UTF-16 and Windows-1252.
func Decode(raw []byte) string {
	text, _ := io.ReadAll(NewReader(raw)) // these decoders replace bad bytes and never fail
	return lineEnds.Replace(string(text))
}

// NewReader reads a file as UTF-8, as [Decode] does, but leaves its line ends alone.
func NewReader(raw []byte) io.Reader {
	return transform.NewReader(bytes.NewReader(raw), utf.BOMOverride(unmarked(raw).NewDecoder()))
}

var lineEnds = strings.NewReplacer("\ufeff", "", "\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// unmarked is the encoding of a file that has no byte-order mark. The whole file decides, since its first accent may come last.
func unmarked(raw []byte) encoding.Encoding {
	switch {
	case len(raw) > 1 && raw[0] != 0 && raw[1] == 0:
		return utf.UTF16(utf.LittleEndian, utf.IgnoreBOM)
	case len(raw) > 1 && raw[0] == 0 && raw[1] != 0:
		return utf.UTF16(utf.BigEndian, utf.IgnoreBOM)
	case utf8.Valid(raw):
		return utf.UTF8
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

// decimal is a number with a decimal point or a fraction bar. A comma or a slash between numbers makes a list.
var decimal = Pattern(`(?:\d+|\B)[.·⁄]\d+`)

// ScoreLines is [Lines] for a text whose numbers are all whole. It refuses "6.5", which would read as 6 and 5.
// It accepts "6.0", as spreadsheets write 6.
func ScoreLines(raw []byte) ([]Line, error) {
	lines, err := Lines(raw)
	for i, line := range lines {
		lines[i].Text = decimal().ReplaceAllStringFunc(line.Text, func(number string) string {
			whole, fraction, _ := strings.Cut(number, ".")
			if err == nil && (whole == "" || fraction != "0" && fraction != "00") {
				err = Errorf(line.Number, "%s is not a whole number; to list several, put spaces between them", game.Quote(number))
			}
			return whole
		})
	}
	return lines, err
}

// StripInvisible drops the characters that come with pasted text and cannot be seen, such as a zero-width space.
func StripInvisible(text string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point) {
			return -1
		}
		return r
	}, text)
}

// Plain strips what is invisible, and replaces each look-alike of a space, a dash, a quotation mark or a bar by the ASCII one.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r <= unicode.MaxASCII:
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Dash, r):
			return '-'
		case strings.ContainsRune("‘’‛′´ʹʻʼʽʾʿˈˊˋꞌ", r):
			return '\''
		case strings.ContainsRune("“”„″ʺˮ", r):
			return '"'
		case strings.ContainsRune("¦ǀ∣│｜", r):
			return '|'
		}
		return r
	}, StripInvisible(text))
}

// Fold makes texts that read alike equal: it drops case, accents and look-alikes.
func Fold(text string) string { return FoldLetters(Plain(text)) }

// FoldLetters drops case and accents only. Stored ids are made with it, so its results must never change.
func FoldLetters(text string) string {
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
