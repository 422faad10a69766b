//go:build !js

package api

import (
	"context"

	"tablee/internal/club"
	"tablee/internal/table"
)

// AtResult names one of a club's results.
type AtResult struct {
	AtClub
	Result club.ResultID `path:"result"`
}

// DisputeRequest says what is wrong with a result.
type DisputeRequest struct {
	Reason string `json:"reason" doc:"Up to 200 characters, which every member can read."`
}

type (
	forResult[Body any] struct {
		AtResult
		Body Body
	}
	clubResultsInput struct {
		AtClub
		FromItem
		Member club.MemberID `query:"member" doc:"Give only this member's."`
	}
	ratingsInput struct {
		AtClub
		AtGame
		FromItem
	}
)

func resultRoutes(a *API, clubs *club.Clubs) {
	guestRoute(a, on("GET /clubs/{id}/results", "listClubResults", "A page of a club's results"),
		func(ctx context.Context, guest table.Guest, in *clubResultsInput) (club.ResultPage, error) {
			return clubs.Results.List(ctx, in.Club, guest.ID, in.Member, in.From)
		})

	guestRoute(a, on("GET /clubs/{id}/ratings/{game}", "getRatings", "A page of a club's ladder for one game"),
		func(ctx context.Context, guest table.Guest, in *ratingsInput) (club.RatingPage, error) {
			return clubs.Results.Ladder(ctx, in.Club, guest.ID, in.Game, in.From)
		})

	guestRoute(a, on("PUT /clubs/{id}/results/{result}", "correctResult", "Correct, confirm or void a result, in the open").
		costs(CostTableAction),
		func(ctx context.Context, guest table.Guest, in *forResult[club.CorrectionRequest]) (club.ClubResult, error) {
			return clubs.Results.Correct(ctx, in.Club, guest.ID, in.Result, in.Body)
		})

	guestRoute(a, on("PUT /clubs/{id}/results/{result}/dispute", "dispute", "Dispute a game on cardboard, as one of its players").
		costs(CostTableAction),
		func(ctx context.Context, guest table.Guest, in *forResult[DisputeRequest]) (club.ClubResult, error) {
			return clubs.Results.Dispute(ctx, in.Club, guest.ID, in.Result, &in.Body.Reason)
		})

	guestRoute(a, on("DELETE /clubs/{id}/results/{result}/dispute", "dropDispute", "Take the caller's dispute back").costs(CostTableAction),
		func(ctx context.Context, guest table.Guest, in *AtResult) (club.ClubResult, error) {
			return clubs.Results.Dispute(ctx, in.Club, guest.ID, in.Result, nil)
		})
}
