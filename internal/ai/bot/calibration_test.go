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

func TestTheFavouriteWinsAsOftenAsItsChanceSays(t *testing.T) {
	for _, g := range games.All() {
		count := *calibrationGames
		if g.Info.ID == "twister" {
			count /= 5
		}
		var bands [5]struct{ chance, won, count float64 }
		var sum, squares float64 // of each game's mean error, since its positions share one result
		for n := range game.SeedNumber(count) {
			forecasts, excess := forecastsOfAGame(g, n.Seed()), 0.0
			for _, f := range forecasts {
				band := &bands[min(max(int(10*f.chance)-5, 0), 4)]
				band.chance, band.won, band.count = band.chance+f.chance, band.won+f.won, band.count+1
				excess += (f.chance - f.won) / float64(len(forecasts))
			}
			sum, squares = sum+excess, squares+excess*excess
		}
		for _, band := range bands {
			t.Logf("%s: said %.0f%%, won %.0f%%", g.Info.ID, 100*band.chance/band.count, 100*band.won/band.count)
		}
		mean := sum / float64(count)
		if standardError := math.Sqrt((squares/float64(count) - mean*mean) / float64(count)); math.Abs(mean) > 3*standardError {
			t.Errorf("%s: the favourite's chance is %.1f points too high, ± %.1f", g.Info.ID, 100*mean, 100*standardError)
		}
	}
}
