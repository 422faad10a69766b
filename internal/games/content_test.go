package games

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tablee/internal/box"
	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/gametest"
	"tablee/internal/sheet"
)

func readFile(tb testing.TB, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return string(text)
}

// pasted adds what a web page or a word processor leaves in a text.
func pasted(text string) string {
	text = regexp.MustCompile(`(?m)^|\b`).ReplaceAllString(text, "\u200b")
	return strings.NewReplacer("'", "\u02bc", " ", "\u00a0").Replace(text)
}

func TestPastedSheetsScoreTheSame(t *testing.T) {
	for _, g := range All() {
		if g.Pad == nil {
			continue
		}
		sheets, _ := gametest.CheckVectors(g, string(g.Info.ID)+"/testdata/scores.jsonl")
		for _, typed := range append(sheets, g.Pad.SampleSheet) {
			want, _ := g.Pad.ScoreSheet([]byte(typed), nil)
			if got, err := g.Pad.ScoreSheet([]byte(pasted(typed)), nil); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s: got %v, %v; want %v, from\n%s", g.Info.ID, got, err, want, typed)
			}
		}
		if _, err := g.Pad.Score([][]byte{[]byte("1.5\n" + g.Pad.SampleSheet)}, nil); !strings.Contains(fmt.Sprint(err), "not a whole") {
			t.Errorf("%s reads 1.5: %v", g.Info.ID, err)
		}
	}
}

func TestAPastedBoxHoldsTheSameComponents(t *testing.T) {
	inventories := func(text string) (all []string) {
		b, err := box.Parse(All(), "box.txt", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		for _, id := range b.Games() {
			inventory, _ := b.Inventory(All(), id)
			listed, _ := json.Marshal(inventory)
			// Names are kept as typed, and a card whose name differs is not marked as the house's.
			all = append(all, strings.ReplaceAll(sheet.StripInvisible(string(listed)), `,"house":true`, ""))
		}
		return all
	}
	text := readFile(t, "../box/testdata/box.txt")
	want, got := inventories(text), inventories(regexp.MustCompile(`(?m)^|\b|$`).ReplaceAllString(text, "\u200b"))
	if len(want) != 3 || !slices.Equal(got, want) {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

// ownedSetups gives, for each game that takes content, a plain setup and the same with an owner's files.
func ownedSetups(tb testing.TB) (pairs [][2]game.Setup) {
	house := readFile(tb, "twister/data/rooms.txt")
	room := regexp.MustCompile(`(?m)^room .*\n((?:.*\n){11})`).FindStringSubmatch(house)[1]
	var rooms strings.Builder
	for pair := 100; pair < 181; pair++ {
		for _, turn := range []string{"cw", "ccw"} {
			fmt.Fprintf(&rooms, "room id=%d%s pair=%[1]d turn=%[2]s set=own standing=U\n%s", pair, turn, room)
		}
	}
	for _, owned := range []game.Setup{
		{Game: "twister", Content: game.Content{{Name: "81-pairs.txt", Text: rooms.String()}}},
		{Game: "abyss", Options: game.Options{"de-profundis": "on"},
			Content: game.Content{{Name: "outcasts.tsv", Text: readFile(tb, "abyss/data/outcasts.tsv")}}},
		{Game: "drako", Options: game.Options{"legends": "on"}, Content: game.Content{{Name: "legends.txt", Text: "3 dragons: 5"}}},
	} {
		owned.Players = 2
		pairs = append(pairs, [2]game.Setup{owned.WithoutContent(), owned})
	}
	return pairs
}

// midgame plays some random moves.
func midgame(tb testing.TB, setup game.Setup, moves int) game.Match {
	match, err := All().Start(setup, game.Seed{})
	if err != nil {
		tb.Fatal(err)
	}
	s, rng := match.State, gamekit.NewRand(game.Seed{})
	for range moves {
		s.Apply(s.ToAct().First(), gamekit.Pick(&rng, s.Moves(s.ToAct().First(), nil)), nil)
	}
	return match
}

// loader returns what a replay does for each step: it loads a position.
func loader(tb testing.TB, setup game.Setup) func() {
	library, match := All(), midgame(tb, setup, 60)
	position, content := *match.StepPosition(), slices.Clone(match.Setup.Content)
	for i := range content { // as if read from the database
		content[i].Text = strings.Clone(content[i].Text)
	}
	return func() {
		if _, err := library.LoadWith(content, position); err != nil {
			tb.Fatal(err)
		}
	}
}

func TestLoadingAStepDoesNotParseItsContentAgain(t *testing.T) {
	for _, pair := range ownedSetups(t) {
		plain, owned := testing.AllocsPerRun(5, loader(t, pair[0])), testing.AllocsPerRun(5, loader(t, pair[1]))
		if owned > 1.2*plain {
			t.Errorf("%s: %v allocations with an owner's content, and %v without", pair[0], owned, plain)
		}
	}
}

func BenchmarkLoadStep(b *testing.B) {
	for _, pair := range ownedSetups(b) {
		for i, content := range []string{"house", "owned"} {
			b.Run(string(pair[i].Game)+"/"+content, func(b *testing.B) {
				for load := loader(b, pair[i]); b.Loop(); {
					load()
				}
			})
		}
	}
}
