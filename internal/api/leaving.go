package api

import (
	"context"

	"tablee/internal/table"
)

// HideRequest hides a table from the caller's home page, or shows it again.
type HideRequest struct {
	Hidden bool `json:"hidden"`
}

type hideInput struct {
	AtTable
	Body HideRequest
}

func leavingRoutes(a *API) {
	guestRoute(a, on("PUT /tables/{id}/hidden", "hideTable", "Mark a table as hidden in the caller's list").costs(CostTableAction),
		func(ctx context.Context, guest table.Guest, in *hideInput) (done, error) {
			return done{}, a.History.Hide(ctx, in.ID, guest.ID, in.Body.Hidden)
		})

	guestRoute(a, on("POST /tables/{id}/leave", "leaveTable", "Give up the caller's seats, and hide the table").costs(CostTableAction),
		func(ctx context.Context, guest table.Guest, in *AtTable) (done, error) {
			return done{}, a.History.Leave(ctx, in.ID, guest.ID)
		})

	guestRoute(a, on("DELETE /me", "deleteMe", "Delete the caller's data for good; others keep the games that they shared").
		costs(CostImport),
		func(ctx context.Context, guest table.Guest, _ *nothing) (done, error) {
			ctx = context.WithoutCancel(ctx) // once the token is gone, the caller could not ask again
			if err := a.History.LeaveAll(ctx, guest.ID); err != nil {
				return done{}, err
			}
			defer a.SignedOut(guest.ID)
			return done{}, a.Accounts.Store.Forget(ctx, guest.ID)
		})
}
