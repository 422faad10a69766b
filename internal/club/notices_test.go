package club_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"tablee/internal/account"
	"tablee/internal/club"
	"tablee/internal/notify"
)

// pushService notes whom each notice went to, and what it was about.
type pushService struct {
	mu   sync.Mutex
	sent []string
}

func (*pushService) PublicKey() string { return "" }

func (p *pushService) Send(_ context.Context, to notify.Subscription, notice notify.Notice) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.sent = append(p.sent, strings.TrimSpace(fmt.Sprint(to.Endpoint, " ", notice.About)))
	return nil
}

// wantPushed checks all that was sent since it was last called.
func (s *site) wantPushed(after time.Duration, want ...string) {
	s.t.Helper()
	pass(after)
	s.pushed.mu.Lock()
	defer s.pushed.mu.Unlock()
	if slices.Sort(s.pushed.sent); !slices.Equal(s.pushed.sent, want) {
		s.t.Errorf("got the notices %q, want %q", s.pushed.sent, want)
	}
	s.pushed.sent = nil
}

func (s *site) subscribe(people ...person) {
	for _, p := range people {
		to := notify.Subscription{Endpoint: p.Name}
		if err := s.db.Features().Reminders.Subscribe(s.t.Context(), account.Token(p.ID), to); err != nil {
			s.t.Fatal(err)
		}
	}
}

func TestALeagueTellsOfItsRoundOfAProposalOfLowTimeAndOfTheResult(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		members := s.admit("Ben", "Chloé")
		ben, chloe := members[0], members[1]
		s.subscribe(ana, ben, chloe)
		league := ana.league(object{"clock": object{"seconds": 40}}, members...)
		ana.do("POST " + league + "/start")
		s.wantPushed(time.Second, "Ben round", "Chloé round")
		id := ana.read(league).Pairings[0].Table
		ben.move(id, "pick 1; lock")
		ben.do("POST "+at(id)+"/propose", object{"seq": 2, "topic": "pause"})
		s.wantPushed(time.Second, "Chloé proposal")
		s.restart(time.Hour) // which costs her no time
		s.wantPushed(24 * time.Second)
		s.wantPushed(8*time.Second, "Chloé time")
		s.wantPushed(10*time.Second, "Ben result", "Chloé result")
		s.wantPushed(time.Minute) // Ben has won, and need not play on
	})
}

func TestMembersAreToldOfAnInvitationAndOfWhatOthersDoToTheirResults(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		members := s.admit("Ben", "Chloé", "Dan")
		ben, chloe := members[0], members[1]
		s.subscribe(append(members, ana)...)
		ben.do("POST "+s.club+"/tables", object{"game": "duel", "members": []club.MemberID{chloe.member}})
		s.wantPushed(time.Second, "Chloé invitation")
		ben.do("POST /me/cardboard", s.cardboard("key", "", "Ben", "Chloé"))
		s.wantPushed(time.Second, "Chloé result")
		chloe.do("PUT "+s.club+"/results/1/dispute", object{"reason": "J’avais 6"})
		s.wantPushed(time.Second, "Ana dispute", "Ben dispute")
		ana.do("PUT "+s.club+"/results/1", object{"reason": "La photo dit 2"})
		s.wantPushed(time.Second, "Ben result", "Chloé result")
		key := ask[struct{ Key string }](ana, "POST "+ben.path()+"/transfer").Key
		s.guest("Eve").do("POST "+s.club+"/transfer", object{"key": key})
		s.wantPushed(time.Second, "Ben transfer")
	})
}
