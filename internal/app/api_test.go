package app_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/api"
	"tablee/internal/app"
	"tablee/internal/game"
	"tablee/internal/gametest/duel"
	"tablee/internal/record"
	"tablee/internal/table"
)

func (n *node) routes() *api.API {
	a := api.New(n.App, api.Environment{
		Log: n.Log, Link: func(string) api.Invitation { return api.Invitation{} }, Go: func(run func()) { go run() },
	})
	return a
}

// serve answers "METHOD /path" for Ana. As in a server, the request's context ends with it.
func serve(ctx context.Context, a *api.API, w http.ResponseWriter, request string, body io.Reader) {
	ctx, cancel := context.WithCancel(api.WithIdentity(ctx, api.Identity{Guest: ana}))
	defer cancel()
	method, path, _ := strings.Cut(request, " ")
	a.ServeHTTP(w, httptest.NewRequestWithContext(ctx, method, api.Prefix+path, body))
}

// dither makes a move and undoes it, so many times.
func (n *node) dither(times int) {
	for range times {
		seq := n.move(ana, "pick 1").Seq
		n.at(seq+1, table.Undo{Caller: as(ana), Seen: seq})
	}
}

func TestASlowWatcherSkipsNoStep(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.duel()
		n.run()
		watcher, sent := must(n.routes().Watch(t.Context(), n.id, url.Values{"since": {"1"}})), make(chan []byte)
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		watcher.Start(ctx, func(text []byte) error { sent <- text; return nil }, func(error) {})
		next := record.Seq(2)
		readTo := func(last record.Seq) {
			for ; next <= last; next++ {
				var got struct{ Step table.PublicStep }
				if check(t, json.Unmarshal(<-sent, &got)); got.Step.Seq != next {
					t.Fatalf("got step %d, want %d", got.Step.Seq, next)
				}
			}
		}
		n.dither(40)
		readTo(10)
		n.dither(30)
		last := n.finish().snapshot().Seq
		pass(time.Second) // the game is packed under the watcher
		readTo(last)
	})
}

// stalled is a client that takes nothing in until it is let go.
type stalled struct {
	*httptest.ResponseRecorder
	letGo chan struct{}
}

func (s stalled) Write(text []byte) (int, error) {
	<-s.letGo
	return s.ResponseRecorder.Write(text)
}

func TestPastSoManyLongAnswersTheNextIsToldToComeBack(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		a, path, letGo := n.routes(), "/tables/"+string(n.duel().finish().id), make(chan struct{})
		want := func(status int, says, request string) http.Header {
			t.Helper()
			w := httptest.NewRecorder()
			if serve(t.Context(), a, w, request, nil); w.Code != status || !strings.Contains(w.Body.String(), says) {
				t.Errorf("%s: got %d %s", request, w.Code, w.Body)
			}
			return w.Header()
		}
		for range 32 {
			want(200, `"seq":7`, "GET "+path+"/log")
			go serve(t.Context(), a, stalled{httptest.NewRecorder(), letGo}, "GET "+path+"/record", nil)
			synctest.Wait()
		}
		for _, part := range []string{"/log", "/replay", "/record", "/company"} {
			if header := want(503, `"code":"busy"`, "GET "+path+part); header.Get("Retry-After") == "" {
				t.Errorf("%s does not say when to come back", part)
			}
		}
		want(200, `"status":"over"`, "GET "+path)
		close(letGo)
		want(200, `"seq":7`, "GET "+path+"/record")
	})
}

func TestAnUploadStopsWhenItsSenderHangsUp(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.duel()
		n.dither(20)
		text := asJSON(n.finish().record())
		for _, request := range []string{"POST /imports", "POST /replays"} {
			ctx, hangUp := context.WithCancel(t.Context())
			rules, loads := *duel.Definition(), 0
			rules.Load = func(setup game.Setup, version game.Version, state json.RawMessage) (game.State, error) {
				if loads++; loads == 5 {
					hangUp()
				}
				return duel.Definition().Load(setup, version, state)
			}
			a := n.another(func(c *app.Config) { c.Games = game.Library{&rules} }).routes()
			serve(ctx, a, httptest.NewRecorder(), request, bytes.NewReader(text))
			if kept := must(n.History.Finished(t.Context(), ana.ID, "")); loads > 6 || len(kept) != 1 {
				t.Errorf("%s went on to load %d positions, and Ana has %d games", request, loads, len(kept))
			}
			next := httptest.NewRecorder()
			if serve(t.Context(), a, next, "POST /replays", bytes.NewReader(text)); next.Code != http.StatusOK {
				t.Errorf("the next upload gets %d %s", next.Code, next.Body)
			}
		}
	})
}

func TestEveryRequestBodyRefusesAnUnknownMember(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		document, checked := n.routes().OpenAPI(), 0
		for path, item := range document.Paths {
			for _, op := range []*huma.Operation{item.Post, item.Put} {
				if op == nil || op.RequestBody == nil || op.RequestBody.Content["application/json"] == nil {
					continue
				}
				ref := op.RequestBody.Content["application/json"].Schema.Ref
				// A file has its own reader, and a push subscription has always taken other members.
				isFile := strings.HasSuffix(ref, "/Record") || strings.HasSuffix(ref, "/Study")
				if ref == "" || isFile || strings.HasSuffix(ref, "/Subscription") {
					continue
				}
				if checked++; document.Components.Schemas.SchemaFromRef(ref).AdditionalProperties != false {
					t.Errorf("%s %s takes any member: the name of its body, %s, must end in Request", op.Method, path, ref)
				}
			}
		}
		if checked < 10 {
			t.Errorf("only %d bodies were found", checked)
		}
	})
}
