package usertext_test

import (
	"errors"
	"strings"
	"testing"

	"tablee/internal/game"
	"tablee/internal/usertext"
)

func TestNamesThatLookTheSameAreTheSame(t *testing.T) {
	for _, typed := range []string{
		"Zoé B", " Zoé \t B\n", "Zoe\u0301\u00A0B", "Zoé B\u200B", "\uFEFFZoé B", "Zo\u200Dé B", "Zoé B\u200C", "Zoé \u200B B",
		"Zo\u00ADé B",
		"Zoé B\uFE0F", "Zoé B\u3164", "Zoé B \u2800", "Zoé B\U000E0041", "Zoe\u034F\u0301 B", "Zoé B\u2060",
	} {
		if got, err := usertext.Name(typed); got != "Zoé B" || err != nil {
			t.Errorf("Name(%+q) = %+q, %v", typed, got, err)
		}
	}
}

func TestRealNamesStayWhole(t *testing.T) {
	for _, name := range []string{
		"علی\u200Cرضا", "ශ්\u200Dරී", "അവന്\u200D", "র\u200D্যাব", "葛\U000E0100城", "O’Neil-Lévy", "👩🏽\u200D🚀", "❤\uFE0F\u200D🔥",
		"1\uFE0F\u20E3",
		"👨\u200D👩\u200D👧", "🙂\u200D↔\uFE0F", "🇫🇷", "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F", strings.Repeat("é", 40),
	} {
		if got, err := usertext.Name(name); got != name || err != nil {
			t.Errorf("Name(%+q) = %+q, %v", name, got, err)
		}
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for typed, cause := range map[string]string{
		"": "blank", "\t": "blank", "\u200B": "blank", "\u200D\u200C": "blank", "\u3164": "blank", "\u2800": "blank", "\u0301": "blank",
		"a\x00": "control", "a\u202Eb": "control", "abcdef": "at most 5 characters, and this one has 6",
	} {
		_, err := usertext.Line(typed, "message", 5)
		if refusal, ok := errors.AsType[*game.Error](err); !ok || refusal.Code != "bad-message" ||
			!strings.Contains(refusal.Reason, cause) {
			t.Errorf("Line(%+q): %v, want bad-message: %s", typed, err, cause)
		}
	}
}

func FuzzName(f *testing.F) {
	f.Add("Zoé\u200B 👩\u200D🚀\xff")
	f.Fuzz(func(t *testing.T, typed string) {
		name, err := usertext.Name(typed)
		if err == nil && (!usertext.Visible(name) || strings.ContainsAny(name, "\n\x00\x1b\u202E\u200B") ||
			strings.TrimSpace(name) != name) {
			t.Errorf("Name(%+q) = %+q", typed, name)
		}
	})
}
