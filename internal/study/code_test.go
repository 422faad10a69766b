package study

import (
	"bytes"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tablee/internal/game"
	"tablee/internal/games"
)

func codeOf(s Study, shown StepID) (Code, StepID) {
	code, id, err := Encode(context.Background(), games.All(), s, shown)
	return must(code, err), id
}

func refusalOf(err error) game.Code {
	if refusal, ok := errors.AsType[*game.Error](err); ok {
		return refusal.Code
	}
	return game.Code(fmt.Sprint(err))
}

func TestACodeGivesItsTreeBackWithItsStepsNumberedAnew(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pick := func(among int) int { return rapid.IntRange(0, among-1).Draw(t, "pick") }
		s := grown(games.All()[pick(len(games.All()))], pick(8), pick)
		shown := pick(len(s.Steps))
		s.Steps[pick(len(s.Steps))].DealtFor = new(game.Seat(0)) // its move then seldom gives its position
		code, id := codeOf(s, s.Steps[shown].ID)
		renumbered := map[StepID]StepID{}
		for i := range s.Steps {
			renumbered[s.Steps[i].ID] = StepID(i + 1)
			s.Steps[i].ID, s.Steps[i].Parent = StepID(i+1), renumbered[s.Steps[i].Parent]
		}
		read, err := Decode(context.Background(), games.All(), code)
		if err != nil || int(id) != shown+1 || !sameJSON(asJSON(read), asJSON(s)) {
			t.Fatalf("%v, or it has changed", err)
		}
	})
}

func TestACodeHoldsNoPositionThatItsMoveGives(t *testing.T) {
	s := grown(games.All()[0], 20, first)
	s.Steps[3].Move = "a move of older rules"
	code, _ := codeOf(s, s.Steps[7].ID)
	for i, step := range must(code.unpack()).Steps {
		if kept := step.Transition != nil; kept != (i == 0 || i == 3 || i == 7) {
			t.Errorf("step %d keeps its position: %t", i, kept)
		}
	}
}

func TestTheCodeOfEachVersionStillOpens(t *testing.T) {
	for version := 1; version <= Version; version++ {
		path := fmt.Sprintf("testdata/version-%d-code.txt", version)
		if _, err := os.Stat(path); err != nil && *writeFixture && version == Version {
			code, _ := codeOf(grown(games.All()[0], 20, middle), 1)
			must(0, os.WriteFile(path, []byte(code), 0o644))
		}
		if s, err := Decode(t.Context(), games.All(), Code(must(os.ReadFile(path)))); err != nil || len(s.Steps) != 21 {
			t.Errorf("%s: %d steps, %v", path, len(s.Steps), err)
		}
	}
}

func codeOfText(text []byte) Code { return Code(base64.RawURLEncoding.EncodeToString(compress(text))) }

func TestABadCodeIsRefused(t *testing.T) {
	whole, _ := codeOf(grown(games.All()[0], 3, first), 1)
	edited := func(edit func(*coded)) Code {
		short := must(whole.unpack())
		edit(&short)
		return codeOfText(asJSON(short))
	}
	for name, code := range map[string]Code{
		"empty": "", "words": "not a code", "cut short": whole[:len(whole)-9],
		"no start":           edited(func(c *coded) { c.Steps = c.Steps[1:] }),
		"no step":            edited(func(c *coded) { c.Steps = nil }),
		"a parent ahead":     edited(func(c *coded) { c.Steps[1].Skip = -2 }),
		"an illegal move":    edited(func(c *coded) { c.Steps[2].Move = "fly" }),
		"a stranger's move":  edited(func(c *coded) { c.Steps[2].Seat = -7 }),
		"a compression bomb": edited(func(c *coded) { c.Title = strings.Repeat(" ", maxCodeText) }),
	} {
		if _, err := Decode(t.Context(), games.All(), code); refusalOf(err) != "bad-study-code" {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if _, err := Decode(t.Context(), games.All(), edited(func(c *coded) { c.Version++ })); refusalOf(err) != "study-version" {
		t.Errorf("a later version: got %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	for _, g := range games.All() {
		code, _ := codeOf(grown(g, 3, middle), 1)
		f.Add(asJSON(must(code.unpack())))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		s, err := Decode(t.Context(), games.All(), codeOfText(text))
		if _, refused := errors.AsType[*game.Error](err); refused {
			return
		}
		if again, err := Parse(t.Context(), games.All(), must(pack(must(s, err)))); err != nil || !bytes.Equal(asJSON(again), asJSON(s)) {
			t.Fatalf("%v, or it cannot be saved as it is", err)
		}
	})
}
