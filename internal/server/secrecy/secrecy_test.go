// Package secrecy_test plays whole games on two servers at once. The second reads
// the same database through a store that deals anew all that one observer may
// not know. Every byte that the two send to that observer must be the same.
package secrecy_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"log/slog"
	"math"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"tablee/internal/account"
	"tablee/internal/app"
	"tablee/internal/dberr"
	"tablee/internal/dev/testserver"
	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/gametest"
	"tablee/internal/gametest/duel"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/server"
	"tablee/internal/store/storetest"
	"tablee/internal/table"
)

// resampledStore is the store as it might be, for all that one seat knows.
type resampledStore struct {
	live.Store
	games   game.Library
	content game.Content
	seat    game.Seat
}

func (r *resampledStore) Steps(ctx context.Context, id table.ID, first, last record.Seq, detail live.Detail) iter.Seq2[table.Step, error] {
	return func(yield func(table.Step, error) bool) {
		for step, err := range r.Store.Steps(ctx, id, first, last, detail) {
			if !yield(r.resample(step), err) {
				return
			}
		}
	}
}

func (r *resampledStore) resample(step table.Step) table.Step {
	if step.Seat != r.seat {
		step.Move, step.Seen = "something else", 0
	}
	for e, entry := range step.Events {
		if entry.Secret != nil && !entry.SeenBy.Has(r.seat) {
			step.Events[e].Secret = json.RawMessage(`{"type":"something else"}`)
		}
	}
	if step.Position != nil {
		match := must(r.games.LoadWith(r.content, *step.Position))
		match.State.Resample(r.seat, game.SeedNumber(step.Seq).Seed())
		step.Position = match.StepPosition()
	}
	return step
}

func (r *resampledStore) Save(ctx context.Context, before table.Revision, change live.Change) error {
	if must(r.Revisions(ctx, change.Table.ID))[change.Table.ID] != before {
		return dberr.ErrConflict
	}
	return errors.New("the second server accepted what the first refused")
}

type site struct {
	*httptest.Server
	app *app.App
}

// newSite starts a server that does nothing of what falls due.
func newSite(t *testing.T, library game.Library, stores app.Stores, seed game.SeedNumber) site {
	log := slog.New(slog.DiscardHandler)
	features := must(app.New(t.Context(), app.Config{Games: library, Stores: stores, Log: log, Seeds: live.FixedSeeds(seed)}))
	handler := server.New(server.Config{App: features, Log: log, NoRateLimit: true})
	s := site{httptest.NewServer(handler), features}
	t.Cleanup(features.Close)
	t.Cleanup(handler.Close)
	t.Cleanup(s.Close)
	return s
}

// answer gives all of it: status, headers and body.
func (s site) answer(token account.Token, path string, body testserver.Object) string {
	text, _ := json.Marshal(body)
	ctx, end := context.WithCancel(context.Background())
	defer end()
	r, w := httptest.NewRequestWithContext(ctx, http.MethodPost, "/api/v1"+path, bytes.NewReader(text)), httptest.NewRecorder()
	if body == nil {
		r.Method = http.MethodGet
	}
	r.Header.Set("Authorization", "Bearer "+string(token))
	s.Config.Handler.ServeHTTP(w, r)
	return fmt.Sprintf("%d %v\n%s", w.Code, w.Header(), w.Body)
}

// observer is a seat's player or a spectator, with a socket at each server.
type observer struct {
	testserver.Client
	*resampledStore
	twin    site
	sockets [2]<-chan []byte
	sees    struct {
		testserver.Table
		Moves, Plans []game.Offer
	}
}

// trial is one game.
type trial struct {
	t         *testing.T
	real      site
	observers []*observer // the seats, then a spectator
	table     testserver.Table
	names     []string // every move offered so far, to anyone
	bytes     int
	leak      error
	rng       *rand.Rand
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newTrial(t *testing.T, library game.Library, setup game.Setup, seed game.SeedNumber) *trial {
	ctx, stores := t.Context(), storetest.Open(t).Features()
	x := &trial{t: t, real: newSite(t, library, stores, seed), rng: rand.New(rand.NewPCG(uint64(seed), 0))}
	for seat := range game.Seat(setup.Players + 1) {
		o := &observer{Client: must(testserver.NewGuest(ctx, x.real.URL, "Someone"))}
		o.resampledStore = &resampledStore{Store: stores.Tables, games: library, content: setup.Content, seat: seat}
		if seat == 0 {
			request := testserver.Object{"game": setup.Game, "options": setup.Options,
				"seats": slices.Repeat([]string{"open"}, setup.Players)}
			x.table = must(testserver.Ask[testserver.Table](ctx, o.Client, "/tables", request))
		}
		if setup.Seats().Has(seat) {
			x.table = must(testserver.Ask[testserver.Table](ctx, o.Client, x.table.Path()+"/join", testserver.Object{}))
		} else {
			o.seat = game.Spectator
		}
		resampled := stores
		resampled.Tables = o.resampledStore
		o.twin = newSite(t, library, resampled, seed)
		x.observers = append(x.observers, o)
	}
	for _, o := range x.observers {
		for i, s := range []site{x.real, o.twin} {
			o.sockets[i] = messagesOf(ctx, must(testserver.Client{URL: s.URL, Token: o.Token}.Dial(ctx, "/api/v1"+x.table.Path()+"/live")))
		}
	}
	return x
}

// messagesOf reads a socket all the time, so that it answers pings during a long probe.
func messagesOf(ctx context.Context, socket *websocket.Conn) <-chan []byte {
	messages := make(chan []byte, 1)
	go func() {
		defer close(messages)
		defer func() { _ = socket.CloseNow() }()
		for _, text, err := socket.Read(ctx); err == nil; _, text, err = socket.Read(ctx) {
			messages <- text
		}
	}()
	return messages
}

func (x *trial) compare(o *observer, what, real, twin string) {
	if x.bytes += len(real); real != twin && x.leak == nil {
		x.leak = fmt.Errorf("at step %d, %s tells seat %d\n%s\nwhere, with the secrets dealt anew, it tells\n%s",
			x.table.Seq, what, o.seat, real, twin)
	}
}

func (x *trial) ask(o *observer, path string, body testserver.Object) string {
	path = x.table.Path() + path
	real := x.real.answer(o.Token, path, body)
	x.compare(o, fmt.Sprint(path, body), real, o.twin.answer(o.Token, path, body))
	return real
}

func (x *trial) listen(o *observer) {
	var texts [2][]byte
	for i, socket := range o.sockets {
		if texts[i] = <-socket; texts[i] == nil {
			x.t.Fatalf("a socket closed after step %d", x.table.Seq)
		}
	}
	x.compare(o, "the socket", string(texts[0]), string(texts[1]))
	o.sees.Moves, o.sees.Plans = nil, nil
	if err := json.Unmarshal(texts[0], &o.sees); err != nil {
		x.t.Fatal(err)
	}
	x.table = o.sees.Table
	for _, offer := range o.sees.Moves {
		x.names = append(x.names, offer.Move)
	}
}

func anyOf[T any](x *trial, items []T) T { return items[x.rng.IntN(len(items))] }

// probe asks for whatever might draw a secret out, and changes nothing.
func (x *trial) probe(o *observer) {
	move := func(text string) testserver.Object { return testserver.Object{"seq": x.table.Seq, "move": text} }
	x.ask(o, fmt.Sprint("?seat=", x.rng.IntN(len(x.observers))), nil)
	// The latest names are mostly those offered to whoever is to act.
	for _, guess := range []string{anyOf(x, x.names), anyOf(x, x.names[max(0, len(x.names)-10):])} {
		if !slices.ContainsFunc(o.sees.Moves, func(offer game.Offer) bool { return offer.Move == guess }) {
			x.ask(o, "/moves", move(guess))
		}
	}
	if len(o.sees.Moves) > 0 {
		offer := anyOf(x, slices.Concat(o.sees.Moves, o.sees.Plans))
		x.ask(o, "/preview", move(offer.Move))
		x.ask(o, "/preview", move(offer.Move+"; "+anyOf(x, x.names)))
	}
	if !o.sees.CanUndo {
		x.ask(o, "/undo", testserver.Object{"seq": x.table.Seq})
	}
}

// recall asks for the steps since one, as a log and as a replay, in the observer's own name and in another's.
func (x *trial) recall(o *observer, from record.Seq) {
	for _, path := range []string{"/log", "/replay"} {
		if got := x.ask(o, fmt.Sprint(path, "?from=", from), nil); !strings.HasPrefix(got, "200 ") {
			x.t.Fatal(got)
		}
		if x.table.Status != table.Over { // after which any seat's view is public
			x.ask(o, fmt.Sprint(path, "?from=", x.table.Seq, "&seat=", x.rng.IntN(len(x.observers))), nil)
		}
	}
}

const wholeGame = record.Seq(math.MaxInt32)

// play returns the first difference up to a step. Every step is compared on the socket, in the log and in the replay.
func (x *trial) play(last record.Seq) error {
	for recalled := record.Seq(1); ; {
		for _, o := range x.observers {
			x.listen(o)
		}
		ended := x.table.Status == table.Over || x.table.Seq >= last || x.leak != nil
		if ended || x.table.Seq >= recalled+20 {
			for _, o := range x.observers {
				x.recall(o, recalled)
			}
			recalled = x.table.Seq + 1
		}
		if ended {
			return x.leak
		}
		var toAct []*observer
		for _, o := range x.observers {
			if len(o.sees.Moves) > 0 {
				toAct = append(toAct, o)
			}
			if x.table.Seq < 60 || x.table.Seq%7 == 0 {
				x.probe(o)
			}
			if x.table.Seq%500 == 25 {
				for _, path := range []string{"/replay?open=true", "/record", "/review"} {
					x.ask(o, path, nil)
				}
			}
		}
		// The real server plays the move, and the other answers it as a request sent twice.
		mover := anyOf(x, toAct)
		move := anyOf(x, slices.Concat(mover.sees.Moves, mover.sees.Plans)).Move
		if got := x.ask(mover, "/moves", testserver.Object{"seq": x.table.Seq, "move": move}); !strings.HasPrefix(got, "200 ") {
			x.t.Fatal(got)
		}
		for _, o := range x.observers {
			_ = o.twin.app.Refresh(x.t.Context(), nil) // a failure would leave its socket silent
		}
	}
}

func TestNoByteDependsOnWhatItsReaderMayNotKnow(t *testing.T) {
	for _, g := range games.All() {
		// The game with no option for the fewest, and with every option for two and for the most.
		all := gametest.Setups(g)
		few := slices.DeleteFunc(slices.Clone(all), func(s game.Setup) bool { return s.Players > max(2, all[0].Players) })
		for i, last := range map[int]record.Seq{len(all) - 1: 300, 0: wholeGame, len(few) - 1: wholeGame} {
			setup := all[i]
			t.Run(setup.String(), func(t *testing.T) {
				t.Parallel()
				x := newTrial(t, games.All(), setup, 1)
				if err := x.play(last); err != nil {
					t.Error(err)
				}
				t.Logf("%d steps, %d KB compared", x.table.Seq, x.bytes>>10)
			})
		}
	}
}

// tattler is a game whose refusals tell what lies face down.
func tattler() *game.Definition {
	g, sound := duel.Definition(), duel.Definition()
	g.New = func(setup game.Setup, seed game.Seed) (game.State, error) {
		state, err := sound.New(setup, seed)
		return tattling{state}, err
	}
	g.Load = func(setup game.Setup, version game.Version, saved json.RawMessage) (game.State, error) {
		state, err := sound.Load(setup, version, saved)
		return tattling{state}, err
	}
	return g
}

type tattling struct{ game.State }

func (s tattling) Clone() game.State         { return tattling{s.State.Clone()} }
func (s tattling) CopyFrom(other game.State) { s.State.CopyFrom(other.(tattling).State) }
func (s tattling) Refusal(game.Seat, game.Move) *game.Error {
	return game.Errorf("illegal", "not with %v", s.Save())
}

func TestALeakInAViewOrARefusalIsFound(t *testing.T) {
	for g, leaks := range map[*game.Definition]bool{duel.Definition(): false, duel.Flawed(duel.ViewLeaks): true, tattler(): true} {
		var leak error
		for seed := game.SeedNumber(0); leak == nil && seed < 10; seed++ { // a short game may never show it
			leak = newTrial(t, game.Library{g}, game.Setup{Game: "duel", Players: 2}, seed).play(wholeGame)
		}
		if (leak != nil) != leaks {
			t.Errorf("%#v: got %v", g, leak)
		}
	}
}
