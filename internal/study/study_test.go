package study

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/gametest"
	"tablee/internal/record"
)

var writeFixture = flag.Bool("write-fixture", false, "write the fixtures of today's version, if there are none")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func asJSON(value any) []byte { return must(json.Marshal(value)) }

func (s Study) open(step StudyStep, seat game.Seat) Analysis {
	step.Position.Content = s.Content
	return must(Open(games.All(), step.Position, seat, nil))
}

// grown makes a tree as a client does, with pick choosing among so many things.
func grown(g *game.Definition, steps int, pick func(among int) int) Study {
	setups := gametest.Setups(g)
	match := must(games.All().Start(setups[pick(len(setups))], game.SeedNumber(pick(100)).Seed()))
	s := startingAt(match, make([]record.Player, match.Setup.Players))
	s.Title, s.Seats[0].Name = "Été", "Zoé"
	for range steps {
		parent := s.Steps[len(s.Steps)-1-pick(min(len(s.Steps), 2))]
		if parent.ToAct == 0 {
			break
		}
		at := s.open(parent, parent.ToAct.First())
		moves := at.Board(false).Moves
		step := StudyStep{ID: StepID(10 * len(s.Steps)), Parent: parent.ID, Note: []string{"", "Et ici ?"}[pick(2)]}
		step.Transition = must(at.Play(moves[pick(len(moves))].Move))
		s.Steps = append(s.Steps, step)
	}
	return s
}

func middle(among int) int { return among / 2 }
func first(int) int        { return 0 }

// sameJSON ignores the order of members, which cleaning an event changes.
func sameJSON(a, b []byte) bool {
	var x, y any
	return json.Unmarshal(a, &x) == nil && json.Unmarshal(b, &y) == nil && reflect.DeepEqual(x, y)
}

func TestAnyTreeReadsBackWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := rapid.SampledFrom(games.All()).Draw(t, "game")
		s := grown(g, rapid.IntRange(0, 12).Draw(t, "steps"), func(among int) int { return rapid.IntRange(0, among-1).Draw(t, "pick") })
		if read, err := Parse(context.Background(), games.All(), must(pack(s))); err != nil || !sameJSON(asJSON(read), asJSON(s)) {
			t.Fatalf("%v, or it has changed", err)
		}
	})
}

func TestWhatEachVersionStoredStillOpensAndPlaysOn(t *testing.T) {
	for version := 1; version <= Version; version++ {
		for _, g := range games.All() {
			path := fmt.Sprintf("testdata/version-%d-%s.json.gz", version, g.Info.ID)
			if _, err := os.Stat(path); err != nil && *writeFixture && version == Version {
				must(0, os.WriteFile(path, must(pack(grown(g, 40, middle))), 0o644))
			}
			s, err := Parse(t.Context(), games.All(), must(os.ReadFile(path)))
			if err != nil || len(s.Steps) != 41 || s.Title != "Été" || s.Steps[40].Note != "Et ici ?" {
				t.Fatalf("%s: %v, or it has changed", path, err)
			}
			for _, step := range s.Steps {
				at := s.open(step, step.ToAct.First())
				must(at.Play(at.Board(true).Moves[0].Move))
			}
		}
	}
}

func TestAMoveThatTodaysRulesRefuseStillOpens(t *testing.T) {
	s := grown(games.All()[0], 2, first)
	s.Steps[1].Move = "a move of older rules"
	if _, err := Parse(t.Context(), games.All(), asJSON(s)); err != nil {
		t.Error(err)
	}
}

func TestALonePositionIsAStudyOfOneStep(t *testing.T) {
	for _, g := range games.All() {
		match := must(games.All().Start(gametest.Setups(g)[0], game.Seed{}))
		s, err := Parse(t.Context(), games.All(), append([]byte("\uFEFF"), asJSON(match.Position())...))
		if err != nil || len(s.Steps) != 1 || !reflect.DeepEqual(s.open(s.Steps[0], 0).Match.State.Save(), match.State.Save()) {
			t.Errorf("%s: got %d steps, %v", g.Info.ID, len(s.Steps), err)
		}
	}
}

func TestABadFileIsRefusedWithItsFault(t *testing.T) {
	edited := func(edit func(*Study)) []byte {
		s := grown(games.All()[0], 3, first)
		edit(&s)
		return asJSON(s)
	}
	whole := edited(func(*Study) {})
	for name, c := range map[string]struct {
		file []byte
		want string
	}{
		"empty":              {nil, "bad-study foreign"},
		"a picture":          {[]byte("\x89PNG"), "bad-study foreign"},
		"a record":           {asJSON(record.New(game.Setup{}, nil)), "bad-study record"},
		"cut short":          {whole[:len(whole)/2], "bad-study cut"},
		"packed and cut":     {must(pack(grown(games.All()[0], 3, first)))[:200], "bad-study cut"},
		"a false position":   {[]byte(`{"game":"drako","players":2,"version":1,"state":{}}`), "bad-study position"},
		"a later version":    {edited(func(s *Study) { s.Version++ }), "study-version <nil>"},
		"a later position":   {edited(func(s *Study) { s.Steps[1].Position.Version = 99 }), "position-version <nil>"},
		"no step":            {edited(func(s *Study) { s.Steps = nil }), "bad-study damaged"},
		"a missing seat":     {edited(func(s *Study) { s.Seats = nil }), "bad-study damaged"},
		"a loop":             {edited(func(s *Study) { s.Steps[1].Parent = s.Steps[2].ID }), "bad-study damaged"},
		"an id twice":        {edited(func(s *Study) { s.Steps[3].ID = s.Steps[1].ID }), "bad-study damaged"},
		"a stranger's move":  {edited(func(s *Study) { s.Steps[1].Seat = 4 }), "bad-study damaged"},
		"an unknown event":   {edited(func(s *Study) { s.Steps[1].Events = []game.Entry{{Public: []byte(`{}`)}} }), "bad-study damaged"},
		"a long note":        {edited(func(s *Study) { s.Steps[1].Note = strings.Repeat("é", MaxNote+1) }), "bad-study damaged"},
		"a flood of seats":   {edited(func(s *Study) { s.Seats = make([]record.Player, maxPart) }), "too-large <nil>"},
		"a compression bomb": {bytes.Repeat(must(pack(Study{Title: strings.Repeat(" ", 1<<20)})), 20), "too-large <nil>"},
		"large once decoded": {bytes.Repeat([]byte{0x80}, MaxSize/2), "too-large <nil>"},
		"too many steps": {edited(func(s *Study) {
			for step := s.Steps[1]; len(s.Steps) <= MaxSteps; s.Steps = append(s.Steps, step) {
				step.ID = StepID(100 + len(s.Steps))
			}
		}), "too-large <nil>"},
	} {
		_, err := Parse(t.Context(), games.All(), c.file)
		if refusal, ok := errors.AsType[*game.Error](err); !ok || fmt.Sprint(refusal.Code, " ", refusal.Args["fault"]) != c.want {
			t.Errorf("%s: got %v, want %s", name, err, c.want)
		}
	}
}

func TestAStudyReadsTheSameInEachEncoding(t *testing.T) {
	s := grown(games.All()[0], 0, first)
	s.Title = "Tablée"
	for _, saved := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), charmap.Windows1252} {
		if got := must(Parse(t.Context(), games.All(), must(saved.NewEncoder().Bytes(asJSON(s))))).Title; got != s.Title {
			t.Errorf("in %v, the title is %q", saved, got)
		}
	}
}

func TestANoteKeepsItsLines(t *testing.T) {
	s := grown(games.All()[0], 0, first)
	s.Steps[0].Note = " Deux  idées :\r\n\n\t<b>la tour</b>\n"
	if got := must(Parse(t.Context(), games.All(), asJSON(s))).Steps[0].Note; got != "Deux idées :\n<b>la tour</b>" {
		t.Errorf("got %q", got)
	}
}

func TestReadingStopsWithItsRequest(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Parse(ctx, games.All(), asJSON(grown(games.All()[0], 1, first))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	for _, g := range games.All() {
		s := grown(g, 2, middle)
		f.Add(asJSON(s))
		f.Add(asJSON(s.open(s.Steps[1], 0).Match.Position()))
	}
	f.Add(must(pack(grown(games.All()[0], 1, first))))
	f.Fuzz(func(t *testing.T, file []byte) {
		s, err := Parse(t.Context(), games.All(), file)
		if _, refused := errors.AsType[*game.Error](err); refused {
			return
		}
		again, err := Parse(t.Context(), games.All(), must(pack(must(s, err))))
		if err != nil || !bytes.Equal(asJSON(again), asJSON(s)) {
			t.Fatalf("%v, or it changes at each reading", err)
		}
		for _, step := range s.Steps {
			s.open(step, max(step.ToAct.First(), 0)).Board(true)
		}
	})
}

func TestDuringAGameAStudyIsTheSameWhateverTheSecrets(t *testing.T) {
	for _, g := range games.All() {
		setups, states, differed := gametest.Setups(g), 0, false
		setup := setups[len(setups)-1]
		match := must(games.All().Start(setup, game.Seed{}))
		must(gametest.PlaySampled(g, setup, 1, 1000, func(s game.State) {
			if states++; states%max(3, states/20) != 0 {
				return
			}
			seat, twin := game.Seat(states%setup.Players), s.Clone()
			twin.Resample(seat, game.SeedNumber(states).Seed())
			differed = differed || !bytes.Equal(asJSON(s.Save()), asJSON(twin.Save()))
			known := knownTo(match.At(s), seat, nil)
			if !bytes.Equal(asJSON(known), asJSON(knownTo(match.At(twin), seat, nil))) {
				t.Fatalf("%s: seat %d's study depends on a secret\n%s", g.Info.ID, seat, gametest.Situation(s, seat))
			}
			if !bytes.Equal(asJSON(known.open(known.Steps[0], seat).Board(false).View), asJSON(s.View(seat))) {
				t.Fatalf("%s: seat %d's study does not show its own view", g.Info.ID, seat)
			}
			// Moving for an opponent, on what the seat knew, shows as little.
			other := game.Seat((states + 1) % setup.Players)
			shown := func(s game.State) []byte {
				return asJSON(must(Open(games.All(), match.At(s).Position(), other, &seat)).Board(false))
			}
			if !bytes.Equal(shown(s), shown(twin)) {
				t.Fatalf("%s: seat %d's side, dealt for seat %d, depends on a secret", g.Info.ID, other, seat)
			}
		}))
		if !differed {
			t.Errorf("%s: no two states differed in their secrets", g.Info.ID)
		}
	}
}
