package sheet

import (
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestDecodeReadsWhatEditorsSave(t *testing.T) {
	for name, raw := range map[string]string{
		"UTF-8":             "é\nb",
		"BOM and CRLF":      "\xef\xbb\xbfé\r\nb",
		"CR":                "é\rb",
		"Windows-1252":      "\xe9\r\nb",
		"UTF-16 LE":         "\xff\xfe\xe9\x00\n\x00b\x00",
		"UTF-16 BE":         "\xfe\xff\x00\xe9\x00\n\x00b",
		"UTF-16 LE, no BOM": "\xe9\x00\n\x00b\x00",
	} {
		if got := Decode([]byte(raw)); got != "é\nb" {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestLinesKeepTheirNumbers(t *testing.T) {
	lines, err := Lines([]byte("# title\n\nÉté # hot\n , ;\nB6"))
	if want := []Line{{3, "ete "}, {5, "b6"}}; err != nil || !reflect.DeepEqual(lines, want) {
		t.Errorf("got %v, %v; want %v", lines, err, want)
	}
}

func TestWordsAreRunsOfLettersOrDigits(t *testing.T) {
	if got := strings.Join(Words("b6, 12rouge=x-1"), " "); got != "b 6 12 rouge x 1" {
		t.Errorf("got %q", got)
	}
}

func TestTheLongestKeywordWins(t *testing.T) {
	keywords := Keywords[int]{"pearl": 1, "pearl master": 2}
	for line, want := range map[string][2]any{"pearl master: no": {2, ": no"}, "pearl 3": {1, " 3"}, "pearly": {0, ""}} {
		if meaning, value, _ := keywords.Cut(line); [2]any{meaning, value} != want {
			t.Errorf("%q: got %d, %q", line, meaning, value)
		}
	}
}

func TestOnlyASlipGetsASuggestion(t *testing.T) {
	for typed, want := range map[string]string{"rogue": "rouge", "Jauen": "jaune", "bleuu": "bleu", "x": "", "atlantis": ""} {
		if got := Errorf(1, "").Suggesting(typed, []string{"rouge", "jaune", "bleu", "b"}).Suggestion; got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func FuzzLines(f *testing.F) {
	f.Add([]byte("\xff\xfeR\x003\x00\r"))
	f.Add([]byte("Maître # x\r\n²"))
	f.Fuzz(func(t *testing.T, raw []byte) {
		lines, _ := Lines(raw)
		for _, line := range lines {
			if !utf8.ValidString(line.Text) || len(Words(line.Text)) == 0 || strings.ContainsAny(line.Text, "#\r\n") {
				t.Errorf("line %d is %q", line.Number, line.Text)
			}
		}
	})
}
