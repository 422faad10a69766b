package table_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"testing"

	"tablee/internal/game"
	"tablee/internal/games"
	"tablee/internal/gametest/duel"
	"tablee/internal/record"
	"tablee/internal/store/storetest"
	"tablee/internal/table"
)

// open moves the room to a new table of Ana's, a duel unless another game is named.
func (r *room) open(asked table.Request) {
	r.t.Helper()
	if asked.Game == "" {
		asked.Game = "duel"
	}
	created, err := r.Create(r.t.Context(), ana, asked)
	check(r.t, err)
	r.id = created.ID
}

// playAlone plays Ana's first move until the game is over, leaving the rest to bots.
func (r *room) playAlone() table.Update {
	for {
		at := r.get(ana)
		if isOver(at) {
			return at
		}
		if len(at.Moves) == 0 {
			r.watchUntil(ana, at.Seq, func(table.Update) bool { return true })
			continue
		}
		_, _ = r.tryMove(ana, at.Seq, at.Moves[0].Move) // a bot may have made it stale
	}
}

// record exports the game, and checks that it reads back and verifies.
func (r *room) record() *record.Record {
	r.t.Helper()
	rec, err := r.Record(r.t.Context(), r.id)
	check(r.t, err)
	rec, err = record.Parse(asJSON(rec))
	check(r.t, err)
	check(r.t, rec.Verify(r.Games))
	return rec
}

func asJSON(value any) []byte {
	text, _ := json.Marshal(value)
	return text
}

func TestARematchRotatesTheSeatsAndKeepsThemForTheirPlayers(t *testing.T) {
	r, ctx := newDuel(t), t.Context()
	r.open(table.Request{Seats: []string{"me", "open"}, Pace: table.Pace{Days: 3}})
	r.at(1)(r.Join(ctx, r.id, ben))
	r.refused(table.CodeNotFinished)(r.Rematch(ctx, r.id, ana))
	r.finish()
	r.refused(table.CodeNotYourSeat)(r.Rematch(ctx, r.id, chloe))
	first, err := r.Rematch(ctx, r.id, ana)
	check(t, err)
	r.refused(table.CodeFull)(r.Join(ctx, first.ID, chloe))
	if company, err := r.Company(ctx, r.id, ben.ID, 0); err != nil || company.Rematch != first.ID {
		t.Errorf("got %+v, %v", company, err)
	}
	second, err := r.restarted().Rematch(ctx, r.id, ben)
	if err != nil || second.ID != first.ID || second.Status != table.Playing || first.Seat != 1 || second.Seat != 0 || second.Pace.Days != 3 {
		t.Errorf("got %+v\n%+v, %v", first, second, err)
	}
}

func TestPlayingOnDealsTheSecretsAnewAndCountsForNothing(t *testing.T) {
	r, ctx := newDuel(t), t.Context()
	r.refused(table.CodeNotFinished)(r.PlayOn(ctx, r.id, ana, 1, 0, "easy"))
	r.finish()
	r.refused("bad-step")(r.PlayOn(ctx, r.id, ana, 7, 0, "easy"))
	r.refused("bad-step")(r.PlayOn(ctx, r.id, ana, 8, 0, "easy"))
	r.refused("bad-seat")(r.PlayOn(ctx, r.id, ana, 1, 2, "easy"))
	finished, deals := r.id, map[string]bool{}
	for range 12 {
		next, err := r.PlayOn(ctx, finished, ana, 2, 0, "random")
		check(t, err)
		if viewOf(next).Pick != 1 || next.Origin != table.PlayedOn || next.Prepared || next.Seats[1].Bot != "random" {
			t.Fatalf("got %+v", next)
		}
		steps, err := r.Store.Steps(ctx, next.ID, 1, 1)
		check(t, err)
		r.id, deals[string(steps[0].Position.State)] = next.ID, true
	}
	r.runBots()
	r.playAlone()
	if results, err := r.Results(ctx, ben.ID); err != nil || results[0].Won != 1 || *results[0].Best != 7 {
		t.Errorf("Ben's results are %+v, %v", results, err)
	}
	if results, err := r.Results(ctx, ana.ID); err != nil || len(deals) < 2 || results[0].Played != 1 || results[0].Won != 0 || *results[0].Best != 0 {
		t.Errorf("%d deals; results %+v, %v", len(deals), results, err)
	}
}

func TestAnImportIsReplayedAndCountsInNobodysResults(t *testing.T) {
	r, ctx := newRoom(t, "", "open", "open"), t.Context()
	r.at(1)(r.Join(ctx, r.id, ana))
	r.at(2)(r.Join(ctx, r.id, ben))
	r.move(ana, "pick 1")
	r.at(4)(r.tryUndo(ana, 3))
	r.finish()
	for reason, damage := range map[string]func(*record.Record){
		"step 3: impossible position": func(rec *record.Record) { rec.Steps[1].Position.State = json.RawMessage(`{}`) },
		"format version 9":            func(rec *record.Record) { rec.Steps[1].Position.Version = 9 },
		"event 1":                     func(rec *record.Record) { rec.Steps[1].Events[0].Public = json.RawMessage(`7`) },
		"stop before the end":         func(rec *record.Record) { rec.Steps = rec.Steps[:4] },
		"not abandoned":               func(rec *record.Record) { rec.Steps, rec.Result = rec.Steps[:4], nil },
		`lacks its "seat"`:            func(rec *record.Record) { rec.Steps[1].Events[0].Public = json.RawMessage(`{"type":"picked"}`) },
		"no result":                   func(rec *record.Record) { rec.Result = nil },
		"does not fit":                func(rec *record.Record) { rec.Result.Winners = []game.Seat{4} },
		"control characters":          func(rec *record.Record) { rec.Seats[0].Name = "\x1b[2J" },
	} {
		rec := r.record()
		damage(rec)
		if _, err := r.Import(ctx, chloe, rec); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
	imported, err := r.Import(ctx, ana, r.record())
	check(t, err)
	r.id = imported.ID
	if r.record().Steps[2].Undoes != 2 || r.record().Version != 1 || imported.Origin != table.Imported || imported.Result == nil || r.get(table.Guest{}).MySeats != 0 {
		t.Errorf("got %+v", imported)
	}
	results, _ := r.Results(ctx, ana.ID)
	history, _ := r.History(ctx, ana.ID, "")
	rest, _ := r.History(ctx, ana.ID, history[0].ID)
	refused, _ := r.History(ctx, chloe.ID, "")
	if results[0].Played != 1 || len(history) != 2 || len(rest) != 1 || rest[0].ID != history[1].ID || len(refused) != 0 {
		t.Errorf("got %+v, %+v and %+v", results, history, rest)
	}
}

func (r *room) hidesSomething(seq record.Seq) bool {
	t, err := r.Store.Table(r.t.Context(), r.id)
	check(r.t, err)
	steps, err := r.Store.Steps(r.t.Context(), r.id, seq, seq)
	check(r.t, err)
	match, err := r.Games.LoadWith(t.Setup.Content, *steps[0].Position)
	check(r.t, err)
	return !bytes.Equal(asJSON(match.Game.FullView(match.State)), asJSON(match.State.View(game.Spectator)))
}

func TestEveryGameIsShownOpenOnlyOnceItIsOver(t *testing.T) {
	r, ctx := newDuel(t), t.Context()
	r.Games = games.All()
	for _, g := range r.Games {
		info := g.Info
		r.open(table.Request{Game: info.ID, Seats: slices.Repeat([]string{"me"}, info.MinPlayers)})
		_, err := r.OpenReplay(ctx, r.id)
		r.refused(table.CodeNotFinished)(table.Update{}, err)
		at := r.get(ana)
		for n := 0; !isOver(at) && (info.MinPlayers == 1 || !r.hidesSomething(at.Seq)); n++ {
			at = r.move(ana, at.Moves[n%len(at.Moves)].Move)
		}
		if !isOver(at) {
			r.at(at.Seq + 1)(r.propose(ana, record.ToAbandon))
		}
		open, err := r.OpenReplay(ctx, r.id)
		check(t, err)
		if info.MinPlayers > 1 && bytes.Equal(asJSON(open.Frames[len(open.Frames)-1].View), asJSON(r.get(chloe).View)) {
			t.Errorf("%s: the open replay shows no more than a spectator sees", info.ID)
		}
		rec, err := r.Record(ctx, r.id)
		check(t, err)
		r.at(r.get(ana).Seq)(r.Import(ctx, chloe, rec))
	}
	results, err := r.Results(ctx, ana.ID)
	if err != nil || len(results) != 1 || len(results[0].Rivals) != 1 || results[0].Rivals[0].Value == "random" || results[0].Rivals[0].Played != 1 {
		t.Errorf("one solo game gave %+v, %v", results, err)
	}
}

func FuzzImport(f *testing.F) {
	db := storetest.Open(f)
	if err := db.CreateGuest(f.Context(), ana, "token", ""); err != nil {
		f.Fatal(err)
	}
	s := table.NewService(table.Config{Games: game.Library{duel.Definition()}, Store: db, Log: slog.New(slog.DiscardHandler)})
	const position = `"events":[],"position":{"game":"duel","players":2,"options":{},"version":1,"state":{"prizes":[1,2,4]}}}`
	f.Add([]byte(`{"format":"tablee-record","version":2,"game":"duel","players":2,"options":{},"seats":[{"name":"Ana"},{"bot":"easy"}],"steps":[` +
		`{"seq":3,"kind":"start","seat":1,` + position + `,{"seq":4,"kind":"move","move":"lock","seat":0,` + position +
		`,{"seq":5,"kind":"propose","topic":"pause","seat":1,` + position + `,{"seq":6,"kind":"do-over","undoes":4,"seat":0,` + position + `]}`))
	f.Fuzz(func(t *testing.T, raw []byte) {
		rec, err := record.Parse(raw)
		if err != nil {
			return
		}
		if imported, err := s.Import(t.Context(), ana, rec); err == nil {
			if replay, err := s.OpenReplay(t.Context(), imported.ID); err != nil || len(replay.Frames) != len(rec.Steps) {
				t.Errorf("what was imported replays as %+v, %v", replay, err)
			}
		} else if _, refused := errors.AsType[*game.Error](err); !refused {
			t.Errorf("it fails with no reason for the user: %v", err)
		}
	})
}
