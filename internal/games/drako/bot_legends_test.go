package drako

import (
	"testing"

	"tablee/internal/game"
)

func TestCardsLackedForALegend(t *testing.T) { // DRA-44
	k := kingdomOf("? ? ? ? // ? hum elf ? // ? for gob ? // ? ? ? ?")
	var table placementTable
	table.compute(0, &k, allLegends, &printedPoints, 0)
	for legend, lacks := range map[string]uint8{
		"human-elf": 0, "two-humans": 1, "four-tribes": 1, "goblin-vs-elf": 1, "two-dwarves": 2, "three-forests": 2, "three-swamps": 3,
	} {
		if got := table.lacks[legendEnum.Must(legend)]; got != lacks {
			t.Errorf("%s lacks %d cards, want %d", legend, got, lacks)
		}
	}
	if got := table.metBy[legendEnum.Must("four-tribes")]; got != 1<<Dwarf {
		t.Errorf("four-tribes is met by the kinds %b, want a dwarf", got)
	}
	apart := kingdomOf("for ? ? ? // ? hum elf ? // ? dwa gob ? // ? ? ? for")
	if table.compute(0, &apart, allLegends, &printedPoints, 0); table.lacks[legendEnum.Must("three-forests")] != 2 {
		t.Error("one forest would join two in opposite corners")
	}
}

func TestTheRaceForALegendGoesByCardsLackedThenByTurn(t *testing.T) {
	for _, c := range []struct {
		turn  game.Seat
		lacks [2]uint8
		want  [2]standing
	}{
		{P1, [2]uint8{1, 1}, [2]standing{levelAndFirst, levelAndLater}},
		{P2, [2]uint8{1, 1}, [2]standing{levelAndLater, levelAndFirst}},
		{P1, [2]uint8{2, 1}, [2]standing{behind, ahead}},
	} {
		g, legend := given(t, river("human-elf")), legendEnum.Must("human-elf")
		var extractors [maxPlayers]extractor
		for seat, lacks := range c.lacks {
			extractors[seat].table = new(placementTable)
			extractors[seat].table.lacks[legend] = lacks
		}
		g.turn = c.turn
		race := g.legendOffer(g.riverSet(), &extractors).races[legend]
		want(g, "standings", [2]standing{race.standingOf(P1, c.lacks[P1]), race.standingOf(P2, c.lacks[P2])}, c.want)
	}
}

func TestASpiderCostsTheCardThatItCoversOrElseTheWorstTribe(t *testing.T) { // DRA-82, DRA-84
	for kingdom, cost := range map[string]int8{
		"? ? ? ? // ? spi:hum pla ? // ? swa gob ? // ? ? ? ?": 1,
		"? ? ? ? // ? gob swa ? // ? pla for ? // ? ? elf ?":   2,
	} {
		k := kingdomOf(kingdom)
		p := extractor{k: &k, table: new(placementTable)}
		if p.table.compute(0, &k, 0, &printedPoints, 0); p.costOfSpider() != cost {
			t.Errorf("%s: a spider costs %d, want %d", kingdom, p.costOfSpider(), cost)
		}
	}
}
