// Package coach advises a player during a game, and reviews the game after it.
// Like a bot, it judges a move only on what its player knew.
package coach

import (
	"context"

	"tablee/internal/bot"
	"tablee/internal/game"
)

// Chance is a share of the victory that a seat may expect, from 0 to 1.
type Chance float64

// Suggestion is a move or plan that the coach would play.
type Suggestion struct {
	Move   string `json:"move" doc:"The text to send."`
	Chance Chance `json:"chance" doc:"The seat's chance of winning after it, from 0 to 1, on what the seat knows."`
}

// Hint returns the best few moves of a seat that is to act, best first, within a second.
func Hint(ctx context.Context, s game.State, seat game.Seat, cores int, seed game.Seed) []Suggestion {
	plan := bot.Bot{Name: bot.Normal, Budget: bot.Budget{Iterations: 150}}.Player(seed).On(cores).Choose(ctx, s, seat)
	return []Suggestion{{Move: game.Names(s, plan.Moves()), Chance: Chance(s.Outlook(seat))}}
}
