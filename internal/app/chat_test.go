package app_test

import (
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tablee/internal/chat"
	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/table"
)

func (n *node) company(guest table.Guest) chat.Company {
	return must(n.another().Chat.Company(n.t.Context(), n.id, guest.ID, chat.Range{}))
}

func TestPlayersAndSpectatorsTalkApartUntilTheEnd(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n.id = must(n.create(ana, table.Request{Seats: []string{"me", "open"}})).ID
		read := func(guest table.Guest, want string) {
			t.Helper()
			var texts []string
			for _, m := range n.company(guest).Messages {
				texts = append(texts, m.Text)
			}
			if got := strings.Join(texts, "|"); got != want {
				t.Errorf("%q reads %q; want %q", guest.Name, got, want)
			}
		}
		must(n.Chat.Say(t.Context(), n.id, chloe, nil, chat.MessageRequest{Text: " hello \n all "}))
		n.at(1, table.Join{Guest: ben})
		must(n.Chat.Say(t.Context(), n.id, ana, new(game.Spectator), chat.MessageRequest{Text: "I hold a 3"}))
		must(n.Chat.Say(t.Context(), n.id, chloe, nil, chat.MessageRequest{Text: "pick 2!"}))
		read(ben, "hello all|I hold a 3")
		read(chloe, "hello all|pick 2!")
		read(table.Guest{}, "hello all|pick 2!")
		for _, text := range []string{" ", "a\x00", strings.Repeat("é", chat.MaxMessage+1)} {
			if code := refusal(n.Chat.Say(t.Context(), n.id, ana, nil, chat.MessageRequest{Text: text})); code != "bad-message" {
				t.Errorf("%.9q: got %q", text, code)
			}
		}
		n.finish()
		read(ben, "hello all|I hold a 3|pick 2!")
	})
}

func TestAVisitorIsSentTheLatestPageAndAsksForMore(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.duel()
		for i := range 120 {
			must(n.Chat.Say(t.Context(), n.id, ana, nil, chat.MessageRequest{Text: strconv.Itoa(i + 1)}))
		}
		visit := n.Chat.Enter(n.id, ben.ID)
		defer visit.Leave()
		want := func(got chat.Company, first, last chat.MessageID, earlier bool) {
			t.Helper()
			if all := got.Messages; len(all) != int(last-first+1) || all[0].ID != first || got.Earlier != earlier {
				t.Errorf("got %+v; want %d to %d", got, first, last)
			}
		}
		want(*must(visit.Next(&n.snapshot().Table)), 71, 120, true)
		read := func(after, before chat.MessageID) chat.Company {
			company, messages, err := n.Chat.Read(t.Context(), n.id, ben.ID, after, before)
			company.Messages = must(record.Collect(must(messages, err)))
			return company
		}
		want(read(0, 71), 21, 70, true)
		want(read(0, 21), 1, 20, false)
		want(read(0, 0), 1, 120, false)
		want(read(19, 0), 20, 120, false)
		want(read(110, 0), 111, 120, false)
		defer func() {
			for range 6 {
				must(n.Chat.Say(t.Context(), n.id, ana, nil, chat.MessageRequest{Text: strings.Repeat("🐙", chat.MaxMessage)}))
			}
			last := read(120, 0).Messages
			latest := last[len(last)-1].ID
			want(read(0, latest+1), latest-3, latest, true) // four such messages fill a page
			want(read(0, 0), 1, latest, false)
		}()
		must(n.Chat.Say(t.Context(), n.id, ana, nil, chat.MessageRequest{Text: "one more"}))
		want(*must(visit.Next(&n.snapshot().Table)), 121, 121, false)
	})
}

func TestPresenceIsKnownToEveryNodeAndToldInBatches(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.duel()
		var woken atomic.Int32
		remove := n.Tables.Watchers.Add(n.id, func() { woken.Add(1) })
		defer remove()
		var visits []*chat.Presence
		for _, guest := range []table.GuestID{ben.ID, chloe.ID, chloe.ID, ""} {
			visits = append(visits, n.Chat.Enter(n.id, guest))
		}
		early := woken.Load()
		pass(10*time.Minute + time.Second) // several leases
		if got := n.company(ana); got.Present != game.Only(1) || got.Spectators != 2 || early != 0 || woken.Load() != 1 {
			t.Errorf("got %+v; watchers were woken %d times at once, and %d later", got, early, woken.Load())
		}
		for _, visit := range visits {
			visit.Leave()
		}
		if got := n.company(ana); got.Present != 0 || got.Spectators != 0 {
			t.Errorf("got %+v", got)
		}
	})
}

func TestAMessageSentAgainWithItsKeyIsPostedOnce(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		n = n.duel()
		say := func(guest table.Guest, key string) chat.Message {
			return must(n.another().Chat.Say(t.Context(), n.id, guest, nil, chat.MessageRequest{Text: "hello", Key: key}))
		}
		first := say(ana, "k")
		time.Sleep(time.Second)
		if again := say(ana, "k"); again.ID != first.ID || !again.At.Equal(first.At) || !again.Mine {
			t.Errorf("got %+v; want %+v", again, first)
		}
		for i, m := range []chat.Message{say(ben, "k"), say(ana, "other"), say(ana, ""), say(ana, "")} {
			if want := chat.MessageID(i + 2); m.ID != want {
				t.Errorf("got %+v; want message %d", m, want)
			}
		}
	})
}
