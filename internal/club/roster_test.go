package club_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tablee/internal/api"
	"tablee/internal/club"
	"tablee/internal/table"
)

func (p person) path() string { return fmt.Sprint(p.club, "/members/", p.member) }

func TestOnlyMembersSeeAClub(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		league, stranger, checked := ana.league(object{}), s.guest("Zoé"), 0
		fill := strings.NewReplacer("/clubs/{id}", s.club, "/leagues/{id}", league, "{member}", "1", "{game}", "duel")
		for path, item := range s.servers[0].OpenAPI().Paths {
			path = strings.TrimPrefix(path, api.Prefix)
			if filled := fill.Replace(path); item.Get != nil && !strings.Contains(filled, "{") && strings.Contains(path, "{id}") &&
				!strings.HasSuffix(path, "/invitation") {
				stranger.isRefused(403, "not-member", "GET "+filled)
				person{site: s}.isRefused(401, "no-identity", "GET "+filled)
				checked++
			}
		}
		if checked < 11 {
			t.Errorf("only %d routes were found", checked)
		}
		stranger.isRefused(403, "not-member", "POST "+league+"/join")
		stranger.isRefused(403, "not-member", "POST "+s.club+"/chat", object{"text": "Bonjour"})
		if got := stranger.send("GET " + s.club + "/invitation").Body.String(); got != `{"name":"Les Dés pipés"}`+"\n" {
			t.Errorf("the invitation tells %s", got)
		}
	})
}

func TestNamesAreDistinctAndJoiningTwiceIsOnce(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		chloe, twin := s.admit("Chloé")[0], s.guest("CHLOE")
		chloe.do("POST " + s.club + "/join")
		twin.isRefused(409, "name-taken", "POST "+s.club+"/join")
		twin.do("POST "+s.club+"/join", object{"name": "Chloé B."})
		chloe.isRefused(409, "name-taken", "PUT "+chloe.path(), object{"name": " ana "})
		chloe.isRefused(403, "not-organiser", "PUT "+chloe.path(), object{"organiser": true})
		chloe.isRefused(403, "not-organiser", "PUT "+ana.path(), object{"name": "Nobody"})
		ana.isRefused(409, "last-organiser", "DELETE "+ana.path())
		ana.isRefused(409, "last-organiser", "PUT "+ana.path(), object{"organiser": false})
		ana.do("PUT "+chloe.path(), object{"organiser": true})
		ana.do("DELETE " + ana.path())
		roster := ask[club.RosterPage](chloe, "GET "+s.club+"/members")
		if roster.Total != 2 || !roster.Members[0].Organiser || roster.Members[1].Name != "Chloé B." {
			t.Errorf("the roster is %+v", roster)
		}
	})
}

func TestARenewedInvitationShutsTheOldOneAndLetsTheRemovedBack(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		ben := s.admit("Ben")[0]
		ben.isRefused(403, "not-organiser", "DELETE "+ana.path())
		ben.isRefused(403, "not-organiser", "POST "+s.club+"/invitation")
		ana.do("DELETE " + ben.path())
		ben.isRefused(403, "not-member", "GET "+s.club)
		ben.isRefused(403, "removed", "POST "+s.club+"/join")
		renewed := strings.Replace(ask[api.Club](ana, "POST "+s.club+"/invitation").Invitation.URL, "/club/", "/clubs/", 1)
		ben.isRefused(404, "no-club", "POST "+s.club+"/join")
		ben.isRefused(404, "no-club", "GET "+s.club+"/invitation")
		if back := ask[api.Club](ben, "POST "+renewed+"/join"); back.Me.ID != ben.member || "/clubs/"+string(back.ID) != s.club {
			t.Errorf("Ben is back as %+v", back)
		}
	})
}

func TestAMessageIsDeletedByItsAuthorOrAnOrganiser(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		members := s.admit("Ben", "Chloé")
		ben, chloe := members[0], members[1]
		say := func(text string) string {
			return fmt.Sprint("DELETE ", s.club, "/chat/", ask[club.ClubMessage](ben, "POST "+s.club+"/chat", object{"text": text}).ID)
		}
		rude, mistaken := say("rude"), say("mistaken")
		say("<b>kept</b>")
		chloe.isRefused(403, "not-yours", rude)
		ana.do(rude)
		ana.do(rude)
		ben.do(mistaken)
		if left := ask[[]club.ClubMessage](chloe, "GET "+s.club+"/chat"); len(left) != 1 || left[0].Text != "<b>kept</b>" {
			t.Errorf("the chat holds %+v", left)
		}
	})
}

func TestAPlaceGivenBackBringsNoSeatWithIt(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		members := s.admit("Ben", "Chloé", "Dan")
		ben := members[0]
		ben.win(ana)
		league := ana.league(object{}, append(members, ana)...)
		ana.do("POST " + league + "/start")
		offer := func() object { return object{"key": ask[api.TransferLink](ana, "POST "+ben.path()+"/transfer").Key} }

		phone, cancelled := s.guest("Ben"), offer()
		members[1].isRefused(403, "not-organiser", "POST "+ben.path()+"/transfer")
		ben.do("DELETE " + ben.path() + "/transfer")
		phone.isRefused(404, "no-transfer", "POST "+s.club+"/transfer", cancelled)
		expired := offer()
		s.restart(8 * 24 * time.Hour)
		phone.isRefused(404, "no-transfer", "POST "+s.club+"/transfer", expired)
		key := offer()
		ana.isRefused(409, "already-member", "POST "+s.club+"/transfer", key)
		phone.member = ask[api.Club](phone, "POST "+s.club+"/transfer", key).Me.ID
		s.guest("Zoé").isRefused(404, "no-transfer", "POST "+s.club+"/transfer", key)
		ben.isRefused(403, "not-member", "GET "+s.club)

		told := ask[[]club.ClubMessage](ana, "GET "+s.club+"/chat")[0]
		ana.isRefused(403, "not-yours", fmt.Sprint("DELETE ", s.club, "/chat/", told.ID))
		if top := phone.ladder()[0]; top.Member != phone.member || top.Name != "Ben" || told.Event != club.TransferAccepted {
			t.Errorf("the ladder starts with %+v, and the club is told %+v", top, told)
		}
		if tables := ask[[]seen](phone, "GET /tables"); len(tables) != 0 {
			t.Errorf("the new guest has the tables %+v", tables)
		}
		for _, p := range ana.read(league).Pairings[:2] {
			for _, seat := range []string{"0", "1"} {
				phone.isRefused(403, "not-your-seat", "GET "+at(p.Table)+"?seat="+seat)
			}
			ana.do(fmt.Sprint("PUT ", league, "/pairings/", p.Number), object{"reason": "Téléphone perdu", "void": true})
		}
		if pass(time.Second); len(ask[[]seen](phone, "GET /tables")) != 1 {
			t.Error("the next round does not seat the new guest")
		}
	})
}

func TestAMemberWhoseSeatWentWithTheirDevicePlaysThatGameAgainOnANewDeal(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		members := s.admit("Ben", "Chloé")
		league := ana.league(object{"rated": true}, members...)
		ana.do("POST " + league + "/start")
		lost, phone := ana.read(league).Pairings[0].Table, s.guest("Ben")
		phone.do("POST "+s.club+"/transfer", object{"key": ask[api.TransferLink](ana, "POST "+members[0].path()+"/transfer").Key})
		ana.do("PUT "+league+"/pairings/1", object{"reason": "Téléphone perdu", "again": true})
		again := phone.read(league).Pairings[0]
		if !ana.look(lost).Abandoned || again.Table == lost || again.Result != nil || again.Earlier[0].Reason != "Téléphone perdu" {
			t.Fatalf("the pairing is %+v", again)
		}
		phone.beat(members[1], again.Table)
		l := phone.read(league)
		if l.Status != table.Over || l.Standings[0].Name != "Ben" || ana.ladder()[0].Games != 1 ||
			ana.look(lost).Deal == ana.look(again.Table).Deal {
			t.Errorf("the league is %s, led by %+v", l.Status, l.Standings[0])
		}
		cut := ana.league(object{}, append(s.admit("Yan", "Zoé"), ana)...)
		ana.do("POST " + cut + "/start")
		ana.do("POST " + cut + "/end")
		ana.isRefused(409, "cannot-play-again", "PUT "+cut+"/pairings/1", object{"reason": "Encore", "again": true})
	})
}

func TestAnInvitationIsAmongTheMembersTablesAndOnlyTheyCanTakeItUp(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		members := s.admit("Ben", "Chloé")
		ben, chloe := members[0], members[1]
		invite := object{"game": "duel", "members": []club.MemberID{ben.member}}
		id := ask[seen](ana, "POST "+s.club+"/tables", invite).ID
		if listed := ask[[]seen](ben, "GET /tables"); len(listed) != 1 || !listed[0].KeptForMe || listed[0].Club.Rated {
			t.Fatalf("Ben's tables are %+v", listed)
		}
		chloe.isRefused(409, "table-full", "POST "+at(id)+"/join")
		for _, seat := range []string{"0", "1"} {
			ana.isRefused(409, "club-table", "PUT "+at(id)+"/seats/"+seat, object{"occupant": "bot:easy"})
		}
		if strings.Contains(chloe.send("GET "+at(id)).Body.String(), strings.TrimPrefix(s.club, "/clubs/")) {
			t.Error("a spectator is told the club's invitation")
		}
		ben.do("POST " + at(id) + "/join")
		ben.beat(ana, id)
		results := ask[club.ResultPage](chloe, "GET "+s.club+"/results").Results
		winner := slices.IndexFunc(results[0].Players, func(p club.Placing) bool { return p.Place == 1 })
		if len(results) != 1 || results[0].Players[winner].Name != "Ben" || len(ana.ladder()) != 0 {
			t.Errorf("the results are %+v, and the ladder %+v", results, ana.ladder())
		}

		declined := ask[seen](ana, "POST "+s.club+"/tables", invite).ID
		if got := ask[seen](ben, "POST "+at(declined)+"/propose", object{"seq": 0, "topic": "abandon"}); got.Status != table.Over {
			t.Errorf("a declined table is %s", got.Status)
		}
		invite["deal"] = "any"
		ana.isRefused(422, "malformed", "POST "+s.club+"/tables", invite)
		ana.isRefused(422, "bad-players", "POST "+s.club+"/tables", object{"game": "duel", "members": []club.MemberID{ana.member}})
		ana.isRefused(404, "no-member", "POST "+s.club+"/tables", object{"game": "duel", "members": []int{9}})
	})
}

func TestALimitIsRefusedWithItsFigure(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		league := ana.league(object{}, ana)
		for i := range club.MaxRoundRobin - 1 {
			s.admit(fmt.Sprint("Member ", i))[0].do("POST " + league + "/join")
		}
		got := s.admit("One more")[0].send("POST " + league + "/join")
		if got.Code != 409 || !strings.Contains(got.Body.String(), "the limit of 40 entrants") {
			t.Errorf("got %d %s", got.Code, got.Body)
		}
		for range club.MaxOpenLeagues - 1 {
			ana.league(object{})
		}
		ana.isRefused(409, "club-limit", "POST "+s.club+"/leagues", object{"name": "One more", "game": "duel"})
	})
}
