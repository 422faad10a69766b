// Package secrecy_test plays whole games on two servers at once. The second reads
// the same database through a blindfold, which deals anew all that one observer may
// not know. Every byte that the two send to that observer must be the same.
package secrecy_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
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
	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/gametest"
	"tablee/internal/gametest/duel"
	"tablee/internal/record"
	"tablee/internal/rig"
	"tablee/internal/server"
	"tablee/internal/store"
	"tablee/internal/store/storetest"
	"tablee/internal/table"
)

// blindfold is the store as it might be, for all that one seat knows.
type blindfold struct {
	table.Store
	games   game.Library
	content game.Content
	seat    game.Seat
	moved   chan table.ID
}

func (b *blindfold) Outline(ctx context.Context, id table.ID, first, last record.Seq) ([]table.Step, error) {
	return b.disguise(b.Store.Outline(ctx, id, first, last))
}

func (b *blindfold) Steps(ctx context.Context, id table.ID, first, last record.Seq) ([]table.Step, error) {
	return b.disguise(b.Store.Steps(ctx, id, first, last))
}

func (b *blindfold) disguise(steps []table.Step, err error) ([]table.Step, error) {
	for i := range steps {
		step := &steps[i]
		if step.Seat != b.seat {
			step.Move, step.Seen = "something else", 0
		}
		for e, entry := range step.Events {
			if entry.Secret != nil && !entry.SeenBy.Has(b.seat) {
				step.Events[e].Secret = json.RawMessage(`{"type":"something else"}`)
			}
		}
		if step.Position != nil {
			match, err := b.games.LoadWith(b.content, *step.Position)
			if err != nil {
				return nil, err
			}
			match.State.Resample(b.seat, game.FreshSeed())
			step.Position = match.StepPosition()
		}
	}
	return steps, err
}

func (b *blindfold) Append(ctx context.Context, t table.Table, _ table.Step) error {
	if seq, _ := b.Seq(ctx, t.ID); seq >= t.Seq {
		return table.ErrConflict
	}
	return errors.New("the blindfolded server accepted what the other refused")
}

func (b *blindfold) Listen(ctx context.Context, heard func([]table.ID)) {
	for {
		select {
		case <-ctx.Done():
			return
		case id := <-b.moved:
			heard([]table.ID{id})
		}
	}
}

// NextDue leaves all due work to nobody.
func (b *blindfold) NextDue(context.Context, ...table.Client) (table.Due, error) {
	return table.Due{}, table.ErrNotFound
}

type site struct {
	*httptest.Server
	tables *table.Service
}

func newSite(t *testing.T, library game.Library, db *store.Store, seen table.Store) site {
	log := slog.New(slog.DiscardHandler)
	tables := table.NewService(table.Config{Games: library, Store: seen, Log: log})
	handler := server.New(server.Config{
		Games: library, Tables: tables, Accounts: account.Accounts{Store: db}, Store: db, Log: log, NoRateLimit: true,
	})
	s := site{httptest.NewServer(handler), tables}
	t.Cleanup(handler.CloseSockets)
	t.Cleanup(s.Close)
	return s
}

// answer gives all of it: status, headers and body.
func (s site) answer(token account.Token, path string, body rig.Members) string {
	text, _ := json.Marshal(body)
	r, w := httptest.NewRequestWithContext(context.Background(), http.MethodPost, "/api/v1"+path, strings.NewReader(string(text))), httptest.NewRecorder()
	if body == nil {
		r.Method = http.MethodGet
	}
	r.Header.Set("Authorization", "Bearer "+string(token))
	s.Config.Handler.ServeHTTP(w, r)
	return fmt.Sprintf("%d %v\n%s", w.Code, w.Header(), w.Body)
}

// observer is a seat's player or a spectator, with a socket at each server.
type observer struct {
	rig.Client
	*blindfold
	twin    site
	sockets [2]<-chan []byte
	sees    struct {
		rig.Table
		Moves, Plans []game.Offer
	}
}

// trial is one game.
type trial struct {
	t         *testing.T
	real      site
	observers []*observer // the seats, then a spectator
	table     rig.Table
	names     []string // every move offered so far, to anyone
	bytes     int
	leak      error
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newTrial(t *testing.T, library game.Library, setup game.Setup) *trial {
	ctx, db := t.Context(), storetest.Open(t)
	x := &trial{t: t, real: newSite(t, library, db, db)}
	for seat := range game.Seat(setup.Players + 1) {
		o := &observer{Client: must(rig.NewGuest(ctx, x.real.URL, "Someone"))}
		o.blindfold = &blindfold{Store: db, games: library, content: setup.Content, seat: seat, moved: make(chan table.ID)}
		if seat == 0 {
			x.table = must(rig.Ask[rig.Table](ctx, o.Client, "/tables", rig.Members{"game": setup.Game, "options": setup.Options, "seats": slices.Repeat([]string{"open"}, setup.Players)}))
		}
		if setup.Seats().Has(seat) {
			x.table = must(rig.Ask[rig.Table](ctx, o.Client, x.table.Path()+"/join", rig.Members{}))
		} else {
			o.seat = game.Spectator
		}
		o.twin = newSite(t, library, db, o.blindfold)
		go o.twin.tables.Run(ctx)
		x.observers = append(x.observers, o)
	}
	for _, o := range x.observers {
		for i, s := range []site{x.real, o.twin} {
			o.sockets[i] = messagesOf(ctx, must(rig.Client{URL: s.URL, Token: o.Token}.Dial(ctx, "/api/v1"+x.table.Path()+"/live")))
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
		x.leak = fmt.Errorf("at step %d, %s tells seat %d\n%s\nwhere, with the secrets dealt anew, it tells\n%s", x.table.Seq, what, o.seat, real, twin)
	}
}

func (x *trial) ask(o *observer, path string, body rig.Members) string {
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

func anyOf[T any](items []T) T { return items[rand.N(len(items))] }

// probe asks for whatever might draw a secret out, and changes nothing.
func (x *trial) probe(o *observer) {
	move := func(text string) rig.Members { return rig.Members{"seq": x.table.Seq, "move": text} }
	x.ask(o, fmt.Sprint("?seat=", rand.N(len(x.observers))), nil)
	// The latest names are mostly those offered to whoever is to act.
	for _, guess := range []string{anyOf(x.names), anyOf(x.names[max(0, len(x.names)-10):])} {
		if !slices.ContainsFunc(o.sees.Moves, func(offer game.Offer) bool { return offer.Move == guess }) {
			x.ask(o, "/moves", move(guess))
		}
	}
	if len(o.sees.Moves) > 0 {
		offer := anyOf(slices.Concat(o.sees.Moves, o.sees.Plans))
		x.ask(o, "/preview", move(offer.Move))
		x.ask(o, "/preview", move(offer.Move+"; "+anyOf(x.names)))
	}
	if !o.sees.CanUndo {
		x.ask(o, "/undo", rig.Members{"seq": x.table.Seq})
	}
}

const wholeGame = record.Seq(math.MaxInt32)

// play returns the first difference up to a step.
func (x *trial) play(last record.Seq) error {
	for {
		for _, o := range x.observers {
			x.listen(o)
		}
		if x.table.Status == table.Over || x.table.Seq >= last || x.leak != nil {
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
				for _, path := range []string{"/log", "/replay", "/replay?open=true", "/record", "/review"} {
					x.ask(o, path, nil)
				}
			}
		}
		// The real server plays the move, and the other answers it as a request sent twice.
		mover := anyOf(toAct)
		if got := x.ask(mover, "/moves", rig.Members{"seq": x.table.Seq, "move": anyOf(slices.Concat(mover.sees.Moves, mover.sees.Plans)).Move}); !strings.HasPrefix(got, "200 ") {
			x.t.Fatal(got)
		}
		for _, o := range x.observers {
			o.moved <- x.table.ID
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
				x := newTrial(t, games.All(), setup)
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
		for tries := 0; leak == nil && tries < 10; tries++ { // a short game may never show it
			leak = newTrial(t, game.Library{g}, game.Setup{Game: "duel", Players: 2}).play(wholeGame)
		}
		if (leak != nil) != leaks {
			t.Errorf("%#v: got %v", g, leak)
		}
	}
}
