package club_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tablee/internal/cardboard"
	"tablee/internal/club"
)

func (p person) ratings() (figures []string) {
	for _, line := range p.ladder() {
		figures = append(figures, fmt.Sprint(line.Name, " ", line.ShownRating, " ", line.Games))
	}
	return figures
}

func TestACorrectionLeavesTheRatingsOfAClubWhereItHadHappenedSo(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		members := s.admit("Ben", "Chloé")
		ana.win(members[0])
		members[1].win(ana)
		ana.win(members[1])
		members[0].win(members[1])
		first := ask[club.ResultPage](ana, "GET "+s.club+"/results").Results[3]
		swapped := []object{{"score": *first.Players[1].Score}, {"score": *first.Players[0].Score}}
		ruling := object{"reason": "Scores inversés", "scores": swapped}
		members[0].isRefused(403, "not-organiser", "PUT "+s.club+"/results/1", ruling)
		ana.isRefused(422, "bad-reason", "PUT "+s.club+"/results/1", object{"reason": " ", "void": true})
		ana.do("PUT "+s.club+"/results/1", ruling)
		ana.do("PUT "+s.club+"/results/3", object{"reason": "Partie d’essai", "void": true})
		shown := ask[club.ResultPage](members[1], "GET "+s.club+"/results").Results[3].Corrections
		if len(shown) != 1 || shown[0].By.Name != "Ana" || *shown[0].Before[0].Score != *first.Players[0].Score {
			t.Errorf("members are shown %+v", shown)
		}
		corrected := ana.ratings()

		ana = s.found("Ana")
		members = s.admit("Ben", "Chloé")
		members[0].win(ana)
		members[1].win(ana)
		members[0].win(members[1])
		if want := ana.ratings(); len(want) != 3 || !slices.Equal(corrected, want) {
			t.Errorf("got %v, want %v", corrected, want)
		}
		curve := ask[club.MemberProfile](ana, "GET "+ana.path()).Curves[0].Points
		if len(curve) != 2 || curve[1].Rating >= curve[0].Rating {
			t.Errorf("after two losses, Ana's curve is %+v", curve)
		}
	})
}

func TestAForgottenGuestLeavesNoNameAndChangesNobodysRating(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		members := s.admit("Ben", "Chloé")
		ben := members[0]
		ana.win(ben)
		ben.win(members[1])
		ana.do("POST "+s.club+"/chat", object{"text": "Signé Ana"})
		ana.do("POST /me/cardboard", s.cardboard("key", "", "Ana", "Ben"))
		league := ana.league(object{}, ana, ben)
		before := ben.ratings()
		must(s.db.Forget(t.Context(), ana.ID))
		if after := ben.ratings(); !strings.HasPrefix(before[0], "Ana") || !slices.Equal(after, before[1:]) {
			t.Errorf("the ratings were %v, and are %v", before, after)
		}
		for _, path := range []string{s.club + "/results", s.club + "/chat", s.club + "/members", "/me/cardboard", league} {
			if got := ben.send("GET " + path); got.Code != 200 || strings.Contains(got.Body.String(), "Ana") {
				t.Errorf("%s gives %d %s", path, got.Code, got.Body)
			}
		}
		ben.do("POST " + s.club + "/invitation") // he organises it now
	})
}

func TestAMemberWhoDeletesTheirDataForfeitsTheirLeagueAndLeavesNoName(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		members := s.admit("Ben", "Chloé")
		league := ana.league(object{}, append(members, ana)...)
		ana.do("POST " + league + "/start")
		for _, member := range members {
			member.do("DELETE /me")
			pass(2 * time.Second)
		}
		l, text := ana.read(league), ana.send("GET "+league).Body.String()+ana.send("GET /tables").Body.String()
		if l.Status != "over" || l.Standings[0].Name != "Ana" || strings.Contains(text, "Ben") || strings.Contains(text, "Chloé") {
			t.Errorf("got %s", text)
		}
	})
}

func TestAClubGoesWithItsLastMembersDataAndNoJobFailsForIt(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		ben := s.admit("Ben")[0]
		ana.do("POST " + ana.league(object{}, ana, ben) + "/start")
		id := ask[seen](ana, "POST "+s.club+"/tables", object{"game": "duel", "members": []club.MemberID{ben.member}, "rated": true}).ID
		ben.do("POST " + at(id) + "/join")
		phone := s.guest("Ben's phone") // Ben keeps his tables, which so outlive the club
		phone.do("POST "+s.club+"/transfer", object{"key": ask[struct{ Key string }](ana, "POST "+ben.path()+"/transfer").Key})
		must(s.db.Forget(t.Context(), ana.ID))
		phone.do("DELETE /me")
		for _, listed := range ask[[]seen](ben, "GET /tables") {
			ben.do("POST " + at(listed.ID) + "/leave")
		}
		pass(time.Hour)
		ben.isRefused(404, "no-club", "POST "+s.club+"/join")
	})
}

func TestACardboardGameIsSavedOnceAndCountsUnlessItIsDisputed(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		members := s.admit("Ben", "Chloé", "Dan")
		ben, chloe, dan := members[0], members[1], members[2]
		league := ana.league(object{"rated": true}, members...)
		ana.do("POST " + league + "/start")
		game := s.cardboard("evening", league, "Ben", "Chloé")
		dan.isRefused(403, "not-yours", "POST /me/cardboard", game)
		early := s.cardboard("early", league, "Ben", "Chloé")
		early["date"] = time.Now().AddDate(0, 0, -3).Format(time.DateOnly)
		ben.isRefused(422, "before-league", "POST /me/cardboard", early)
		ben.do("POST /me/cardboard", game)
		ben.do("POST /me/cardboard", game)
		chloe.isRefused(409, "already-entered", "POST /me/cardboard", game)
		chloe.isRefused(409, "no-open-pairing", "POST /me/cardboard", s.cardboard("return", league, "Chloé", "Ben"))
		ben.do("POST /me/cardboard", s.cardboard("friendly", "", "Ben", "Oncle Jo"))

		played := ask[cardboard.SavedPage](chloe, "GET /me/cardboard").Games
		counts := func(want bool) {
			t.Helper()
			if wins, rated := ana.read(league).Standings[0].Wins, len(ana.ladder()); (wins == 1) != want || (rated == 2) != want {
				t.Errorf("the leader has %d wins, and %d members are rated", wins, rated)
			}
		}
		if counts(true); len(played) != 1 || played[0].Key != "" || ask[cardboard.SavedPage](ben, "GET /me/cardboard").Total != 2 {
			t.Fatalf("Chloé's history holds %+v", played)
		}
		result := s.club + "/results/1"
		dan.isRefused(403, "not-yours", "PUT "+result+"/dispute", object{"reason": "J’y étais"})
		chloe.do("PUT "+result+"/dispute", object{"reason": "J’avais 6"})
		counts(false)
		chloe.do("DELETE " + result + "/dispute")
		counts(true)
		chloe.do("PUT "+result+"/dispute", object{"reason": "J’avais bien 6"})
		ana.do("PUT "+result, object{"reason": "La photo dit 2"})
		counts(true)
		chloe.isRefused(403, "not-yours", "PUT "+result+"/dispute", object{"reason": "Encore"})
	})
}

func TestAPlayerCannotReplaceAGameThatTheyHaveBegun(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		members := s.admit("Ben", "Chloé")
		league := ana.league(object{}, members...)
		ana.do("POST " + league + "/start")
		members[0].move(ana.read(league).Pairings[0].Table, "pick 1; lock")
		game := s.cardboard("evening", league, "Ben", "Chloé")
		members[0].isRefused(409, "pairing-begun", "POST /me/cardboard", game)
		if saved := ask[cardboard.SavedPage](members[0], "GET /me/cardboard"); saved.Total != 0 {
			t.Errorf("a refused game is saved: %+v", saved)
		}
		if ana.do("POST /me/cardboard", game); ana.read(league).Standings[0].Name != "Ben" {
			t.Error("the organiser's entry does not count")
		}
	})
}

func TestACardboardGameNeedsNoClub(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, _ person) {
		zoe := s.guest("Zoé")
		game := object{"key": "k", "game": "drako", "date": "2019-05-04", "players": []object{
			{"name": "Zoé", "score": 40, "place": 2}, {"name": "Max", "score": 40, "place": 1}, {"name": "Jo", "score": -1},
		}}
		zoe.do("POST /me/cardboard", game)
		zoe.do("POST /me/cardboard", game)
		saved := ask[cardboard.SavedPage](zoe, "GET /me/cardboard").Games
		if len(saved) != 1 || saved[0].Players[0].Place != 2 || saved[0].Players[1].Place != 1 || saved[0].Players[2].Place != 3 {
			t.Errorf("her history holds %+v", saved)
		}
		game["date"] = "2999-01-01"
		zoe.isRefused(422, "bad-date", "POST /me/cardboard", game)
		game["players"] = []object{{"name": "Zoé", "score": 40}}
		zoe.isRefused(422, "player-count", "POST /me/cardboard", game)
		if zoe.do("DELETE /me/cardboard/k"); ask[cardboard.SavedPage](zoe, "GET /me/cardboard").Total != 0 {
			t.Error("a deleted game is still there")
		}
	})
}
