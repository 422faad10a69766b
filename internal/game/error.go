package game

import (
	"fmt"
	"strconv"
	"strings"
)

// Code is the stable name of a kind of refusal.
type Code string

// RuleID cites a numbered rule, such as "CON-24".
type RuleID string

// Args holds the figures of a refusal, for a client to put into words.
type Args map[string]any

// Error is a refusal of something that a user asked for. Nothing was changed,
// and all of it may be shown to that user.
type Error struct {
	Code    Code
	Reason  string // in English
	Rule    RuleID
	Args    Args
	Choices []string // what would have been accepted
}

// Errorf makes a refusal.
func Errorf(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Reason: fmt.Sprintf(format, args...)}
}

// Forbidden makes a refusal that cites the rule behind it.
func Forbidden(code Code, rule RuleID, format string, args ...any) *Error {
	return Errorf(code, format, args...).Citing(rule)
}

// Citing sets the rule that forbids the request.
func (e *Error) Citing(rule RuleID) *Error {
	e.Rule = rule
	return e
}

// With sets the refusal's figures.
func (e *Error) With(args Args) *Error {
	e.Args = args
	return e
}

// Among sets the valid choices.
func (e *Error) Among(choices []string) *Error {
	e.Choices = choices
	return e
}

func (e *Error) Error() string {
	text := e.Reason
	if e.Rule != "" {
		text += " (" + string(e.Rule) + ")"
	}
	if len(e.Choices) > 0 {
		text += "; valid choices: " + strings.Join(e.Choices, ", ")
	}
	return text
}

// Quote makes a user's text safe and short enough to repeat in a message.
func Quote(text string) string {
	const longest = 60
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return strconv.Quote(text)
}
