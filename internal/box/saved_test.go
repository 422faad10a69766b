package box_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"tablee/internal/box"
	"tablee/internal/game"
	"tablee/internal/games"
)

const (
	preset = `{"game":"drako","kind":"table","name":"Sunday","table":{"seats":["me","me:Zoé"],"options":{"mixed":"on"},"clock":{"days":2}}}`
	four   = `{"game":"twister","kind":"starters","name":"Sunday","pieces":["thief","warrior","troll","goblin"]}`
	army   = `{"game":"twister","kind":"army","name":"=1+1","pieces":["thief","warrior","troll","goblin","cleric","wizard","mekanork",` +
		`"wall-walker","rope","sword","armor","treasure","speed-potion","fireball-wand"]}`
)

func savedBox(lines ...string) string {
	return "=== saved: saved.txt ===\n" + strings.Join(lines, "\n")
}

func TestPresetsAndLineupsTravelWithABoxAndChangeNoGame(t *testing.T) {
	b, err := box.Parse(games.All(), "box.txt", []byte(savedBox(preset, "", four, army)))
	if err != nil || !b.Holds(box.Saved) || b.Holds("twister") || len(b.WithoutSaved()) != 0 {
		t.Fatalf("got %+v, %v", b, err)
	}
	typed := strings.NewReplacer("Sunday", " Sunday ", ",", " , ").Replace(savedBox(preset, "", four, army))
	if tidied, err := box.Parse(games.All(), "box.txt", []byte(typed)); err != nil || !reflect.DeepEqual(tidied, b) {
		t.Errorf("typed with more spaces, it reads as %+v, %v", tidied, err)
	}
}

func TestAnImportedBoxAddsItsPresetsAndReplacesOnlyNamesakes(t *testing.T) {
	parse := func(lines ...string) box.Box {
		b, err := box.Parse(games.All(), "box.txt", []byte(savedBox(lines...)))
		if err != nil {
			t.Fatal(err)
		}
		return b
	}
	otherFour := strings.Replace(four, "troll", "cleric", 1)
	if got := parse(four, "", preset).With(parse(army, otherFour)); !reflect.DeepEqual(got, parse(otherFour, preset, army)) {
		t.Errorf("got %+v", got)
	}
}

func TestAFaultySavedLineIsNamed(t *testing.T) {
	for _, change := range [][3]string{
		{preset, "}}}", "}}"}, {preset, "}}}", "}}} 1"}, {preset, "drako", "chess"}, {preset, "mixed", "kraken"}, {preset, "me:Zoé", "you"},
		{preset, `"me",`, ""}, {preset, "2}", "-2}"}, {preset, "Sunday", " "}, {preset, `"kind":"table"`, `"kind":"army"`},
		{four, "troll", "thief"}, {four, "troll", "rope"}, {four, "troll", ""}, {army, `"rope",`, ""}, {army, "rope", "ladder"},
		{four, "Sunday", "Monday"},
	} {
		line := strings.Replace(change[0], change[1], change[2], 1)
		_, err := box.Parse(games.All(), "box.txt", []byte(savedBox(strings.Replace(four, "Sunday", "Monday", 1), line)))
		if refusal, ok := errors.AsType[*game.Error](err); !ok || refusal.Code != "bad-content" || refusal.Args["line"] != 3 {
			t.Errorf("%s gives %v", line, err)
		}
	}
}

func TestABoxHoldsOnlySoManySavedLines(t *testing.T) {
	var lines []string
	for i := range box.MaxSaved + 1 {
		lines = append(lines, strings.Replace(four, "Sunday", fmt.Sprint(i), 1))
	}
	_, fits := box.Parse(games.All(), "box.txt", []byte(savedBox(lines[1:]...)))
	_, over := box.Parse(games.All(), "box.txt", []byte(savedBox(lines...)))
	if refusal, ok := errors.AsType[*game.Error](over); fits != nil || !ok || refusal.Code != "too-many-saved" {
		t.Errorf("at the limit: %v; over it: %v", fits, over)
	}
}

func FuzzSaved(f *testing.F) {
	for _, line := range []string{preset, four, army} {
		f.Add(line)
	}
	library := games.All()
	f.Fuzz(func(t *testing.T, line string) {
		b, err := box.Box{{Game: box.Saved, Name: "saved.txt", Text: line}}.Checked(library)
		if _, refused := errors.AsType[*game.Error](err); refused {
			return
		}
		if again, failure := box.Parse(library, "box.txt", []byte(b.Text())); err != nil || failure != nil || !reflect.DeepEqual(again, b) {
			t.Fatalf("%q is checked with %v, and reads back as %+v with %v", line, err, again, failure)
		}
	})
}
