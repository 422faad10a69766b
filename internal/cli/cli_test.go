package cli

import (
	"bytes"
	"encoding/json"
	"net/netip"
	"strings"
	"testing"

	"tablee/internal/api"
	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/gametest"
	"tablee/internal/server"
)

func TestCommands(t *testing.T) {
	g := games.All()[0]
	id := string(g.Info.ID)
	referee, err := gametest.PlayRandom(g, game.Setup{Game: g.Info.ID, Players: 2}, 1, nil)
	if err != nil {
		t.Fatal(err)
	}
	rec := referee.Record()
	rec.Seats[0].Name = "Ana\x1b[2J"
	sound, _ := json.Marshal(rec)
	rec.Steps[3].Position = rec.Steps[2].Position
	altered, _ := json.Marshal(rec)
	t.Setenv("TABLEE_DATA", t.TempDir())

	for _, c := range []struct {
		line, stdin    string
		code           ExitCode
		stdout, stderr string
	}{
		{"", "", Success, "tablee serve", ""},
		{"serve --help", "", Success, "--public-url", ""},
		{"score --help", "", Success, "A sheet for " + id, ""},
		{"dance", "", BadInput, "", "unknown command"},
		{"games", "", Success, id + ": ", ""},
		{"games --json", "", Success, `[{"id":"` + id + `"`, ""},
		{"games --xml", "", BadInput, "", "unknown flag"},
		{"engine", `{"op":"save"}`, Success, `"ok":false`, ""},

		{"sim " + id + " --bots easy,random --games 2 --check --json", "", Success, `{"games":2,"finished":2,"decisions":`, ""},
		{"sim " + id + " --games 2", "", Success, "2 of 2 games finished", ""},
		{"sim", "", BadInput, "", "Usage: tablee sim GAME"},
		{"sim chess", "", BadInput, "", "valid choices: " + id},
		{"sim " + id + " --bots god,easy", "", BadInput, "", "valid choices: easy"},
		{"sim " + id + " --bots easy,easy,easy,easy,easy,easy", "", BadInput, "", "players, not 6"},
		{"sim " + id + " --option turbo=on", "", BadInput, "", `no option "turbo"`},
		{"sim " + id + " --option turbo", "", BadInput, "", "K=V"},
		{"sim " + id + " --content -", "rooms", BadInput, "", "no content file"},
		{"sim " + id + " --content no-such-file", "", BadInput, "", "no-such-file"},
		{"sim " + id + " --games 0", "", BadInput, "", "at least 1"},
		{"sim " + id + " --games 5 --paired", "", BadInput, "", "a multiple"},
		{"sim " + id + " --luck --games 5", "", Success, "less its luck", ""},
		{"sim " + id + " --luck --paired --games 8", "", BadInput, "", "at least 5 deals"},
		{"sim abyss --luck", "", BadInput, "", "its players choose what is hidden"},
		{"sim twister --luck", "", BadInput, "", "its players choose what is hidden"},
		{"sim " + id + " --sprt NaN", "", BadInput, "", "a margin above 0"},
		{"sim " + id + " --bots greedy,random --paired --sprt 5", "", Success, "the first bot is stronger", ""},
		{"sim " + id + " --seed 9007199254740992", "", BadInput, "", "a seed is"},
		{"sim " + id + " --bots easy@,easy", "", BadInput, "", "a bot, @ and a program"},
		{"sim " + id + " --bots easy@./no-such-program,easy", "", BadInput, "", "does not start"},

		{"train " + id + " --rounds 1 --games 2 --out " + t.TempDir() + "/weights.bin", "", Success, "round 1 of 1", ""},
		{"train " + id, "", BadInput, "", "--out must name"},
		{"train " + id + " --out no-such-folder/weights.bin", "", BadInput, "", "no folder"},
		{"train " + id + " --out weights.bin --games 0", "", BadInput, "", "--games must be from 1"},

		{"score " + id + " - --json", g.Pad.SampleSheet, Success, `{"total":`, ""},
		{"score " + id + " -", "\n\nwhat?", BadInput, "", "line 3"},
		{"score " + id + " no-such-file", "", BadInput, "", "no-such-file"},

		{"replay - --verify", string(sound), Success, `seat 0: "Ana\x1b[2J"`, ""},
		{"replay -", string(altered), Success, "wins", ""},
		{"replay - --verify", string(altered), Failure, "wins", "step 4 "},
		{"replay -", "{}", BadInput, "", "not a usable record"},

		{"serve --addr 8080", "", BadInput, "", "HOST:PORT"},
		{"serve --public-url example.org", "", BadInput, "", "https://"},
	} {
		var stdout, stderr bytes.Buffer
		code := Run(t.Context(), strings.Fields(c.line), strings.NewReader(c.stdin), &stdout, &stderr)
		if code != c.code || !holds(stdout.String(), c.stdout) || !holds(stderr.String(), c.stderr) {
			t.Errorf("tablee %s: exit %d\nstdout: %.300s\nstderr: %s", c.line, code, &stdout, &stderr)
		}
	}
}

// holds reports whether output has the text, or is empty if none is wanted.
func holds(output, text string) bool {
	return strings.Contains(output, text) && (text != "" || output == "")
}

func TestEverySampleSheetScores(t *testing.T) {
	for _, g := range games.All() {
		if g.Pad != nil {
			if _, err := g.Pad.ScoreSheet([]byte(g.Pad.SampleSheet), nil); err != nil {
				t.Errorf("%s: %v", g.Info.ID, err)
			}
		}
	}
}

func TestAFlagOutranksItsVariable(t *testing.T) {
	t.Setenv("TABLEE_ADDR", "127.0.0.1:1")
	t.Setenv("TABLEE_NO_RATE_LIMIT", "on")
	flags := serveCommand(nil).Flags()
	if err := flags.Parse([]string{"--addr", "127.0.0.1:2"}); err != nil || readEnvironment(flags) != nil {
		t.Fatal(err)
	}
	if addr, lifted := flags.Lookup("addr").Value.String(), flags.Lookup("no-rate-limit").Value.String(); addr != "127.0.0.1:2" ||
		lifted != "true" {
		t.Errorf("got %s and %s", addr, lifted)
	}
	t.Setenv("TABLEE_LAN", "perhaps")
	if err := readEnvironment(flags); err == nil || !strings.Contains(err.Error(), "TABLEE_LAN") {
		t.Errorf("got %v", err)
	}
}

func TestTheBannerSaysWhoCanConnect(t *testing.T) {
	for publicURL, want := range map[string]string{"": "Only this machine can connect",
		"https://games.example.org": "Invitations use: https://games.example.org"} {
		site, err := listen(t.Context(), serveFlags{addr: "127.0.0.1:0", publicURL: publicURL})
		if err != nil {
			t.Fatal(err)
		}
		if banner := site.banner(serveFlags{}, true); !strings.HasPrefix(banner, "Tablée is ready: http://127.0.0.1:") ||
			!strings.Contains(banner, want) {
			t.Errorf("got %q, want %q", banner, want)
		}
		if banner := site.banner(serveFlags{}, false); !strings.Contains(banner, "`go generate ./web`") {
			t.Errorf("without the module, got %s", banner)
		}
		_ = site.listener.Close()
	}
	home := server.Address{URL: "http://192.168.1.20:8080", Reach: api.Network}
	if banner := (endpoints{network: home, shared: home}).banner(serveFlags{}, true); !strings.Contains(banner,
		"On your network: "+home.URL) ||
		!strings.Contains(banner, "█▀▀▀▀▀█") {
		t.Errorf("got %s", banner)
	}
}

func TestTheHomeNetworkIsPreferred(t *testing.T) {
	var addresses []netip.Addr
	for _, c := range [][2]string{{"127.0.0.1", "invalid IP"}, {"2001:db8::1", "2001:db8::1"}, {"10.8.0.2", "10.8.0.2"},
		{"192.168.1.20", "192.168.1.20"}} {
		addresses = append(addresses, netip.MustParseAddr(c[0]))
		if got, _ := homeAddress(addresses); got.String() != c[1] {
			t.Errorf("among %v: got %v, want %s", addresses, got, c[1])
		}
	}
}
