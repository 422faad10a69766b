package history

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
	"tablee/internal/table"
)

// Count is someone's results in some games.
type Count struct {
	Played   int  `json:"played"`
	Won      int  `json:"won" doc:"Shared wins included. A seat that a bot finished has not won."`
	Assisted int  `json:"assisted" doc:"The wins that came after a hint or a take-back against bots."`
	Known    int  `json:"known" doc:"The other wins that came on a known deal."`
	Best     *int `json:"best,omitempty" doc:"The highest score of a game played to its end with none of those."`

	FirstWin     *Win `json:"first_win,omitempty"`
	FirstUnaided *Win `json:"first_unaided,omitempty" doc:"The first win with no hint, take-back or known deal."`
	Record       *Win `json:"record,omitempty" doc:"The first of such wins with the widest margin."`
}

// Win is a game that someone won.
type Win struct {
	Table  table.ID  `json:"table"`
	Margin int       `json:"margin"`
	At     time.Time `json:"at"`
}

// Results is someone's results in one game.
type Results struct {
	Game game.ID `json:"game"`
	Count
	Automas []AutomaResults `json:"rivals" doc:"The part of them against each side that the rules play."`
	Bots    []BotResults    `json:"bots" doc:"The part of them in which every other seat was a bot of one level, on its own budget."`
}

// AutomaResults is someone's results against one side that the rules play.
type AutomaResults struct {
	game.Automa
	Count
}

// BotResults is someone's results against one level of bot.
type BotResults struct {
	Bot bot.Name `json:"bot" enum:"easy,normal,expert"`
	Count
}

// add counts a game that ended before all those counted so far.
func (c *Count) add(t *table.Table, o table.Outcome) {
	if c.Played++; o.Left {
		return
	}
	unaided := !o.Helped && t.Deal == ""
	if unaided && (c.Best == nil || o.Score > *c.Best) {
		c.Best = &o.Score
	}
	if !o.Won {
		return
	}
	win := &Win{Table: t.ID, Margin: o.Margin, At: t.Updated.UTC().Truncate(time.Millisecond)}
	c.Won, c.FirstWin = c.Won+1, win
	switch {
	case o.Helped:
		c.Assisted++
	case !unaided:
		c.Known++
	default:
		c.FirstUnaided = win
		if c.Record == nil || win.Margin >= c.Record.Margin {
			c.Record = win
		}
	}
}

// Results counts the games that a guest played from a real deal to the end, in one seat. It reads no step.
func (h *History) Results(ctx context.Context, guest table.GuestID) ([]Results, error) {
	all := []Results{}
	for after := table.ID(""); ; {
		tables, err := h.Store.FinishedOf(ctx, guest, after, resultsPage)
		for i := range tables {
			t := &tables[i]
			outcome, played := t.OutcomeOf(guest)
			if after = t.ID; played {
				blank := Results{Game: t.Setup.Game, Automas: []AutomaResults{}, Bots: []BotResults{}}
				rowOf(&all, blank, func(r Results) string { return string(r.Game) }).addAll(t, outcome)
			}
		}
		if err != nil || len(tables) < resultsPage {
			return all, err
		}
	}
}

// addAll counts a game in the total, and against its opponent.
func (r *Results) addAll(t *table.Table, outcome table.Outcome) {
	r.add(t, outcome)
	if automa := t.Progress.Automa; automa != (game.Automa{}) {
		rowOf(&r.Automas, AutomaResults{Automa: automa}, func(r AutomaResults) string { return r.Value }).add(t, outcome)
	}
	if outcome.Bot != "" {
		rowOf(&r.Bots, BotResults{Bot: outcome.Bot}, func(r BotResults) string { return string(r.Bot) }).add(t, outcome)
	}
}

// rowOf finds the row with the key of blank in a sorted list, adding blank if there is none.
func rowOf[Row any](rows *[]Row, blank Row, key func(Row) string) *Row {
	i, found := slices.BinarySearchFunc(*rows, blank, func(a, b Row) int { return cmp.Compare(key(a), key(b)) })
	if !found {
		*rows = slices.Insert(*rows, i, blank)
	}
	return &(*rows)[i]
}
