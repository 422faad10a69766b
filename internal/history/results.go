package history

import (
	"cmp"
	"context"
	"slices"

	"tablee/internal/game"
	"tablee/internal/table"
)

// Count is someone's results in some games.
type Count struct {
	Played   int  `json:"played"`
	Won      int  `json:"won" doc:"Shared wins included. A seat that a bot finished has not won."`
	Assisted int  `json:"assisted" doc:"The wins that came after a hint, or a take-back against bots."`
	Best     *int `json:"best,omitempty" doc:"The highest score of a game played to its end with neither."`
}

// Results is someone's results in one game.
type Results struct {
	Game game.ID `json:"game"`
	Count
	Automas []AutomaResults `json:"rivals" doc:"The part of them against each side that the rules play."`
}

// AutomaResults is someone's results against one side that the rules play.
type AutomaResults struct {
	game.Automa
	Count
}

func (c *Count) add(t *table.Table, seat game.Seat) {
	marks := t.Progress.Marks
	if c.Played++; marks.Replaced.Has(seat) {
		return
	}
	assisted, score := (marks.TookBack | marks.Hinted).Has(seat), t.Result.Scores[seat]
	if slices.Contains(t.Result.Winners, seat) {
		if c.Won++; assisted {
			c.Assisted++
		}
	}
	if !assisted && (c.Best == nil || score > *c.Best) {
		c.Best = &score
	}
}

// Results counts the games that a guest played from a real deal to the end, in one seat.
func (h *History) Results(ctx context.Context, guest table.GuestID) ([]Results, error) {
	all := []Results{}
	for after := table.ID(""); ; {
		tables, err := h.Store.FinishedOf(ctx, guest, after, resultsPage)
		for i := range tables {
			t, seats := &tables[i], tables[i].Seats.Of(guest)
			if after = t.ID; t.Result == nil || t.Prepared || t.Origin != "" || seats.Len() != 1 {
				continue
			}
			row := rowOf(&all, Results{Game: t.Setup.Game, Automas: []AutomaResults{}}, func(r Results) string { return string(r.Game) })
			row.add(t, seats.First())
			if automa := t.Progress.Automa; automa != (game.Automa{}) {
				rowOf(&row.Automas, AutomaResults{Automa: automa}, func(r AutomaResults) string { return r.Value }).add(t, seats.First())
			}
		}
		if err != nil || len(tables) < resultsPage {
			return all, err
		}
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
