package api

import (
	"context"

	"tablee/internal/review"
	"tablee/internal/table"
)

func coachRoutes(a *API) {
	guestRoute(a, on("POST /tables/{id}/hint", "hint", "The best few moves for the caller's decision; marks their seat as hinted").
		costs(CostHint),
		func(ctx context.Context, _ table.Guest, in *AtSeat) (review.Hints, error) {
			return a.Coach.Hint(ctx, in.ID, in.caller(ctx, nil))
		})

	guestRoute(a, on("POST /tables/{id}/review", "askReview", "Have a finished game reviewed, in the background").costs(CostReview),
		func(ctx context.Context, guest table.Guest, in *AtTable) (review.Review, error) {
			return a.Coach.Ask(ctx, in.ID, guest.Client)
		})

	route(a, on("GET /tables/{id}/review", "getReview", "A finished game's review, or how far it has got"),
		func(ctx context.Context, in *AtTable) (review.Review, error) { return a.Coach.Review(ctx, in.ID) })
}
