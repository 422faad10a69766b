package bot

import (
	"flag"
	"math"
	"slices"
	"testing"

	"tablee/internal/game"
	"tablee/internal/games"
)

var calibrationGames = flag.Int("calibration-games", 100, "how many games check the chances; Dungeon Twister plays a fifth as many")

// forecast is the chance that the network gave its favourite, and that seat's share of the win.
type forecast struct{ chance, won float64 }

func forecastsOfAGame(g *game.Definition, seed game.Seed) (forecasts []forecast) {
	match, _ := games.All().Start(game.Setup{Game: g.Info.ID, Players: 2}, seed)
	s, player := match.State, must("expert:20").Player(seed)
	var favourites []game.Seat
	for seat := s.ToAct().First(); seat != game.Spectator; seat = s.ToAct().First() {
		if chances, quiet := player.StaticChances(s); quiet && s.Turn().Number > 0 {
			favourites = append(favourites, game.Seat(slices.Index(chances, slices.Max(chances))))
			forecasts = append(forecasts, forecast{chance: float64(slices.Max(chances))})
		}
		plan := player.Choose(background, s, seat)
		play(s, seat, &plan)
	}
	for i, seat := range favourites {
		forecasts[i].won = s.Winners().Share(seat)
	}
	return forecasts
}

// band sums the forecasts of one tenth of the scale. The excess is kept for each game, since its positions share one result.
type band struct {
	chance, won, count float64
	excess             []float64
}

func TestTheFavouriteWinsAsOftenAsItsChanceSays(t *testing.T) {
	for _, g := range games.All() {
		count := *calibrationGames
		if g.Info.ID == "twister" {
			count /= 5
		}
		var bands [5]band
		for n := range count {
			for i := range bands {
				bands[i].excess = append(bands[i].excess, 0)
			}
			for _, f := range forecastsOfAGame(g, game.SeedNumber(n).Seed()) {
				b := &bands[min(max(int(10*f.chance)-5, 0), 4)]
				b.chance, b.won, b.count, b.excess[n] = b.chance+f.chance, b.won+f.won, b.count+1, b.excess[n]+f.chance-f.won
			}
		}
		for _, b := range bands {
			var squares float64
			for _, excess := range b.excess {
				squares += excess * excess
			}
			said, won, standardError := b.chance/b.count, b.won/b.count, math.Sqrt(squares)/b.count
			const allowed = 0.02
			t.Logf("%s: said %.0f%%, won %.0f%% ± %.0f", g.Info.ID, 100*said, 100*won, 200*standardError)
			if !(math.Abs(said-won) < allowed+3*standardError) {
				t.Errorf("%s: a chance of %.0f%% is wrong", g.Info.ID, 100*said)
			}
		}
	}
}
