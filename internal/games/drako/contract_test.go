package drako

import (
	"encoding/json"
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tablee/internal/game"
	"tablee/internal/gametest"
)

var update = flag.Bool("update", false, "rewrite the transcripts")

var allModules = modules{spiders: true, mixed: true, legends: true}

func TestContract(t *testing.T) {
	if err := gametest.TestGame(Definition(), 1); err != nil {
		t.Fatal(err)
	}
}

func TestTranscripts(t *testing.T) {
	if err := gametest.CompareTranscript(Definition(), setupOf(t, 2, allModules), "testdata/transcript.txt", *update); err != nil {
		t.Error(err)
	}
}

func TestResamplingVariesEverySecretAndKeepsWhatIsKnown(t *testing.T) { // DRA-24, DRA-26, DRA-80
	varies := func(g *fixture, secret func(*State) any) bool {
		return gametest.Varies(g.State, P1, func(s game.State) any { return secret(s.(*State)) }) == nil
	}
	ownCard := func(s *State) any { return s.kingdoms[P1].cards[0] }
	topOfDeck := func(s *State) any { return s.deck.Top() }
	inDeck := func(s *State) any { return spaced(slices.Sorted(slices.Values(s.deck.List()))) }

	g := dealt(t, 2, allModules, 1).arranged()
	want(g, "one's own face-down card varies", varies(g, ownCard), true)
	want(g, "another's face-down card varies", varies(g, func(s *State) any { return s.kingdoms[P2].cards[0] }), true)
	want(g, "the top of the deck varies", varies(g, topOfDeck), true)
	want(g, "the deck's contents vary", varies(g, inDeck), true)
	want(g, "a spider's place in the deck varies", varies(g, func(s *State) any { return slices.Index(s.deck.List(), Spider) }), true)
	want(g, "the legend deck's order varies", varies(g, func(s *State) any { return s.legendDeck.Top() }), true)
	want(g, "the generator varies", varies(g, func(s *State) any { return s.rng }), true)
	want(g, "the number of spiders in the deck varies", varies(g, func(s *State) any { return count(s.deck.List(), Spider) }), false)

	g = given(t, deck("elf"), discard("hum gob for")).play("draw")
	want(g, "a reshuffled deck's contents vary", varies(g, inDeck), false)
	want(g, "a reshuffled deck's order varies", varies(g, topOfDeck), true)
	want(g, "a face-down card still varies", varies(g, ownCard), true)
}

func TestAnyGameKeepsItsInvariants(t *testing.T) { // DRA-22, DRA-43, DRA-75
	setups := gametest.Setups(Definition())
	rapid.Check(t, func(t *rapid.T) {
		state, _ := Definition().New(rapid.SampledFrom(setups).Draw(t, "setup"), game.SeedNumber(rapid.Uint32().Draw(t, "seed")).Seed())
		g := &fixture{State: state.(*State)}
		for g.decision != Over {
			seat, before := g.decider(), g.kingdoms
			g.Apply(seat, rapid.SampledFrom(g.Moves(seat, nil)).Draw(t, "move"), nil)
			if err := g.Check(); err != nil {
				t.Fatal(err)
			}
			for seat := range g.players {
				was, is := &before[seat], &g.kingdoms[seat]
				if was.faceUp&^is.faceUp != 0 || was.legends&^is.legends != 0 {
					t.Fatalf("seat %d lost a face-up card or a legend", seat)
				}
				for cell := range (was.locked | was.covered).all() {
					if is.cards[cell] != was.cards[cell] || was.corners[cell] != noCorner && is.corners[cell] != was.corners[cell] {
						t.Fatalf("seat %d changed %s, which was locked or covered", seat, cell)
					}
				}
			}
		}
	})
}

func TestImpossiblePositionsAreRefusedWithTheReason(t *testing.T) {
	g := given(t, has(P1, "?gob ? ? ? // ? spi:hum dra ? // ? pla/for:ne for/swa:se ? // ? ? ? ?"),
		deck("pla/swa"), discard("elf"), river("four-terrains"))
	sound, _ := json.Marshal(g.Save())
	edits := []gametest.Edit{
		{`"deck":["plain-swamp"]`, `"deck":["plain-swamp","elf"]`, "the card elf appears 5 times"},
		{`"deck":["plain-swamp"]`, `"deck":["troll"]`, `there is no card "troll"`},
		{`"deck":["plain-swamp"]`, `"deck":[null]`, "deck has a gap"},
		{`"deck":["plain-swamp"]`, `"deck":"none"`, "where a list should"},
		{`"deck":["plain-swamp"],"discard":[`, `"deck":[],"discard":["plain-swamp",`, "the deck is never empty"},
		{`"river":["four-terrains"]`, `"river":[]`, "the legend four-terrains appears 0 times"},
		{`"house_points":{`, `"house_points":{"two-elves":9,`, "only the new legends"},
		{`"card":"goblin","face_down":true`, `"card":"spider","face_down":true`, "kingdom 0: a1 must hold one card, never a spider"},
		{`"card":"dragon"}`, `"card":"dragon","face_down":true}`, "c2 cannot be face down"},
		{`"card":"dragon"}`, `"card":"dragon","covered":true}`, "c2 cannot be covered"},
		{`"card":"dragon"}`, `"card":"dragon","corner":"ne"}`, "c2 has a corner, and is no mixed terrain"},
		{`,"corner":"ne"`, ``, "a mixed terrain with no corner"},
		{`"cells":`, `"to_arrange":["elf"],"cells":`, "four cards are to be arranged, or none"},
		{`"cells":`, `"legends":["two-elves","two-elves"],"cells":`, "a gap or a repeat"},
		{`"turn":0`, `"turn":2`, "does not exist"},
		{`"asked":0`, `"asked":1`, "belongs to the seat on turn"},
		{`"idle_turns":0`, `"idle_turns":24`, "idle turns is out of range"},
		{`"turn":0`, `"turn":0,"offers":[1]`, "for a spider in hand"},
		{`"decision":"turn"`, `"decision":"drawn"`, "the card in hand does not go with the decision"},
		{`"decision":"turn"`, `"decision":"over"`, "a game closes before it is over"},
		{`"decision":"turn"`, `"decision":"over","closing":true`, "do not go with the stage of the game"},
		{`"decision":"turn",`, ``, "cannot be made"},
		{`"turn":0`, `"turn":0,"cheat":true`, `unknown field "cheat"`},
	}
	if err := gametest.CheckEdits(Definition(), g.setup, sound, edits); err != nil {
		t.Error(err)
	}
}

func TestImpossibleKingdomsAreRefusedWithTheReason(t *testing.T) { // DRA-11, DRA-75, DRA-88
	third := given(t, has(P1, twoMixed))
	third.kingdoms[P1].lay(0, third.kingdoms[P1].cards[0], firstCorner)
	offering := given(t, deckTop("spi")).play("draw")
	offering.offers = game.Only(P2)
	late := given(t, has(P1, friends))
	late.kingdoms[P1] = kingdom{cards: late.kingdoms[P1].cards, toArrange: [4]Card(cardList("hum elf dwa pla"))}
	for _, cell := range startingCells {
		late.kingdoms[P1].cards[cell] = noCard
	}
	for wanted, g := range map[string]*fixture{
		"more than 2 mixed terrains": third, "offers, and has no spider": offering, "cannot have these cards to arrange": late,
	} {
		saved, _ := json.Marshal(g.Save())
		if _, err := Definition().Load(g.setup, 1, saved); err == nil || !strings.Contains(err.Error(), wanted) {
			t.Errorf("got %v, want %q", err, wanted)
		}
	}
}

// FuzzLoad checks that whatever loads can be shown and played to the end.
func FuzzLoad(f *testing.F) {
	setup, seen := setupOf(f, 2, allModules), 0
	visit := gametest.AtEachKind(func(s game.State) Decision { return s.(*State).decision }, func(saved []byte) {
		seen++
		f.Add(saved)
	})
	for seed := game.SeedNumber(1); seen < int(Over); seed++ {
		_, err := gametest.PlayRandom(Definition(), setup, seed, visit)
		if err != nil || seed > 20 {
			f.Fatalf("%d decisions seen: %v", seen, err)
		}
	}
	f.Fuzz(func(t *testing.T, saved []byte) {
		if err := gametest.PlayIfLoads(Definition(), setup, saved); err != nil {
			t.Fatal(err)
		}
	})
}
