package sheet

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hbollon/go-edlib"
)

// Error is a mistake in a typed file.
type Error struct {
	Line       int // from 1; 0 if the mistake is in no one line
	Reason     string
	Suggestion string
	Choices    []string
	// Kind names the mistake for a client to put into words, if it is one that taps can make.
	Kind string
}

// Errorf reports a mistake on a line.
func Errorf(line int, format string, args ...any) *Error {
	return &Error{Line: line, Reason: fmt.Sprintf(format, args...)}
}

// Of names the kind of mistake.
func (e *Error) Of(kind string) *Error {
	e.Kind = kind
	return e
}

// Among lists what would have been accepted.
func (e *Error) Among(choices []string) *Error {
	e.Choices = choices
	return e
}

// Suggesting proposes the known spelling nearest to what was typed, if one is
// near enough to be a slip.
func (e *Error) Suggesting(typed string, known []string) *Error {
	word := Squash(typed)
	best := min(utf8.RuneCountInString(word)/3, 3) + 1
	for _, candidate := range slices.Sorted(slices.Values(known)) {
		if d := edlib.OSADamerauLevenshteinDistance(word, Squash(candidate)); d < best {
			best, e.Suggestion = d, candidate
		}
	}
	return e
}

func (e *Error) Error() string {
	text := e.Reason
	if e.Line > 0 {
		text = fmt.Sprintf("line %d: %s", e.Line, text)
	}
	if e.Suggestion != "" {
		text += fmt.Sprintf(" (did you mean %q?)", e.Suggestion)
	}
	if len(e.Choices) > 0 {
		text += "; valid choices: " + strings.Join(e.Choices, ", ")
	}
	return text
}
