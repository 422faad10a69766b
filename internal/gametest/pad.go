package gametest

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// ScorePad scores sheets that are written one after another, with "|||" between them.
func ScorePad(g *game.Definition, typed string) (game.Pad, error) {
	var sheets [][]byte
	for sheet := range strings.SplitSeq(typed, "|||") {
		sheets = append(sheets, []byte(sheet))
	}
	return g.Pad.Score(sheets, nil)
}

// CheckPads plays random games of every setup, and checks that a pad gives each, written out as sheets, its own result.
func CheckPads(g *game.Definition, games int, sheetOf func(over game.State, side game.Seat) string) error {
	setups := Setups(g)
	for seed := range games {
		rng := gamekit.NewRand(game.SeedNumber(seed).Seed())
		s, err := g.New(setups[seed%len(setups)], rng.Seed())
		if err != nil {
			return err
		}
		for seat := s.ToAct().First(); seat != game.Spectator; seat = s.ToAct().First() {
			s.Apply(seat, gamekit.Pick(&rng, s.Moves(seat, nil)), nil)
		}
		var sheets []string
		for side := range s.Scores() {
			sheets = append(sheets, sheetOf(s, game.Seat(side)))
		}
		if err := checkPad(g, s, sheets); err != nil {
			return fmt.Errorf("seed %d: %w", seed, err)
		}
	}
	return nil
}

func checkPad(g *game.Definition, over game.State, sheets []string) error {
	typed := strings.Join(sheets, "|||")
	pad, err := ScorePad(g, typed)
	if err != nil {
		return fmt.Errorf("%w in\n%s", err, typed)
	}
	var totals []int
	for _, side := range pad.Sides {
		totals = append(totals, side.Total)
	}
	winners := over.Winners()
	if winners == 0 {
		winners = game.Only(game.Seat(len(sheets) - 1))
	}
	if !slices.Equal(totals, over.Scores()) || pad.Winners != winners || !pad.Finished {
		return fmt.Errorf("got %v won by %v, finished %t; want %v won by %v, in\n%s", totals,
			pad.Winners.List(), pad.Finished, over.Scores(), winners.List(), typed)
	}
	if !slices.Equal(pad.Places, over.Places()) {
		return fmt.Errorf("got the places %v, want %v, in\n%s", pad.Places, over.Places(), typed)
	}
	return nil
}

// CheckAnyPad checks that whatever was typed is either refused with a reason, or scored and ranked.
func CheckAnyPad(g *game.Definition, typed string) error {
	pad, err := ScorePad(g, typed)
	if _, explained := errors.AsType[*game.Error](err); explained {
		return nil
	}
	if err != nil || pad.Winners == 0 {
		return errors.Join(errors.New("neither refused nor ranked"), err)
	}
	_, err = json.Marshal(pad)
	return err
}
