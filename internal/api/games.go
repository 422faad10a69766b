package api

import (
	"context"

	"tablee/internal/game"
)

func gameRoutes(a *API) {
	route(a, on("GET /games", "listGames", "The games, with their player counts and options"),
		func(context.Context, *nothing) ([]game.Info, error) { return a.Games.Infos(), nil })

	route(a, on("GET /games/{game}/catalog", "getCatalog", "What is printed on a game's components, in its Catalog schema"),
		func(_ context.Context, in *AtGame) (any, error) {
			g, err := in.find(a.Games)
			if err != nil {
				return nil, err
			}
			return g.Catalog(), nil
		})
}

func (at AtGame) find(games game.Library) (*game.Definition, error) {
	g, err := games.Find(at.Game)
	if err != nil {
		err = game.Errorf("no-game", "%v", err)
	}
	return g, err
}
