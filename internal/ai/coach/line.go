package coach

import (
	"context"

	"tablee/internal/ai/bot"
	"tablee/internal/game"
)

const (
	// maxFollowing is how many actions a line shows after its first, each found with followingIterations.
	maxFollowing, followingIterations = 3, 300
	// lineDeals is on how many deals an action must be legal, so that a line shows no hand that was only dealt at random.
	lineDeals = 12
)

// Action is a move or a plan in a line, with the state in which it is played.
type Action struct {
	Seat   game.Seat
	Move   string
	Before game.State
}

// Follow says how play would go on after a seat's move. It stops at the first thing that the seat cannot know.
func Follow(ctx context.Context, s game.State, seat game.Seat, move string) (line []Action) {
	deals := make([]game.State, lineDeals)
	for i := range deals {
		deals[i] = s.Clone()
		deals[i].Resample(seat, game.Seed{}.Branch(uint64(i)))
	}
	player, next := expert(bot.Budget{Iterations: followingIterations}, game.Seed{}), Action{Seat: seat, Move: move}
	for ctx.Err() == nil {
		finality, legal := playOnEach(deals, next)
		if legal && next.Before != nil {
			line = append(line, next)
		}
		if !legal || finality == game.Revealing || len(line) == maxFollowing || deals[0].ToAct().Len() != 1 {
			break
		}
		next = Action{Seat: deals[0].ToAct().First(), Before: deals[0]}
		plan := player.Choose(ctx, next.Before, next.Seat)
		next.Move = game.Names(next.Before, plan.Moves())
	}
	return line
}

// playOnEach replaces each deal by the state after an action, unless one of them refuses it.
func playOnEach(deals []game.State, action Action) (finality game.Finality, legal bool) {
	for i, deal := range deals {
		outcome, err := game.Play(deal, action.Seat, action.Move)
		if err != nil {
			return finality, false
		}
		deals[i], finality = outcome.State, max(finality, outcome.Finality)
	}
	return finality, true
}
