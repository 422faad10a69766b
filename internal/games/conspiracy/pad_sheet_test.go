package conspiracy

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

func TestScoringVectors(t *testing.T) { // CON-60, CON-61, CON-62, CON-63, CON-64
	if sheets, err := gametest.CheckVectors(Definition(), "testdata/scores.jsonl"); err != nil || len(sheets) != 60 {
		t.Errorf("%d vectors: %v", len(sheets), err)
	}
}

func TestCase54AcceptedHoweverItIsSaved(t *testing.T) { // CON-61, CON-62, CON-63, CON-64
	const (
		typed  = "MAÎTRE\n3 rouge, R-4, vert6 # fin\nlieu max vert"
		scores = `{"total":27,"parts":{"lords":10,"locations":6,"coalition":6,"pearl_master":5,"opponent_bonus":0}}`
	)
	windows, _ := charmap.Windows1252.NewEncoder().String(typed)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(typed)
	for name, saved := range map[string]string{
		"clean": typed, "Windows-1252": windows, "UTF-16": wide, "decomposed accents": norm.NFD.String(typed),
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(typed, "\n", "\r\n\r\n"), "CR": strings.ReplaceAll(typed, "\n", "\r"),
		"no-break spaces": strings.ReplaceAll(typed, " ", "\u00a0"),
	} {
		tally, err := scoreSheet([]byte(saved), nil)
		if got, _ := json.Marshal(tally); err != nil || string(got) != scores {
			t.Errorf("%s: got %s, %v", name, got, err)
		}
	}
}

func TestCase55Refused(t *testing.T) { // CON-65
	for typed, wanted := range map[string]string{
		"":                  "names no lord",
		"R5":                `line 1: no lord has the value "5"; valid choices: 0, 1, 2, 3, 4, 6`,
		"V3":                "line 1: \"v\" could be vert or violet",
		"R3 G":              `line 1: "g" is unpaired`,
		"R G 3 4":           `line 1: "r g" is not a lord`,
		"R6 R6":             "line 1: one red 6 too many: the box holds 1",
		"R3 R4\nG3":         "line 1: row 1 holds 2 of its 5 lords",
		"R3 R4 G3 G4 B3 B4": "line 1: row 1 holds 6 lords",
		strings.ReplaceAll(published, "/", "\n") + "\nY0": "line 6: this is a sixth row",
		"R3\npearls: 3":                        "line 2: the sheet says 3 pearls, but its lords and locations give 2",
		"R3\npearls: many":                     `line 2: "pearls" takes one number`,
		"R3\npearls: 2\nperles 2":              `line 3: "pearls" was already given on line 2`,
		"R6\npearl master":                     "line 2: a chamber with 0 pearls",
		"R3\nmaster: maybe":                    `line 2: "pearl master" cannot be "maybe"`,
		"R3\nlocations: seven, sept":           "line 2: the location seven is named twice",
		"R3\nlocations: atlantis":              `line 2: there is no location "atlantis"; valid choices: seven, pearls-1`,
		"R3\nlocations: sevn":                  `(did you mean "seven"?)`,
		"rogue 3":                              `(did you mean "rouge"?)`,
		"R3\nopponent: kraken":                 "line 2: there is no opponent \"kraken\"; valid choices: farmer",
		"R3\nopponent: mage\nlocations: seven": "line 3: a legendary opponent's locations lie face down",
		"R3\nlieux 1\nlieux 1\nopponent: mage": `line 3: "locations" was already given on line 2`,
		strings.Repeat("#\n", sheet.MaxSize):   "larger than the limit of 64 KB",
	} {
		if tally, err := scoreSheet([]byte(typed), nil); err == nil || !strings.Contains(err.Error(), wanted) {
			t.Errorf("%.40q: got %v, %v; want an error with %q", typed, tally, err, wanted)
		}
	}
}

func FuzzScoreSheet(f *testing.F) {
	sheets, _ := gametest.CheckVectors(Definition(), "testdata/scores.jsonl")
	for _, typed := range sheets[50:] {
		f.Add([]byte(typed))
	}
	f.Fuzz(func(t *testing.T, typed []byte) {
		tally, err := scoreSheet(typed, nil)
		if _, explained := errors.AsType[*sheet.Error](err); !explained && (err != nil || tally.Total() < coalitionPoints) {
			t.Errorf("got %v, %v", tally, err)
		}
	})
}

func TestEachGuildsLocationsCountItsOwnLords(t *testing.T) { // CON-2, CON-32
	const chamber = "Y6 R4 R1 G3 G1\nG0 B2 B1 B1\nB0 P1\nlocations: "
	for location, points := range map[string]int{
		"max-yellow": 6, "max-red": 4, "max-green": 3, "max-blue": 2, "max-purple": 1,
		"count-yellow": 2, "count-red": 3, "count-green": 4, "count-blue": 5, "count-purple": 2,
	} {
		if tally, err := scoreSheet([]byte(chamber+location), nil); err != nil || tally[1].Points != points {
			t.Errorf("%s: got %v, %v; want %d", location, tally, err, points)
		}
	}
}
