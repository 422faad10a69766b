package engine

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/gametest/duel"
)

const newDuel = `{"op":"new","game":"duel","players":2,"options":{},"seed":1}`

func converse(t *testing.T, requests ...string) []string {
	t.Helper()
	var out bytes.Buffer
	if err := Serve(t.Context(), game.Library{duel.Definition()}, strings.NewReader(strings.Join(requests, "\n")), &out); err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(out.String()), "\n")
}

func TestAConversation(t *testing.T) {
	const lockIn = `"move":"pick 3; lock"}`
	dialogue := [][2]string{
		{`{"op":"legal","seat":0}`, `"code":"no-game"`},
		{"\ufeff" + newDuel + "\r\n", `"ok":true,"over":false,"to_act":[0,1]`},
		{`{"op":"legal","seat":0}`, `"moves":["pick 1","pick 2","pick 3"],"ok":true,"plans":[]`},
		{`{"op":"bot","seat":0,"bot":"normal","seed":1}`, `"move":"pick 3"`},
		{`{"op":"apply","seat":0,` + lockIn, `"events":[{"type":"picked","seat":0,"card":3}]`},
		{`{"op":"legal","seat":0}`, `"moves":[],"ok":true,"plans":[]`},
		{`{"op":"bot","seat":0,"bot":"easy"}`, `"code":"not-to-act"`},
		{`{"op":"view","seat":-1}`, `"pick":0`},
		{`{"op":"resample","seat":0,"seed":4}`, `"to_act":[1]`},
		{`{"op":"apply","seat":1,` + lockIn, `"final":true`},
		{`{"op":"apply","seat":0,` + lockIn, `"ok":true`},
		{`{"op":"apply","seat":1,` + lockIn, `"ok":true`},
		{`{"op":"apply","seat":0,` + lockIn, `"ok":true`},
		{`{"op":"apply","seat":1,` + lockIn, `"over":true,"places":[1,1],"scores":[0,0],"to_act":[]`},
	}
	var requests []string
	for _, exchange := range dialogue {
		requests = append(requests, exchange[0])
	}
	replies := converse(t, requests...)
	for i, exchange := range dialogue {
		if !strings.Contains(replies[i], exchange[1]) {
			t.Errorf("%s\n got %s\nwant %s", exchange[0], replies[i], exchange[1])
		}
	}
}

func TestAFailureChangesNothingAndTheEngineGoesOn(t *testing.T) {
	const save = `{"op":"save"}`
	for request, want := range map[string]string{
		`not json`:                  "cannot be read",
		`[]`:                        "where an object should be",
		`{"op":"dance"}`:            "valid choices: apply, bot, legal",
		`{"op":"legal"}`:            `has no \"seat\"`,
		`{"op":"legal","seat":"0"}`: "seat holds a JSON string where an integer",
		`{"op":"view","seat":2}`:    "valid choices: -1, 0, 1",
		`{"op":"view","sate":0}`:    `unknown field \"sate\"`,
		`{"op":"apply","seat":0,"move":"pick 1; dance"}`:                              "valid choices: lock",
		`{"op":"bot","seat":0,"bot":"god"}`:                                           "valid choices: easy",
		`{"op":"resample","seat":0,"seed":-1}`:                                        "bad-seed",
		`{"op":"new","game":"duel","players":3}`:                                      "player-count",
		`{"op":"new","game":"chess"}`:                                                 "valid choices: duel",
		`{"op":"load","position":{"game":"duel","players":2,"version":1,"state":{}}}`: "impossible position: the prizes",
		`{"op":"` + strings.Repeat("x", 2*MaxLine) + `"}`:                             "too-large",
	} {
		replies := converse(t, newDuel, save, request, save)
		if len(replies) != 4 || !strings.Contains(replies[2], `"ok":false`) ||
			!strings.Contains(replies[2], want) || replies[1] != replies[3] {
			t.Errorf("%.60s: got %.400q, want %q", request, replies[2:], want)
		}
	}
}

func TestASavedPositionLoadsInAnotherEngine(t *testing.T) {
	saved := converse(t, newDuel, `{"op":"apply","seat":1,"move":"pick 2"}`, `{"op":"save"}`)[2]
	if again := converse(t, strings.Replace(saved, `"ok":true`, `"op":"load"`, 1), `{"op":"save"}`)[1]; again != saved {
		t.Errorf("got %s, want %s", again, saved)
	}
}

func FuzzServe(f *testing.F) {
	for _, info := range games.All().Infos() {
		f.Add(`{"op":"new","game":"` + string(info.ID) + `","players":2,"seed":1}` + "\n" +
			`{"op":"resample","seat":-1}` + "\n" + `{"op":"legal","seat":0}`)
	}
	f.Fuzz(func(t *testing.T, requests string) {
		var out bytes.Buffer
		if err := Serve(t.Context(), games.All(), strings.NewReader(requests), &out); err != nil {
			t.Fatal(err)
		}
		for line := range bytes.Lines(out.Bytes()) {
			if !json.Valid(line) || bytes.Contains(line, []byte(`"code":"internal"`)) {
				t.Errorf("the reply is %s", line)
			}
		}
	})
}
