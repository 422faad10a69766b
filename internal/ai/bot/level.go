package bot

import "time"

// level is how a searching bot plays. The weaker ones err as people do, and
// never so far that a beginner would stare.
type level struct {
	budget Budget
	// unschooled judges by the game's guesses, which see little beyond the score, and not by its fitted weights.
	unschooled bool
	// slack is how far below the best an option may be and still be picked, in
	// multiples of [game.Lore.Slip].
	slack float64
	// oversight is the share of a long turn's actions that it fails to think of.
	oversight float64
	// unwatched keeps its whole slack in a game that is won or lost, where a slip would look like carelessness.
	unwatched bool
}

var levels = map[Name]level{
	Easy:     {budget: Budget{Iterations: 200}, unschooled: true, slack: 0.7, oversight: 0.6},
	Normal:   {budget: Budget{Iterations: 800}, slack: 0.5, oversight: 0.35},
	Expert:   {budget: Budget{Time: 800 * time.Millisecond}},
	ISMCTS:   {budget: Budget{Iterations: 1000}},
	sparring: {slack: 0.05, unwatched: true},
}
