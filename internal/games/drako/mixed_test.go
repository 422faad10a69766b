package drako

import "testing"

const twoMixed = "?mou/swa ? ? ? // ? pla/for:ne elf ? // ? hum for/swa:se ? // ? ? ? ?"

func TestCase38Locked(t *testing.T) { // DRA-22, DRA-73
	g := given(t, has(P1, square("hum pla elf swa")), discard("pla/for"))
	want(g, "ways to take", len(g.choices("take")), 16*4)
	g.wantRefused("take c2", "corner", "DRA-72")
	g.play("take c2 se").wantCell(P1, "c2", "plain-forest:se")
	g.again().wantRefused("take c2", "locked", "DRA-22")
	g.wantRefused("orient ne", "wrong-decision", "DRA-20")
}

func TestCase39TurnedUpByExploring(t *testing.T) { // DRA-23, DRA-73
	g := given(t, has(P1, "?for/swa ? ? ? // ? hum pla ? // ? elf mou ? // ? ? ? ?"), river("four-terrains")).play("draw", "explore a1")
	g.wantAsked(P1, Orient)
	g.wantMoves("orient nw", "orient ne", "orient se", "orient sw")
	g.play("orient sw").wantCell(P1, "a1", "forest-swamp:sw")
	g.wantMoves("no-claim", "claim four-terrains")
}

func TestCase40DrawingAThird(t *testing.T) { // DRA-75
	g := given(t, has(P1, twoMixed), deckTop("pla/swa")).play("draw")
	g.wantChoices("explore", outerCells)
	want(g, "choices", len(g.moves()), 12)
	g.wantRefused("place b1 ne", "third-mixed", "DRA-75")
	g.play("explore b1", "take b1 ne").wantCell(P2, "b1", "plain-swamp:ne")

	g = given(t, has(P1, twoMixed), discard("pla/swa"))
	g.wantMoves("draw")
	g.wantRefused("take b1 ne", "third-mixed", "DRA-75")
}

func TestCase41TurningUpAThird(t *testing.T) { // DRA-76
	g := given(t, has(P1, twoMixed), deck("gob pla/swa dra elf hum")).play("draw", "explore a1")
	g.wantAsked(P2, TurnStart)
	g.wantCell(P1, "a1", "dragon")
	g.wantDiscardTop("plain-swamp mountain-swamp goblin")
	want(g, "deck", spaced(g.deck.TopFirst()), "elf human")
	g.again().play("draw").wantRefused("place a1", "locked", "DRA-22")
}

func TestAReplacementCanEmptyTheDeck(t *testing.T) { // DRA-24, DRA-76
	g := given(t, has(P1, twoMixed), deck("gob dwa")).play("draw", "explore a1")
	g.wantCell(P1, "a1", "dwarf")
	g.wantDiscard("")
	g.wantEvents("card-drawn card-discarded turned-up card-replaced reshuffled turn-began")
}

func TestCase42ASpiderAsReplacement(t *testing.T) { // DRA-76, DRA-80
	for kingdom, c2 := range map[string]string{
		"?mou/swa hum ? ? // ? pla/for:ne elf ? // ? hum for/swa:se ? // ? ? ? ?":     "elf",
		"?mou/swa hum ? ? // ? pla/for:ne spi:elf ? // ? hum for/swa:se ? // ? ? ? ?": "spider:elf",
	} {
		g := given(t, has(P1, kingdom), has(P2, square("spi:gob * * *")), deck("gob spi dwa elf"), river("human-dwarf")).
			play("draw", "explore a1")
		g.wantCell(P1, "a1", "dwarf")
		g.wantCell(P1, "c2", c2)
		g.wantDiscardTop("spider mountain-swamp goblin")
		g.wantEvents("card-drawn card-discarded turned-up card-replaced card-replaced")
		g.wantAsked(P1, Claim)
	}
}

func TestCase43ReplacingAHiddenThird(t *testing.T) { // DRA-21, DRA-75
	g := given(t, has(P1, twoMixed), discard("dwa")).play("take a1")
	g.wantCell(P1, "a1", "dwarf")
	g.wantDiscard("mountain-swamp")
	g.wantEvents("card-taken card-placed turn-began")
}

func TestCase44FinalTurningUp(t *testing.T) { // DRA-61, DRA-78
	g := given(t, has(P1, lastCard), has(P2, "? ? ? ?pla/swa // ? pla/for:ne * ? // ? * * ? // ?for/mou ? ? ?"),
		deck("gob elf"), discard("hum"))
	g.play("take c4").wantAsked(P2, Orient)
	want(g, "face-down cards", g.kingdoms[P2].faceDown(), 0)
	want(g, "winners so far", g.Winners(), 0)
	g.wantCell(P2, "a4", "goblin")
	g.wantDiscardTop("forest-mountain")
	g.play("orient se").wantOver()
	g.wantCell(P2, "d1", "plain-swamp:se")
}

func TestTheFinalTurningUpEndsWithTheLastActivePlayer(t *testing.T) { // DRA-63, DRA-78
	g := given(t, players(3), idleTurns(35), discard("dwa"),
		has(P1, "?for/swa ? ? ? // ? hum pla ? // ? elf mou ? // ? ? ? ?"),
		has(P3, "? ?pla/swa ? ? // ? * * ? // ? * * ? // ?pla/for ? ? ?"))
	g.play("take b2").wantAsked(P3, Orient)
	g.wantCell(P1, "a1", "?")
	g.play("orient ne", "orient sw").wantAsked(P1, Orient)
	g.wantCell(P3, "b1", "plain-swamp:ne")
	g.wantCell(P3, "a4", "plain-forest:sw")
	g.play("orient nw").wantOver()
}

func TestALastCardIsOrientedBeforeTheGameEnds(t *testing.T) { // DRA-60, DRA-73
	g := given(t, has(P1, "pla swa mou for // elf hum dwa pla // swa gob mou for // dra por ?pla/for hum"), river("human-elf"))
	g.play("draw", "explore c4").wantAsked(P1, Orient)
	g.wantCell(P2, "a1", "?")
	g.play("orient ne").wantOver()
}
