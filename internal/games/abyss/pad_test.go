package abyss

import (
	"fmt"
	"strings"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gametest"
)

func (s *State) sheetOf(seat game.Seat) string {
	var text strings.Builder
	write := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	p, h := &s.seats[seat], s.holdingsOf(seat)
	for card := range p.owned.all() {
		switch id := s.face(card).named.ID; {
		case h.lords.has(card):
			write("lord: %v", id)
		case p.free.has(card):
			write("outcast: %v", id)
		default:
			write("outcast: %v (spent)", id)
		}
	}
	for location := range h.locations.all() {
		fmt.Fprintf(&text, "location: %s", location)
		for loot, points := range lootPoints {
			if h.loot[location]&(1<<loot) != 0 {
				fmt.Fprintf(&text, " %d", points)
			}
		}
		write("")
	}
	for race, f := range h.allies {
		if f.count > 0 {
			write("allies: %s %d%s", Race(race), f.highest, strings.Repeat(fmt.Sprint(" ", f.lowest), f.count-1))
		}
	}
	for token := range p.tokens.all() {
		write("monster: %d", tokenPoints[token])
	}
	write("pearls: %d\nnebulis: %d\nwounds: %d\nkraken: %t\nscourge: %t", p.goods[Pearls], h.nebulis, h.wounds, h.kraken, h.scourge)
	return text.String()
}

func TestPadAgreesWithFinishedGames(t *testing.T) { // ABY-96
	sheetOf := func(over game.State, side game.Seat) string { return over.(*State).sheetOf(side) }
	if err := gametest.CheckPads(Definition(), 200, sheetOf); err != nil {
		t.Error(err)
	}
}

func TestPadMirrorsTheOtherSheetsAndBreaksTies(t *testing.T) { // ABY-77, ABY-84, ABY-96, DEP-52
	for typed, wanted := range map[string]string{
		"locations: City of Mirrors|||locations: Megalodon 3 7": "10 10 won by [0 1]",
		"monsters: 4\npearls: 2|||outcasts: 4\npearls: 1":       "4 4 won by [0]",
		"outcasts: 3 3|||outcasts: 4 2":                         "6 6 won by [1]",
		"outcasts: Le Reclus bathynome|||outcasts: 7 3":         "10 10 won by [1]",
		"outcasts: conspirator|||bannis: Conspirateur":          "sheet 2: conspirator is on sheet 1 too",
		"lords: Keeper|||lords: keeper":                         "sheet 2: keeper is on sheet 1 too",
		"kraken: yes|||kraken: oui":                             "sheet 2: the Kraken figure is on sheet 1 too",
	} {
		pad, err := gametest.ScorePad(Definition(), typed)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(pad.Sides[0].Total, pad.Sides[1].Total, " won by ", pad.Winners.List())
		}
		if got != wanted {
			t.Errorf("%q: got %s, want %s", typed, got, wanted)
		}
	}
}

func TestSheetNamesTheOutcastsOfABox(t *testing.T) { // ABY-97, DEP-51
	boxed := game.Content{{Name: "mine.csv", Text: `id,name,cost,races,required_race,points,key_tokens,timing,price,power,n,arg
1,L'Exilé,8,2,-,6,0,end,-,bonus,2,location
exile,Jumeau,8,2,-,3,0,none,-,none,-,-
twin-b,Jumeau,8,2,-,4,0,none,-,none,-,-`}}
	for typed, wanted := range map[string]string{
		"exile":                  "10",
		"L’Exilé (utilisé), 5 2": "13",
		"1":                      "1",
		"id:1 (free); twin-b":    "14",
		"jumeau":                 "line 1: several outcasts",
		"exile, id:1 (spent)":    "line 1: the outcast \"id:1\" is listed twice",
		"conspirator":            "line 1: there is no outcast",
	} {
		tally, err := scoreSheet([]byte("outcasts: "+typed+"\nlocations: Chasm, Parliament"), boxed)
		if err == nil && fmt.Sprint(tally[1].Points) != wanted || err != nil && !strings.HasPrefix(err.Error(), wanted) {
			t.Errorf("%q: got %v, %v; want %s", typed, tally, err, wanted)
		}
	}
}

func FuzzScorePad(f *testing.F) {
	f.Add(sampleSheet + "|||locations: Chasm\npearls: 3")
	f.Fuzz(func(t *testing.T, typed string) {
		if err := gametest.CheckAnyPad(Definition(), typed); err != nil {
			t.Error(err)
		}
	})
}
