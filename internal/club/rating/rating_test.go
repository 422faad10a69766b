package rating

import (
	"encoding/json"
	"flag"
	"math"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") } // the command line may give another

func TestSixtyGamesGiveTheFiguresOfOpenSkill(t *testing.T) {
	text, err := os.ReadFile("testdata/openskill.json")
	var games []struct {
		Players, Places []int
		After           []Rating
	}
	if err != nil || json.Unmarshal(text, &games) != nil || len(games) != 60 {
		t.Fatalf("read %d games: %v", len(games), err)
	}
	club := slices.Repeat([]Rating{Initial}, 8)
	for n, g := range games {
		var before []Rating
		for _, player := range g.Players {
			before = append(before, club[player])
		}
		for i, got := range Update(before, g.Places) {
			if want := g.After[i]; math.Abs(got.Mu-want.Mu) > 1e-9 || math.Abs(got.Sigma-want.Sigma) > 1e-9 {
				t.Fatalf("game %d, player %d: got %v, want %v", n, i, got, want)
			}
			club[g.Players[i]] = got
		}
	}
}

func TestABetterPlaceNeverRatesLowerAndSeatsDoNotMatter(t *testing.T) {
	anyRating := rapid.Custom(func(t *rapid.T) Rating {
		return Rating{rapid.Float64Range(-20, 70).Draw(t, "mu"), rapid.Float64Range(0.1, 9).Draw(t, "sigma")}
	})
	rapid.Check(t, func(t *rapid.T) {
		before := rapid.SliceOfN(anyRating, 2, 5).Draw(t, "ratings")
		places := rapid.SliceOfN(rapid.IntRange(1, 5), len(before), len(before)).Draw(t, "places")
		after := Update(before, places)

		won := Update(before, slices.Concat([]int{0}, places[1:]))[0]
		if won.Mu < after[0].Mu || won.Mu < before[0].Mu || !(won.Sigma > 0) {
			t.Fatalf("from %v, a win gives %v and place %d gives %v", before[0], won, places[0], after[0])
		}
		slices.Reverse(before)
		slices.Reverse(places)
		if moved := Update(before, places)[len(before)-1]; math.Abs(moved.Mu-after[0].Mu)+math.Abs(moved.Sigma-after[0].Sigma) > 1e-9 {
			t.Fatalf("in the last seat %v, and in the first %v", moved, after[0])
		}
	})
}
