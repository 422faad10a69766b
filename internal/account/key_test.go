package account

import (
	"strings"
	"testing"
)

func TestAKeyReadsAsPeopleCopyIt(t *testing.T) {
	const key Key = "OIB234567ABCDEFGHIJKLMNOPQ"
	for _, typed := range []string{
		key.Grouped(), "\ufeff oib2–3456 7abc defg\r\nhijk lmno pq ", "018234567ABCDEFGHIJKLMNOPQ",
		"https://example.org/link#" + string(key),
	} {
		if got, err := parseKey(typed); got != key {
			t.Errorf("%q: got %q, %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", string(key[1:]), string(key) + "A", "9" + string(key[1:])} {
		if _, err := parseKey(typed); err == nil {
			t.Errorf("%q is accepted", typed)
		}
	}
}

func TestALabelHoldsNoneOfTheUserAgentsText(t *testing.T) {
	for agent, want := range map[string]string{
		"Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36": "Chrome · Android",
		"Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1":     "Safari · iPhone",
		"<script>": "",
	} {
		if got := deviceLabel(agent); got != want {
			t.Errorf("%s: got %q", agent, got)
		}
	}
}

func FuzzParseKey(f *testing.F) {
	f.Add("OIB2-3456-7ABC-DEFG-HIJK-LMNO-PQ")
	f.Fuzz(func(t *testing.T, typed string) {
		if key, err := parseKey(typed); err == nil {
			if again, _ := parseKey(strings.ToLower(key.Grouped())); again != key {
				t.Errorf("%q reads as %q, then as %q", typed, key, again)
			}
		}
	})
}
