package conspiracy

import (
	"testing"

	"tablee/internal/ai/eval"
	"tablee/internal/game"
)

// likeliest is the move that a rollout would play.
func (g *fixture) likeliest() string {
	var best game.Move
	var features game.SideFeatures
	highest := float32(-1e9)
	for _, move := range g.Moves(0, nil) {
		game.DescribeMove(heuristics{}, g.State, 0, move, &features)
		if odds := eval.Embedded(evalSpec).LogOdds(&features); odds > highest {
			best, highest = move, odds
		}
	}
	return game.Names(g.State, []game.Move{best})
}

func TestThePriorLeavesNoRedLordToTheMilitary(t *testing.T) {
	for opponent, kept := range map[string]string{"military": "keep red-4", "farmer": "keep green-6"} {
		g := against(t, opponent, has(human, "B3 Y4"), master(human), lordDeck("R4 G6")).play("draw 2")
		want(g, "the move against the "+opponent, g.likeliest(), kept)
	}
}

func TestThePriorSpendsTheReplayOnlyForSomethingWorthIt(t *testing.T) {
	for lords, move := range map[string]string{"R6 R4": "replay", "": "end-turn"} {
		g := against(t, "military", has(human, "B3 Y4"), master(human), holdingReplay, piles(lords), lordDeck("G4")).play("draw 1")
		want(g, "the move with the piles "+lords, g.likeliest(), move)
	}
}
