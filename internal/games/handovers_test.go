package games

import (
	"encoding/json"
	"fmt"
	"testing"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
)

// suggestedOrders are those that the client offers at the start of a long game.
var suggestedOrders = map[game.ID]json.RawMessage{"abyss": json.RawMessage(`{"below":4,"above":2}`)}

// handovers plays a game between easy bots, and counts the times that it must wait for another player.
func handovers(b *testing.B, match game.Match, seed game.Seed, orders json.RawMessage) (count int) {
	easy, err := bot.Parse("easy")
	if err != nil {
		b.Fatal(err)
	}
	player, s, holder := easy.Player(seed), match.State, game.Spectator
	for s.ToAct() != 0 {
		seat := s.ToAct().First()
		if s.ToAct().Has(holder) {
			seat = holder
		}
		if reply := match.Game.AutoReply; orders != nil && reply.Seats(s).Has(seat) {
			if move, ordered := reply.Move(s, seat, orders); ordered {
				s.Apply(seat, move, nil)
				continue
			}
		}
		if seat != holder {
			count, holder = count+1, seat
		}
		plan := player.Choose(b.Context(), s, seat)
		for _, move := range plan.Moves() {
			s.Apply(seat, move, nil)
		}
	}
	return count
}

// BenchmarkHandovers gives the figures from which the client's forms estimate how long a game lasts.
func BenchmarkHandovers(b *testing.B) {
	for _, rules := range All() {
		for players := 2; players <= rules.Info.MaxPlayers; players++ {
			setup := game.Setup{Game: rules.Info.ID, Players: players}
			if players == game.MaxSeats {
				setup.Options = game.Options{"leviathan": "on"}
			}
			b.Run(fmt.Sprint(setup.Game, "/", players), func(b *testing.B) {
				var plain, ordered int
				play := func(seed game.Seed, orders json.RawMessage) int {
					match, err := All().Start(setup, seed)
					if err != nil {
						b.Fatal(err)
					}
					return handovers(b, match, seed, orders)
				}
				for n := game.SeedNumber(0); b.Loop(); n++ {
					if plain += play(n.Seed(), nil); suggestedOrders[setup.Game] != nil {
						ordered += play(n.Seed(), suggestedOrders[setup.Game])
					}
				}
				if b.ReportMetric(float64(plain)/float64(b.N), "handovers"); ordered > 0 {
					b.ReportMetric(float64(ordered)/float64(b.N), "with-orders")
				}
			})
		}
	}
}
