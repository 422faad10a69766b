package abyss

import (
	"strings"
	"testing"

	"tablee/internal/gametest"
)

func TestScoringVectors(t *testing.T) { // ABY-83, ABY-95
	if sheets, err := gametest.CheckVectors(Definition(), "testdata/scores.jsonl"); err != nil || len(sheets) != 40 {
		t.Errorf("%d vectors: %v", len(sheets), err)
	}
}

func TestSheets(t *testing.T) { // S1 to S4: ABY-90, ABY-91, ABY-92, ABY-94
	for text, want := range map[string]int{
		"lords:": 0, "bannis: 6.0, 5\nmonsters: 2,3": 16, "lords: L\u02bcAn\u00adcien\u200b": 3, sampleSheet: 71,
		"\ufeffseigneurs : l’ancien; FERRYMAN\r\nlieux = abysses":                                        12,
		"locations: sargasso-fields, nest-of-giant-clams\nallies: seahorse 1 2, shellfish 1":             18,
		"locations: oceanic-senate-assembly, cetacean-graveyard 3 4\nallies: squid 1":                    15,
		"bannis: 9 9\nlocations: Jail, Throne Room":                                                      33,
		"locations: city of mirrors\nmirror: Megalodon (3, 7), Coral Barrier\nallies: crab 1, 1, squid2": 20,
	} {
		if tally, err := scoreSheet([]byte(text), nil); err != nil || tally.Total() != want || len(tally) != 9 {
			t.Errorf("%q: got %v, %v; want %d", text, tally, err, want)
		}
	}
}

func TestFaultySheetsNameTheLine(t *testing.T) { // S5: ABY-93
	for _, text := range []string{
		"lords: Jailler", "lords: Jailer, Le Geôlier", "allies: crab 6", "allies: crab", "allies: kraken 3", "allies: crab 2 squid 3",
		"locations: Sanctuary 3", "locations: Megalodon 4 4", "mirror: Jail", "monsters: 5",
		"nebulis: 2", "kraken: maybe", "Keeper", "lords: 3",
		"bannis: 6.5", "bannis: 6½", "monsters: 2.4", "allies: crab 2.5", "locations: Megalodon 3.5", "wounds: .5",
	} {
		if _, err := scoreSheet([]byte("nebulis: 1\n"+text), nil); err == nil || !strings.HasPrefix(err.Error(), "line 2: ") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestAnEmptySheetIsRefusedExceptOnAPad(t *testing.T) { // ABY-90, ABY-96
	for _, text := range []string{"", "\ufeff\r\n", "# nothing", "\u200b"} {
		if _, err := scoreSheet([]byte(text), nil); err == nil || !strings.Contains(err.Error(), "the sheet is empty") {
			t.Errorf("%q: got %v", text, err)
		}
		if _, err := scorePad([][]byte{[]byte(text)}, nil); err != nil {
			t.Errorf("%q on a pad: %v", text, err)
		}
	}
}

func FuzzScoreSheet(f *testing.F) {
	f.Add([]byte(sampleSheet))
	f.Fuzz(func(t *testing.T, typed []byte) {
		if tally, err := scoreSheet(typed, nil); (err == nil) != (len(tally) == 9) {
			t.Errorf("got %v and %v", tally, err)
		}
	})
}
