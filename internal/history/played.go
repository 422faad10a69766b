package history

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	"tablee/internal/eventloop"
	"tablee/internal/game"
	"tablee/internal/table"
)

// PlayedGame is a finished table, with what statistics need of it.
type PlayedGame struct {
	table.Summary
	Outcome *table.Outcome   `json:"outcome,omitempty" doc:"Absent unless the caller played it from a deal to its end, in one seat."`
	Parts   table.ScoreParts `json:"parts,omitempty" doc:"Each scoring part's points, in the order of the result's scores."`
	People  []string         `json:"people" doc:"By seat: a key that stays the same for one other guest whatever their name, or empty."`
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
		games[i] = PlayedGame{Summary: t.Summary(guest), Parts: t.Progress.Parts, People: peopleAt(t, guest)}
		outcome, played := t.OutcomeOf(guest)
		if played {
			games[i].Outcome = &outcome
		}
		if played && t.Progress.Parts == nil {
			games[i].Parts, err = h.readParts(ctx, t)
		}
	}
	return games, err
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
