package server

import (
	"cmp"
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/table"
)

// PlayOnRequest asks for a new table that starts from a step of a finished game.
type PlayOnRequest struct {
	Seq  record.Seq `json:"seq"`
	Seat int        `json:"seat" minimum:"0" maximum:"4" doc:"The seat that the caller takes."`
	Bot  string     `json:"bot,omitempty" doc:"The level of the bots in the other seats; normal by default."`
}

func (s *Server) addAfterwardsRoutes() {
	guestRoute(s, huma.Operation{
		OperationID: "rematch", Method: http.MethodPost, Path: "/tables/{id}/rematch", Middlewares: s.limited(creating),
		Summary: "Sit at the table that follows a finished one, with the seats rotated; the first to ask makes it",
	}, func(ctx context.Context, guest table.Guest, in *AtTable) (*reply[Table], error) {
		return s.replyTable(s.Tables.Rematch(ctx, in.ID, guest))
	})

	guestRoute(s, huma.Operation{
		OperationID: "playOn", Method: http.MethodPost, Path: "/tables/{id}/play-on", DefaultStatus: http.StatusCreated, Middlewares: s.limited(creating),
		Summary: "Play on against bots from a step of a finished game, with the secrets dealt anew",
	}, func(ctx context.Context, guest table.Guest, in *struct {
		AtTable
		Body PlayOnRequest
	}) (*reply[Table], error) {
		return s.replyTable(s.Tables.PlayOn(ctx, in.ID, guest, in.Body.Seq, game.Seat(in.Body.Seat), cmp.Or(in.Body.Bot, "normal")))
	})

	guestRoute(s, huma.Operation{
		OperationID: "getHistory", Method: http.MethodGet, Path: "/me/history", Summary: "The caller's finished tables, 30 at a time, the latest first",
	}, func(ctx context.Context, guest table.Guest, in *struct {
		After table.ID `query:"after" doc:"The last table of the page before."`
	}) (*reply[[]table.Summary], error) {
		return replyWith(s.Tables.History(ctx, guest.ID, in.After))
	})

	guestRoute(s, huma.Operation{
		OperationID: "getResults", Method: http.MethodGet, Path: "/me/results", Middlewares: s.limited(creating),
		Summary: "The caller's results, by game and by the side that the rules played",
	}, func(ctx context.Context, guest table.Guest, _ *struct{}) (*reply[[]table.Results], error) {
		return replyWith(s.Tables.Results(ctx, guest.ID))
	})
}
