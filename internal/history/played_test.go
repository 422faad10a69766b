package history

import (
	"slices"
	"testing"

	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/table"
)

func TestPlacesFollowTheResultWithForfeitsLast(t *testing.T) {
	first, both := game.Only(0), game.Only(0)|game.Only(1)
	for name, c := range map[string]struct {
		result             game.Result
		replaced, survivor game.Seats
		want               []int
	}{
		"a tie broken, stored with no places": {result: game.Result{Scores: []int{5, 5, 7}, Winners: []game.Seat{1}}, want: []int{3, 1, 2}},
		"a shared win, stored with no places": {result: game.Result{Scores: []int{5, 5}, Winners: []game.Seat{0, 1}}, want: []int{1, 1}},
		"an automa that wins a tie":           {result: game.Result{Scores: []int{5, 5}}, want: []int{2, 1}},
		"a bot finished, and the others tied": {
			result: game.Result{Scores: []int{9, 5, 5}, Places: []int{1, 3, 2}}, replaced: first, want: []int{3, 2, 1},
		},
		"a survivor who then resigned": {
			result: game.Result{Scores: []int{5, 9}, Places: []int{1, 2}}, replaced: both, survivor: first, want: []int{1, 2},
		},
	} {
		progress := table.Progress{Marks: record.Marks{Replaced: c.replaced}, Terms: table.Terms{Survivor: c.survivor}}
		if got := placesAt(&table.Table{Result: &c.result, Progress: progress}); !slices.Equal(got, c.want) {
			t.Errorf("%s: the places are %v, and not %v", name, got, c.want)
		}
	}
}
