package api

import (
	"context"
	"reflect"

	"tablee/internal/box"
	"tablee/internal/table"
)

// maxBoxBody leaves room for the largest box, with its line ends and tabs escaped.
const maxBoxBody = 3 * box.MaxText

// MyBox is what the caller's new tables are played with.
type MyBox struct {
	Revision box.Revision `json:"revision" doc:"Grows with each change."`
	Files    []box.Item   `json:"files"`
	Shared   []box.Item   `json:"shared" doc:"The server's box, which stands in for each game of which the caller's holds nothing."`
}

// BoxRequest replaces the caller's box.
type BoxRequest struct {
	Revision *box.Revision `json:"revision,omitempty" doc:"The one that was edited. A box that has changed since is left alone."`
	Files    []box.Item    `json:"files"`
}

// InventoryRequest is one game's files, to be read but not stored.
type InventoryRequest struct {
	Files []FileRequest `json:"files"`
}

// describeSaved describes the lines of a box's file of presets and line-ups, which the routes carry as text.
func describeSaved(a *API) {
	a.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[box.SavedEntry](), true, "")
}

func boxRoutes(a *API) {
	myBox := func(own box.Box, revision box.Revision, err error) (MyBox, error) {
		return MyBox{Revision: revision, Files: append(box.Box{}, own...), Shared: append(box.Box{}, a.Boxes.Shared...)}, err
	}
	route(a, on("GET /box", "getBox", "The caller's box, and the server's"),
		func(ctx context.Context, _ *nothing) (MyBox, error) {
			return myBox(a.Boxes.Store.Box(ctx, IdentityOf(ctx).Guest.ID))
		})

	guestRoute(a, on("PUT /box", "setBox", "Replace the caller's box; no table that exists changes").costs(CostCreate).upTo(maxBoxBody),
		func(ctx context.Context, guest table.Guest, in *body[BoxRequest]) (MyBox, error) {
			return myBox(a.Boxes.Change(ctx, guest.ID, in.Body.Revision, func(box.Box) box.Box { return in.Body.Files }))
		})

	register(a, on("GET /box/file", "exportBox", "The caller's box, as one text file").forGuests(),
		func(ctx context.Context, _ *nothing) (*download, error) {
			own, _, err := a.Boxes.Store.Box(ctx, IdentityOf(ctx).Guest.ID)
			return &download{"text/plain; charset=utf-8", `attachment; filename="tablee-box.txt"`, []byte(own.Text())}, err
		})

	guestRoute(a, on("POST /box/file", "importBox", "Read a box's file, whose games replace the same games in the caller's box").
		costs(CostCreate).upTo(maxBoxBody),
		func(ctx context.Context, guest table.Guest, in *body[FileRequest]) (MyBox, error) {
			imported, err := box.Parse(a.Games, in.Body.Name, []byte(in.Body.Text))
			if err != nil {
				return MyBox{}, err
			}
			return myBox(a.Boxes.Change(ctx, guest.ID, nil, func(own box.Box) box.Box { return own.With(imported) }))
		})

	route(a, on("POST /games/{game}/inventory", "getInventory", "Check a game's files, and list what they give in its Inventory schema").
		costs(CostCheckBox).upTo(maxBoxBody),
		func(_ context.Context, in *forGame[InventoryRequest]) (any, error) {
			var draft box.Box
			for _, file := range in.Body.Files {
				draft = append(draft, box.Item{Game: in.Game, Name: file.Name, Text: file.Text})
			}
			return draft.Inventory(a.Games, in.Game)
		})
}
