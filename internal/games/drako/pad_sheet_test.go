package drako

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"tablee/internal/gametest"
	"tablee/internal/sheet"
)

func TestScoringVectors(t *testing.T) { // DRA-100, DRA-101, DRA-102, DRA-103, DRA-104
	if sheets, err := gametest.CheckVectors(Definition(), "testdata/scores.jsonl"); err != nil || len(sheets) != 100 {
		t.Errorf("%d vectors: %v", len(sheets), err)
	}
}

func TestTheSampleSheet(t *testing.T) { // DRA-100
	const scores = `{"total":27,"parts":{"elves":3,"dwarves":4,"humans":6,"goblins":6,"dragons":3,"legends":7,"wars":-2}}`
	tally, err := scoreSheet([]byte(sampleSheet), nil)
	if got, _ := json.Marshal(tally); err != nil || string(got) != scores {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestCase56AcceptedHoweverItIsSaved(t *testing.T) { // DRA-100, DRA-101, DRA-102, DRA-103, DRA-104
	const (
		typed = "# Zoé\n| ELFE | Forêt / Marais : NO | pla | pla |\n\nAraignée, plaines, pla, pla  # couvert\n" +
			"pla pla pla pla\npla;pla;pla;pla\nLégendes : Les 4 Terrains ; deux elfes\n"
		scores = `{"total":8,"parts":{"elves":2,"dwarves":0,"humans":0,"goblins":0,"dragons":0,"legends":6,"wars":0}}`
	)
	windows, _ := charmap.Windows1252.NewEncoder().String(typed)
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(typed)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(typed)
	for name, saved := range map[string]string{
		"clean": typed, "Windows-1252": windows, "UTF-16LE": little, "UTF-16BE": big, "decomposed accents": norm.NFD.String(typed),
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(typed, "\n", "\r\n"), "CR": strings.ReplaceAll(typed, "\n", "\r"),
		"no-break spaces": strings.ReplaceAll(typed, " ", "\u00a0"), "tabs": strings.ReplaceAll(typed, " ", "\t"),
		"more legends lines": "legend none\nlegende: aucune, |\nlegends\n" + typed,
		"no colon":           strings.Replace(typed, "Légendes : Les 4 Terrains ; deux elfes", "legend four_terrains\nlegends 2-elves", 1),
	} {
		tally, err := scoreSheet([]byte(saved), nil)
		if got, _ := json.Marshal(tally); err != nil || string(got) != scores {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
}

func TestCase57Refused(t *testing.T) { // DRA-105
	const row, below = "pla pla pla pla\n", "\npla pla pla pla\npla pla pla pla\npla pla pla pla\n"
	for typed, wanted := range map[string]string{
		"pla pla pla" + below:                           "line 1: this row has 3 cards",
		"pla pla pla pla pla" + below:                   "line 1: this row has 5 cards",
		"pla pla pla pl" + below:                        `line 1: there is no card "pl"`,
		"pla pla pla troll" + below:                     `line 1: there is no card "troll"; valid choices: plain, forest`,
		"pla/for pla pla pla" + below:                   `line 1: "pla/for": a mixed terrain needs the corner`,
		"pla/for:up pla pla pla" + below:                `line 1: "pla/for:up": a mixed terrain needs the corner`,
		"pla/pla:ne pla pla pla" + below:                `line 1: "pla/pla:ne": a mixed terrain is two different terrains`,
		"pla/elf:ne pla pla pla" + below:                `line 1: "pla/elf:ne": a mixed terrain is two different terrains`,
		"elf:ne pla pla pla" + below:                    `line 1: "elf:ne": only a mixed terrain takes a corner`,
		"pla/for:ne for/pla:se pla pla" + below:         `line 1: "for/pla:se": this mixed terrain is named twice`,
		"pla/for:ne pla/swa:ne spi:mou/swa pla" + below: `line 1: "spi:mou/swa": a kingdom has 2 mixed terrains at most`,
		"spi spi pla pla" + below:                       `line 1: "spi": a kingdom has one spider at most`,
		"spi:dra pla pla pla" + below:                   `line 1: "spi:dra": a spider never covers a dragon`,
		"spi:spi pla pla pla" + below:                   `line 1: "spi:spi": a spider never covers a spider`,
		"? pla pla pla" + below:                         `line 1: there is no card "?"`,
		"# mine\n\npla pla pla dargon" + below:          `line 3: there is no card "dargon" (did you mean "dragon"?)`,

		"":                     "the sheet has 0 rows",
		strings.Repeat(row, 3): "the sheet has 3 rows",
		strings.Repeat(row, 5): "line 5: this is a fifth row",
		strings.Repeat(row, 4) + "legends: five-elves":         `line 5: there is no legend "five-elves"`,
		strings.Repeat(row, 4) + "legends: four-tirbes":        `line 5: there is no legend "four-tirbes" (did you mean "four-tribes"?)`,
		strings.Repeat(row, 4) + "legneds: two-elves":          `line 5: there is no card "legneds" (did you mean "legends"?)`,
		strings.Repeat(row, 4) + "legends: two-elves, 2 elfes": "line 5: the legend two-elves is named twice",
		strings.Repeat("#\n", sheet.MaxSize):                   "larger than the limit",
	} {
		if tally, err := scoreSheet([]byte(typed), nil); err == nil || !strings.Contains(err.Error(), wanted) {
			t.Errorf("%.90q: got %v, %v; want an error with %q", typed, tally, err, wanted)
		}
	}
}

func FuzzScoreSheet(f *testing.F) {
	sheets, _ := gametest.CheckVectors(Definition(), "testdata/scores.jsonl")
	for _, typed := range sheets[90:] {
		f.Add([]byte(typed))
	}
	f.Fuzz(func(t *testing.T, typed []byte) {
		tally, err := scoreSheet(typed, nil)
		if _, explained := errors.AsType[*sheet.Error](err); !explained && (err != nil || len(tally) != 7) {
			t.Errorf("got %v, %v", tally, err)
		}
	})
}
