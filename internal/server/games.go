package server

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/game"
)

const codeNoGame game.Code = "no-game"

func (s *Server) addGameRoutes() {
	route(s, huma.Operation{
		OperationID: "listGames", Method: http.MethodGet, Path: "/games", Summary: "The games, with their player counts and options",
	}, func(context.Context, *struct{}) (*reply[[]game.Info], error) {
		return replyWith(s.Games.Infos(), nil)
	})

	route(s, huma.Operation{
		OperationID: "getCatalog", Method: http.MethodGet, Path: "/games/{game}/catalog", Summary: "What is printed on a game's components, in its Catalog schema",
	}, func(_ context.Context, in *struct {
		Game game.ID `path:"game"`
	},
	) (*reply[any], error) {
		g, err := s.Games.Find(in.Game)
		if err != nil {
			return nil, game.Errorf(codeNoGame, "%v", err)
		}
		return replyWith(g.Catalog(), nil)
	})
}
