package sheet

import (
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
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

func TestDecodeReadsAnAccentOnTheLastLine(t *testing.T) {
	text := strings.Repeat("# nothing but ASCII\n", 1500) + "lords: Le Geôlier, l’Œil"
	for name, e := range map[string]encoding.Encoding{
		"UTF-8": utf.UTF8, "UTF-8 with a BOM": utf.UTF8BOM, "Windows-1252": charmap.Windows1252,
		"UTF-16 LE": utf.UTF16(utf.LittleEndian, utf.UseBOM), "UTF-16 BE": utf.UTF16(utf.BigEndian, utf.UseBOM),
	} {
		raw, err := e.NewEncoder().Bytes([]byte(text))
		if got := Decode(raw); err != nil || got != text {
			t.Errorf("%s: %v, and it ends in %q", name, err, got[len(got)-30:])
		}
	}
}

func TestFoldReadsPastedLookAlikes(t *testing.T) {
	for pasted, want := range map[string]string{
		"moun\u00adtain\u200b": "mountain", "L\u02bcAncien": "l'ancien", "\u202aL’Été\u202c": "l'ete", "a\u2011b\u2212c": "a-b-c",
		"B\u2060６\ufe0f\u3164": "b6", "a\u202f:\u00a0“b”": `a : "b"`,
	} {
		if got := Fold(pasted); got != want {
			t.Errorf("%q: got %q, want %q", pasted, got, want)
		}
	}
}

func TestScoresAreWholeNumbers(t *testing.T) {
	for typed, want := range map[string]string{"a 6.0, 7.00": "a 6, 7", "a 2,3/4": "a 2,3/4", "crab.2 3. # 1.5": "crab.2 3. "} {
		if lines, err := ScoreLines([]byte(typed)); err != nil || lines[0].Text != want {
			t.Errorf("%q: got %v, %v", typed, lines, err)
		}
	}
	for _, typed := range []string{"6.5", "a: .5", "a .0", "6½", "6 ¾", "6·5", "1.000", "６．５", "2.0 2.05"} {
		if _, err := ScoreLines([]byte("a\n" + typed)); err == nil || !strings.HasPrefix(err.Error(), "line 2: ") {
			t.Errorf("%q: got %v", typed, err)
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
		_, _ = ScoreLines(raw)
		lines, _ := Lines(raw)
		for _, line := range lines {
			if !utf8.ValidString(line.Text) || len(Words(line.Text)) == 0 || strings.ContainsAny(line.Text, "#\r\n") {
				t.Errorf("line %d is %q", line.Number, line.Text)
			}
		}
	})
}
