package cli

import (
	"os"
	"strings"
	"testing"
)

func TestSimScoreAndServeTakeABox(t *testing.T) {
	const path = "../box/testdata/box.txt"
	whole, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	_, scenario, _ := strings.Cut(string(whole), "corridor.txt ===")
	scenario = strings.Replace(scenario, "corridor", "loose", 1)
	t.Setenv("TABLEE_DATA", t.TempDir())
	for _, c := range []struct {
		line, stdin    string
		code           ExitCode
		stdout, stderr string
	}{
		{"sim twister --games 1 --check --option scenario=corridor --content " + path, "", Success, "scenario=corridor", ""},
		{"sim twister --games 1 --content - --content " + path, scenario, Success, "scenario=loose", ""},
		{"sim twister --games 1 --content -", scenario, BadInput, "", `line 6: there is no room "5a"`},
		{"sim abyss --games 20 --option de-profundis=on --content " + path, "", Success, "fallen", ""},
		{"sim abyss --games 1 --content " + path, "", Success, "", "uses nothing from the box"},
		{"score abyss - --box " + path, "outcasts: Le Déchu", Success, "total              6", ""},
		{"score abyss -", "outcasts: fallen", BadInput, "", `line 1: there is no outcast "fallen"`},
		{"score drako - --box " + path, strings.Repeat("plain plain plain plain\n", 4) + "legends: 3 dragons", Success,
			"total              7", ""},
		{"serve --box -", "=== drako: mine\n\n3 dragons", BadInput, "", "line 3"},
		{"serve --box no-such-file", "", BadInput, "", "no-such-file"},
	} {
		var out, errOut strings.Builder
		code := Run(t.Context(), strings.Fields(c.line), strings.NewReader(c.stdin), &out, &errOut)
		if code != c.code || !strings.Contains(out.String(), c.stdout) || !strings.Contains(errOut.String(), c.stderr) {
			t.Errorf("%s: exit %d, printed %q and %q", c.line, code, out.String(), errOut.String())
		}
	}
}
