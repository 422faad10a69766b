package table

import (
	"slices"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
)

// Outcome is how a finished game went for one player.
type Outcome struct {
	Score  int  `json:"score"`
	Margin int  `json:"margin" doc:"The score, less the best of the others'."`
	Won    bool `json:"won" doc:"Shared wins included."`
	Helped bool `json:"helped,omitempty" doc:"The player had a hint, or a take-back against bots."`
	Left   bool `json:"left,omitempty" doc:"The player forfeited, since a bot finished their game, and so has not won."`

	Bot bot.Name `json:"bot,omitempty" enum:"easy,normal,expert" doc:"Set if every other seat was a bot of this level, on its own budget."`
}

// OutcomeOf gives a guest's outcome, if they played the game from a deal to its end, in one seat.
func (t *Table) OutcomeOf(guest GuestID) (o Outcome, played bool) {
	seats := t.Seats.Of(guest)
	if t.Result == nil || t.Prepared || t.Origin == Imported || t.Origin == PlayedOn || seats.Len() != 1 {
		return o, false
	}
	seat, marks, scores := seats.First(), t.Progress.Marks, t.Result.Scores
	o = Outcome{Score: scores[seat], Helped: (marks.TookBack | marks.Hinted).Has(seat), Left: t.Progress.Forfeits().Has(seat)}
	o.Won = !o.Left && slices.Contains(t.Result.Winners, seat)
	if others := slices.Concat(scores[:seat], scores[seat+1:]); len(others) > 0 {
		o.Margin = o.Score - slices.Max(others)
	}
	for _, level := range []bot.Name{bot.Easy, bot.Normal, bot.Expert} {
		if bots := t.Seats.where(func(o *Occupant) bool { return o.Bot == string(level) }); bots != 0 && bots|seats == t.Setup.Seats() {
			o.Bot = level
		}
	}
	return o, true
}

// ScoreParts is each part of a score by its name, with its points for each side, in the order of the result's scores.
type ScoreParts map[string][]int

// PartsOf breaks down the scores of a finished game. It leaves out the parts in which nobody scored.
func PartsOf(match game.Match) ScoreParts {
	if match.Game.Tally == nil {
		return nil
	}
	parts, sides := ScoreParts{}, len(match.State.Scores())
	for side := range sides {
		for _, part := range match.Game.Tally(match.State, side) {
			if part.Points == 0 {
				continue
			}
			if parts[part.Name] == nil {
				parts[part.Name] = make([]int, sides)
			}
			parts[part.Name][side] = part.Points
		}
	}
	return parts
}
