package club

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tablee/internal/game"
	"tablee/internal/table"
	"tablee/internal/usertext"
)

// isDisputableBy holds for the players of a game on cardboard, until an organiser has ruled on it.
func (r *Result) isDisputableBy(id MemberID) bool {
	return r.Source == FromCardboard && r.hasPlayer(id) && len(r.Corrections) == 0
}

// isFinal is true once only an organiser can change a game on cardboard.
func (r *Result) isFinal(now time.Time) bool { return now.After(r.Entered.AddDate(0, 0, DisputeDays)) }

// Dispute sets a result aside until an organiser rules on it. With no reason, it takes the member's dispute back.
func (r Results) Dispute(ctx context.Context, code string, guest table.GuestID, id ResultID, reason *string) (ClubResult, error) {
	return showResult(guest, id)(r.asMember(ctx, byCode(code), guest, func(d *draft, me Member) error {
		stored, err := d.before.result(id)
		if err != nil || !stored.isDisputableBy(me.ID) {
			return cmp.Or(err, error(errNotYours))
		}
		if reason != nil && stored.isFinal(d.now) {
			return game.Errorf("too-late-to-dispute", "a game can be disputed for %d days after it is entered; ask an organiser",
				DisputeDays).With(game.Args{"limit": DisputeDays})
		}
		result := *stored
		result.Disputes = slices.DeleteFunc(slices.Clone(result.Disputes), func(other Remark) bool { return other.By == me.ID })
		if reason != nil {
			dispute := Remark{By: me.ID, At: d.now}
			dispute.Reason, err = usertext.Line(*reason, "reason", maxReason)
			result.Disputes = append(result.Disputes, dispute)
			d.tellOf(id)
		}
		d.change.Results = append(d.change.Results, &result)
		d.runLeague(result.League)
		return err
	}))
}
