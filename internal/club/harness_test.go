// Clubs are tested through their routes, on a real database and in virtual time.
package club_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tablee/internal/account"
	"tablee/internal/api"
	"tablee/internal/app"
	"tablee/internal/club"
	"tablee/internal/games"
	"tablee/internal/gametest/duel"
	"tablee/internal/live"
	"tablee/internal/store"
	"tablee/internal/store/storetest"
	"tablee/internal/table"
)

type object = map[string]any

// site is a database and the servers that run on it. Requests go to each in turn.
type site struct {
	t       testing.TB
	db      *store.Store
	servers []*server
	asked   int
	guests  map[string]person
	pushed  pushService
	// club is the path of Ana's club.
	club string
}

type server struct {
	*api.API
	stop func()
}

// person is a guest, and their number in the club.
type person struct {
	*site
	table.Guest
	member club.MemberID
}

// simulate runs a test on two servers, with a club that Ana organises.
func simulate(t *testing.T, test func(t *testing.T, s *site, ana person)) {
	t.Parallel()
	place := storetest.EmptyLocation(t)
	synctest.Test(t, func(t *testing.T) {
		s := &site{t: t, db: storetest.OpenAt(t, place), guests: map[string]person{}}
		time.Sleep(20 * 365 * 24 * time.Hour) // virtual time starts in 2000
		s.restart(0)
		t.Cleanup(s.stop)
		test(t, s, s.found("Ana"))
	})
}

func (s *site) newServer() *server {
	log := slog.New(slog.NewTextHandler(failOnLog{s.t}, nil))
	features := must(app.New(s.t.Context(), app.Config{
		Games: append(games.All(), duel.Definition()), Stores: s.db.Features(), Log: log, Seeds: live.FixedSeeds(1), Cores: 1,
		Sender: &s.pushed,
	}))
	routes := api.New(features, api.Environment{
		Log: log, Link: func(path string) api.Invitation { return api.Invitation{URL: path} }, Go: func(run func()) { go run() },
		SignedOut:  func(table.GuestID) {},
		MoreRoutes: api.ClubRoutes(club.New(s.db.Clubs(), features.Tables, features.Cardboard, features.Reminders)),
	})
	return &server{routes, features.Close}
}

// failOnLog fails the test if a job or a request does.
type failOnLog struct{ t testing.TB }

func (f failOnLog) Write(line []byte) (int, error) {
	f.t.Errorf("logged: %s", line)
	return len(line), nil
}

// restart replaces both servers, after a time with none.
func (s *site) restart(down time.Duration) {
	s.stop()
	time.Sleep(down)
	for range 2 {
		next := s.newServer()
		ctx, cancel := context.WithCancel(s.t.Context())
		var running sync.WaitGroup
		running.Go(func() { next.Run(ctx) })
		next.stop = func() { cancel(); running.Wait(); next.Close() }
		s.servers = append(s.servers, next)
	}
	synctest.Wait()
}

func (s *site) stop() {
	for _, running := range s.servers {
		running.stop()
	}
	s.servers = nil
}

// pass lets time go by, and all that falls due meanwhile be done.
func pass(length time.Duration) {
	time.Sleep(length)
	synctest.Wait()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// guest makes a guest who is in no club.
func (s *site) guest(name string) person {
	p := person{site: s, Guest: table.Guest{ID: table.GuestID(fmt.Sprint("guest-", len(s.guests), name)), Name: name}}
	if err := s.db.Features().Accounts.CreateGuest(s.t.Context(), p.Guest, account.Token(p.ID), ""); err != nil {
		s.t.Fatal(err)
	}
	s.guests[string(p.ID)] = p
	return p
}

// found makes a guest who founds a club.
func (s *site) found(name string) person {
	p := s.guest(name)
	made := ask[api.Club](p, "POST /clubs", object{"name": "Les Dés pipés"})
	s.club, p.member = "/clubs/"+string(made.ID), made.Me.ID
	s.guests[name] = p
	return p
}

// admit makes guests who join the club.
func (s *site) admit(names ...string) (members []person) {
	for _, name := range names {
		p := s.guest(name)
		p.member = ask[api.Club](p, "POST "+s.club+"/join").Me.ID
		members, s.guests[name] = append(members, p), p
	}
	return members
}

// send answers "METHOD /path", with any body.
func (p person) send(request string, body ...any) *httptest.ResponseRecorder {
	var text []byte
	for _, value := range body {
		text = must(json.Marshal(value))
	}
	method, path, _ := strings.Cut(request, " ")
	ctx, cancel := context.WithCancel(api.WithIdentity(p.t.Context(), api.Identity{Guest: p.Guest}))
	defer cancel()
	w := httptest.NewRecorder()
	p.asked++
	p.servers[p.asked%len(p.servers)].ServeHTTP(w, httptest.NewRequestWithContext(ctx, method, api.Prefix+path, bytes.NewReader(text)))
	return w
}

func ask[Answer any](p person, request string, body ...any) (answer Answer) {
	p.t.Helper()
	w := p.send(request, body...)
	if err := json.Unmarshal(w.Body.Bytes(), &answer); err != nil || w.Code > 201 {
		p.t.Fatalf("%s asks %s: %d %s, %v", p.Name, request, w.Code, w.Body, err)
	}
	return answer
}

func (p person) do(request string, body ...any) {
	p.t.Helper()
	ask[any](p, request, body...)
}

func (p person) isRefused(status int, code, request string, body ...any) {
	p.t.Helper()
	if w := p.send(request, body...); w.Code != status || !strings.Contains(w.Body.String(), `"code":"`+code+`"`) {
		p.t.Errorf("%s asks %s: got %d %.300s, want %d %s", p.Name, request, w.Code, w.Body, status, code)
	}
}

// seen is what the tests read of a table.
type seen struct {
	ID        table.ID
	Status    table.Status
	Seq       int
	Deal      string
	Abandoned bool
	KeptForMe bool `json:"kept_for_me"`
	Seats     []struct{ Name string }
	Moves     []struct{ Move string }
	Club      table.ClubTerms
}

func at(id table.ID) string { return "/tables/" + string(id) }

func (p person) look(id table.ID) seen { return ask[seen](p, "GET "+at(id)) }

func (p person) move(id table.ID, move string) {
	p.t.Helper()
	p.do("POST "+at(id)+"/moves", object{"seq": p.look(id).Seq, "move": move})
}

// beat plays a duel to its end.
func (p person) beat(loser person, id table.ID) {
	p.t.Helper()
	for range 3 {
		loser.move(id, "pick 1; lock")
		p.move(id, "pick 2; lock")
	}
	synctest.Wait()
}

// win plays a rated duel that the loser is invited to.
func (p person) win(loser person) {
	p.t.Helper()
	id := ask[seen](p, "POST "+p.club+"/tables", object{"game": "duel", "members": []club.MemberID{loser.member}, "rated": true}).ID
	loser.do("POST " + at(id) + "/join")
	p.beat(loser, id)
	pass(time.Millisecond)
}

// league makes a league, a round robin of duels unless more is said, and enters some members. It returns its path.
func (p person) league(asked object, entrants ...person) string {
	p.t.Helper()
	if asked["name"] = "Hiver"; asked["game"] == nil {
		asked["game"] = "duel"
	}
	path := "/leagues/" + string(ask[club.LeagueView](p, "POST "+p.club+"/leagues", asked).ID)
	for _, entrant := range entrants {
		entrant.do("POST " + path + "/join")
	}
	return path
}

func (p person) read(league string) club.LeagueView {
	p.t.Helper()
	synctest.Wait()
	return ask[club.LeagueView](p, "GET "+league)
}

// players returns a pairing's players, the earliest member first.
func (s *site) players(p club.LeaguePairing) (first, second person) {
	first, second = s.guests[p.Players[0].Name], s.guests[p.Players[1].Name]
	if first.member > second.member {
		return second, first
	}
	return first, second
}

func (p person) ladder() (lines []club.RatedMember) {
	return ask[club.RatingPage](p, "GET "+p.club+"/ratings/duel").Ratings
}

// cardboard is the request that saves a duel of today's, in the club.
func (s *site) cardboard(key, league string, winner, loser string) object {
	return object{
		"key": key, "game": "duel", "date": time.Now().UTC().Format(time.DateOnly), "club": strings.TrimPrefix(s.club, "/clubs/"),
		"league":  strings.TrimPrefix(league, "/leagues/"),
		"players": []object{{"name": loser, "score": 2}, {"name": winner, "score": 5}},
	}
}
