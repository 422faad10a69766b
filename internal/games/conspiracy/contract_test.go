package conspiracy

import (
	"encoding/json"
	"flag"
	"testing"

	"pgregory.net/rapid"

	"tablee/internal/game"
	"tablee/internal/gametest"
)

var update = flag.Bool("update", false, "rewrite the transcripts")

func TestContract(t *testing.T) {
	if err := gametest.TestGame(Definition(), 2); err != nil {
		t.Fatal(err)
	}
}

func TestTranscripts(t *testing.T) {
	for path, players := range map[string]int{"testdata/transcript.txt": 3, "testdata/transcript-solo.txt": 1} {
		setup := game.Setup{Game: "conspiracy", Players: players, Options: game.Options{optionBonus: "on"}}
		if err := gametest.CompareTranscript(Definition(), setup, path, *update); err != nil {
			t.Error(err)
		}
	}
}

func TestResamplingVariesEverySecretAndKeepsWhatWasSeen(t *testing.T) { // CON-9
	faceDown := func(slot Slot) func(game.State) any {
		return func(s game.State) any { return s.(*State).chambers[legend].locations[slot] }
	}
	inDeck := func(s game.State) any { return setOf(s.(*State).locationDeck.List()) }
	varies := func(g *fixture, seat game.Seat, secret func(game.State) any) bool {
		return gametest.Varies(g.State, seat, secret) == nil
	}

	g := itsTurn(t, "farmer", has(human, "P1 P1[deck-choice] Y1"), has(legend, "R1"), piles("G1"))
	want(g, "the lord deck's order varies", varies(g, 0, func(s game.State) any { return s.(*State).lordDeck }), true)
	want(g, "the location deck's order varies", varies(g, 0, func(s game.State) any { return s.(*State).locationDeck.TopFirst()[0] }), true)
	want(g, "the generator varies", varies(g, 0, func(s game.State) any { return s.(*State).rng }), true)
	want(g, "a location from the deck varies", varies(g, 0, faceDown(2)), true)

	g.places("B1").wantAsked(human, SearchLocations)
	want(g, "the searched deck varies for the searcher", varies(g, 0, inDeck), false)
	want(g, "the searched deck varies for a spectator", varies(g, game.Spectator, inDeck), true)

	g = itsTurn(t, "farmer", has(legend, "R1"), piles("G1"), display("seven max-red"))
	want(g, "a location seen to leave the display varies", varies(g, 0, faceDown(2)), false)

	g = itsTurn(t, "farmer", has(human, "P1"), has(legend, "R1"), piles("G1"), locationDeck("max-red recall-locations seven"))
	g.places("B1").play("draw-locations 2", "keep recall-locations")
	want(g, "a recalled location may be the face-down one", varies(g, 0, func(s game.State) any {
		return inDeck(s).(Locations).has(firstLocation)
	}), false)
}

func TestAnyGameKeepsItsInvariants(t *testing.T) { // CON-18, CON-37
	setups := gametest.Setups(Definition())
	rapid.Check(t, func(t *rapid.T) {
		state, _ := Definition().New(rapid.SampledFrom(setups).Draw(t, "setup"), game.SeedNumber(rapid.Uint32().Draw(t, "seed")).Seed())
		s := state.(*State)
		for s.decision != Over {
			move := rapid.SampledFrom(s.Moves(s.decider(), nil)).Draw(t, "move")
			s.Apply(s.decider(), move, nil)
			placed := 0
			for side := range s.sides {
				placed += int(s.chambers[side].filled)
				if s.chambers[side].pearls > s.masterPearls() {
					t.Fatalf("side %d has more pearls than the Pearl Master", side)
				}
			}
			if s.turnNumber > placed+1 {
				t.Fatalf("turn %d with only %d lords placed", s.turnNumber, placed)
			}
		}
	})
}

func TestImpossiblePositionsAreRefusedWithTheReason(t *testing.T) {
	g := given(t, 2, has(A, "R1 G1[seven] B3"), master(A), piles("Y3"), lordDeck("P6"))
	sound, _ := json.Marshal(g.Save())
	edits := []gametest.Edit{
		{`"purple-6"`, `"red-6"`, "the lord red-6 appears 2 times"},
		{`"purple-6"`, `"purple-5"`, `there is no lord "purple-5"`},
		{`"purple-6"`, `null`, "lord_deck has a gap"},
		{`"location":"seven"`, `"location":"alliance-1"`, "the location seven appears 0 times"},
		{`"lord":"green-1"`, `"lord":"green-3"`, "slot 2 of chamber 0 has a location on a lord with no key"},
		{`"yellow":["yellow-3"]`, `"yellow":["yellow-3","red-3"]`, "not of one colour"},
		{`"turn":0`, `"turn":0,"drawn_lords":"none"`, `the text "none" stands where a list should`},
		{`"turn":0`, `"turn":0,"waiting":"none"`, "where a list should"},
		{`"display":[]`, `"display":"seven"`, "where a list should"},
		{`"turn":0`, `"turn":2`, "side 2, which does not exist"},
		{`"turn":0`, `"turn":"me"`, "turn holds a JSON string where an integer in range should be"},
		{`"pearl_master":0`, `"pearl_master":1`, "has no pearl"},
		{`"decision":"recruit"`, `"decision":"keep-lord"`, "lie drawn"},
		{`"decision":"recruit"`, `"decision":"swap"`, "the decision swap cannot be made"},
		{`"decision":"recruit"`, `"decision":"over"`, "nobody is the ender"},
		{`"turn":0`, `"turn":0,"cheat":true`, `unknown field "cheat"`},
		{`"turn":0`, `"turn":0,"solo":{"opponent":"mage"}`, "none with more"},
	}
	if err := gametest.CheckEdits(Definition(), g.setup, sound, edits); err != nil {
		t.Error(err)
	}
}

// FuzzLoad checks that whatever loads can be shown and played to the end.
func FuzzLoad(f *testing.F) {
	for players := 1; players <= 2; players++ {
		visit := gametest.AtEachKind(func(s game.State) Decision { return s.(*State).decision },
			func(saved []byte) { f.Add(players, saved) })
		_, err := gametest.PlayRandom(Definition(), game.Setup{Game: "conspiracy", Players: players}, 3, visit)
		if err != nil {
			f.Fatal(err)
		}
	}
	f.Fuzz(func(t *testing.T, players int, saved []byte) {
		if err := gametest.PlayIfLoads(Definition(), game.Setup{Game: "conspiracy", Players: players}, saved); err != nil {
			t.Fatal(err)
		}
	})
}
