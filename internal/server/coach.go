package server

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/table"
)

func (s *Server) addCoachRoutes() {
	guestRoute(s, huma.Operation{
		OperationID: "hint", Method: http.MethodPost, Path: "/tables/{id}/hint", Middlewares: s.limited(hinting),
		Summary: "The best few moves for the caller's present decision; stores nothing",
	}, func(ctx context.Context, _ table.Guest, in *AtSeat) (*reply[table.Hints], error) {
		return replyWith(s.Tables.Hint(ctx, in.ID, in.caller(ctx, nil)))
	})

	guestRoute(s, huma.Operation{
		OperationID: "askReview", Method: http.MethodPost, Path: "/tables/{id}/review", Middlewares: s.limited(reviewing),
		Summary: "Ask for the review of a finished game, which is made in the background",
	}, func(ctx context.Context, _ table.Guest, in *AtTable) (*reply[table.Review], error) {
		return replyWith(s.Tables.AskReview(ctx, in.ID))
	})

	route(s, huma.Operation{
		OperationID: "getReview", Method: http.MethodGet, Path: "/tables/{id}/review",
		Summary: "A finished game's review, or how far it has got",
	}, func(ctx context.Context, in *AtTable) (*reply[table.Review], error) {
		return replyWith(s.Tables.Review(ctx, in.ID))
	})
}
