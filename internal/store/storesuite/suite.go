// Package storesuite is the tests that every store must pass: SQLite, PostgreSQL, and a device's. It builds for the browser too.
package storesuite

import (
	"encoding/json"
	"errors"
	"testing"
	"time"

	"tablee/internal/app"
	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/jobs"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/table"
)

// Run runs each test on an empty store.
func Run(t *testing.T, open func(*testing.T) app.Stores) {
	for name, test := range map[string]func(store){
		"a table and its steps read back before and after packing": readBack,
		"a long game is read across its pages":                     longGame,
		"of racing saves one is kept":                              racingSaves,
		"a table has one rematch":                                  oneRematch,
		"unfinished tables are listed first, then the latest":      lists,
		"a job is leased once, and a stale change stores none":     leases,
		"a heartbeat replaces only the one that was read":          heartbeats,
		"orders replace only those that were read":                 orders,
		"a review is queued again only once it has failed":         reviews,
		"one circle cannot fill another's chat":                    chatLimits,
		"a repeated message is found even in a full chat":          repeatedMessage,
		"a game on cardboard is saved once":                        savedOnce,
		"a box changes only from its latest revision":              boxRevisions,
		"a study changes only from its latest revision":            studyRevisions,
	} {
		t.Run(name, func(t *testing.T) {
			s := store{t, open(t)}
			s.check(s.Accounts.CreateGuest(t.Context(), table.Guest{ID: "ana"}, "token", ""))
			test(s)
		})
	}
}

// store is a store under test, which knows the guest "ana".
type store struct {
	*testing.T
	app.Stores
}

func (s store) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s store) wantConflict(what string, err error) {
	s.Helper()
	if !errors.Is(err, dberr.ErrConflict) {
		s.Errorf("%s gives %v", what, err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Epoch is when the tables of the tests are made.
var Epoch = time.UnixMilli(1_700_000_000_000)

// Step is a step of no real game.
func Step(seq record.Seq) table.Step {
	return table.Step{
		Step: record.Step{
			Seq: seq, Kind: record.Move, Seat: 1, Move: "pick 2",
			Events:   []game.Entry{{Public: json.RawMessage(`{"a":1}`), Secret: json.RawMessage(`{"a":2}`), SeenBy: 2}},
			Position: &game.Position{Setup: game.Setup{Game: "toy", Players: 2}, Version: 1, State: json.RawMessage(`{}`)},
		},
		Seen: seq - 1, Finality: game.Binding, ToAct: 3, At: Epoch,
	}
}

// Table is a table of Ana's, at its first step.
func Table(id table.ID) table.Table {
	return table.Table{
		ID: id, Setup: game.Setup{Game: "toy", Players: 2, Options: game.Options{"fast": "on"}}, Host: "ana", Client: "home",
		Seats:  []table.Occupant{{Kind: table.Human, Guest: "ana", Name: "Robert'); DROP TABLE seats;--"}, {Kind: table.Bot, Bot: "easy"}},
		Status: table.Playing, Revision: table.Revision{Seq: 1}, ToAct: 3, Created: Epoch, Updated: Epoch,
	}
}

func (s store) create(id table.ID) table.Table {
	s.Helper()
	s.check(s.Tables.Create(s.Context(), live.Change{Table: Table(id), Step: new(Step(1))}, live.Rematch{}))
	return Table(id)
}

// appendStep stores a table's next step.
func (s store) appendStep(at *table.Table, due ...jobs.Job) error {
	before := at.Revision
	at.Seq++
	return s.Tables.Save(s.Context(), before, live.Change{Table: *at, Step: new(Step(at.Seq)), Jobs: due})
}
