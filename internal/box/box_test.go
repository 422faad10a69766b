package box

import (
	_ "embed"
	"errors"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"tablee/internal/game"
	"tablee/internal/games"
)

//go:embed testdata/box.txt
var sample string

func parsed(t *testing.T, text string) Box {
	t.Helper()
	b, err := Parse(games.All(), "mine.txt", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func TestABoxIsWrittenAsItWasRead(t *testing.T) {
	if b := parsed(t, sample); len(b) != 4 || b.Text() != sample {
		t.Errorf("got %d files:\n%s", len(b), b.Text())
	}
	if empty := parsed(t, Box{}.Text()); len(empty) != 0 {
		t.Errorf("an empty box holds %v", empty)
	}
}

func TestABoxReadsTheSameHoweverItWasSaved(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	legacy, _ := charmap.Windows1252.NewEncoder().String(sample)
	for name, text := range map[string]string{
		"UTF-16": wide, "Windows-1252": legacy, "BOM and CRLF": "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"),
		"no title": strings.Replace(sample, "Tablée box 1", "# mine", 1),
		"loose heading": strings.NewReplacer("Tablée box", "TABLEE BOX", "=== drako: legends.txt ===", " ====Drako\u00a0: legends.txt").
			Replace(sample),
	} {
		if got := parsed(t, text).Text(); got != sample {
			t.Errorf("%s reads as\n%s", name, got)
		}
	}
}

func TestAFaultNamesItsLineInTheWholeFile(t *testing.T) {
	for _, c := range []struct {
		old, new string
		line     int
		fault    game.Code
	}{
		{"box 1", "box 2", 1, "box-version"},
		{"=== abyss: outcasts.tsv ===", "abyss", 3, "box-heading"},
		{"=== drako:", "=== chess:", 8, "box-game"},
		{"legends.txt", "../legends", 8, "file-name"},
		{"corridor.txt", "rooms.txt", 38, "file-twice"},
		{"squid", "dog", 5, "required-race"},
		{"dragons: 7", "dragons: 70", 9, "points"},
		{"3 dragons: 7", "", 8, "no-value"},
		{"O", "0", 16, "symbol"},
		{"b1: 5b", "b1: 6b", 44, "room-unknown"},
		{sample, "id,cost", 0, "not-a-box"},
	} {
		_, err := Parse(games.All(), "mine.txt", []byte(strings.Replace(sample, c.old, c.new, 1)))
		refusal, _ := errors.AsType[*game.Error](err)
		where := game.File{Name: "mine.txt"}.Fault(c.line, "", "").Reason
		if refusal == nil || refusal.Args["line"] != c.line || refusal.Args["fault"] != c.fault ||
			!strings.HasPrefix(refusal.Reason, where) {
			t.Errorf("%q: got %v, want %s on line %d", c.new, err, c.fault, c.line)
		}
	}
}

func TestABoxIsRefusedIfItIsTooLargeOrCouldNotBeReadBack(t *testing.T) {
	legends := parsed(t, sample)[1]
	sized := func(size int) Box { return Box{{legends.Game, "big", strings.Repeat("#", size)}} }
	for want, b := range map[string]Box{
		"48 files":    slices.Repeat(Box{legends}, MaxFiles+1),
		"256 KB":      sized(MaxSize + 1),
		"64 KB":       sized(game.MaxOwnSize + 1),
		"a whole box": {{legends.Game, "whole", sample}},
	} {
		if _, err := b.Checked(games.All()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAGameTakesFromABoxOnlyWhatItsOptionsUse(t *testing.T) {
	b := parsed(t, sample)
	for _, c := range []struct {
		id      game.ID
		options game.Options
		want    string
	}{
		{"abyss", nil, ""},
		{"abyss", game.Options{"de-profundis": "on"}, "outcasts.tsv"},
		{"drako", nil, ""},
		{"drako", game.Options{"legends": "on"}, "legends.txt"},
		{"twister", nil, "rooms.txt"},
		{"twister", game.Options{"scenario": "corridor"}, "rooms.txt corridor.txt"},
		{"conspiracy", nil, ""},
	} {
		asked := game.Setup{Game: c.id, Players: 2, Options: c.options}
		asked.Content = b.For(games.All(), asked, game.HostsBox)
		var names []string
		for _, file := range asked.Content {
			names = append(names, file.Name)
		}
		if _, err := games.All().Start(asked, game.Seed{}); err != nil || strings.Join(names, " ") != c.want {
			t.Errorf("%s %v takes %v: %v", c.id, c.options, names, err)
		}
	}
}

// FuzzParse checks that whatever is read as a box is written and read again unchanged.
func FuzzParse(f *testing.F) {
	f.Add([]byte(sample))
	f.Add([]byte("=== drako: a\n3 dragons 5"))
	f.Fuzz(func(t *testing.T, raw []byte) {
		b, err := Parse(games.All(), "mine.txt", raw)
		if _, refused := errors.AsType[*game.Error](err); refused {
			return
		}
		if again := parsed(t, b.Text()); err != nil || !slices.Equal(again, b) {
			t.Fatalf("%v: %q became %q", err, b, again)
		}
	})
}
