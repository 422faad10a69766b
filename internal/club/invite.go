package club

import (
	"context"
	"slices"

	"tablee/internal/game"
	"tablee/internal/live"
	"tablee/internal/table"
)

// Invite makes a table for a member and some others, whose seats are kept for them. So it is among their tables at once.
// The seats are drawn by lot. A club's table never starts from a known deal or position.
func (r Roster) Invite(
	ctx context.Context, code string, host table.Guest, invited []MemberID, rules Rules, rated bool,
) (*table.Snapshot, error) {
	s, me, err := r.read(ctx, byCode(code), host.ID)
	if err != nil {
		return nil, err
	}
	if err := s.checkRoom(); err != nil {
		return nil, err
	}
	seated := []MemberID{me.ID}
	for _, id := range invited {
		if _, err := s.present(id); err != nil {
			return nil, err
		}
		if slices.Contains(seated, id) {
			return nil, game.Errorf("bad-players", "member %d would have two seats", id)
		}
		seated = append(seated, id)
	}
	shuffle(seated, r.tables.Seeds([]byte(me.Name)))
	described, err := rules.describe(r.tables.Games, s, seated, rated)
	if err != nil {
		return nil, err
	}
	described.Host, described.Client = host.ID, host.Client
	for seat := range described.Seats {
		if o := &described.Seats[seat]; o.Guest != host.ID {
			o.Kind, o.Kept = table.Open, true
		}
	}
	return r.tables.Create(ctx, described, live.Rematch{})
}
