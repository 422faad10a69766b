package conspiracy

import (
	"fmt"
	"strings"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gametest"
)

func (s *State) sheets() (sheets []string) {
	for side := range s.sides {
		c, text := &s.chambers[side], ""
		lords := c.lords[1 : c.filled+1]
		for _, length := range rowLengths {
			length = min(length, len(lords))
			text, lords = text+short(lords[:length]...)+"\n", lords[length:]
		}
		for location := range c.faceUp.all() {
			text += fmt.Sprintf("location: %s\n", location)
		}
		if opponent := s.opponentAt(side); opponent != noOpponent {
			text += fmt.Sprintf("opponent: %s\nlocations: %d\n", opponent, c.withLocation.len())
		}
		if s.pearlMaster == side {
			text += "pearl master"
		}
		sheets = append(sheets, text)
	}
	return sheets
}

func TestPadAgreesWithFinishedGames(t *testing.T) { // CON-66
	sheetOf := func(over game.State, side game.Seat) string { return over.(*State).sheets()[side] }
	if err := gametest.CheckPads(Definition(), 400, sheetOf); err != nil {
		t.Error(err)
	}
}

func TestPadFindsThePearlMasterAndBreaksTies(t *testing.T) { // CON-36, CON-58, CON-66
	for typed, wanted := range map[string]string{
		"R3|||B4":                                "11 7 won by [0]",
		"R3|||B4\nmaster":                        "11 7 won by [0]",
		"R3|||B3":                                "6 6 won by [0 1]",
		"R3|||B3\nmaster":                        "6 11 won by [1]",
		"R3|||B6 G2":                             "11 11 won by [0]",
		"R3|||B6 G2\nopponent: farmer":           "11 11 won by [0]",
		"R6|||B6\nopponent: farmer":              "9 9 won by [1]",
		"|||":                                    "0 0 won by [0 1]",
		"R3\nmaster|||B3\nmaster":                "sheet 2: the Pearl Master token is on sheet 1 too",
		"R6|||B1 B1 B1 B1 G1\nR6":                "sheet 2: line 2: with the other sheets, one red-6 too many: the box holds 1",
		"R1\nlieu: sept|||B1\nlocation: seven":   "sheet 2: the location seven is on sheet 1 too",
		"R1\nopponent: mage|||B1":                "sheet 1: line 2: a legendary opponent's sheet is the second of two",
		"R1|||R5":                                `sheet 2: line 1: no lord has the value "5"; valid choices: 0, 1, 2, 3, 4, 6`,
		strings.Repeat("R1|||", maxSides) + "B1": "a pad of this game takes 1 to 4 sheets, not 5",
	} {
		pad, err := gametest.ScorePad(Definition(), typed)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(pad.Sides[0].Total, pad.Sides[1].Total, " won by ", pad.Winners.List())
		}
		if got != wanted || pad.Finished {
			t.Errorf("%q: got %s, finished %t; want %s", typed, got, pad.Finished, wanted)
		}
	}
}

func FuzzScorePad(f *testing.F) {
	for players := 1; players <= maxSides; players++ {
		s, _ := playedOut(players, 1)
		f.Add(strings.Join(s.sheets(), "|||"))
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if err := gametest.CheckAnyPad(Definition(), typed); err != nil {
			t.Error(err)
		}
	})
}
