// Package games is the list of games: the only package that imports them.
package games

import (
	"tablee/internal/game"
	"tablee/internal/games/abyss"
	"tablee/internal/games/conspiracy"
	"tablee/internal/games/drako"
	"tablee/internal/games/twister"
)

// All returns every game, in the order that players meet them.
func All() game.Library {
	return game.Library{
		conspiracy.Definition(),
		drako.Definition(),
		twister.Definition(),
		abyss.Definition(),
	}
}
