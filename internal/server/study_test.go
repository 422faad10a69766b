package server

import "testing"

func TestADailyDealIsFetchedAndPlayedAndABadCodeOrDateIsRefused(t *testing.T) {
	s := newSite(t, false)
	ana := s.guest("Ana")
	deal := func(code string) response {
		return s.do("POST /api/v1/tables", ana, `{"game":"drako","seats":["me","bot:normal"],"deal":"`+code+`"}`)
	}
	s.want(200, `"deal":"drako-20270131"`, s.do("GET /api/v1/games/drako/daily?date=2027-01-31", "", ""))
	s.want(200, `"ramp":"off"`, s.do("GET /api/v1/games/twister/daily", "", ""))
	s.want(422, "bad-date", s.do("GET /api/v1/games/drako/daily?date=2027-02-30", "", ""))
	s.want(422, "bad-deal", deal("drako"))
	s.want(422, "deal-game", deal("abyss-20270131"))
	s.want(201, `"known_deal":true`, deal("Drako-20270131"))
	s.want(200, `"date":"2027-01-31"`, s.do("GET /api/v1/daily/drako/attempts", ana, ""))
	s.want(409, "not-finished", s.do("POST /api/v1/daily/drako/expert?date=2027-01-31", ana, ""))
}

func TestAStudyIsReadByAnyoneAndChangedByItsAuthorFromItsLatestRevision(t *testing.T) {
	s := newSite(t, false)
	ana, ben := s.guest("Ana"), s.guest("Ben")
	id := s.field(s.do("POST /api/v1/tables", ana, `{"game":"conspiracy","seats":["me"]}`), "id")
	file := s.do("POST /api/v1/tables/"+id+"/analysis", ana, "").body
	at := "/api/v1/studies/" + s.field(s.do("POST /api/v1/studies", ana, file), "id")
	if game := s.field(s.do("GET "+at, "", ""), "game"); game != "conspiracy" {
		t.Errorf("a stranger reads a study of %q", game)
	}
	s.want(200, "<svg", s.do("GET "+at+"/qr?at=step%3D1%26view%3D0&of=anything", "", ""))
	s.want(403, "not-your-study", s.do("POST "+at+"?revision=1", ben, file))
	s.want(200, `"revision":2`, s.do("POST "+at+"?revision=1", ana, file))
	s.want(409, "study-changed", s.do("POST "+at+"?revision=1", ana, file))
	s.want(403, "not-your-study", s.do("DELETE "+at, ben, ""))
	s.want(200, "[]", s.do("DELETE "+at, ana, ""))
	s.want(404, "no-study", s.do("GET "+at, "", ""))
}
