package drako

import (
	"slices"
	"strings"
	"testing"

	"tablee/internal/game"
)

// wantScore scores a kingdom as a sheet, and as the running score of a game.
func wantScore(t *testing.T, text, legends string, total int, parts Tally) {
	t.Helper()
	typed, err := scoreSheet([]byte(strings.ReplaceAll(text, " // ", "\n")+"\nlegends: "+legends), nil)
	if err != nil || typed.Total() != total {
		t.Errorf("%s: got %v, %v; want %d", text, typed, err, total)
	}
	k := kingdomOf(text)
	k.legends = legendSet(legendList(legends))
	if got := k.tally(&printedPoints); got != parts {
		t.Errorf("%s: got %+v, want %+v", text, got, parts)
	}
}

func TestCase22TerrainsNoDiagonals(t *testing.T) { // DRA-31, DRA-50
	wantScore(t, "pla for pla pla // swa elf mou pla // pla for dwa mou // pla pla pla pla", "", 7, Tally{Elves: 3, Dwarves: 4})
	wantScore(t, "pla pla pla pla // for hum swa gob // pla mou pla swa // pla pla pla pla", "", 9, Tally{Humans: 3, Goblins: 6})
}

func TestCase23Wars(t *testing.T) { // DRA-51
	wantScore(t, "elf dwa pla pla // gob gob pla pla // pla pla pla pla // pla pla pla pla", "", -6, Tally{Wars: -6})
}

func TestCase24AChainEachPieceOnce(t *testing.T) { // DRA-32
	wantScore(t, "elf por pla pla // for por pla pla // pla for pla pla // pla pla pla pla", "", 4, Tally{Elves: 4})
}

func TestCase25SeparateChains(t *testing.T) { // DRA-32
	wantScore(t, "elf por pla por // pla pla pla for // pla pla pla pla // pla pla pla pla", "", 0, Tally{})
}

func TestCase26AGoblinAtAPortal(t *testing.T) { // DRA-33, DRA-51
	wantScore(t, "gob por swa pla // pla elf pla pla // pla pla pla pla // pla pla pla pla", "", -3, Tally{Elves: -1, Wars: -2})
}

func TestCase27WhoTames(t *testing.T) { // DRA-52, DRA-53
	wantScore(t, "pla gob pla pla // gob dra elf pla // pla dwa pla pla // pla pla pla pla", "", -3, Tally{Dragons: -3})
	wantScore(t, "dra por elf pla // pla elf pla pla // pla pla pla pla // pla pla pla pla", "", 3, Tally{Dragons: 3})
}

func TestCase28TwoDragonsAreWorth5Each(t *testing.T) { // DRA-52, DRA-53
	wantScore(t, "dra elf pla pla // elf dra pla pla // pla pla pla pla // pla pla pla pla", "", 10, Tally{Dragons: 10})
	wantScore(t, "dra elf pla pla // elf pla pla pla // pla pla pla pla // pla pla pla dra", "", 0, Tally{})
}

func TestCase29AtMostThreeAreTamed(t *testing.T) { // DRA-53
	wantScore(t, "dra elf dra pla // elf dra elf pla // dra elf pla pla // pla pla pla pla", "", 12, Tally{Dragons: 12})
	wantScore(t, "dra elf pla dra // elf dra pla pla // pla pla pla pla // dra pla pla dra", "", -6, Tally{Dragons: -6})
}

func TestCase34Orientation(t *testing.T) { // DRA-71, DRA-72
	wantScore(t, "pla elf pla pla // pla for/mou:nw dwa pla // pla pla pla pla // pla pla pla pla", "", 4, Tally{Elves: 2, Dwarves: 2})
	wantScore(t, "pla elf pla pla // pla for/mou:ne dwa pla // pla pla pla pla // pla pla pla pla", "", 2, Tally{Elves: 2})
	wantScore(t, "pla elf pla pla // pla for/mou:se dwa pla // pla pla pla pla // pla pla pla pla", "", 0, Tally{})
	wantScore(t, "pla elf pla pla // pla for/mou:sw dwa pla // pla pla pla pla // pla pla pla pla", "", 2, Tally{Dwarves: 2})
}

func TestCase35APortalCarriesTheHalfFacingIt(t *testing.T) { // DRA-74
	wantScore(t, "elf por for/swa:nw pla // pla pla pla pla // pla pla pla pla // pla pla pla pla", "", 2, Tally{Elves: 2})
	wantScore(t, "elf por for/swa:ne pla // pla pla pla pla // pla pla pla pla // pla pla pla pla", "", -1, Tally{Elves: -1})
}

func TestCase36BothHalvesBySeparateWays(t *testing.T) { // DRA-74
	wantScore(t, "pla por por pla // pla for/swa:nw elf pla // pla pla pla pla // pla pla pla pla", "", 1, Tally{Elves: 1})
}

func TestCase54ASpiderStopsAWar(t *testing.T) { // DRA-84, DRA-91
	wantScore(t, "elf gob swa pla // dwa pla pla pla // pla pla pla pla // pla pla pla pla", "", -1, Tally{Goblins: 3, Wars: -4})
	wantScore(t, "spi:elf gob swa pla // dwa pla pla pla // pla pla pla pla // pla pla pla pla", "", 3, Tally{Goblins: 3})
}

func TestCase55ASpiderUndoesTamingOrAChain(t *testing.T) { // DRA-84, DRA-91
	wantScore(t, "dra elf pla pla // spi:elf pla pla pla // pla pla pla pla // pla pla pla pla",
		"two-elves", -1, Tally{Dragons: -3, Legends: 2})
	wantScore(t, "elf por por for // pla pla pla pla // pla pla pla pla // pla pla pla pla", "", 2, Tally{Elves: 2})
	wantScore(t, "elf por spi:por for // pla pla pla pla // pla pla pla pla // pla pla pla pla", "", 0, Tally{})
}

func TestTheGridDoesNotWrap(t *testing.T) { // DRA-31
	wantScore(t, "pla pla pla elf // for pla pla pla // pla pla pla for // elf pla pla for", "", 0, Tally{})
}

func TestCase32TieBreak(t *testing.T) { // DRA-62
	compare := func(a, b Tally) int {
		first, second := a.standing(), b.standing()
		return slices.Compare(first[:], second[:])
	}
	if compare(Tally{2, 0, 3, 0, 18, 4, -6}, Tally{4, 4, 4, 3, 3, 3, 0}) <= 0 {
		t.Error("18 does not beat 4 as the highest part")
	}
	if compare(Tally{6, 4, 0, 0, 0, 0, 0}, Tally{0, 0, 4, 6, 0, 0, 0}) != 0 {
		t.Error("the same parts in another order do not tie")
	}

	const blank = " // swa swa swa swa // swa swa swa swa // swa swa swa swa"
	// A seat is written as its parts: dwarves, then legends.
	kingdoms := map[string]string{"4": "mou dwa mou swa", "2": "mou dwa swa swa", "2+2": "mou dwa swa swa", "2+3": "mou dwa swa swa"}
	legends := map[string]string{"2+2": "two-elves", "2+3": "elf-vs-dwarf"}
	for table, winners := range map[string]game.Seats{
		"2+2 4 2": game.Only(P2), "4 2+2 4": game.Only(P1) | game.Only(P3), "4 2 2+3": game.Only(P3),
	} {
		s := State{players: 3, points: printedPoints, decision: Over}
		for seat, parts := range strings.Fields(table) {
			s.kingdoms[seat] = kingdomOf(kingdoms[parts] + blank)
			s.kingdoms[seat].legends = legendSet(legendList(legends[parts]))
		}
		if got := s.Winners(); got != winners {
			t.Errorf("%s: the winners are %v, want %v", table, got, winners)
		}
	}
}
