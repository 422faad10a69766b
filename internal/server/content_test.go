package server

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"tablee/internal/api"
	"tablee/internal/game"
	"tablee/internal/gamekit"
	"tablee/internal/games"
	"tablee/internal/gametest"
	"tablee/internal/gametest/duel"
	"tablee/internal/record"
)

func jsonOf(value any) string {
	text, _ := json.Marshal(value)
	return string(text)
}

// furnished returns a game whose usual setup has house content.
func furnished(t *testing.T) game.Match {
	t.Helper()
	for _, g := range games.All() {
		if match, _ := games.All().Start(game.Setup{Game: g.Info.ID, Players: 2}, game.Seed{}); len(match.Setup.Content) > 0 {
			return match
		}
	}
	t.Fatal("no game has content")
	return game.Match{}
}

func TestContentAndPositionsAreRefusedWithTheCause(t *testing.T) {
	s, match := newSite(t, false), furnished(t)
	ana, id, two := s.guest("Ana"), match.Setup.Game, []string{"me", "me"}
	over := match.At(match.State.Clone())
	for rng, state := gamekit.NewRand(game.Seed{}), over.State; state.ToAct() != 0; {
		state.Apply(state.ToAct().First(), gamekit.Pick(&rng, state.Moves(state.ToAct().First(), nil)), nil)
	}
	position, broken := match.Position(), match.Position()
	broken.State = json.RawMessage(`{}`)
	file := func(text string) []api.FileRequest { return []api.FileRequest{{Name: "mine.txt", Text: text}} }
	for _, c := range []struct {
		request api.TableRequest
		status  int
		has     string
	}{
		{api.TableRequest{Game: id, Seats: two, Content: file("\n\n<b>what?")}, 422, `"file":"mine.txt","line":3`},
		{api.TableRequest{Game: id, Seats: two, Content: file(strings.Repeat("\n", game.MaxOwnSize+1))}, 413, "64 KB"},
		{api.TableRequest{Game: id, Seats: two, Content: slices.Repeat(file(""), game.MaxOwnFiles+1)}, 413, "8 files"},
		{api.TableRequest{Game: "duel", Seats: two, Content: file("")}, 422, "no-content"},
		{api.TableRequest{Game: "duel", Seats: two, Position: &position}, 422, "not the table asked for"},
		{api.TableRequest{Game: id, Seats: append(two, "me"), Position: &position}, 422, "for 2 players"},
		{api.TableRequest{Game: id, Seats: two, Position: &position, Content: file("")}, 422, "brings its own"},
		{api.TableRequest{Game: id, Seats: two, Position: &broken}, 422, "impossible position"},
		{api.TableRequest{Game: id, Seats: two, Position: new(over.Position())}, 422, "is over"},
		{api.TableRequest{Game: id, Seats: two, Position: &position}, 201, `"prepared":true`},
	} {
		if got := s.do("POST /api/v1/tables", ana, jsonOf(c.request)); got.status != c.status || !strings.Contains(got.body, c.has) ||
			strings.Contains(got.body, `"content":`) {
			t.Errorf("got %d %.300s, want %d with %s", got.status, got.body, c.status, c.has)
		}
	}
}

func TestAPreparedTableStartsFromItsPositionOnceItIsFull(t *testing.T) {
	s := newSite(t, false)
	ana, ben := s.guest("Ana"), s.guest("Ben")
	match, _ := game.Library{duel.Definition()}.Start(game.Setup{Game: "duel", Players: 2}, game.Seed{})
	match.State.Apply(0, match.State.Moves(0, nil)[0], nil)
	request := api.TableRequest{Game: "duel", Seats: []string{"me", "open"}, Position: new(match.Position())}
	at := "/api/v1/tables/" + s.field(s.do("POST /api/v1/tables", ana, jsonOf(request)), "id")
	if got := s.do("POST "+at+"/join", ben, ""); !strings.Contains(got.body, `"prepared":true`) ||
		!strings.Contains(got.body, jsonOf(match.State.View(1))) {
		t.Errorf("got %s", got.body)
	}
}

func TestARecordHoldsItsContentOnceAndIsReadWithIt(t *testing.T) {
	match := furnished(t)
	referee, err := gametest.PlaySampled(match.Game, match.Setup, 1, 1000, nil)
	if err != nil {
		t.Fatal(err)
	}
	rec := referee.Record()
	rec.Steps, rec.Result = rec.Steps[:20], nil
	text := jsonOf(rec)
	if copies := strings.Count(text, jsonOf(match.Setup.Content)); copies != 1 {
		t.Errorf("the content stands %d times", copies)
	}
	if parsed, err := record.Parse(strings.NewReader(text)); err != nil || parsed.Verify(games.All()) != nil {
		t.Errorf("the record does not verify: %v", err)
	}
	s := newSite(t, false)
	if got := s.do("POST /api/v1/replays", "", text); got.status != 200 {
		t.Errorf("got %d %.300s", got.status, got.body)
	}
	rec.Content = game.Content{{Name: "old.txt", Text: "what?", House: true}}
	if got := s.do("POST /api/v1/replays", "", jsonOf(rec)); !strings.Contains(got.body, "old.txt") {
		t.Errorf("today's content was used in place of the record's: %.300s", got.body)
	}
}
