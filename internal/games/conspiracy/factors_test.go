package conspiracy

import (
	"slices"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gametest"
)

func TestEachFactorIsWhatTheViewShows(t *testing.T) {
	g := Definition()
	err := gametest.CompareFactors(g, gametest.Setups(g), 11, func(s game.State, seat game.Seat) gametest.FactorCounts {
		view := s.View(seat).(View)
		own := view.Chambers[seat]
		want := gametest.FactorCounts{
			{Kind: "coalition"}: own.Score.Coalition / 3, {Kind: "pearl-master"}: own.Score.PearlMaster / 5,
			{Kind: "lord-points"}: own.Score.Lords, {Kind: "location-points"}: own.Score.Locations,
			{Kind: "open-keys"}: own.OpenKeys.len(), {Kind: "pearls"}: own.Pearls, {Kind: "lords"}: len(own.Slots),
			{Kind: "locations"}: len(slices.DeleteFunc(own.Slots, func(slot SlotView) bool { return slot.Location == noLocation })),
		}
		if view.Solo != nil {
			if want[game.FactorID{Kind: "opponent-points"}] = s.Scores()[1]; view.Solo.HasReplay {
				want[game.FactorID{Kind: "replay"}] = 1
			}
			return want
		}
		for _, guild := range view.Guilds {
			largest := game.FactorID{Kind: "largest-pile"}
			want[largest] = max(want[largest], len(slices.Collect(guild.Pile.all())))
		}
		return want
	})
	if err != nil {
		t.Fatal(err)
	}
}
