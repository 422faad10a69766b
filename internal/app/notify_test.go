package app_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"tablee/internal/account"
	"tablee/internal/app"
	"tablee/internal/jobs"
	"tablee/internal/notify"
	"tablee/internal/record"
	"tablee/internal/table"
)

// pushService notes each attempt, and fails as it is told to.
type pushService struct {
	mu       sync.Mutex
	failures map[string][]error // by endpoint, in order
	attempts []string
	notice   notify.Notice
}

func (*pushService) PublicKey() string { return "" }

func (p *pushService) Send(_ context.Context, to notify.Subscription, notice notify.Notice) (err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.attempts, p.notice = append(p.attempts, to.Endpoint), notice
	if failures := p.failures[to.Endpoint]; len(failures) > 0 {
		err, p.failures[to.Endpoint] = failures[0], failures[1:]
	}
	return err
}

func (p *pushService) want(t *testing.T, after time.Duration, attempts string) {
	t.Helper()
	pass(after)
	p.mu.Lock()
	defer p.mu.Unlock()
	if fmt.Sprint(p.attempts) != attempts {
		t.Fatalf("got %v, want %s", p.attempts, attempts)
	}
}

func (p *pushService) lastNotice() notify.Notice {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.notice
}

// pushingTo runs two nodes, and gives Ana a subscribed device for each endpoint.
func (n *node) pushingTo(service *pushService, endpoints ...string) *node {
	n.needsServer("a device sends no notification")
	n = n.another(func(c *app.Config) { c.Sender, c.Delays.Reminder = service, 15*time.Second })
	for _, endpoint := range endpoints {
		link := must(n.Accounts.IssueKey(n.t.Context(), ana.ID, account.OperatorLink, ""))
		token := must(n.Accounts.AddDevice(n.t.Context(), string(link.Key), ""))
		check(n.t, n.Stores.Reminders.Subscribe(n.t.Context(), token, notify.Subscription{Endpoint: endpoint}))
	}
	n.run()
	n.another().run()
	return n
}

func TestATurnIsNotifiedOnceAndOnlyIfItWasNotSeen(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		service := new(pushService)
		n = n.pushingTo(service, "phone").duel()
		service.want(t, 14*time.Second, "[]")
		service.want(t, 2*time.Second, "[phone]")
		if service.lastNotice() != (notify.Notice{Table: n.id, Game: "Duel", TTL: 72 * time.Hour}) {
			t.Errorf("got %+v", service.lastNotice())
		}

		n.propose(ana, record.ToPause)
		n.at(3, table.Answer{Caller: as(ben), Proposed: 2, Accept: true})
		n.at(4, table.Resume{Caller: as(ben)})
		service.want(t, time.Minute, "[phone]") // it is still the same turn

		n.move(ana, "pick 1; lock")
		check(t, n.Reminders.Seen(t.Context(), n.id, as(ana), n.move(ben, "pick 1; lock").Seq))
		service.want(t, time.Minute, "[phone]")

		n.move(ana, "pick 1; lock")
		check(t, n.Reminders.Seen(t.Context(), n.id, as(ana), n.move(ben, "pick 1; lock").Seq-1))
		service.want(t, time.Minute, "[phone phone]") // what she saw came before her turn
	})
}

func TestAReminderIsTriedAgainOnlyWhereItFailedAndLastsAsLongAsTheClock(t *testing.T) {
	simulate(t, func(t *testing.T, n *node) {
		service := &pushService{failures: map[string][]error{
			"busy": {&jobs.Later{After: time.Minute, Cause: errors.New("429")}},
			"gone": {notify.ErrGone},
			"no":   {errors.New("403 BadJwtToken")},
		}}
		n = n.pushingTo(service, "busy", "gone", "no", "ok")
		pass(time.Second)
		n = n.open(table.Request{Seats: []string{"me", "open"}, Clock: table.TimeControl{Seconds: 600}})
		service.want(t, 74*time.Second, "[busy gone no ok]")
		service.want(t, time.Minute, "[busy gone no ok busy]")
		left := must(n.Stores.Reminders.Subscriptions(t.Context(), ana.ID))
		if service.lastNotice().TTL.Round(time.Second) != 525*time.Second || len(left) != 3 || n.logged.count("BadJwtToken") != 1 {
			t.Errorf("got %+v, and %d subscriptions are left", service.lastNotice(), len(left))
		}
	})
}
