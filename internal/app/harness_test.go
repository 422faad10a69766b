// The features are tested together here, on a real database and in virtual time.
package app_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tablee/internal/account"
	"tablee/internal/app"
	"tablee/internal/device/kv"
	"tablee/internal/device/kvstore"
	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/gametest/duel"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/store"
	"tablee/internal/store/storetest"
	"tablee/internal/table"
)

var (
	ana   = table.Guest{ID: "ana", Name: "Ana"}
	ben   = table.Guest{ID: "ben", Name: "Ben"}
	chloe = table.Guest{ID: "chloe", Name: "Chloé"}
)

func as(guest table.Guest) table.Caller { return table.Caller{Guest: guest.ID} }

// node is one server process, looking at one table.
type node struct {
	*app.App
	app.Config
	t      *testing.T
	place  store.Location
	device *kv.Memory // in its stead, if TEST_STORE is "device"
	logged *logBuffer
	id     table.ID
}

type logBuffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *logBuffer) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(line)
}

func (l *logBuffer) count(text string) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return strings.Count(l.text.String(), text)
}

// simulate runs a test in virtual time, on a database that has three guests. Nothing that falls due is done until [node.run].
func simulate(t *testing.T, test func(t *testing.T, n *node)) {
	t.Helper()
	t.Parallel()
	var place store.Location
	var device *kv.Memory
	if os.Getenv("TEST_STORE") == "device" {
		device = new(kv.Memory)
	} else {
		place = storetest.EmptyLocation(t)
	}
	synctest.Test(t, func(t *testing.T) {
		stores, logged := app.Stores{}, new(logBuffer)
		if device != nil {
			stores = must(kvstore.Open(device, func(table.ID) {})).Features()
		} else {
			stores = storetest.OpenAt(t, place).Features()
		}
		for _, guest := range []table.Guest{ana, ben, chloe} {
			check(t, stores.Accounts.CreateGuest(t.Context(), guest, account.Token(guest.ID), ""))
		}
		test(t, (&node{t: t, place: place, device: device, logged: logged, Config: app.Config{
			Games: append(games.All(), duel.Definition()), Stores: stores, Log: slog.New(slog.NewTextHandler(logged, nil)),
			Seeds: live.FixedSeeds(1), Cores: 2,
		}}).another())
	})
}

// another is another process on the same database, with some changes to its configuration.
func (n *node) another(changes ...func(*app.Config)) *node {
	other := *n
	for _, change := range changes {
		change(&other.Config)
	}
	other.App = must(app.New(n.t.Context(), other.Config))
	n.t.Cleanup(other.Close)
	return &other
}

func playing(rules *game.Definition) func(*app.Config) {
	return func(c *app.Config) { c.Games = game.Library{rules} }
}

// run does what falls due, until the test ends or stop is called.
func (n *node) run() (stop func()) {
	ctx, cancel := context.WithCancel(n.t.Context())
	var running sync.WaitGroup
	running.Go(func() { n.Run(ctx) })
	stop = func() { cancel(); running.Wait() }
	n.t.Cleanup(stop)
	return stop
}

// pass lets time go by, and all that falls due meanwhile be done.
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

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func codeOf(err error) game.Code {
	if refusal, ok := errors.AsType[*game.Error](err); ok {
		return refusal.Code
	}
	return ""
}

func refusal[T any](_ T, err error) game.Code { return codeOf(err) }

func asJSON(value any) []byte { return must(json.Marshal(value)) }

func (n *node) create(host table.Guest, asked table.Request) (*table.Snapshot, error) {
	if asked.Game == "" {
		asked.Game = "duel"
	}
	return n.Tables.Create(n.t.Context(), must(table.New(n.App.Games, host, asked)), live.Rematch{})
}

// open turns to a new table of Ana's, a duel unless another game is named. Ben takes the first open seat.
func (n *node) open(asked table.Request) *node {
	at := *n
	at.id = must(n.create(ana, asked)).ID
	_, _ = at.apply(table.Join{Guest: ben}) // refused where no seat is open
	return &at
}

func (n *node) seating(seats ...string) *node { return n.open(table.Request{Seats: seats}) }

// duel seats Ana and Ben. The game starts at step 1.
func (n *node) duel() *node { return n.seating("me", "open") }

func (n *node) apply(command table.Command) (*table.Snapshot, error) {
	return n.Tables.Apply(n.t.Context(), n.id, command)
}

// at applies a command, which must leave the table at a step.
func (n *node) at(seq record.Seq, command table.Command) {
	n.t.Helper()
	if s, err := n.apply(command); err != nil || s.Seq != seq {
		n.t.Fatalf("%+v: got %+v, %v; want step %d", command, s, err, seq)
	}
}

func (n *node) snapshot() *table.Snapshot { return must(n.Tables.Get(n.t.Context(), n.id)) }

func (n *node) view(guest table.Guest) table.Update {
	return must(n.Tables.View(n.t.Context(), n.snapshot(), as(guest)))
}

func move(guest table.Guest, seen record.Seq, text string) table.Move {
	return table.Move{Caller: as(guest), Seen: seen, Text: text}
}

// move plays on the table as it stands.
func (n *node) move(guest table.Guest, text string) table.Update {
	n.t.Helper()
	seq := n.snapshot().Seq
	n.at(seq+1, move(guest, seq, text))
	return n.view(guest)
}

func (n *node) propose(guest table.Guest, topic record.Topic) {
	must(n.apply(table.Propose{Caller: as(guest), Seen: n.snapshot().Seq, Topic: topic}))
}

// finish plays a duel out, which Ben wins.
func (n *node) finish() *node {
	for n.snapshot().Status != table.Over {
		n.move(ana, "pick 1; lock")
		n.move(ben, "pick 2; lock")
	}
	return n
}

// playAlone plays Ana's first move until the game is over, leaving the rest to the bots of a running node.
func (n *node) playAlone() table.Update {
	for range 1000 {
		pass(time.Second)
		at := n.view(ana)
		if at.Status == table.Over {
			return at
		}
		if len(at.Moves) > 0 {
			n.move(ana, at.Moves[0].Move)
		}
	}
	panic("the game never ends")
}

// record exports the game, and checks that it reads back and verifies.
func (n *node) record() *record.Record {
	n.t.Helper()
	whole, steps, err := n.History.Record(n.t.Context(), n.id)
	check(n.t, err)
	whole.Steps = must(record.Collect(steps))
	whole = must(record.Parse(bytes.NewReader(asJSON(whole))))
	check(n.t, whole.Verify(n.App.Games))
	return whole
}

func (n *node) importing(guest table.Guest, whole *record.Record) (*node, error) {
	at := *n
	file, err := record.Read(n.t.Context(), bytes.NewReader(asJSON(whole)))
	if err == nil {
		at.id, err = n.History.Import(n.t.Context(), guest.ID, file)
	}
	return &at, err
}
