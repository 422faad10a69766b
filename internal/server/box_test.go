package server

import (
	"os"
	"strings"
	"testing"

	"tablee/internal/api"
	"tablee/internal/box"
	"tablee/internal/games"
)

func sampleBox(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../box/testdata/box.txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

const outcastsTable = `{"game":"abyss","options":{"de-profundis":"on"},"seats":["me","open"]`

func TestABoxIsKeptForItsGuestAndUsedByTheirNewTables(t *testing.T) {
	s, text := newSite(t, false), sampleBox(t)
	ana, ben := s.guest("Ana"), s.guest("Ben")
	file := func(text string) string { return jsonOf(api.FileRequest{Name: "mine.txt", Text: text}) }
	s.do("POST /api/v1/box/file", ana, file(text))
	at := "/api/v1/tables/" + s.field(s.do("POST /api/v1/tables", ana, outcastsTable+`}`), "id")
	// The rows run in order.
	for _, c := range []struct {
		request, token, body string
		status               int
		has, lacks           string
	}{
		{"GET /api/v1/box", "", "", 200, `{"revision":0,"files":[],"shared":[]}`, ""},
		{"GET /api/v1/box", ben, "", 200, `"files":[]`, ""},
		{"PUT /api/v1/box", "", `{"files":[]}`, 401, "no-identity", ""},
		{"GET /api/v1/box/file", ana, "", 200, text, ""},
		{"GET " + at, "", "", 200, `"box":"host"`, ""},
		{"POST /api/v1/tables", ana, outcastsTable + `,"box":false}`, 201, "", `"box"`},
		{"POST /api/v1/tables", ben, outcastsTable + `}`, 201, "", `"box"`},
		{"POST /api/v1/tables", ana, `{"game":"abyss","seats":["me","me"]}`, 201, "", `"box"`},
		{"POST /api/v1/tables", ana, `{"game":"twister","options":{"scenario":"corridor"},"seats":["me","me"]}`, 201, "Le couloir", ""},
		{"POST /api/v1/tables", ana, `{"game":"twister","options":{"scenario":"corridor"},"seats":["me","open"]}`, 201, "Le couloir", "5a"},
		{"POST /api/v1/tables", ben, `{"game":"twister","options":{"scenario":"corridor"},"seats":["me","me"]}`, 422, "option-value", ""},

		{"POST /api/v1/box/file", ana, file(strings.Replace(text, "dragons: 7", "dragons: 70", 1)), 422, `"game":"drako","line":9`, ""},
		{"POST /api/v1/box/file", ana, file(strings.Repeat("\n", box.MaxText+1)), 413, "256 KB", ""},
		{"PUT /api/v1/box", ana, `{"files":[{"game":"conspiracy","name":"a","text":"b"}]}`, 422, "no-content", ""},
		{"PUT /api/v1/box", ana, `{"revision":0,"files":[]}`, 409, "box-changed", ""},
		{"POST /api/v1/box/file", ana, file("=== drako: other\n3 portals 1"), 200, "Le Déchu", "3 dragons"},
		{"PUT /api/v1/box", ana, `{"revision":2,"files":[]}`, 200, `{"revision":3,"files":[]`, ""},
		{"POST " + at + "/join", ben, "", 200, "Le Déchu", "Conspirateur"}, // emptying the box changed no table

		{"POST /api/v1/games/abyss/inventory", "", `{"files":[]}`, 200, "Le Conspirateur", "null"},
		{"POST /api/v1/games/twister/inventory", "", `{"files":[]}`, 200, "dragon-hunt", "null"},
		{"POST /api/v1/games/drako/inventory", "", `{"files":[{"name":"a","text":"\n3 dragons"}]}`, 422, `"line":2`, ""},
	} {
		got := s.do(c.request, c.token, c.body)
		if got.status != c.status || !strings.Contains(got.body, c.has) || c.lacks != "" && got.tells(c.lacks) {
			t.Errorf("%s %.60s: got %d %.300s, want %d with %.60q and without %q", c.request, c.body, got.status, got.body, c.status,
				c.has, c.lacks)
		}
	}
}

func TestTheServersBoxStandsInGameByGame(t *testing.T) {
	s := newSite(t, false)
	shared, err := box.Parse(games.All(), "box.txt", []byte(sampleBox(t)))
	if err != nil {
		t.Fatal(err)
	}
	s.Config.Handler.(*Server).App.Boxes.Shared = shared
	ana := s.guest("Ana")
	s.do("PUT /api/v1/box", ana, `{"files":[{"game":"drako","name":"mine","text":"3 portals 1"}]}`)
	for request, want := range map[string]string{
		outcastsTable + `}`: "server",
		`{"game":"drako","options":{"legends":"on"},"seats":["me","me"]}`: "host",
	} {
		if got := s.field(s.do("POST /api/v1/tables", ana, request), "box"); got != want {
			t.Errorf("%s uses the box of %q, want %q", request, got, want)
		}
	}
}
