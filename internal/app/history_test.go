package app_test

import (
	"bytes"
	"context"
	"encoding/json"
	"iter"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"tablee/internal/app"
	"tablee/internal/dberr"
	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/gametest/duel"
	"tablee/internal/history"
	"tablee/internal/live"
	"tablee/internal/record"
	"tablee/internal/store/storetest"
	"tablee/internal/table"
)

func (n *node) results(guest table.Guest) []history.Results {
	return must(n.History.Results(n.t.Context(), guest.ID))
}

func (n *node) replay(open bool, page history.StepRange) ([]table.Frame, error) {
	_, frames, err := n.History.Replay(n.t.Context(), n.id, as(ana), open, page)
	if err != nil {
		return nil, err
	}
	return record.Collect(frames)
}

func TestTheLobbyListsPublicTablesWhileSomeoneIsThere(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		want := func(tables ...table.ID) {
			t.Helper()
			lobby := must(n.History.Lobby(t.Context(), ""))
			if !slices.EqualFunc(lobby, tables, func(s table.Summary, id table.ID) bool { return s.ID == id }) {
				t.Errorf("got %+v; want %v", lobby, tables)
			}
		}
		n.duel()
		underWay := n.open(table.Request{Seats: []string{"me", "me"}, Public: true})
		n.id = must(n.create(ana, table.Request{Seats: []string{"me", "open"}, Public: true})).ID
		want(n.id, underWay.id)
		n.at(1, table.SetSeat{Guest: ana.ID, Seat: 0, Occupant: "open"})
		want(underWay.id)
		underWay.propose(ana, record.ToAbandon)
		want(must(n.create(ana, table.Request{Seats: []string{"open", "open"}, Public: true})).ID)
		time.Sleep(time.Hour)
		want()
	})
}

func TestARematchRotatesTheSeatsAndKeepsThemForTheirPlayers(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.open(table.Request{Seats: []string{"me", "open"}, Clock: table.TimeControl{Days: 3}})
		early := refusal(n.History.Rematch(t.Context(), n.id, ana))
		watching := refusal(n.finish().History.Rematch(t.Context(), n.id, chloe))
		first := must(n.History.Rematch(t.Context(), n.id, ana))
		stranger := refusal(n.Tables.Apply(t.Context(), first.ID, table.Join{Guest: chloe}))
		if early != "not-finished" || watching != "not-your-seat" || stranger != "table-full" ||
			n.company(ben).Rematch != first.ID {
			t.Errorf("got %q, %q and %q", early, watching, stranger)
		}
		second := must(n.another().History.Rematch(t.Context(), n.id, ben))
		if second.ID != first.ID || second.Status != table.Playing || second.Seats[0].Guest != ben.ID ||
			second.Progress.Clock.Control.Days != 3 {
			t.Errorf("got %+v", second)
		}
	})
}

func TestARematchKeepsNoSeatForADeletedGuest(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.duel().finish()
		n.needsServer("only an operator deletes a guest")
		n.damage(damage{
			statement: `UPDATE guests SET forgotten = TRUE WHERE id IN (SELECT guest_id FROM seats WHERE table_id = $1 AND seat = 1)`,
		})
		n.id = must(n.History.Rematch(t.Context(), n.id, ana)).ID
		n.at(1, table.Join{Guest: chloe})
	})
}

func TestASeatThatResignedIsLastInBothHistories(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.duel()
		n.move(ana, "pick 1; lock")
		n.move(ben, "pick 3; lock")
		n.at(4, table.Resign{Caller: as(ben)})
		n.run()
		if result := n.playAlone().Result; result.Scores[0] >= result.Scores[1] || n.record().Marks() != result.Marks {
			t.Fatalf("got %+v", result)
		}
		for _, guest := range []table.Guest{ana, ben} {
			listed := must(n.History.Finished(t.Context(), guest.ID, ""))[0].Result
			if won := n.results(guest)[0].Won; (won == 1) != (guest == ana) || !slices.Equal(listed.Places, []int{1, 2}) {
				t.Errorf("%s won %d, with the result %+v", guest.Name, won, listed)
			}
		}
	})
}

func TestPlayingOnDealsTheSecretsAnewAndCountsForNothing(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.duel()
		playOn := func(seq record.Seq, seat game.Seat) (*table.Snapshot, error) {
			return n.History.PlayOn(t.Context(), n.id, ana, seq, seat, "random")
		}
		codes := []game.Code{refusal(playOn(1, 0))}
		n.finish()
		codes = append(codes, refusal(playOn(7, 0)), refusal(playOn(8, 0)), refusal(playOn(1, 2)))
		if !slices.Equal(codes, []game.Code{"not-finished", "bad-step", "bad-step", "bad-seat"}) {
			t.Errorf("got %v", codes)
		}
		next, deals := n, map[string]bool{}
		for seed := range game.SeedNumber(12) {
			n = n.another(func(c *app.Config) { c.Seeds = live.FixedSeeds(seed) })
			s := must(playOn(2, 0))
			next.id, deals[string(s.Step.Position.State)] = s.ID, true
			if got := next.view(ana); got.View.(duel.View).Pick != 1 || got.Origin != table.PlayedOn || got.Prepared ||
				got.Seats[1].Bot != "random" {
				t.Fatalf("got %+v", got)
			}
		}
		next.run()
		next.playAlone()
		anas, bens := n.results(ana)[0], n.results(ben)[0]
		if len(deals) < 2 || anas.Played != 1 || anas.Won != 0 || *anas.Best != 0 || bens.Won != 1 || *bens.Best != 7 {
			t.Errorf("%d deals; results %+v and %+v", len(deals), anas, bens)
		}
	})
}

func TestAnImportIsCheckedAndCountsInNobodysResults(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.seating("open", "open")
		n.at(2, table.Join{Guest: ana})
		n.move(ana, "pick 1")
		n.at(4, table.Undo{Caller: as(ana), Seen: 3})
		n.finish()
		for reason, damage := range map[string]func(*record.Record){
			"step 3: impossible position": func(r *record.Record) { r.Steps[1].Position.State = json.RawMessage(`{}`) },
			"format version 9":            func(r *record.Record) { r.Steps[1].Position.Version = 9 },
			"event 1":                     func(r *record.Record) { r.Steps[1].Events[0].Public = json.RawMessage(`7`) },
			"stop before the end":         func(r *record.Record) { r.Steps = r.Steps[:4] },
			"not abandoned":               func(r *record.Record) { r.Steps, r.Result = r.Steps[:4], nil },
			`lacks its "seat"`:            func(r *record.Record) { r.Steps[1].Events[0].Public = json.RawMessage(`{"type":"picked"}`) },
			"no result":                   func(r *record.Record) { r.Result = nil },
			"does not fit":                func(r *record.Record) { r.Result.Winners = []game.Seat{4} },
			"control characters":          func(r *record.Record) { r.Seats[0].Name = "\x1b[2J" },
		} {
			whole := n.record()
			damage(whole)
			if _, err := n.importing(chloe, whole); err == nil || !strings.Contains(err.Error(), reason) {
				t.Errorf("got %v, want %q", err, reason)
			}
		}
		time.Sleep(time.Second)
		padded := n.record()
		padded.Steps[1].Events[0].Public = json.RawMessage(`{"type":"picked","seat":1,"padding":"lorem ipsum"}`)
		imported := must(n.importing(ana, padded))
		again, got := imported.record(), imported.view(ana)
		if again.Steps[2].Undoes != 2 || bytes.Contains(asJSON(again), []byte("lorem")) || got.Origin != table.Imported ||
			got.MySeats != 0 {
			t.Errorf("got %+v and %s", got, asJSON(again))
		}
		list := must(n.History.Finished(t.Context(), ana.ID, ""))
		rest, refused := must(n.History.Finished(t.Context(), ana.ID, list[0].ID)), must(n.History.Finished(t.Context(), chloe.ID, ""))
		if n.results(ana)[0].Played != 1 || len(list) != 2 || len(rest) != 1 || rest[0].ID != n.id || len(refused) != 0 {
			t.Errorf("got %+v and %+v", list, rest)
		}
	})
}

// smallQuota replaces the quota of imports.
type smallQuota struct {
	history.Store
	quota history.Quota
}

func (s smallQuota) Import(ctx context.Context, t *table.Table, steps iter.Seq2[table.Step, error], _ history.Quota) error {
	return s.Store.Import(ctx, t, steps, s.quota)
}

func TestImportsHaveAQuotaOfGamesAndOfBytes(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		whole := n.duel().finish().record()
		for guest, quota := range map[table.Guest]history.Quota{ana: {Tables: 2, Bytes: 1 << 20}, ben: {Tables: 100, Bytes: 2000}} {
			limited, kept := n.another(func(c *app.Config) { c.Stores.History = smallQuota{c.Stores.History, quota} }), 0
			for ; kept < 10 && refusal(limited.importing(guest, whole)) != "too-many-imports"; kept++ {
			}
			if kept < 2 || kept > min(quota.Tables, 5) {
				t.Errorf("%+v let %d in", quota, kept)
			}
		}
	})
}

func TestEveryGameIsShownOpenOnlyOnceItIsOverAndIsImportedAsItWasExported(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		for _, rules := range games.All() {
			n = n.open(table.Request{Game: rules.Info.ID, Seats: slices.Repeat([]string{"me"}, rules.Info.MinPlayers)})
			if code := refusal(n.replay(true, history.StepRange{})); code != "not-finished" {
				t.Errorf("got %q", code)
			}
			hidesSomething := func() bool {
				state := n.snapshot().Match.State
				return rules.Info.MinPlayers > 1 &&
					!bytes.Equal(asJSON(rules.FullView(state, game.Spectator)), asJSON(state.View(game.Spectator)))
			}
			for at := n.view(ana); at.Status != table.Over && !hidesSomething(); {
				at = n.move(ana, at.Moves[int(at.Seq)%len(at.Moves)].Move)
			}
			if hidesSomething() {
				n.propose(ana, record.ToAbandon)
				last := must(n.replay(true, history.StepRange{From: n.snapshot().Seq}))
				if len(last) != 1 || bytes.Equal(asJSON(last[0].View), asJSON(n.view(chloe).View)) {
					t.Errorf("%s: the open replay shows no more than a spectator sees", rules.Info.ID)
				}
			}
			if whole := n.record(); len(must(n.importing(chloe, whole)).record().Steps) != len(whole.Steps) {
				t.Errorf("%s: steps were lost", rules.Info.ID)
			}
		}
		if got := n.results(ana); len(got) != 1 || len(got[0].Automas) != 1 || got[0].Automas[0].Value == "random" {
			t.Errorf("one solo game gave %+v", got)
		}
	})
}

// failingOnce fails to pack the first time, as when the database is away.
type failingOnce struct {
	history.Store
	calls *int
}

func (s failingOnce) Pack(ctx context.Context, id table.ID) error {
	if *s.calls++; *s.calls == 1 {
		return dberr.ErrUnavailable
	}
	return s.Store.Pack(ctx, id)
}

func TestALongGameReadsTheSameInPagesOnceItIsPacked(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		calls := 0
		n = n.another(func(c *app.Config) { c.Stores.History = failingOnce{c.Stores.History, &calls} }).duel()
		for range 150 {
			seq := n.move(ana, "pick 1").Seq
			n.at(seq+1, table.Undo{Caller: as(ana), Seen: seq})
		}
		before, frames := asJSON(n.finish().record()), must(n.replay(false, history.StepRange{}))
		n.run()
		pass(time.Minute)
		n.damage(spoilUnpackedSteps)
		n = n.another()
		if page := must(n.replay(false, history.StepRange{From: 120, To: 260})); !bytes.Equal(asJSON(page), asJSON(frames[119:260])) {
			t.Errorf("a page of %d frames differs from the whole", len(page))
		}
		if !bytes.Equal(asJSON(n.record()), before) || calls != 2 {
			t.Errorf("the record differs, or packing was tried %d times", calls)
		}
	})
}

func FuzzImport(f *testing.F) {
	stores := storetest.Open(f).Features()
	if err := stores.Accounts.CreateGuest(f.Context(), ana, "token", ""); err != nil {
		f.Fatal(err)
	}
	a := must(app.New(f.Context(), app.Config{Games: game.Library{duel.Definition()}, Stores: stores, Log: slog.New(slog.DiscardHandler)}))
	const position = `"events":[],"position":{"game":"duel","players":2,"options":{},"version":1,"state":{"prizes":[1,2,4]}}}`
	f.Add([]byte(`{"format":"tablee-record","version":2,"game":"duel","players":2,"options":{},"seats":[{"name":"Ana"},{"bot":"easy"}],` +
		`"steps":[{"seq":3,"kind":"start","seat":1,` + position + `,{"seq":4,"kind":"move","move":"lock","seat":0,` + position +
		`,{"seq":5,"kind":"do-over","undoes":4,"seat":0,` + position + `,{"seq":6,"kind":"abandon","seat":1,` + position + `]}`))
	f.Fuzz(func(t *testing.T, raw []byte) {
		file, err := record.Read(t.Context(), bytes.NewReader(raw))
		n := &node{App: a, t: t}
		if err == nil {
			n.id, err = a.History.Import(t.Context(), ana.ID, file)
		}
		if err == nil && len(must(n.replay(true, history.StepRange{}))) != len(must(record.Collect(file.All()))) {
			t.Error("what was imported does not replay whole")
		} else if err != nil && codeOf(err) == "" {
			t.Errorf("it fails with no reason for the user: %v", err)
		}
	})
}
