package device

import (
	"bytes"
	"context"
	"encoding/json"
	"log/slog"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"tablee/internal/api"
	"tablee/internal/device/kv"
	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/gametest/duel"
	"tablee/internal/site"
	"tablee/internal/table"
)

type object = map[string]any

// phone is one device's storage, which can be made to fail, and its open tabs.
type phone struct {
	kv.Memory
	// failure, if it is set, gives the outcome of each write in its place.
	failure atomic.Pointer[func(kv.Batch) error]
	tabs    sync.Map
}

func (p *phone) Write(batch kv.Batch) error {
	if fail := p.failure.Load(); fail != nil {
		if err := (*fail)(batch); err != nil {
			return err
		}
	}
	return p.Memory.Write(batch)
}

func (p *phone) failWrites(fail func(kv.Batch) error) { p.failure.Store(&fail) }

// tab is one host on a phone.
type tab struct {
	*Host
	t       *testing.T
	running *sync.WaitGroup
	close   func()
}

func (p *phone) openTab(t *testing.T) *tab {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	host, err := New(ctx, Config{
		Games: append(games.All(), duel.Definition()), Storage: p, Log: slog.New(slog.DiscardHandler),
		Settings: site.Settings{Seed: new(game.SeedNumber(1))},
		Announce: func(id table.ID) {
			for other := range p.tabs.Range {
				go other.(*Host).Refresh(ctx, id)
			}
		},
	})
	check(t, err)
	p.tabs.Store(host, true)
	var running sync.WaitGroup
	running.Go(func() { host.Run(ctx) })
	opened := &tab{host, t, &running, func() { p.tabs.Delete(host); cancel(); running.Wait() }}
	t.Cleanup(opened.close)
	synctest.Wait()
	return opened
}

// simulate runs a test in virtual time, on a phone whose owner is Ana.
func simulate(t *testing.T, test func(*testing.T, *phone, *tab)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		p := new(phone)
		first := p.openTab(t)
		ask[any](first, "POST", "/guests", object{"name": "Ana"})
		test(t, p, first)
	})
}

func pass(length time.Duration) {
	time.Sleep(length)
	synctest.Wait()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// send takes a body as its bytes, or as a value to encode.
func (tab *tab) send(method, path string, body any) *httptest.ResponseRecorder {
	text, isText := body.([]byte)
	if !isText && body != nil {
		text, _ = json.Marshal(body)
	}
	answer := httptest.NewRecorder()
	tab.ServeHTTP(answer, httptest.NewRequest(method, api.Prefix+path, bytes.NewReader(text)))
	return answer
}

func ask[Answer any](tab *tab, method, path string, body any) (answer Answer) {
	tab.t.Helper()
	got := tab.send(method, path, body)
	if err := json.Unmarshal(got.Body.Bytes(), &answer); err != nil || got.Code >= 300 {
		tab.t.Fatalf("%s %s: %d %s", method, path, got.Code, got.Body)
	}
	return answer
}

func (tab *tab) wantRefusal(code game.Code, method, path string, body any) {
	tab.t.Helper()
	var problem api.Problem
	got := tab.send(method, path, body)
	if _ = json.Unmarshal(got.Body.Bytes(), &problem); problem.Code != code {
		tab.t.Errorf("%s %s: got %d %.300s; want %s", method, path, got.Code, got.Body, code)
	}
}

func pathOf(id table.ID) string { return "/tables/" + string(id) }

func (tab *tab) create(request object) table.ID {
	tab.t.Helper()
	return ask[table.Update](tab, "POST", "/tables", request).ID
}

func (tab *tab) duel(opponent string) table.ID {
	tab.t.Helper()
	return tab.create(object{"game": "duel", "seats": []string{"me", opponent}})
}

func (tab *tab) table(id table.ID) table.Update {
	tab.t.Helper()
	return ask[table.Update](tab, "GET", pathOf(id), nil)
}

func (tab *tab) move(id table.ID, move string) table.Update {
	tab.t.Helper()
	return ask[table.Update](tab, "POST", pathOf(id)+"/moves", object{"seq": tab.table(id).Seq, "move": move})
}

func (tab *tab) export() []byte {
	return ask[json.RawMessage](tab, "POST", "/device/export", object{"client": object{"pads": 2}})
}
