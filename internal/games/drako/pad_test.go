package drako

import (
	"fmt"
	"strings"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gametest"
)

func (k *kingdom) sheet() string {
	var text strings.Builder
	for cell := range cellCount {
		if k.covered.has(cell) {
			text.WriteString("spider:")
		}
		text.WriteString(strings.Replace(k.cards[cell].String(), "-", "/", 1))
		if k.corners[cell] != noCorner {
			text.WriteString(":" + cornerEnum.List[k.corners[cell]])
		}
		text.WriteByte("   \n"[cell%rowLength])
	}
	for legend := range k.legends.all() {
		fmt.Fprintf(&text, "legend: %s\n", legend)
	}
	return text.String()
}

func TestPadAgreesWithFinishedGames(t *testing.T) { // DRA-106
	sheetOf := func(over game.State, side game.Seat) string { return over.(*State).kingdoms[side].sheet() }
	if err := gametest.CheckPads(Definition(), 300, sheetOf); err != nil {
		t.Error(err)
	}
}

const blankRows = "\nx x x x\nx x x x\nx x x x\n"

func TestPadScoresUnfinishedKingdomsAndBreaksTies(t *testing.T) { // DRA-62, DRA-106
	for rows, wanted := range map[[2]string]string{
		{"forest elf forest x", "forest elf dwarf mountain"}:                     "4 2 won by [0]",
		{"forest elf x x" + blankRows + "legend 2 elves", "x x x x"}:             "4 0 won by [0]",
		{"elf forest human plain", "human plain human x"}:                        "5 4 won by [0]",
		{"elf forest x x", "dwarf mountain x x"}:                                 "2 2 won by [0 1]",
		{"forest elf forest x", "forest elf x x" + blankRows + "legend 2 elves"}: "4 4 won by [0]",
		{
			"plain/forest:ne x x x", "x x x forest/plain:sw",
		}: "sheet 2: the mixed terrain plain-forest is on sheet 1 too",
		{"x x x x", "spider:dragon x x x"}: `sheet 2: line 1: "spider:dragon": a spider never covers a dragon`,
	} {
		for i, row := range rows {
			if !strings.Contains(row, "\n") {
				rows[i] += blankRows
			}
		}
		pad, err := gametest.ScorePad(Definition(), rows[0]+"|||"+rows[1])
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(pad.Sides[0].Total, pad.Sides[1].Total, " won by ", pad.Winners.List())
		}
		if got != wanted || pad.Finished {
			t.Errorf("%q: got %s, finished %t; want %s", rows, got, pad.Finished, wanted)
		}
	}
	if _, err := scoreSheet([]byte("x x x x"+blankRows), nil); err == nil {
		t.Error("a sheet on its own took a blank cell")
	}
}

func FuzzScorePad(f *testing.F) {
	f.Add(sampleSheet + "|||spider x portal elf" + blankRows)
	f.Fuzz(func(t *testing.T, typed string) {
		if err := gametest.CheckAnyPad(Definition(), typed); err != nil {
			t.Error(err)
		}
	})
}
