package club_test

import (
	"encoding/csv"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tablee/internal/api"
	"tablee/internal/club"
	"tablee/internal/store"
	"tablee/internal/table"
)

// open lists the pairings that have a table and no result.
func open(l club.LeagueView) []club.LeaguePairing {
	return slices.DeleteFunc(l.Pairings, func(p club.LeaguePairing) bool { return p.Table == "" || p.Result != nil })
}

func (s *site) countTables() int { return len(must(s.db.FindIDs(s.t.Context(), store.Filter{}))) }

// The earlier member always wins, but for Ana, who runs out of time against Ben, and loses to Chloé on cardboard.
func TestATwelveMemberLeagueIsPlayedToItsEnd(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		members := s.admit("Ben", "Chloé", "Dan", "Éva", "Fred", "Gaël", "Hugo", "Inès", "=1+1", "Karim", "Léa")
		ben, lea := members[0], members[10]
		league := ana.league(object{"rated": true, "clock": object{"seconds": 20}}, append(members, ana)...)
		ben.isRefused(403, "not-organiser", "POST "+league+"/start")
		ana.do("POST " + league + "/start")
		ana.do("POST " + league + "/start")
		s.admit("Max")[0].isRefused(409, "league-started", "POST "+league+"/join")

		for round := 1; round <= 11; round++ {
			l := ana.read(league)
			if l.Status != table.Playing || l.Round != round || len(l.Pairings) != 66 {
				t.Fatalf("round %d: the league is %s at round %d, with %d pairings", round, l.Status, l.Round, len(l.Pairings))
			}
			if round == 6 {
				lea.do("POST " + league + "/withdraw")
				s.restart(time.Hour)
				pass(time.Second)
			}
			var slow table.ID
			for _, p := range open(ana.read(league)) {
				switch first, second := s.players(p); first.Name + second.Name {
				case "AnaBen":
					slow = p.Table
				case "AnaChloé":
					second.do("POST /me/cardboard", s.cardboard("evening", league, "chloe", "Ana"))
					if synctest.Wait(); !ana.look(p.Table).Abandoned {
						t.Error("the table of a pairing that cardboard has settled is still open")
					}
				default:
					first.beat(second, p.Table)
				}
			}
			if slow != "" {
				ben.isRefused(403, "no-hints", "POST "+at(slow)+"/hint")
				ben.isRefused(409, "league-table", "POST "+at(slow)+"/propose", object{"seq": 1, "topic": "abandon"})
				ben.move(slow, "pick 1; lock")
				pass(21 * time.Second)
				ana.isRefused(409, "seat-replaced", "POST "+at(slow)+"/return")
			}
		}

		pass(time.Minute) // the winners of the forfeited games have left their tables too
		l := ben.read(league)
		var got []string
		for _, line := range l.Standings {
			got = append(got, fmt.Sprint(line.Name, " ", line.Wins))
		}
		want := "Ben 11, Chloé 10, Ana 9, Dan 8, Éva 7, Fred 6, Gaël 5, Hugo 4, Inès 3, =1+1 2, Karim 1, Léa 0"
		if l.Status != table.Over || strings.Join(got, ", ") != want || !l.Standings[11].Withdrawn {
			t.Errorf("the league is %s: %s", l.Status, strings.Join(got, ", "))
		}
		const walkovers = 5
		tables, results := s.countTables(), ask[club.ResultPage](ben, "GET "+s.club+"/results").Total
		if tables != 66-walkovers || results != 66 {
			t.Errorf("there are %d tables and %d results", tables, results)
		}
		if ladder := ben.ladder(); len(ladder) != 12 || ladder[0].Name != "Ben" {
			t.Errorf("the ladder is %+v", ladder)
		}
		rows := must(csv.NewReader(ben.send("GET " + league + "/standings.csv").Body).ReadAll())
		if got := strings.Join(rows[10][:4], "|"); len(rows) != 13 || got != "10|'=1+1|2|2" {
			t.Errorf("the file has %d rows, with %s", len(rows), got)
		}
	})
}

func TestWhatSomeoneTypedStaysTextInASpreadsheet(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		league := ana.league(object{}, s.admit("@SUM(A1)", `x;=1+1; "-2`)...)
		ana.do("POST " + league + "/start")
		ana.do("PUT "+league+"/pairings/1", object{"reason": "+cmd", "scores": []object{{"score": -3}, {"score": 4}}})
		text := ana.send("GET " + league + "/results.csv").Body.String()
		for _, want := range []string{",'@SUM(A1),", `"x;'=1+1; ""'-2"`, ",'+cmd\n", ",-3,"} {
			if !strings.Contains(text, want) {
				t.Errorf("%s lacks %s", text, want)
			}
		}
		ana.do("PUT "+league+"/pairings/1", object{"reason": "Nul", "scores": []object{{"score": 1}, {"score": 1}}})
		french := ana.send("GET " + league + "/standings.csv?language=fr").Body.String()
		if !strings.HasPrefix(french, "\uFEFFrang;nom;") || !strings.Contains(french, "1;'@SUM(A1);0,5;") {
			t.Errorf("in French, the standings are %s", french)
		}
	})
}

func TestALeagueKeepsItsDatesThroughRestartsAndSaysWhoIsLate(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		const day = 24 * time.Hour
		members := s.admit("Ben", "Chloé")
		ana.isRefused(422, "bad-start", "POST "+s.club+"/leagues", object{"name": "Hier", "game": "duel", "starts": time.Now().Add(-day)})
		league := ana.league(object{"starts": time.Now().Add(time.Hour), "round_days": 1}, ana, members[0], members[1])
		if s.restart(time.Hour - 2*time.Second); ana.read(league).Status != table.Waiting {
			t.Fatal("it starts early")
		}
		pass(3 * time.Second)
		first := open(ana.read(league))[0]
		prompt, slow := s.players(first)
		prompt.move(first.Table, "pick 1; lock")
		s.restart(day)
		l := ana.read(league)
		late := l.Pairings[0]
		if l.Round != 2 || !late.Late || !slices.Equal(late.Awaited, []club.MemberID{slow.member}) || l.Pairings[1].Late {
			t.Fatalf("a day later, round %d has %+v", l.Round, l.Pairings)
		}
		draw := object{"reason": "Nul", "scores": []object{{"score": 1}, {"score": 1}}}
		for _, p := range open(l) {
			ana.do(fmt.Sprint("PUT ", league, "/pairings/", p.Number), draw)
		}
		if l = ana.read(league); l.Round != 2 || s.countTables() != 2 || len(l.Calendar) != 4 {
			t.Fatalf("round %d opens before its date", l.Round)
		}
		s.restart(day)
		last := open(ana.read(league))[0]
		ana.do("POST " + league + "/end")
		if l = ana.read(league); l.Status != table.Over || !ana.look(last.Table).Abandoned || l.Pairings[2].Result != nil {
			t.Errorf("once ended, the league is %s with %+v", l.Status, l.Pairings[2])
		}
	})
}

func TestASwissLeaguePairsWinnersAndGivesEachByeToAnother(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		league := ana.league(object{"format": "swiss"}, ana)
		ana.isRefused(409, "too-few-entrants", "POST "+league+"/start")
		for _, member := range s.admit("Ben", "Chloé", "Dan", "Éva", "Fred", "Gaël", "Hugo", "Inès") {
			member.do("POST " + league + "/join")
		}
		ana.do("POST " + league + "/start")
		met := map[string]bool{}
		for range 4 {
			for _, p := range open(ana.read(league)) {
				first, second := s.players(p)
				met[first.Name+second.Name] = true
				first.beat(second, p.Table)
			}
		}
		l, rested := ana.read(league), map[string]bool{}
		for _, bye := range l.Byes {
			rested[bye.Name] = true
		}
		if l.Status != table.Over || len(met) != 16 || len(rested) != 4 || l.Standings[0].Name != "Ana" || s.countTables() != 16 {
			t.Errorf("the league is %s after the games %v and the byes %v, led by %s", l.Status, met, rested, l.Standings[0].Name)
		}
	})
}

func TestALargerTableIsMadeForThoseWhoAreLeft(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		members := s.admit("Ben", "Chloé", "Dan")
		league := ana.league(object{"game": "conspiracy", "players": 3}, append(members, ana)...)
		ana.do("POST " + league + "/start")
		ana.do("PUT "+league+"/pairings/1", object{"reason": "Annulée", "void": true})
		l := ana.read(league)
		third := l.Pairings[2].Players
		quitter := s.guests[third[slices.IndexFunc(third, func(p club.Person) bool { return p.Name != "Ana" })].Name]
		ana.do("DELETE " + quitter.path())
		ana.do("PUT "+league+"/pairings/2", object{"reason": "Annulée", "void": true})
		last := ana.read(league).Pairings[2]
		seats := ana.look(last.Table).Seats
		s.guests[seats[0].Name].do("POST " + at(last.Table) + "/resign")
		l = ana.read(league)
		if len(seats) != 2 || l.Status != table.Over || l.Standings[0].Name != seats[1].Name || l.Standings[0].Wins != 1 {
			t.Errorf("with the seats %v, the league is %s and led by %+v", seats, l.Status, l.Standings[0])
		}
	})
}

func TestWhenEveryoneRunsOutOfTimeTogetherNobodyWins(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		league := ana.league(object{"rated": true, "clock": object{"seconds": 5}}, ana, s.admit("Ben")[0])
		ana.do("POST " + league + "/start")
		pass(7 * time.Second)
		if l := ana.read(league); l.Status != table.Over || l.Standings[0].Points != 0 || len(ana.ladder()) != 0 {
			t.Errorf("the league is %s, led by %+v", l.Status, l.Standings[0])
		}
	})
}

// checkSealed asks for a table through every route that names one.
func (p person) checkSealed(id table.ID) {
	p.t.Helper()
	bodies := map[string]object{
		"moves": {"seq": 1, "move": "pick 1"}, "preview": {"seq": 1, "move": "pick 1"}, "undo": {"seq": 1}, "restart": {"seq": 1},
		"propose": {"seq": 1, "topic": "pause"}, "answer": {"seq": 1, "accept": true}, "chat": {"text": "Psst"}, "seen": {"seq": 1},
		"play-on": {"seq": 1, "seat": 0}, "orders": {"orders": object{}}, "{seat}": {"occupant": "open"},
		"": {}, "hidden": {"hidden": true},
	}
	checked := 0
	for path, item := range p.servers[0].OpenAPI().Paths {
		rest, ofTable := strings.CutPrefix(path, api.Prefix+"/tables/{id}")
		methods := map[string]bool{"GET": item.Get != nil, "POST": item.Post != nil, "PUT": item.Put != nil, "DELETE": item.Delete != nil}
		for method, exists := range methods {
			if ofTable && exists && rest != "/live" {
				body := bodies[rest[strings.LastIndex(rest, "/")+1:]]
				p.isRefused(403, "sealed", method+" "+at(id)+strings.ReplaceAll(rest, "{seat}", "0"), body)
				checked++
			}
		}
	}
	ctx := api.WithIdentity(p.t.Context(), api.Identity{Guest: p.Guest})
	if _, err := p.servers[0].Watch(ctx, id, url.Values{}); err == nil || checked < 25 {
		p.t.Errorf("%s can watch the table, or only %d routes were found", p.Name, checked)
	}
}

func TestADuplicateRoundSharesADealThatNobodySeesUntilAllItsTablesAreOver(t *testing.T) {
	simulate(t, func(t *testing.T, s *site, ana person) {
		league := ana.league(object{"format": "duplicate", "rounds": 2}, s.admit("Ben", "Chloé", "Dan", "Éva")...)
		ana.do("POST " + league + "/start")
		round := open(ana.read(league))
		done, going := round[0], round[1]
		winner, loser := s.guests[done.Players[0].Name], s.guests[done.Players[1].Name]
		slow, other := s.guests[going.Players[0].Name], s.guests[going.Players[1].Name]
		winner.beat(loser, done.Table)

		ana.checkSealed(done.Table)
		slow.checkSealed(done.Table)
		winner.checkSealed(going.Table)
		person{site: s}.isRefused(403, "sealed", "GET "+at(done.Table))
		for _, request := range []string{
			"GET /record", "GET /replay?open=true", "GET /review", "POST /review", "POST /redeal", "POST /rematch", "GET /study",
		} {
			winner.isRefused(403, "sealed", strings.Replace(request, " ", " "+at(done.Table), 1))
		}
		winner.isRefused(403, "sealed", "POST "+at(done.Table)+"/play-on", object{"seq": 1, "seat": 0})
		winner.isRefused(403, "not-your-seat", "GET "+at(done.Table)+"/replay?seat=1")
		for _, path := range []string{at(done.Table), at(done.Table) + "/replay", "/tables", "/me/history", "/me/games", league} {
			if got := winner.send("GET " + path); got.Code != 200 || strings.Contains(got.Body.String(), `"deal"`) {
				t.Errorf("%s gives %d %s", path, got.Code, got.Body)
			}
		}
		slow.isRefused(409, "no-open-pairing", "POST /me/cardboard", s.cardboard("key", league, slow.Name, other.Name))
		if l := slow.read(league); l.Pairings[0].Result != nil || l.Pairings[0].Playing || l.Standings[0].Played != 0 {
			t.Errorf("the league tells %+v", l.Pairings[0])
		}

		ana.isRefused(409, "cannot-play-again", "PUT "+league+"/pairings/2", object{"reason": "Encore", "again": true})

		s.restart(time.Minute)
		slow.move(going.Table, "pick 1; lock")
		other.move(going.Table, "pick 1; lock")
		for range 2 {
			slow.move(going.Table, "pick 3; lock")
			other.move(going.Table, "pick 1; lock")
		}
		l := ana.read(league)
		ana.do("GET " + at(done.Table) + "/record")
		if one, another := ana.look(done.Table).Deal, ana.look(going.Table).Deal; one == "" || one != another || l.Round != 2 {
			t.Errorf("the deals are %q and %q, and the round is %d", one, another, l.Round)
		}
		for _, line := range l.Standings { // the narrower loss is worth as much as the wider win
			if want := map[string]float64{winner.Name: 1, other.Name: 1}[line.Name]; line.Points != want {
				t.Errorf("%s has %v points", line.Name, line.Points)
			}
		}
		for _, p := range open(l) {
			ana.do(fmt.Sprint("PUT ", league, "/pairings/", p.Number), object{"reason": "Annulée", "void": true})
		}
		if next := ana.read(league).Pairings[2]; ana.look(next.Table).Deal == ana.look(done.Table).Deal {
			t.Error("the second round has the deal of the first")
		}
	})
}
