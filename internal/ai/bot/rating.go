package bot

import (
	"cmp"
	"slices"

	"tablee/internal/game"
)

// rating is what a search makes of an option.
type rating struct {
	plan  game.Plan
	value float32
	// support is how far the value can be trusted; 0 if the option was set aside unweighed.
	support float32
}

// rank sorts the options that were weighed, best first. One that has under a
// third of the best support may owe its value to luck, and comes after those that have more.
func rank(ratings []rating) []rating {
	ratings = slices.DeleteFunc(ratings, func(r rating) bool { return r.support == 0 })
	var most float32
	for _, r := range ratings {
		most = max(most, r.support)
	}
	merit := func(r rating) float32 {
		if 3*r.support < most {
			return r.value - 1e3
		}
		return r.value
	}
	slices.SortStableFunc(ratings, func(a, b rating) int { return cmp.Compare(merit(b), merit(a)) })
	return ratings
}
