package drako

import (
	"slices"
	"strings"
	"testing"

	"tablee/internal/game"
)

var friends = square("hum elf dwa pla")

// wantMet checks exactly which of the 18 legends a kingdom meets.
func wantMet(t *testing.T, text, ids string) {
	t.Helper()
	k := kingdomOf(text)
	if got := k.met(allLegends); got != legendSet(legendList(ids)) {
		t.Errorf("%s meets %v, want [%s]", text, slices.Collect(got.all()), ids)
	}
}

func TestCase11OneATurn(t *testing.T) { // DRA-40, DRA-41, DRA-43
	wantMet(t, friends, "human-elf human-dwarf")
	g := given(t, has(P1, friends), river("two-elves human-elf human-dwarf"), legendDeck("four-tribes"))
	g.wantChoices("claim", "human-elf human-dwarf")
	g.wantRefused("claim two-elves", "condition-not-met", "DRA-44")
	g.wantRefused("claim four-tribes", "not-in-river", "DRA-40")
	g.play("claim human-elf").wantAsked(P1, TurnStart)
	want(g, "finality", g.finality, game.Revealing)
	g.wantRiver("two-elves four-tribes human-dwarf")
	g.wantRefused("claim human-dwarf", "already-claimed", "DRA-40")
	g.play("draw").wantChoices("claim", "")
	g.play("explore a1").wantAsked(P2, TurnStart)
}

func TestCase12TheLimitIsPerPlayerAndPerTurn(t *testing.T) { // DRA-40
	g := given(t, has(P1, friends), has(P2, square("gob gob swa for")), river("human-elf human-dwarf two-goblins"),
		legendDeck("four-tribes three-swamps"))
	g.play("claim human-elf", "draw", "explore a1").wantChoices("claim", "two-goblins")
	g.play("claim two-goblins", "draw", "explore a1").wantAsked(P1, TurnStart)
	g.play("claim human-dwarf")
	want(g, "legend points", [2]int{g.tally(P1).Legends, g.tally(P2).Legends}, [2]int{4, 2})
}

func TestCase13ClaimThenBreak(t *testing.T) { // DRA-41, DRA-43, DRA-54
	drawn := func() *fixture { return given(t, has(P1, friends), deckTop("for"), river("human-elf")).play("draw") }
	g := drawn().play("claim human-elf")
	g.wantAsked(P1, Drawn)
	g.play("place c2").wantCell(P1, "c2", "forest")
	want(g, "legend points", g.tally(P1).Legends, 2)

	drawn().play("place c2").wantAsked(P2, TurnStart)
}

func TestCase14Declining(t *testing.T) { // DRA-42
	g := given(t, has(P1, friends), river("human-elf")).play("draw", "explore a1")
	g.wantAsked(P1, Claim)
	g.play("no-claim").wantAsked(P2, TurnStart)
	g.wantRiver("human-elf")
}

func TestCase15EmptyLegendDeck(t *testing.T) { // DRA-43
	for _, others := range []string{"two-humans two-elves two-dwarves two-goblins three-plains three-forests four-tribes", ""} {
		g := given(t, has(P1, friends), river("human-elf "+others), noLegendDeck).play("claim human-elf")
		want(g, "finality", g.finality, game.Free)
		g.wantRiver(others)
		g.play("draw", "explore a1").wantAsked(P2, TurnStart)
	}
}

func TestCase16HiddenCardsDoNotCount(t *testing.T) { // DRA-30, DRA-40
	wantMet(t, "? ?hum ? ? // ?elf hum pla ? // ? swa for ? // ? ? ? ?", "")
}

func TestCase17TwoAgainstOneEitherWayRound(t *testing.T) { // DRA-44
	wantMet(t, "? ? ? ? // elf dwa elf ? // ? pla ? ? // ? ? ? ?", "elf-vs-dwarf")
	wantMet(t, "? ? ? ? // dwa elf dwa ? // ? pla ? ? // ? ? ? ?", "elf-vs-dwarf")
	wantMet(t, "? ? ? ? // elf elf dwa ? // ? pla ? ? // ? ? ? ?", "two-elves")
}

func TestCase18GoblinsAndPortals(t *testing.T) { // DRA-33, DRA-44
	wantMet(t, "? gob ? ? // gob por elf ? // ? pla ? ? // ? ? ? ?", "goblin-vs-elf")
	wantMet(t, "? elf ? ? // elf por gob ? // ? pla ? ? // ? ? ? ?", "two-elves")
}

func TestCase19ThreeTerrains(t *testing.T) { // DRA-32, DRA-44
	wantMet(t, "for for ? ? // ? por pla ? // ? for elf ? // ? ? ? ?", "three-forests")
	wantMet(t, "for for ? ? // ? swa for ? // ? pla elf ? // ? ? ? ?", "")
}

func TestCase20NewLegends(t *testing.T) { // DRA-45, DRA-46
	wantMet(t, "dra ? ? por // ? por dra ? // ? elf pla ? // por ? ? dra", "three-dragons three-portals")
	wantMet(t, "? ? ? ? // ? pla/for:nw elf ? // ? hum mou/swa:se ? // ? ? ? ?", "four-terrains")
	base := dealt(t, 2, modules{}, 1)
	for _, legend := range legendList("four-terrains three-dragons three-portals") {
		want(base, "worth", base.points[legend], 4)
		want(base, "in the base game", slices.Contains(slices.Concat(base.river.List(), base.legendDeck.List()), legend), false)
	}
}

func TestCase21CoveredCardsDoNotCount(t *testing.T) { // DRA-45, DRA-84
	wantMet(t, "por ? ? spi:por // ? hum pla ? // ? dwa gob ? // por ? ? ?", "human-dwarf")
	wantMet(t, "? ? ? ? // ? hum spi:elf ? // ? dwa gob ? // ? ? ? ?", "human-dwarf")
	wantMet(t, "? ? ? ? // ? hum elf ? // ? dwa gob ? // ? ? ? ?", "human-dwarf human-elf four-tribes")
}

func TestCase37HalvesInATrio(t *testing.T) { // DRA-44, DRA-71, DRA-74
	wantMet(t, "? for ? ? // for for/pla:nw pla ? // ? pla elf ? // ? ? ? ?", "three-forests three-plains")
	wantMet(t, "? for ? ? // for for/pla:ne pla ? // ? pla elf ? // ? ? ? ?", "")
}

func TestALegendNeedsEveryCardOfItsCondition(t *testing.T) { // DRA-44
	for legend, row := range map[string]string{
		"goblin-vs-human": "human goblin human", "goblin-vs-dwarf": "goblin dwarf goblin",
		"three-mountains": "mountain mountain plain/mountain:ne", // the card plain-mountain
	} {
		cards := strings.Fields(row)
		for missing := -1; missing < len(cards); missing++ {
			laid := slices.Clone(cards)
			if missing >= 0 {
				laid[missing] = "x"
			}
			var k kingdom
			err := k.readSheet([]byte(strings.Join(laid, " ")+strings.Repeat(" x\nx x x", 3)+" x"), true)
			if met := k.metLegends.has(legendEnum.Must(legend)); err != nil || met != (missing < 0) {
				t.Errorf("%s with %v: met is %v, %v", legend, laid, met, err)
			}
		}
	}
}
