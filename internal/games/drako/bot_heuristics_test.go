package drako

import (
	"maps"
	"slices"
	"testing"

	"tablee/internal/game"
)

func TestOneArrangementInEightIsSearchedAndNoScoreIsMissed(t *testing.T) { // DRA-13, DRA-77
	withMixed := 0
	for seed := range game.SeedNumber(40) {
		s := dealt(t, 2, modules{mixed: true}, seed).State
		scores := func(moves []game.Move) map[Tally]int {
			counts := map[Tally]int{}
			for _, m := range moves {
				k := s.preview(0, move(m))
				counts[k.tally(&s.points)]++
			}
			return counts
		}
		var searched []game.Move
		for _, plan := range s.Heuristics().Candidates(s, 0, nil) {
			searched = append(searched, plan.Moves()...)
		}
		if got, want := scores(slices.Repeat(searched, 8)), scores(s.Moves(0, nil)); !maps.Equal(got, want) {
			t.Errorf("seed %d: eight of each candidate score %v, and the legal moves %v", seed, got, want)
		}
		if len(searched) > 3 {
			withMixed++
		}
	}
	if withMixed == 0 {
		t.Error("no deal had a mixed terrain")
	}
}

func TestWhatAPortalWouldLinkIsWhatItScores(t *testing.T) { // DRA-32, DRA-33, DRA-52
	for _, text := range []string{
		"? ? ? ? // elf ? for ? // ? hum ? ? // ? ? ? ?",
		"? swa ? ? // gob ? dwa ? // ? mou ? ? // ? ? ? ?",
		"? elf ? ? // dra ? elf ? // ? por for ? // ? ? ? ?",
	} {
		k := kingdomOf(text)
		var table placementTable
		table.compute(0, &k, 0, &printedPoints, 0)
		for cell := range k.faceDown().all() {
			with := k
			with.lay(cell, Portal, noCorner)
			if got, want := int(table.portalGain[cell]), with.tally(&printedPoints).total()-table.score; got != want {
				t.Errorf("%s: a portal on %s is given %d points, and scores %d", text, cell, got, want)
			}
		}
	}
}
