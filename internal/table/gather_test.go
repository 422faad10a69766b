package table_test

import (
	"context"
	"strings"
	"testing"

	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/table"
)

func TestTheHostFillsAndFreesSeats(t *testing.T) {
	r, ctx := newRoom(t, "", "open", "open"), t.Context()
	r.at(1)(r.SetSeat(ctx, r.id, ana, 1, "bot:easy"))
	r.refused(table.CodeNotHost)(r.SetSeat(ctx, r.id, ben, 1, "open"))
	r.refused("bad-seat")(r.SetSeat(ctx, r.id, ana, 0, "me"))
	r.refused("bad-seat")(r.SetSeat(ctx, r.id, ana, 2, "open"))
	r.at(2)(r.SetSeat(ctx, r.id, ana, 1, "open"))
	r.at(3)(r.Join(ctx, r.id, ben))
	r.refused(table.CodeSeatTaken)(r.SetSeat(ctx, r.id, ana, 0, "bot:easy"))
	r.refused(table.CodeNotHost)(r.SetSeat(ctx, r.id, chloe, 0, "open"))
	r.at(4)(r.SetSeat(ctx, r.id, ben, 0, "open"))
	r.at(5)(r.Join(ctx, r.id, chloe))
	r.at(6)(r.SetSeat(ctx, r.id, ana, 1, "bot:expert"))
	r.refused(table.CodeStarted)(r.SetSeat(ctx, r.id, ana, 0, "open"))
	r.refused(table.CodeNotYourSeat)(r.tryMove(ben, 6, "pick 1"))
	if got := r.restarted().get(chloe); got.Status != table.Playing || got.Seat != 0 || got.Seats[1].Bot != "expert" {
		t.Errorf("got %+v", got)
	}
	if seen := r.watchUntil(ben, 0, func(u table.Update) bool { return u.Seq == 6 }); len(seen) != 6 || seen[4].Status != table.Waiting {
		t.Errorf("got %+v", seen)
	}
}

func TestTheLobbyListsOnlyPublicTablesUntilTheyEnd(t *testing.T) {
	r, ctx := newRoom(t, "", "me", "open"), t.Context()
	r.open(table.Request{Seats: []string{"me", "me"}, Public: true})
	playing := r.id
	r.open(table.Request{Seats: []string{"me", "open"}, Public: true})
	if lobby, err := r.Lobby(ctx, ""); err != nil || len(lobby) != 2 || lobby[0].ID != r.id || lobby[1].ID != playing {
		t.Errorf("got %+v, %v", lobby, err)
	}
	r.refused(table.CodeNotHost)(r.Propose(ctx, r.id, as(ben), 0, record.ToAbandon))
	r.at(1)(r.Propose(ctx, r.id, as(ana), 0, record.ToAbandon))
	r.refused(table.CodeFinished)(r.Join(ctx, r.id, ben))
	r.refused(table.CodeNotStarted)(r.Rematch(ctx, r.id, ana))
	if lobby, err := r.Lobby(ctx, ""); err != nil || len(lobby) != 1 {
		t.Errorf("got %+v, %v", lobby, err)
	}
}

func TestPlayersAndSpectatorsTalkApartUntilTheEnd(t *testing.T) {
	r, ctx := newRoom(t, "", "me", "open"), t.Context()
	say := func(guest table.Guest, seat *game.Seat, text string) {
		_, err := r.Say(ctx, r.id, guest, seat, text)
		check(t, err)
	}
	read := func(guest table.Guest, want string) {
		t.Helper()
		company, err := r.restarted().Company(ctx, r.id, guest.ID, 0)
		var texts []string
		for _, m := range company.Messages {
			texts = append(texts, m.Text)
		}
		if got := strings.Join(texts, "|"); err != nil || got != want {
			t.Errorf("%q reads %q, %v; want %q", guest.Name, got, err, want)
		}
	}
	say(chloe, nil, " hello \n all ")
	r.at(1)(r.Join(ctx, r.id, ben))
	say(ana, new(game.Spectator), "I hold a 3")
	say(chloe, nil, "pick 2!")
	read(ben, "hello all|I hold a 3")
	read(chloe, "hello all|pick 2!")
	read(table.Guest{}, "hello all|pick 2!")
	for _, text := range []string{" ", "a\x00", strings.Repeat("é", table.MaxMessage+1)} {
		_, err := r.Say(ctx, r.id, ana, nil, text)
		r.refused("bad-message")(table.Update{}, err)
	}
	r.finish()
	read(ben, "hello all|I hold a 3|pick 2!")
}

func TestPresenceIsKnownToEveryProcess(t *testing.T) {
	r := newDuel(t)
	company := func() table.Company {
		c, err := r.restarted().Company(t.Context(), r.id, "", 0)
		check(t, err)
		return c
	}
	ctx, leave := context.WithCancel(t.Context())
	left := make(chan error)
	visitors := []table.GuestID{ben.ID, chloe.ID, chloe.ID, ""}
	for _, guest := range visitors {
		go func() {
			left <- r.Watch(ctx, r.id, table.Watcher{
				Caller: table.Caller{Guest: guest}, Send: func(table.Update) error { return nil }, Attend: func(table.Company) error { return nil },
			})
		}()
	}
	eventually(t, "Ben and two spectators are present", func() bool { c := company(); return c.Present == game.Only(1) && c.Spectators == 2 })
	leave()
	for range visitors {
		<-left
	}
	if c := company(); c.Present != 0 || c.Spectators != 0 {
		t.Errorf("got %+v", c)
	}
}
