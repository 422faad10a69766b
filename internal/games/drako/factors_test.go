package drako

import (
	"strings"
	"testing"

	"tablee/internal/game"
	"tablee/internal/gametest"
)

func TestEachFactorIsWhatTheViewShowsOrAMoveScores(t *testing.T) {
	g := Definition()
	err := gametest.CompareFactors(g, gametest.Setups(g), 8, func(s game.State, seat game.Seat) gametest.FactorCounts {
		view := s.View(seat).(View)
		own, score := view.Kingdoms[seat], view.Kingdoms[seat].Score
		want := gametest.FactorCounts{
			{Kind: "harmony"}: own.Total - score.Dragons - score.Legends - score.Wars, {Kind: "wars"}: -score.Wars / 2,
		}
		for _, cell := range own.Cells {
			switch tamed := (game.FactorID{Kind: "tamed-dragons"}); {
			case cell.Covered:
				want[game.FactorID{Kind: "spider"}] = 1
			case cell.Tamed && want[tamed] < 3: // DRA-53
				want[tamed]++
			case cell.Card == Dragon:
				want[game.FactorID{Kind: "wild-dragons"}]++
			}
		}
		for _, held := range own.Legends {
			want[game.FactorID{Kind: "legend-held", Subject: held.Legend.String()}] = 1
			want[game.FactorID{Kind: "legend-met", Subject: held.Legend.String()}] = 1
		}
		for _, open := range view.River {
			if open.MetBy.Has(seat) {
				want[game.FactorID{Kind: "legend-met", Subject: open.Legend.String()}] = 1
			}
		}
		offers, _ := game.Offers(s, view.Turn)
		for _, offer := range offers {
			if gift := (game.FactorID{Kind: "discard"}); view.Turn != seat && strings.HasPrefix(offer.Move, "take") {
				want[gift] = max(want[gift], offer.Points)
			}
		}
		return want
	})
	if err != nil {
		t.Fatal(err)
	}
}
