package api

import (
	"context"

	"tablee/internal/cardboard"
	"tablee/internal/table"
)

// FromItem says where a page of a list starts.
type FromItem struct {
	From int `query:"from" minimum:"0" doc:"Leave out so many items. A page holds 20."`
}

type savedGameInput struct {
	Key cardboard.Key `path:"key" pattern:"^[A-Za-z0-9_-]{1,64}$"`
}

func cardboardRoutes(a *API) {
	guestRoute(a, on("POST /me/cardboard", "saveCardboard", "Save a game played on cardboard, once").costs(CostCreate).created(),
		func(ctx context.Context, guest table.Guest, in *body[cardboard.SaveRequest]) (done, error) {
			return done{}, a.Cardboard.Save(ctx, guest.ID, in.Body)
		})

	guestRoute(a, on("GET /me/cardboard", "listCardboard", "A page of the games on cardboard that the caller saved or played").
		costs(CostReadHistory),
		func(ctx context.Context, guest table.Guest, in *FromItem) (cardboard.SavedPage, error) {
			return a.Cardboard.List(ctx, guest.ID, in.From)
		})

	guestRoute(a, on("DELETE /me/cardboard/{key}", "deleteCardboard", "Delete a saved game; a club that has it keeps it").
		costs(CostTableAction),
		func(ctx context.Context, guest table.Guest, in *savedGameInput) (done, error) {
			return done{}, a.Cardboard.Store.Delete(ctx, guest.ID, in.Key)
		})
}
