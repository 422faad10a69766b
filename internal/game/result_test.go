package game_test

import (
	"cmp"
	"reflect"
	"slices"
	"testing"

	"tablee/internal/game"
)

func TestTiedSidesShareAPlaceAndTheNextIsSkipped(t *testing.T) {
	if got := game.Rank([]int{5, 9, 5, -1}, cmp.Compare); !slices.Equal(got, []int{2, 1, 2, 4}) {
		t.Errorf("got %v", got)
	}
}

func TestForfeitedSeatsRankLastInTheGamesOrder(t *testing.T) {
	played := game.Result{Scores: []int{5, 9, 5, 1}, Winners: []game.Seat{1}, Places: []int{2, 1, 2, 4}}
	for _, c := range []struct {
		last    game.Seats
		places  []int
		winners []game.Seat
	}{
		{0, []int{2, 1, 2, 4}, []game.Seat{1}},
		{0b0010, []int{1, 4, 1, 3}, []game.Seat{0, 2}},
		{0b0111, []int{3, 2, 3, 1}, []game.Seat{3}},
		{0b1111, []int{2, 1, 2, 4}, []game.Seat{1}},
	} {
		want := game.Result{Scores: played.Scores, Winners: c.winners, Places: c.places, Forfeited: c.last}
		if got := played.RankLast(c.last); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}
