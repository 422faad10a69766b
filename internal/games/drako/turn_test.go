package drako

import (
	"fmt"
	"slices"
	"testing"

	"tablee/internal/game"
)

const outerCells = "a1 b1 c1 d1 a2 d2 a3 d3 a4 b4 c4 d4"

func TestCase1Counts(t *testing.T) { // DRA-2, DRA-4, DRA-5, DRA-10, DRA-14, DRA-45, DRA-70, DRA-80
	for on, decks := range map[modules][3]int{
		{}: {7, 11, 15}, {mixed: true}: {9, 13, 17}, {spiders: true}: {11, 17, 23}, {mixed: true, spiders: true}: {13, 19, 25},
	} {
		for i, size := range decks {
			for withLegends, legendsLeft := range map[bool]int{false: 7, true: 10} {
				on.legends = withLegends
				g := dealt(t, minPlayers+i, on, 1).arranged()
				view := g.view()
				want(g, "deck, discard, river and legend deck", [4]int{view.Deck, len(view.Discard), len(view.River), view.LegendDeck},
					[4]int{size, 1, 8, legendsLeft})
			}
		}
	}

	g := dealt(t, 2, modules{mixed: true}, 1).arranged()
	all := slices.Concat(g.deck.List(), g.discard.List(), g.kingdoms[P1].cards[:], g.kingdoms[P2].cards[:])
	var copies []int
	for card := firstCard; card <= Spider; card++ {
		copies = append(copies, count(all, card))
	}
	want(g, "copies", spaced(copies), "3 3 3 3 4 4 4 4 4 4 1 1 1 1 1 1 0")

	g.kingdoms[P1].legends, g.kingdoms[P2].legends = allLegends&^newLegends, allLegends
	want(g, "the worth of the 15 legends, and of the 18", [2]int{g.tally(P1).Legends, g.tally(P2).Legends}, [2]int{44, 56})
}

func TestOnlyTheBaseGameForTwoToFourIsTheDefault(t *testing.T) { // DRA-1, DRA-2, DRA-3
	for n, allowed := range map[int]bool{1: false, 2: true, 4: true, 5: false} {
		setup, err := Definition().Info.Setup(n, nil)
		if (err == nil) != allowed || allowed && bareTable(setup).modules != (modules{}) {
			t.Errorf("%d players: got %v, %v", n, setup, err)
		}
	}
}

// dealtFrom deals both starting hands from a stacked deck.
func dealtFrom(t *testing.T, cards string) *fixture {
	t.Helper()
	g := &fixture{State: bareTable(setupOf(t, 2, modules{mixed: true})), t: t}
	g.decision = Arrange
	if err := g.deck.Fill("deck", cardList(cards)); err != nil {
		t.Fatal(err)
	}
	g.dealStartingCards()
	return g
}

func TestCase2FourDifferentCards(t *testing.T) { // DRA-11, DRA-12
	g := dealtFrom(t, "elf elf dra elf por pla  hum dwa gob swa")
	want(g, "P1's cards", spaced(g.kingdoms[P1].toArrange[:]), "elf dragon portal plain")
	want(g, "P2's cards", spaced(g.kingdoms[P2].toArrange[:]), "human dwarf goblin swamp")
	want(g, "the deck for the face-down cards", spaced(g.deck.List()), "elf elf")
	want(g, "arrangements", len(g.moves()), 24)

	g = dealt(t, 2, modules{}, 1)
	want(g, "face-down cells", spaced(slices.Collect(g.kingdoms[P1].faceDown().all())), outerCells)
}

func TestCase3MixedTerrainsInTheStartingSquare(t *testing.T) { // DRA-6, DRA-73, DRA-77
	g := dealtFrom(t, "pla/for pla for/swa mou/swa elf  hum dwa gob swa")
	want(g, "P1's cards", spaced(g.kingdoms[P1].toArrange[:]), "plain-forest plain forest-swamp elf")
	want(g, "set aside", spaced(g.deck.List()), "mountain-swamp")
	want(g, "arrangements", len(g.moves()), 24*4*4)
	g.wantRefused("arrange elf plain plain-forest:ne mountain-swamp:sw", "not-your-cards", "DRA-13")
	if _, err := game.Play(g.State, P1, "arrange elf plain plain-forest forest-swamp"); err == nil {
		t.Error("mixed terrains were arranged with no corners")
	}
	outcome, err := game.Play(g.State, P1, "arrange elf plain plain-forest:ne forest-swamp:sw")
	if err != nil {
		t.Fatal(err)
	}
	g.State = outcome.State.(*State)
	for cell, card := range map[string]string{"b2": "elf", "c2": "plain", "b3": "plain-forest:ne", "c3": "forest-swamp:sw"} {
		g.wantCell(P1, cell, card)
	}
}

func TestCase4ArrangingInAnyOrder(t *testing.T) { // DRA-13, DRA-14, DRA-15
	g := dealt(t, 3, modules{}, 1)
	for _, seat := range []game.Seat{P3, P1} {
		name := game.MoveNames(g, seat)[0]
		g.playAs(seat, name)
		want(g, "finality", g.finality, game.Binding)
		for _, early := range []string{name, "draw"} {
			if _, err := game.Play(g.State, seat, early); err == nil {
				g.failf("seat %d could play %q", seat, early)
			}
		}
	}
	g.wantAsked(P2, Arrange)
	g.wantRefused("draw", "wrong-decision", "DRA-13")
	g.wantDiscard("")
	top := g.deck.Top()
	g.play(g.moves()[0]).wantAsked(P1, TurnStart)
	g.wantDiscard(top.String())
	g.wantEvents("arranged discard-started turn-began")
}

func TestCase5NoSpiderAtSetUp(t *testing.T) { // DRA-80
	onTop := 0
	for seed := range game.SeedNumber(30) {
		n := minPlayers + int(seed)%3
		g := dealt(t, n, modules{spiders: true}, seed).arranged()
		want(g, "spiders in the deck", count(g.deck.List(), Spider), 2*n)
		onTop += count(g.deck.TopFirst()[:1], Spider)
	}
	if onTop == 0 || onTop == 30 {
		t.Errorf("a spider tops %d decks of 30: they are not shuffled in", onTop)
	}
}

func TestCase6WhereACardMayGo(t *testing.T) { // DRA-20, DRA-22, DRA-27
	g := given(t, has(P1, square("hum pla dra por")), discard("hum"))
	g.wantChoices("take", "a1 b1 c1 d1 a2 c2 d2 a3 d3 a4 b4 c4 d4")
	want(g, "choices", len(g.moves()), 14)
	g.wantRefused("take b2", "same-card", "DRA-22")
	g.wantRefused("take b3", "locked", "DRA-22")
	g.wantRefused("take c3", "locked", "DRA-22")
	g.wantRefused("take c2 ne", "corner", "DRA-72")
	g.wantRefused("take-spider", "other-card", "DRA-87")
	g.wantRefused("explore a1", "wrong-decision", "DRA-20")
	g.wantRefused("no-claim", "wrong-decision", "DRA-20")
	g.play("take c2").wantDiscard("plain")
	want(g, "finality", g.finality, game.Free)
}

func TestCase7ReplacingAHiddenDragon(t *testing.T) { // DRA-21, DRA-22
	const kingdom = "?dra ? ? ? // ? hum pla ? // ? elf swa ? // ? ? ? ?"
	g := given(t, has(P1, kingdom), discard("for")).play("take a1")
	want(g, "finality", g.finality, game.Revealing)
	g.wantCell(P1, "a1", "forest")
	g.wantDiscard("dragon")
	g.play("take b2").wantCell(P2, "b2", "dragon")

	given(t, has(P1, kingdom), discard("dra")).play("take a1").wantCell(P1, "a1", "dragon")
}

func TestCase8Exploring(t *testing.T) { // DRA-20, DRA-22
	g := given(t, has(P1, "?dra ? ? ? // ? hum pla ? // ? elf swa ? // ? ? ? ?"), deckTop("gob"), discard("for"))
	g.play("draw").wantAsked(P1, Drawn)
	want(g, "finality", g.finality, game.Revealing)
	g.wantChoices("explore", outerCells)
	want(g, "choices", len(g.moves()), 16+12)
	g.wantRefused("take a1", "wrong-decision", "DRA-20")
	g.wantRefused("draw", "wrong-decision", "DRA-20")
	g.wantRefused("explore b2", "face-up", "DRA-20")
	g.play("explore a1").wantAsked(P2, TurnStart)
	g.wantDiscard("goblin forest")
	g.wantCell(P1, "a1", "dragon")
	g.again().wantRefused("take a1", "locked", "DRA-22")
}

func TestCase9LastCardOfTheDeck(t *testing.T) { // DRA-24
	g := given(t, has(P1, square("hum pla dwa swa")), deck("elf"), discard("mou gob hum for"))
	before := g.discard.TopFirst()
	want(g, "cards in the discard", len(before), 7)
	g.play("draw").wantDiscard("")
	g.wantEvents("card-drawn reshuffled")
	want(g, "the deck keeps the discard's order", slices.Equal(g.deck.TopFirst(), before), false)
	slices.Sort(before)
	want(g, "the deck", spaced(g.view().InDeck), spaced(before))
	g.play("place c3").wantDiscard("swamp")
}

func TestCase10NothingHiddenLeaks(t *testing.T) { // DRA-26
	const rest = " ? ? // ? hum elf ? // ? pla swa ? // ? ? ? ?"
	one := given(t, has(P1, "?dra ?for/swa"+rest), deckTop("gob spi"), discard("dwa"), river("human-elf"), legendDeck("two-elves"))
	other := given(t, has(P1, "?gob ?for"+rest), deckTop("spi for/swa"), discard("dwa"), river("human-elf"), legendDeck("four-tribes"))
	for _, seat := range []game.Seat{P1, P2, game.Spectator} {
		want(one, fmt.Sprint("what is sent to seat ", seat), one.sent(seat), other.sent(seat))
	}
}

const lastCard = "pla swa mou for // elf hum dwa pla // swa gob mou for // dra por ?hum hum"

func TestCase30NoLegendAfterTheLastCard(t *testing.T) { // DRA-41, DRA-60, DRA-61
	for _, moves := range [][]string{{"draw", "explore c4"}, {"take c4"}} {
		g := given(t, has(P1, lastCard), has(P2, "?gob ?swa ?gob ?swa // ?dwa dwa dwa ?mou // ?mou elf elf ?for // ?for ?pla ?pla ?por"),
			discard("hum"), river("two-humans two-dwarves"))
		want(g, "P2's goblins before", g.tally(P2).Goblins, 0)
		g.play(moves...).wantOver()
		g.wantRiver("two-humans two-dwarves")
		want(g, "P2's goblins", g.tally(P2).Goblins, 9)
		want(g, "turns", g.turnNumber, 1)
	}
}

func TestCase31OneFaceDownCardLeft(t *testing.T) { // DRA-23, DRA-41
	g := given(t, has(P1, lastCard), discard("hum"), river("two-humans")).play("take d3")
	g.wantMoves("no-claim", "claim two-humans")
	g.play("claim two-humans").wantAsked(P2, TurnStart)
}

func TestCase33StallLimit(t *testing.T) { // DRA-63
	after := func(idle int) *fixture {
		return given(t, has(P1, square("hum pla dwa swa")), discard("elf"), deckTop("gob"), river("human-elf"), idleTurns(idle))
	}
	g := after(23).play("take c2")
	g.wantAsked(P1, Claim)
	g.play("claim human-elf").wantOver()
	want(g, "legends", g.tally(P1).Legends, 2)

	g = after(22).play("take c2", "claim human-elf")
	g.wantAsked(P2, TurnStart)
	want(g, "idle turns and their limit", [2]int{g.view().IdleTurns, g.view().IdleLimit}, [2]int{23, 24})

	for _, moves := range [][]string{{"take a1"}, {"draw", "place a1"}, {"draw", "explore a1"}} {
		g = after(23).play(moves...)
		g.wantAsked(P2, TurnStart)
		want(g, "idle turns", g.idleTurns, 0)
	}
	want(g, "the limit for four", given(t, players(4)).view().IdleLimit, 48)
}

func TestTheLastCardResetsTheIdleCount(t *testing.T) { // DRA-63
	g := given(t, has(P1, lastCard), discard("hum"), idleTurns(23)).play("take c4")
	g.wantOver()
	want(g, "idle turns", g.view().IdleTurns, 0)
}
