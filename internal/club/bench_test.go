package club_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"tablee/internal/club"
	"tablee/internal/game"
	"tablee/internal/store/storetest"
)

// populate makes a club with so many members and rated results, a full page of chat, and a league of twelve under way.
func populate(b *testing.B, members, results int) (everyone []person, league string) {
	s := &site{t: b, db: storetest.Open(b), guests: map[string]person{}}
	s.servers = []*server{s.newServer()}
	b.Cleanup(s.stop)
	ana := s.found("Ana")
	everyone = []person{ana}
	for i := 1; i < members; i++ {
		everyone = append(everyone, s.admit(fmt.Sprint("Member ", i))...)
	}
	for i := range 5 * members {
		everyone[i%members].do("POST "+s.club+"/chat", object{"text": "Qui joue jeudi ?"})
	}
	change := club.Change{Head: must(s.db.Clubs().Find(b.Context(), strings.TrimPrefix(s.club, "/clubs/")))}
	random := rand.New(rand.NewPCG(1, 1))
	for id := range club.ResultID(results) {
		r := &club.Result{ID: id + 1, Game: []game.ID{"drako", "abyss"}[id%2], Source: club.FromTable, Rated: true}
		r.Played = time.Now().Add(time.Duration(int(id)-results) * time.Hour)
		for place, member := range random.Perm(members)[:2+id%3] {
			r.Players = append(r.Players, club.Placing{Member: club.MemberID(member + 1), Score: new(90 - place), Place: place + 1})
		}
		change.Results = append(change.Results, r)
	}
	change.Revision++
	if err := s.db.Clubs().Save(b.Context(), change); err != nil {
		b.Fatal(err)
	}
	league = ana.league(object{"game": "drako"}, everyone[:12]...)
	ana.do("POST " + league + "/start")
	return everyone, league
}

// BenchmarkPages times the requests of each page of a club, in a small one and in one ten times its size.
func BenchmarkPages(b *testing.B) {
	for _, size := range []struct{ members, results int }{{20, 1000}, {200, 10_000}} {
		everyone, league := populate(b, size.members, size.results)
		ana := everyone[0]
		at := ana.club
		read := func(paths ...string) {
			for _, path := range paths {
				if w := ana.send("GET " + path); w.Code != 200 {
					b.Fatalf("%s: %d %s", path, w.Code, w.Body)
				}
			}
		}
		run := func(page string, visit func()) {
			b.Run(fmt.Sprintf("%s/members=%d", page, size.members), func(b *testing.B) {
				for visit(); b.Loop(); {
					visit()
				}
			})
		}
		run("front", func() { read(at, at+"/leagues", at+"/chat") })
		run("invitation-form", func() { read(at, at+"/members?size=50") })
		run("ladder", func() { read(at, at+"/ratings/drako") })
		run("results", func() { read(at, at+"/results") })
		run("roster", func() { read(at, at+"/members") })
		run("member", func() { read(at, at+"/members/2", at+"/results?member=2") })
		readLeague := func(league string) { read(league+"/overview", league+"/standings", league+"/late", league+"/rounds/1") }
		run("league", func() { readLeague(league) })
		saved := 0
		run("save-then-ladder", func() {
			saved++
			ana.do("POST /me/cardboard", ana.cardboard(fmt.Sprint(saved), "", "Ana", "Member 1"))
			read(at, at+"/ratings/drako")
		})
		for age, first := range map[string]int{"recent": size.results - 100, "oldest": 1} {
			run("correct-"+age+"-then-ladder", func() { // a result takes only so many corrections
				saved++
				ana.do(fmt.Sprint("PUT ", at, "/results/", first+saved%100), object{"reason": "Vérifié"})
				read(at, at+"/ratings/drako")
			})
		}
		swiss := ana.league(object{"game": "drako", "format": "swiss"}, everyone...)
		ana.do("POST " + swiss + "/start")
		run("swiss-league-of-all", func() { readLeague(swiss) })
		b.Run(fmt.Sprintf("first-after-restart/members=%d", size.members), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				ana.stop()
				ana.servers = []*server{ana.newServer()}
				b.StartTimer()
				read(at, at+"/ratings/drako")
			}
		})
	}
}
