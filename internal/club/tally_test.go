package club

import (
	"flag"
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tablee/internal/game"
)

func init() { _ = flag.Set("rapid.seed", "1") } // the command line may give another

// Every earlier state is checked too, since a later one shares its lists.
func TestATallyKeptUpToDateEqualsOneWorkedOutAgain(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		members := []Member{{ID: 1, Status: Present}, {ID: 2, Status: Present}, {ID: 3, Status: Present}, {ID: 4, Status: Present}}
		states := []*state{emptyState().with(Change{Members: members})}
		for step := range rapid.IntRange(1, 40).Draw(t, "changes") {
			s := states[len(states)-1-min(step, rapid.SampledFrom([]int{0, 0, 0, 1}).Draw(t, "back"))]
			r := &Result{
				ID:     ResultID(max(1, len(s.results)+rapid.SampledFrom([]int{1, 1, 1, 0, -2}).Draw(t, "id"))),
				Game:   rapid.SampledFrom([]game.ID{"a", "b"}).Draw(t, "game"),
				Played: time.Unix(int64(step-rapid.SampledFrom([]int{0, 0, 0, 1, 9}).Draw(t, "late")), 0), Rated: true,
			}
			for _, m := range rapid.Permutation(members).Draw(t, "players")[:rapid.IntRange(2, 4).Draw(t, "size")] {
				r.Players = append(r.Players, Placing{Member: m.ID, Place: rapid.IntRange(1, 3).Draw(t, "place")})
			}
			r.Disputes = make([]Remark, rapid.SampledFrom([]int{0, 0, 0, 1}).Draw(t, "disputes"))
			change := Change{Results: []*Result{r}}
			if rapid.IntRange(0, 4).Draw(t, "twice") == 0 { // of two copies in one change, the last stands
				change.Results = []*Result{{ID: r.ID, Played: r.Played, Disputes: make([]Remark, 1)}, r}
			}
			states = append(states, s.with(change))
		}
		for _, s := range states {
			if !reflect.DeepEqual(s.tally, new(tally).after(nil, s.results, s.members)) {
				t.Fatalf("the tally differs at %d results", len(s.results))
			}
			first, total := s.tally.pageOf(0, 0)
			second, _ := s.tally.pageOf(0, PageSize)
			listed := slices.SortedFunc(slices.Values(append(first, second...)), func(a, b *Result) int { return int(a.ID - b.ID) })
			if total != len(s.results) || !slices.Equal(listed, s.results) {
				t.Fatalf("the pages list %d of %d results", len(listed), len(s.results))
			}
		}
	})
}
