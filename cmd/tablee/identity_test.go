package main

import (
	"encoding/json"
	"net/http"
	"os"
	"slices"
	"testing"

	"tablee/internal/account"
	"tablee/internal/dev/testserver"
)

// status sends a GET with headers, given as name and value in turn.
func (p *process) status(path string, headers ...string) int {
	p.t.Helper()
	r, err := http.NewRequestWithContext(p.t.Context(), http.MethodGet, p.URL+path, nil)
	check(p.t, err)
	for pair := range slices.Chunk(headers, 2) {
		r.Header.Set(pair[0], pair[1])
	}
	r.Host = r.Header.Get("Host")
	answer, err := http.DefaultClient.Do(r)
	check(p.t, err)
	check(p.t, answer.Body.Close())
	return answer.StatusCode
}

func TestVisitorsBehindAProxyOnThisMachineHaveTheirOwnLimits(t *testing.T) {
	t.Parallel()
	for proxies, want := range map[string]int{"": 200, "none": 429} {
		p := serve(t, t.TempDir(), "", "--public-url", "https://games.example.org", "--passphrase", "sesame", "--trusted-proxies", proxies)
		for p.status("/api/v1/me", "Tablee-Passphrase", "barley", "X-Forwarded-For", "203.0.113.7") == 401 {
		}
		got := p.status("/api/v1/me", "Tablee-Passphrase", "sesame", "X-Forwarded-For", "203.0.113.8", "Host", "games.example.org")
		if got != want {
			t.Errorf("trusting %q: another visitor gets %d, want %d", proxies, got, want)
		}
	}
}

func TestWithNoPublicURLAnotherNameIsRefused(t *testing.T) {
	t.Parallel()
	p := serve(t, t.TempDir(), "")
	own, err := os.Hostname()
	check(t, err)
	for host, want := range map[string]int{own: 200, "games.example.org": 421} {
		if got := p.status("/", "Host", host); got != want {
			t.Errorf("%s gets %d, want %d", host, got, want)
		}
	}
}

func TestTheOperatorsLinkSignsAGuestInOnce(t *testing.T) {
	inBoth(t, func(t *testing.T, where ...string) {
		p := serve(t, t.TempDir(), "", where...)
		p.as("Ana").table("/tables", testserver.Object{"game": firstGame, "seats": []string{"me", "open"}})
		var found []struct{ ID string }
		check(t, json.Unmarshal([]byte(run(t, 0, "Ana", append(where, "guests", "--json")...)), &found))
		run(t, 2, "no guest", append(where, "link", "Ana")...)
		run(t, 0, "https://games.example.org/link#", append(where, "link", found[0].ID, "--public-url", "https://games.example.org")...)
		link := testserver.Object{"key": run(t, 0, p.URL+"/link#", append(where, "link", found[0].ID)...)}

		p.token = ask[struct{ Token account.Token }](p, "/devices", link).Token
		if tables := ask[[]testserver.Table](p, "/tables", nil); len(tables) != 1 {
			t.Errorf("the new device has %+v", tables)
		}
		if _, err := p.client().Fetch(t.Context(), "/api/v1/devices", link); err == nil {
			t.Error("the link works twice")
		}
		run(t, 0, "forgotten", append(where, "forget", found[0].ID)...)
		run(t, 2, "no guest", append(where, "link", found[0].ID)...)
	})
}
