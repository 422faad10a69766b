package games

import (
	"bytes"
	"encoding/json"
	"flag"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
)

var mutations = flag.Int("mutations", 60, "how many times each kept position is tampered with")

// spot is one value inside a JSON document.
type spot struct {
	name  string
	value any
	set   func(any)
}

func spotsOf(name string, value any, set func(any)) []spot {
	spots := []spot{{name, value, set}}
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			spots = append(spots, spotsOf(key, value[key], func(v any) { value[key] = v })...)
		}
	case []any:
		for i := range value {
			spots = append(spots, spotsOf(name, value[i], func(v any) { value[i] = v })...)
		}
	}
	return spots
}

func parsed(text []byte) (spots []spot) {
	var document any
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	_ = decoder.Decode(&document)
	return spotsOf("", document, nil)
}

// tamper changes one value of a state in a way that keeps its form, which a fuzzer's bytes seldom do.
func tamper(rng *rand.Rand, state, other []byte) []byte {
	spots := parsed(state)
	document, at := spots[0].value.(map[string]any), spots[1+rng.IntN(len(spots)-1)]
	alike := func(spots []spot) []spot {
		return slices.DeleteFunc(spots, func(s spot) bool { return s.name != at.name })
	}
	_, isNumber := at.value.(json.Number)
	list, _ := at.value.([]any)
	switch way := rng.IntN(5); {
	case way == 0:
		members := parsed(other)[0].value.(map[string]any)
		key := slices.Sorted(maps.Keys(members))[rng.IntN(len(members))]
		document[key] = members[key]
	case way < 4 && isNumber:
		at.set([]int{-1 << 62, -128, -1, 0, 1, 2, 3, 4, 5, 9, 127, 255, 32767, 1<<63 - 1}[rng.IntN(14)])
	case way < 3 && len(list) > 0:
		at.set([][]any{list[1:], append(list, list[0])}[way-1])
	case way == 4:
		at.set(nil)
	default:
		others := alike(slices.Concat(parsed(state), parsed(other)))
		at.set(others[rng.IntN(len(others))].value)
	}
	text, _ := json.Marshal(document)
	return text
}

func TestNoPositionThatLoadsCrashesOrHangsTheRulesOrABot(t *testing.T) {
	for _, info := range All().Infos() {
		t.Run(string(info.ID), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(filepath.Join(string(info.ID), "testdata", "positions.jsonl"))
			if err != nil {
				t.Fatal(err)
			}
			lines := slices.Collect(bytes.Lines(text))
			positions := make([]game.Position, len(lines))
			for i, line := range lines {
				if err := json.Unmarshal(line, &positions[i]); err != nil {
					t.Fatal(i+1, err)
				}
			}
			rng, loaded := rand.New(rand.NewPCG(1, uint64(*mutations))), 0
			for i := range *mutations * len(positions) {
				position := positions[i%len(positions)]
				position.State = tamper(rng, position.State, positions[rng.IntN(len(positions))].State)
				if match, err := All().Load(position); err == nil {
					loaded++
					playOn(t, match, position, rng)
				}
			}
			if loaded == 0 {
				t.Errorf("none loaded, out of %d positions", len(positions))
			}
		})
	}
}

// playOn does with a match what a table would.
func playOn(t *testing.T, match game.Match, from game.Position, rng *rand.Rand) {
	defer func() {
		if cause := recover(); cause != nil {
			t.Errorf("%v, from %s\n%s", cause, from.Setup, from.State)
		}
	}()
	expert, _ := bot.Parse("expert:2")
	for moves := 0; moves < 12 && match.State.ToAct() != 0; moves++ {
		seat := match.State.ToAct().First()
		match.State.View(seat)
		offers, _ := game.Offers(match.State, seat)
		move := offers[rng.IntN(len(offers))].Move
		if moves == 0 {
			move = game.Names(match.State, new(expert.Player(game.Seed{}).Choose(t.Context(), match.State, seat)).Moves())
		}
		outcome, err := game.Play(match.State, seat, move)
		if err != nil {
			panic(err)
		}
		match = match.At(outcome.State)
	}
	if _, err := All().Load(match.Position()); err != nil {
		panic(err)
	}
}
