package history

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"slices"

	"tablee/internal/eventloop"
	"tablee/internal/game"
	"tablee/internal/table"
)

// PlayedGame is a finished table, with what statistics need of it.
type PlayedGame struct {
	table.Summary
	Places []int            `json:"places,omitempty" doc:"By side. Seats that a bot finished are last, even against bots."`
	Parts  table.ScoreParts `json:"parts,omitempty" doc:"Each scoring part's points, in the order of the result's scores."`
	People []string         `json:"people" doc:"By seat: a key that stays the same for one other guest whatever their name, or empty."`
}

// playedPage is the most games in one answer.
const playedPage = 200

// Played lists a page of the guest's finished tables, the latest first. It reads no step, except the last of a game
// that was stored without its parts.
func (h *History) Played(ctx context.Context, guest table.GuestID, after table.ID) ([]PlayedGame, error) {
	tables, err := h.Store.FinishedOf(ctx, guest, after, playedPage)
	games := make([]PlayedGame, len(tables))
	for i := 0; err == nil && i < len(tables); i++ {
		t := &tables[i]
		games[i] = PlayedGame{Summary: t.Summary(guest), Parts: t.Progress.Parts, People: peopleAt(t, guest), Places: placesAt(t)}
		if games[i].Outcome != nil && t.Progress.Parts == nil {
			games[i].Parts, err = h.readParts(ctx, t)
		}
	}
	return games, err
}

// placesAt gives a result's places, with forfeits last. One that was stored without places is ranked by who won, then by the score.
func placesAt(t *table.Table) []int {
	if t.Result == nil {
		return nil
	}
	result := *t.Result
	if result.Places == nil {
		standings := slices.Clone(result.Scores)
		for _, seat := range result.Winners {
			standings[seat] = math.MaxInt
		}
		if len(result.Winners) == 0 { // the automa has won, and it is the last side
			standings[len(standings)-1] = math.MaxInt
		}
		result.Places = game.Rank(standings, cmp.Compare)
	}
	return result.RankLast(t.Progress.Forfeits()).Places
}

// peopleAt makes keys that differ for each guest who asks, and that tell nobody's id.
func peopleAt(t *table.Table, guest table.GuestID) []string {
	keys := make([]string, len(t.Seats))
	for seat, o := range t.Seats {
		if o.Guest != "" && o.Guest != guest {
			keys[seat] = fmt.Sprintf("%.6x", sha256.Sum256([]byte(guest+" "+o.Guest)))
		}
	}
	return keys
}

// readParts works the parts out from a game's last position. It gives none if that is damaged.
func (h *History) readParts(ctx context.Context, t *table.Table) (parts table.ScoreParts, err error) {
	if parts, known := h.oldParts.Get(t.ID); known {
		return parts, nil
	}
	eventloop.Yield()
	whole, err := h.Tables.Store.Table(ctx, t.ID)
	if err != nil {
		return nil, err
	}
	last, err := h.Tables.Step(ctx, t.ID, t.Seq)
	if err != nil || last.Position == nil {
		return nil, err
	}
	match, err := h.Tables.Games.LoadWith(whole.Setup.Content, *last.Position)
	if _, damaged := errors.AsType[*game.Error](err); damaged {
		return nil, nil
	}
	if err == nil {
		parts = table.PartsOf(match)
		h.oldParts.Add(t.ID, parts)
	}
	return parts, err
}
