package game_test

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/gametest/duel"
)

func codeOf(err error) game.Code {
	if refusal, ok := errors.AsType[*game.Error](err); ok {
		return refusal.Code
	}
	return ""
}

func newDuel() game.State {
	s, _ := duel.Definition().New(game.Setup{}, game.Seed{})
	return s
}

func TestABatchIsOneStepAndNeverChangesItsStart(t *testing.T) {
	s := newDuel()
	outcome, err := game.Play(s, 0, "  Pick   2 ;LOCK; ")
	if err != nil || outcome.Finality != game.Binding || outcome.State.ToAct() != game.Only(1) {
		t.Fatalf("got %+v, %v", outcome, err)
	}
	if !reflect.DeepEqual(s, newDuel()) {
		t.Error("the starting state changed")
	}
	for seat, want := range map[game.Seat]string{
		0: `{"type":"picked","seat":0,"card":2}`, 1: `{"type":"picked","seat":0}`, game.Spectator: `{"type":"picked","seat":0}`,
	} {
		if got := game.EventsFor(outcome.Events, seat); len(got) != 1 || string(got[0]) != want {
			t.Errorf("seat %d is told %s, want %s", seat, got, want)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for text, want := range map[string]game.Code{
		"":                                      "unknown-move",
		"dance":                                 "unknown-move",
		"lock":                                  "out-of-order",
		"pick 1; pick 2":                        "out-of-order",
		strings.Repeat(";", game.MaxStepText+1): "move-too-long",
	} {
		if _, err := game.Play(newDuel(), 0, text); codeOf(err) != want {
			t.Errorf("%.20q: got %v, want %s", text, err, want)
		}
	}
	_, err := game.Play(newDuel(), 0, "dance")
	if want := `"dance" is not a move of this game; valid choices: pick 1, pick 2, pick 3`; err.Error() != want {
		t.Errorf("got %q, want %q", err, want)
	}
	if _, err := game.Play(newDuel(), game.Spectator, "pick 1"); codeOf(err) != "not-to-act" {
		t.Errorf("a spectator's move: %v", err)
	}
}

func TestABatchPastAFinalMoveIsRefusedAlikeWhateverFollows(t *testing.T) {
	_, first := game.Play(newDuel(), 0, "pick 1; lock; pick 1")
	_, second := game.Play(newDuel(), 0, "pick 1; lock; nonsense")
	if codeOf(first) != "batch-too-far" || first.Error() != second.Error() {
		t.Errorf("got %v, then %v", first, second)
	}
}

func FuzzPlay(f *testing.F) {
	f.Add("pick 1; lock")
	f.Add("İ;\xff ;;")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := game.Play(newDuel(), 0, text); err != nil && codeOf(err) == "" {
			t.Errorf("an error with no code: %v", err)
		}
		if once := game.Normalize(text); game.Normalize(once) != once {
			t.Errorf("%q is tidied differently the second time", once)
		}
	})
}

func TestSetupFillsDefaultsAndListsTheChoices(t *testing.T) {
	info := game.Info{ID: "toy", MinPlayers: 1, MaxPlayers: 2, Options: []game.Option{
		game.Switch("fast"), {ID: "foe", Values: []string{"cat", "dog"}, Default: "cat", Players: []int{1}},
	}}
	for players, want := range map[int]string{1: "toy players=1 fast=off foe=cat", 2: "toy players=2 fast=off"} {
		if setup, err := info.Setup(players, nil); err != nil || setup.String() != want {
			t.Errorf("got %s, %v; want %s", setup, err, want)
		}
	}
	for _, c := range []struct {
		players int
		options game.Options
		want    string
	}{
		{3, nil, "toy is for 1 to 2 players, not 3; valid choices: 1, 2"},
		{1, game.Options{"slow": "on"}, `toy has no option "slow"; valid choices: fast, foe`},
		{1, game.Options{"foe": "eel"}, `the option foe cannot be "eel"; valid choices: cat, dog`},
		{2, game.Options{"foe": "cat"}, "the option foe needs a player count among [1], not 2; valid choices: fast"},
	} {
		if _, err := info.Setup(c.players, c.options); err == nil || err.Error() != c.want {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestAPositionFromANewerVersionIsRefused(t *testing.T) {
	games := game.Library{duel.Definition()}
	match, _ := games.Start(game.Setup{Game: "duel", Players: 2}, game.Seed{})
	position := match.Position()
	position.Version++
	if _, err := games.Load(position); codeOf(err) != "position-version" {
		t.Errorf("got %v", err)
	}
}

// Records can be verified only while a seed gives the same numbers.
func TestTheGeneratorIsStableAndSurvivesSaving(t *testing.T) {
	rng := gamekit.NewRand(game.SeedNumber(1).Seed())
	cards := []int{0, 1, 2, 3, 4, 5, 6, 7}
	gamekit.Shuffle(&rng, cards)
	if want := []int{3, 0, 6, 1, 7, 2, 5, 4}; !reflect.DeepEqual(cards, want) {
		t.Errorf("got %#v, want %v", cards, want)
	}
	text, _ := json.Marshal(rng)
	var loaded gamekit.Rand
	if err := json.Unmarshal(text, &loaded); err != nil || loaded != rng {
		t.Errorf("%s loads as %v, %v", text, loaded, err)
	}
}

func TestShuffleFavoursNoOrder(t *testing.T) {
	rng, seen := gamekit.NewRand(game.Seed{}), map[[3]int]int{}
	for range 6000 {
		cards := [3]int{0, 1, 2}
		gamekit.Shuffle(&rng, cards[:])
		seen[cards]++
	}
	for order, n := range seen {
		if len(seen) != 6 || n < 880 || n > 1120 {
			t.Errorf("%v came %d times in 6000, among %d orders", order, n, len(seen))
		}
	}
}

func TestAGameWithNoOptionsListsNoneRatherThanNull(t *testing.T) {
	if text, _ := json.Marshal(game.Library{duel.Definition()}.Infos()); !strings.Contains(string(text), `"options":[]`) {
		t.Errorf("got %s", text)
	}
}
