package club_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tablee/internal/cardboard"
	"tablee/internal/club"
	"tablee/internal/table"
)

func TestNoPlayerReplacesAGameThatHasBegunNotEvenAnOrganiser(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		ben := s.admit("Ben")[0]
		league := ana.league(object{}, ana, ben)
		ana.do("POST " + league + "/start")
		ben.move(ana.read(league).Pairings[0].Table, "pick 1; lock")
		ana.isRefused(409, "pairing-begun", "POST /me/cardboard", s.cardboard("evening", league, "Ana", "Ben"))
	})
}

func TestADisputeHoldsUpASwissRoundAndHasATimeLimit(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		league := ana.league(object{"format": "swiss"}, s.admit("Ben", "Chloé", "Dan", "Éva")...)
		ana.do("POST " + league + "/start")
		round := open(ana.read(league))
		winner, loser := s.players(round[0])
		winner.do("POST /me/cardboard", s.cardboard("evening", league, winner.Name, loser.Name))
		dispute := s.club + "/results/1/dispute"
		loser.do("PUT "+dispute, object{"reason": "J’avais 6"})
		first, second := s.players(round[1])
		if first.beat(second, round[1].Table); ana.read(league).Round != 1 {
			t.Fatal("a round is paired on disputed points")
		}
		s.restart(15 * 24 * time.Hour)
		if loser.do("DELETE " + dispute); ana.read(league).Round != 2 {
			t.Error("the league waits for a dispute that was taken back")
		}
		loser.isRefused(409, "too-late-to-dispute", "PUT "+dispute, object{"reason": "Tout compte fait"})
	})
}

func TestTheLastGameOfALeagueIsPlayedAgainAndCountsOnce(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		ben := s.admit("Ben")[0]
		league := ana.league(object{"rated": true}, ana, ben)
		ana.do("POST " + league + "/start")
		ben.do("POST /me/cardboard", s.cardboard("invented", league, "Ben", "Ana"))
		if ana.read(league).Status != table.Over {
			t.Fatal("its only result does not end the league")
		}
		ana.do("PUT "+league+"/pairings/1", object{"reason": "Jamais jouée", "again": true})
		ana.beat(ben, open(ana.read(league))[0].Table)
		ana.isRefused(409, "result-replaced", "PUT "+s.club+"/results/1",
			object{"reason": "Si", "scores": []object{{"score": 1}, {"score": 2}}})
		if l := ana.read(league); l.Status != table.Over || l.Standings[0].Name != "Ana" || ana.ladder()[0].Games != 1 {
			t.Errorf("the league is %s, led by %s, and the ladder is %+v", l.Status, l.Standings[0].Name, ana.ladder())
		}
	})
}

func TestAForfeitThatAnOrganiserSetsIsNotRated(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		league := ana.league(object{"rated": true}, s.admit("Ben", "Chloé")...)
		ana.do("POST " + league + "/start")
		ana.do("PUT "+league+"/pairings/1", object{"reason": "Absent", "scores": []object{{"score": 0}, {"score": 0, "forfeit": true}}})
		if l := ana.read(league); l.Standings[0].Wins != 1 || l.Pairings[0].Result.Rated || len(ana.ladder()) != 0 {
			t.Errorf("the result is %+v, and the ladder %+v", l.Pairings[0].Result, ana.ladder())
		}
	})
}

func TestThePlayerLeftAtADuplicateTableCannotPauseItAndAWalkoverScoresAHalf(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		league := ana.league(object{"format": "duplicate"}, s.admit("Ben", "Chloé", "Dan", "Éva")...)
		ana.do("POST " + league + "/start")
		round := open(ana.read(league))
		left, quitter := s.players(round[0])
		quitter.do("POST " + league + "/withdraw")
		ana.read(league)
		left.isRefused(409, "league-table", "POST "+at(round[0].Table)+"/propose", object{"seq": 1, "topic": "pause"})
		for _, p := range round {
			ana.do(fmt.Sprint("PUT ", league, "/pairings/", p.Number), object{"reason": "Annulée", "void": true})
		}
		played := open(ana.read(league))[0]
		first, second := s.players(played)
		first.beat(second, played.Table)
		for _, line := range ana.read(league).Standings { // neither the walkover nor the one real game has another to compare with
			if points := *line.Rounds[1]; (points == 0.5) == (line.Name == quitter.Name) {
				t.Errorf("%s has %v points in the second round", line.Name, points)
			}
		}
	})
}

func TestAWithdrawalKeepsPastByesAndLosesThoseToCome(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		league := ana.league(object{}, s.admit("Ben", "Chloé", "Dan")...)
		ana.do("POST " + league + "/start")
		byes := ana.read(league).Byes
		for _, bye := range byes[:2] {
			s.guests[bye.Name].do("POST " + league + "/withdraw")
		}
		l := ana.read(league)
		for _, line := range l.Standings {
			if (line.Byes == 0) != (line.Name == byes[1].Name) || l.Status != table.Over {
				t.Errorf("the league is %s, and %s has %d byes", l.Status, line.Name, line.Byes)
			}
		}
	})
}

func TestASecondEntryOfAGameGivesItToTheLeague(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		members := s.admit("Ben", "Chloé")
		league := ana.league(object{"rated": true}, members...)
		ana.do("POST " + league + "/start")
		members[0].do("POST /me/cardboard", s.cardboard("his", "", "Ben", "Chloé"))
		for range 2 {
			members[1].do("POST /me/cardboard", s.cardboard("hers", league, "Ben", "Chloé"))
		}
		if l := ana.read(league); l.Status != table.Over || ask[club.ResultPage](ana, "GET "+s.club+"/results").Total != 1 {
			t.Errorf("the league is %s, or the game counts twice", l.Status)
		}
		for _, member := range members {
			if saved := ask[cardboard.SavedPage](member, "GET /me/cardboard"); saved.Total != 1 {
				t.Errorf("%s has %+v", member.Name, saved)
			}
		}
	})
}

func TestAForgottenMembersReasonsGoWithThem(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		members := s.admit("Ben", "Chloé")
		members[0].do("POST /me/cardboard", s.cardboard("key", "", "Ben", "Chloé"))
		members[0].do("PUT "+s.club+"/results/1/dispute", object{"reason": "Mot de Ben"})
		members[1].do("PUT "+s.club+"/results/1/dispute", object{"reason": "Mot de Chloé"})
		members[0].do("DELETE /me")
		text := ana.send("GET " + s.club + "/results").Body.String()
		if strings.Contains(text, "Ben") || !strings.Contains(text, "Mot de") {
			t.Errorf("got %s", text)
		}
	})
}

func TestAClubThatEveryoneHasLeftAdmitsNobody(t *testing.T) {
	simulate(t, func(_ *testing.T, s *site, ana person) {
		ana.do("DELETE " + ana.path())
		eve := s.guest("Eve")
		eve.isRefused(404, "no-club", "GET "+s.club+"/invitation")
		eve.isRefused(404, "no-club", "POST "+s.club+"/join")
	})
}

func TestChatterDoesNotPushAnEventOutOfTheChat(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		ana.do("DELETE " + s.admit("Ben")[0].path())
		clubs := s.db.Clubs()
		head := must(clubs.Find(t.Context(), strings.TrimPrefix(s.club, "/clubs/")))
		for range club.KeptMessages + 1 {
			head.Revision++
			said := &club.Message{ID: club.MessageID(head.Revision), Author: ana.member, Text: "Bla"}
			if err := clubs.Save(t.Context(), club.Change{Head: head, Said: said}); err != nil {
				t.Fatal(err)
			}
		}
		kept := must(clubs.Messages(t.Context(), head.ID, club.MessageID(head.Revision+1), 2*club.KeptMessages))
		if len(kept) != club.KeptMessages+1 || kept[club.KeptMessages].Event != club.MemberRemoved {
			t.Errorf("%d lines are kept, the oldest being %+v", len(kept), kept[len(kept)-1])
		}
	})
}
