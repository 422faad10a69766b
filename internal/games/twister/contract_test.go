package twister

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/gametest"
)

var update = flag.Bool("update", false, "rewrite the transcripts")

func TestContract(t *testing.T) {
	for i, setup := range gametest.Setups(Definition()) {
		if _, err := gametest.PlaySampled(Definition(), setup, game.SeedNumber(i), 150, nil); err != nil {
			t.Fatal(err)
		}
	}
}

// Checking every move is slow, so it is done for one whole game, a set-up with free armies, and a few turns from crowded positions.
func TestContractAtEveryMove(t *testing.T) {
	referee := func(setup game.Setup, s *State, origin string, goesOn func() bool) {
		r, rng := gametest.NewReferee(game.Match{Game: Definition(), Setup: setup, State: s}, origin, 1), gamekit.NewRand(game.Seed{})
		for s.decision != Over && goesOn() {
			seat := gamekit.Pick(&rng, s.ToAct().List())
			if err := r.Play(seat, gamekit.Pick(&rng, s.Moves(seat, nil))); err != nil {
				t.Fatal(err)
			}
		}
	}
	if _, err := gametest.PlayRandom(Definition(), setupOf(2, "setup=quick"), 1, nil); err != nil {
		t.Fatal(err)
	}
	s := dealt(t, 2, "army=free").State
	referee(setupOf(2, "army=free"), s, "a set-up", func() bool { return s.turn < 3 })
	for seed := range game.SeedNumber(3) {
		setup, s := crowded(seed)
		s.idle = s.idleLimit() - 1
		referee(setup, s, fmt.Sprint("crowd ", seed), func() bool { return s.turn < 4 })
	}
}

func TestTranscripts(t *testing.T) {
	if err := gametest.CompareTranscript(Definition(), setupOf(2, "army=arcana"), "testdata/transcript.txt", *update); err != nil {
		t.Error(err)
	}
}

func (g *fixture) varies(what string, wanted bool, secret func(*State) any) *fixture {
	g.t.Helper()
	return g.want(what+" varies for Blue", gametest.Varies(g.State, Blue, func(s game.State) any { return secret(s.(*State)) }) == nil,
		wanted)
}

func TestResamplingVariesTheSecretsOfTheSetUp(t *testing.T) { // TWI-16
	reserveOf := func(seat game.Seat) func(*State) any { return func(s *State) any { return s.seats[seat].reserve } }
	pairsOf := func(seat game.Seat) func(*State) any { return func(s *State) any { return s.seats[seat].pairs } }
	pairs := func(s *State) any { return (&fixture{State: s}).pairsDealt() }
	g := dealt(t, 2, "army=free").playAny(PickArmy).varies("another's free army", true, reserveOf(Yellow)).
		varies("his own", false, reserveOf(Blue))
	g = g.by(Yellow, "pair 1").varies("another's pick", true, pairsOf(Yellow)).by(Blue, "pair 59; pair 60").playAny(PickRooms)
	g.varies("another's picks", true, pairsOf(Yellow)).varies("his own picks", false, pairsOf(Blue)).varies("the dungeon", true, pairs).
		varies("his pair being dealt", false, func(s *State) any { return slices.Contains(pairs(s).([]PairNumber), 59) })
	dealt(t, 2, "rooms=random").varies("random pairs", true, pairs)
	dealt(t, 2, "").varies("preset pairs", false, pairs).varies("a preset army", false, reserveOf(Yellow)).playAny(PickStarters).
		varies("another's starter", true, func(s *State) any { return s.seats[Yellow].starters }).
		varies("his own starters", false, func(s *State) any { return s.seats[Blue].starters })
}

func TestResamplingVariesWhatIsFaceDownAndKeepsWhatAProphetSaw(t *testing.T) { // TWI-16, TWI-121
	d2 := slotNamed("d2")
	room, turns := func(s *State) any { return s.tiles[d2].room }, func(s *State) any { return s.tiles[d2].turns }
	hidden := func(s *State) any { return s.tiles[d2].hidden }
	g := given(t, "1,2  a . b", "a blue-prophet, b yellow-prophet", faceDownIn("d2", "blue-sword yellow-troll"),
		faceDownIn("c2", "blue-rope yellow-armor"))
	g.varies("a room", true, room).varies("its orientation", true, turns).varies("another's token", true, hidden).
		varies("whether it is a character", true, func(s *State) any { return s.tiles[d2].hidden.characters() == 0 }).
		varies("his own token", false, func(s *State) any { return s.tiles[d2].hidden.first() }).
		varies("the scrolls not dealt", true, func(s *State) any { return s.scrolls.Top() }).
		varies("the generator", true, func(s *State) any { return s.rng })
	g = g.play("look blue-prophet; room d2; orient 1").varies("a room seen", false, room).
		varies("its orientation", false, turns).varies("its tokens", false, hidden)
	g.nextTurn().play("look yellow-prophet; room d2; orient 2").varies("a room seen earlier", false, room).
		varies("its new orientation", true, turns)
	given(t, "0,2  a", "a blue-goblin", printed("a1", "59a"), faceDownIn("a1", "")).play("reveal blue-goblin; room a1").
		varies("a library's scroll", true, func(s *State) any { return s.tiles[firstSlot].scrolls[0] })
}

func TestResamplingVariesACombatCardUntilItIsShown(t *testing.T) { // TWI-16, TWI-116, TWI-143
	card := func(side int) func(*State) any { return func(s *State) any { return s.combat.sides[side].card } }
	g := given(t, "2,2  a b", "a blue-warrior, b yellow-cleric").play(warriorAttacksCleric)
	g.by(Yellow, "fight 3").varies("another's card", true, card(1))
	g.by(Blue, "fight 3").varies("his own card", false, card(0))
	given(t, "2,2  a b", "a blue-weapon-master, b yellow-cleric").play("attack blue-weapon-master; target yellow-cleric; fight 3").
		varies("a card shown", false, card(1))
	given(t, "2,2  a b", "a blue-warrior, b yellow-wizard yellow-confusion-scroll").
		play("attack blue-warrior; target yellow-wizard; confuse yellow-wizard").
		varies("his own card, drawn at random", true, card(0))
}

// isSettled says what is wrong with a board between two actions.
func (s *State) isSettled() error {
	again := *s
	if again.finish(nil); again != *s {
		return fmt.Errorf("settling again changes the board to\n%s", &fixture{State: &again})
	}
	return nil
}

func TestAnyPlayKeepsItsInvariants(t *testing.T) { // TWI-9, TWI-50, TWI-80, TWI-170
	rapid.Check(t, func(t *rapid.T) {
		_, s := crowded(game.SeedNumber(rapid.Uint32().Draw(t, "seed")))
		for n := 0; n < 150 && s.decision != Over; n++ {
			seat, before := s.ToAct().First(), *s
			moves := s.Moves(seat, nil)
			s.Apply(seat, rapid.SampledFrom(moves).Draw(t, "move"), nil)
			err := s.Check()
			if err == nil && s.decision == Act {
				err = s.isSettled()
			}
			for seat := range s.players {
				was, is := &before.seats[seat], &s.seats[seat]
				if is.points < was.points || is.jumps > was.jumps || len(is.combatHand()) > len(was.combatHand()) {
					err = fmt.Errorf("seat %d lost points or gained cards", seat)
				}
				for kind, p := range before.characterStates[seat] {
					if p.fate >= Dead && s.characterStates[seat][kind] != p {
						err = fmt.Errorf("the %s came back", Kind(kind).of(seat))
					}
				}
			}
			if err != nil {
				t.Fatalf("%v\n%s", err, &fixture{State: s})
			}
		}
	})
}

var fuzzedSetup = setupOf(2, "army=free")

// oneOfEachDecision finds, in games of the fuzzed setup, a position for each decision and for each action being aimed.
func oneOfEachDecision(t testing.TB) (states []*State) {
	met, decided := map[[2]uint8]bool{}, map[Decision]bool{}
	visit := func(s *State) {
		if key := [2]uint8{uint8(s.decision), uint8(s.action.verb)}; !met[key] {
			met[key], decided[s.decision], states = true, true, append(states, s.Clone().(*State))
		}
	}
	playRandomly(dealt(t, 2, "army=free").State, 0, 100, nil, visit)
	for seed := game.SeedNumber(0); len(decided) < int(Over); seed += maxPlayers - 1 {
		if _, s := crowded(seed); seed < 3000 {
			playRandomly(s, seed, 300, nil, visit)
		} else {
			t.Fatalf("only these decisions were met: %v", decided)
		}
	}
	return states
}

// FuzzLoad checks that whatever loads can be shown and played to the end.
func FuzzLoad(f *testing.F) {
	seeded := map[Decision]bool{}
	for _, s := range oneOfEachDecision(f) {
		if !seeded[s.decision] {
			seeded[s.decision] = true
			f.Add(must(json.Marshal(s.Save())))
		}
	}
	f.Fuzz(func(t *testing.T, saved []byte) {
		if err := gametest.PlayIfLoads(Definition(), fuzzedSetup, saved); err != nil {
			t.Fatal(err)
		}
	})
}

func TestEveryOptionTellsConfigsApart(t *testing.T) {
	for _, option := range Definition().Info.Options {
		if !slices.Contains(allOptions[:], option.ID) {
			t.Errorf("games that differ only in %s would share their config", option.ID)
		}
	}
}
