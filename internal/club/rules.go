package club

import (
	"math/rand/v2"
	"slices"

	"tablee/internal/game"
	"tablee/internal/table"
)

// Rules is what a club's table is played with. Its JSON form is a stored format.
type Rules struct {
	Game    game.ID           `json:"game"`
	Options game.Options      `json:"options"`
	Content game.Content      `json:"content,omitempty"`
	Clock   table.TimeControl `json:"clock,omitzero"`
}

// check describes a table of so many open seats, or refuses the rules.
func (r Rules) check(games game.Library, players int) (table.Table, error) {
	if players < 2 || players > game.MaxSeats {
		return table.Table{}, game.Errorf("player-count", "a club's table is for 2 to %d players, not %d", game.MaxSeats, players)
	}
	return table.New(games, table.Guest{}, table.Request{
		Game: r.Game, Options: r.Options, Content: r.Content, Clock: r.Clock, Seats: slices.Repeat([]string{"open"}, players),
	})
}

// describe seats some members at a table. The first is its host, which gives nothing once a game has begun.
func (r Rules) describe(games game.Library, s *state, seated []MemberID, rated bool) (table.Table, error) {
	t, err := r.check(games, len(seated))
	if err != nil {
		return t, err
	}
	t.Host, t.Progress.Terms = s.member(seated[0]).Guest, table.Terms{Club: string(s.ID), Rated: rated}
	t.Title = s.Name
	for seat, id := range seated {
		m := s.member(id)
		t.Seats[seat] = table.Occupant{Kind: table.Human, Guest: m.Guest, Name: m.Name}
		t.Progress.Terms.Members = append(t.Progress.Terms.Members, int(id))
	}
	return t, nil
}

func shuffle(members []MemberID, seed game.Seed) {
	rand.New(rand.NewPCG(seed[0], seed[1])).Shuffle(len(members), func(i, j int) { members[i], members[j] = members[j], members[i] })
}
