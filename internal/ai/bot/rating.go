package bot

import (
	"cmp"
	"slices"

	"tablee/internal/game"
)

// rating is a search's result for one candidate.
type rating struct {
	plan  game.Plan
	value float32
	// weight is how much evidence the value rests on, such as visits. It is 0 for a candidate that was not evaluated, or is ruled out.
	weight float32
}

// rank sorts the candidates that were evaluated, best first. One with under a third of the highest weight may owe its
// value to luck, so it comes after the others.
func rank(ratings []rating) []rating {
	ratings = slices.DeleteFunc(ratings, func(r rating) bool { return r.weight == 0 })
	var most float32
	for _, r := range ratings {
		most = max(most, r.weight)
	}
	merit := func(r rating) float32 {
		if 3*r.weight < most {
			return r.value - 1e3
		}
		return r.value
	}
	slices.SortStableFunc(ratings, func(a, b rating) int { return cmp.Compare(merit(b), merit(a)) })
	return ratings
}

// keepBest rules out each candidate that is worse than the best so many. One that ties with the last of those stays.
func keepBest(ratings []rating, count int) {
	ranked := rank(slices.Clone(ratings))
	worstKept := ranked[min(count, len(ranked))-1].value
	for i := range ratings {
		if ratings[i].value < worstKept {
			ratings[i].weight = 0
		}
	}
}
