package drako

import (
	"strings"
	"testing"

	"tablee/internal/game"
)

func withValues(text string) game.Setup {
	return game.Setup{
		Game: "drako", Players: 2, Options: game.Options{optionLegends: "on"}, Content: game.Content{{Name: "mine.txt", Text: text}},
	}
}

func TestAnOwnersValuesReplaceTheHouses(t *testing.T) { // DRA-47
	for _, text := range []string{
		"three-dragons: 7\nfour-terrains: 0",
		"\ufeff# mine\r\n\r\nLes 3 DRAGONS 7 points\r\n4 Terrains = 0\r\n",
		"sep=;\nMa boîte 2024\nLégende;Points\n\"trois dragons\";7,0\n;\nquatre terrains;0;",
	} {
		match, err := game.Library{Definition()}.Start(withValues(text), game.Seed{})
		if err == nil {
			match, err = game.Library{Definition()}.Load(match.Position())
		}
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		for name, want := range map[string]LegendView{
			"three-dragons": {Points: 7, Own: true}, "four-terrains": {Own: true}, "three-portals": {Points: 4},
		} {
			want.Legend = newLegendNamed(name)
			if got := match.State.(*State).legendView(want.Legend); got != want {
				t.Errorf("%q: got %+v, want %+v", text, got, want)
			}
		}
	}
}

func TestFaultyValuesAreRefusedWithTheirLine(t *testing.T) { // DRA-47
	for text, want := range map[string]string{
		"\n3 dragons":                  `line 2: "3 dragons" is not a legend and its points`,
		"3 plains: 5":                  "line 1: \"3 plains\" is none of the new legends; valid choices: 4 Terrains",
		"3 dragons 5\ntrois dragons 6": "line 2: three-dragons already has a value",
		"3 portals: 21":                "line 1: three-portals is worth a whole number of points from 0 to 20",
		"3 portals: -2":                "not -2",
		"3 portals: 2,5":               "not 2,5",
		"# nothing":                    "no value",
		strings.Repeat("\n", 5000):     "at most 4 KB",
	} {
		if _, err := (game.Library{Definition()}).Start(withValues(text), game.Seed{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
	off := withValues("3 dragons 5")
	off.Options = nil
	if _, err := (game.Library{Definition()}).Start(off, game.Seed{}); err == nil ||
		!strings.Contains(err.Error(), "needs the option legends") {
		t.Errorf("without the module: %v", err)
	}
}

// FuzzLegendValues checks that a file changes only the new legends, within bounds.
func FuzzLegendValues(f *testing.F) {
	f.Add("legend,points\n3 dragons: 5\nquatre terrains;6,0")
	f.Fuzz(func(t *testing.T, text string) {
		values, err := readLegendValues(withValues(text).Content)
		for legend := range allLegends.all() {
			points := values.points[legend]
			if err == nil && (points > maxLegendPoints || points != printedPoints[legend] && !(values.own&newLegends).has(legend)) {
				t.Fatalf("%s is worth %d", legend, points)
			}
		}
	})
}

func TestLegendValuesAreReadFromAnyColumnsOfATable(t *testing.T) { // DRA-47
	for _, text := range []string{
		"Points;Légende\n7;3 dragons", "name,notes,value\n3 dragons,\"torn, 2 copies\",7", "Mine\nid\tpoints\tseen\nthree-dragons\t7\t2024",
	} {
		values, err := readLegendValues(game.Content{{Name: "legends.csv", Text: text}})
		if got := values.points[legendEnum.Must("three-dragons")]; err != nil || got != 7 {
			t.Errorf("%q: got %d, %v", text, got, err)
		}
	}
}
