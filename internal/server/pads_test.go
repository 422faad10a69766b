package server

import (
	"strings"
	"testing"

	"tablee/internal/sheet"
)

func TestPadsAndTheCompanionNeedNoIdentity(t *testing.T) {
	s := newSite(t, false)
	for _, c := range []struct {
		route, body string
		status      int
		holds       string
	}{
		{"conspiracy/pad", `{"sheets":["R3","B4"]}`, 200, `"winners":[0]`},
		{"conspiracy/pad", `{"sheets":["R3","\nB5"]}`, 422, `"args":{"fault":"","line":2,"side":1}`},
		{"conspiracy/pad", `{"sheets":[]}`, 422, "takes 1 to 4 sheets"},
		{"conspiracy/pad", `{"sheets":["` + strings.Repeat("#", 2*sheet.MaxSize) + `"]}`, 413, "too-large"},
		{"conspiracy/companion", `{"journal":"opponent mage\nplay"}`, 200, `"awaited":"no-pile"`},
		{"conspiracy/companion", `{"journal":"opponent mage\nadd R6 R6"}`, 422, `"args":{"fault":"taken","line":2}`},
		{"duel/pad", `{"sheets":[""]}`, 404, "duel has no score pad"},
		{"duel/companion", `{"journal":""}`, 404, "duel has no solo companion"},
		{"chess/pad", `{"sheets":[""]}`, 404, "no-game"},
	} {
		if got := s.do("POST /api/v1/games/"+c.route, "", c.body); got.status != c.status || !strings.Contains(got.body, c.holds) {
			t.Errorf("%s %.50s: got %d %s", c.route, c.body, got.status, got.body)
		}
	}
}

func TestPadsScoreWithTheCallersBox(t *testing.T) {
	s := newSite(t, false)
	ana := s.guest("Ana")
	s.do("PUT /api/v1/box", ana, `{"files":[{"game":"drako","name":"legends.txt","text":"3 dragons: 9"}]}`)
	const pad = `{"sheets":["x x x x\nx x x x\nx x x x\nx x x x\nlegend: 3 dragons"]}`
	for token, total := range map[string]string{ana: `"total":9`, "": `"total":4`} {
		if got := s.do("POST /api/v1/games/drako/pad", token, pad); !strings.Contains(got.body, total) {
			t.Errorf("got %s, want %s", got.body, total)
		}
	}
}
