package drako

import (
	"testing"

	"tablee/internal/game"
)

var withSpider = square("spi:dwa mou for for")

func TestCase45ItMustCoverATribe(t *testing.T) { // DRA-81, DRA-82, DRA-90
	g := given(t, has(P1, square("gob pla elf por")), deckTop("spi"), discard("hum")).play("draw")
	g.wantMoves("cover b2", "cover b3")
	g.wantRefused("cover c2", "cannot-cover", "DRA-82")
	g.wantRefused("discard-spider", "must-cover", "DRA-81")
	g.wantRefused("explore a1", "wrong-decision", "DRA-81")
	g.play("cover b2").wantAsked(P2, TurnStart)
	g.wantEvents("card-covered turn-began")
	g.wantCell(P1, "b2", "spider:goblin")
	g.wantDiscard("human")
	g.again().wantRefused("take b2", "covered", "DRA-84")
}

func TestALegendIsClaimedBeforeCoveringAndNotAfter(t *testing.T) { // DRA-41, DRA-90
	drawn := func() *fixture { return given(t, has(P1, friends), deckTop("spi"), river("human-elf")).play("draw") }
	drawn().play("claim human-elf").wantMoves("cover b2", "cover c2", "cover b3")
	drawn().play("cover b3").wantAsked(P2, TurnStart)
}

func TestCase46NoTribe(t *testing.T) { // DRA-82
	given(t, has(P1, "?elf ? ? ? // ? dra pla ? // ? for/swa:ne por ? // ? ? ? ?"), deckTop("spi")).
		play("draw").wantMoves("cover c2", "cover b3", "cover c3")
}

func TestCase47NothingToCover(t *testing.T) { // DRA-83
	dragons := has(P1, square("dra dra dra dra"))
	g := given(t, dragons, deckTop("spi"), discard("spi"))
	g.wantMoves("draw")
	g.wantRefused("take-spider", "nothing-to-cover", "DRA-83")
	g.play("draw").wantMoves("discard-spider")
	g.play("discard-spider").wantAsked(P2, TurnStart)
	g.wantEvents("card-discarded turn-began")
	g.wantDiscard("spider spider")

	given(t, dragons, has(P2, withSpider), deckTop("spi")).play("draw", "offer").wantMoves("discard-spider", "accept 1")
}

func TestCase48SecondSpider(t *testing.T) { // DRA-85, DRA-86, DRA-87, DRA-90
	for name, source := range map[string]clause{"draw": deckTop("spi"), "take-spider": discard("spi")} {
		g := given(t, has(P1, square("hum spi:elf pla swa")), has(P2, withSpider), source, river("human-elf"))
		g.wantChoices("claim", "")
		g.play(name).wantAsked(P2, TurnStart)
		g.wantDiscard("spider spider")
		g.wantCell(P1, "c2", "elf")
		g.wantCell(P2, "b2", "spider:dwarf")
		g.again().wantChoices("claim", "human-elf")
	}
}

func TestCase49SpidersLeftOnTheDiscard(t *testing.T) { // DRA-87
	g := given(t, has(P1, friends), discard("spi spi pla"))
	g.wantMoves("draw", "take-spider")
	g.wantRefused("take a1", "other-card", "DRA-87")
	g.play("take-spider", "cover b2").wantAsked(P2, TurnStart)
	g.wantDiscard("spider plain")
	g.wantMoves("draw", "take-spider")
}

func TestCase50Offers(t *testing.T) { // DRA-88, DRA-89
	g := given(t, players(4), has(P1, square("hum pla swa por")), has(P2, withSpider), has(P4, withSpider), deckTop("spi"))
	before := g.kingdoms[P1]
	g.play("draw").wantAsked(P2, Offer)
	g.wantMoves("offer", "no-offer")
	g.play("offer").wantAsked(P4, Offer)
	want(g, "finality", g.finality, game.Binding)
	g.play("offer").wantAsked(P1, SpiderInHand)
	g.wantMoves("cover b2", "accept 1", "accept 3")
	g.wantRefused("accept 2", "no-such-offer", "DRA-89")
	g.play("accept 3").wantAsked(P2, TurnStart)
	g.wantDiscard("spider spider")
	g.wantCell(P4, "b2", "dwarf")
	g.wantCell(P2, "b2", "spider:dwarf")
	want(g, "P1's kingdom", g.kingdoms[P1], before)
}

func TestCase51RefusingOrNoOffer(t *testing.T) { // DRA-88, DRA-89
	for name, source := range map[string]clause{"draw": deckTop("spi"), "take-spider": discard("spi")} {
		asked := func() *fixture {
			return given(t, has(P1, square("hum pla swa por")), has(P2, withSpider), source).play(name)
		}
		g := asked().play("offer", "cover b2")
		g.wantCell(P1, "b2", "spider:human")
		g.wantCell(P2, "b2", "spider:dwarf")
		asked().play("no-offer").wantMoves("cover b2")
	}
}

func TestCase52EmptyDiscard(t *testing.T) { // DRA-24, DRA-25, DRA-81
	g := given(t, has(P1, friends), deck("spi")).play("draw", "cover b2")
	want(g, "deck", g.deck.Len(), 11)
	g.wantAsked(P2, TurnStart)
	g.wantMoves("draw")
	g.wantRefused("take a1", "empty-discard", "DRA-25")
}

func TestCase53ACoveredMixedTerrain(t *testing.T) { // DRA-75, DRA-82, DRA-86
	g := given(t, has(P1, square("spi:pla/for:ne mou por for/swa:se")), discard("pla/swa"), deckTop("spi elf"))
	g.wantRefused("take a1 ne", "third-mixed", "DRA-75")
	g.play("draw").wantAsked(P2, TurnStart)
	g.wantCell(P1, "b2", "plain-forest:ne")
	g.again().play("draw").wantRefused("place b2", "locked", "DRA-22")
	g.play("place a2")
	want(g, "the elf beside the forest half", g.tally(P1).Elves, 2)
}

func TestASpiderTurnIsIdle(t *testing.T) { // DRA-63, DRA-91, DRA-92
	g := given(t, has(P1, friends), deckTop("spi"), idleTurns(23)).play("draw", "cover b2")
	g.wantOver()
	g.wantCell(P1, "b2", "spider:human")
}
