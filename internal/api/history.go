package api

import (
	"cmp"
	"context"

	"tablee/internal/game"
	"tablee/internal/history"
	"tablee/internal/record"
	"tablee/internal/table"
)

// PlayOnRequest asks for a new table that starts from a step of a finished game.
type PlayOnRequest struct {
	Seq  record.Seq `json:"seq"`
	Seat int        `json:"seat" minimum:"0" maximum:"4" doc:"The seat that the caller takes."`
	Bot  string     `json:"bot,omitempty" doc:"The level of the bots in the other seats; normal by default."`
}

type (
	playOnInput struct {
		AtTable
		Body PlayOnRequest
	}
	historyInput struct {
		After table.ID `query:"after" doc:"The last table of the page before."`
	}
)

// historyRoutes adds the lists of tables, and the games that follow a finished one.
func historyRoutes(a *API) {
	route(a, on("GET /lobby", "getLobby", "The public tables: those with an open seat, then those being played"),
		func(ctx context.Context, _ *nothing) ([]table.Summary, error) {
			return a.History.Lobby(ctx, IdentityOf(ctx).Guest.ID)
		})

	guestRoute(a, on("GET /tables", "listTables", "The caller's tables: up to 100, unfinished ones first"),
		func(ctx context.Context, guest table.Guest, _ *nothing) ([]table.Summary, error) {
			return a.History.TablesOf(ctx, guest.ID)
		})

	guestRoute(a, on("GET /me/history", "getHistory", "The caller's finished tables, 30 at a time, the latest first"),
		func(ctx context.Context, guest table.Guest, in *historyInput) ([]table.Summary, error) {
			return a.History.Finished(ctx, guest.ID, in.After)
		})

	guestRoute(a, on("GET /me/games", "getPlayedGames", "The same tables, 200 at a time, with outcomes and scoring parts").
		costs(CostReadHistory),
		func(ctx context.Context, guest table.Guest, in *historyInput) ([]history.PlayedGame, error) {
			return a.History.Played(ctx, guest.ID, in.After)
		})

	guestRoute(a, on("GET /me/results", "getResults", "The caller's results by game, and against each automa and level of bot").
		costs(CostReadHistory).inBulk(),
		func(ctx context.Context, guest table.Guest, _ *nothing) ([]history.Results, error) {
			return scan(ctx, a, func() ([]history.Results, error) { return a.History.Results(ctx, guest.ID) })
		})

	guestRoute(a, on("POST /tables/{id}/rematch", "rematch", "Sit at the table that follows a finished one; the first to ask makes it").
		costs(CostCreate),
		func(ctx context.Context, guest table.Guest, in *AtTable) (tableJSON, error) {
			defer a.Chat.Changed(in.ID) // the company names the rematch
			return a.showTo(ctx, table.Caller{Guest: guest.ID})(a.History.Rematch(ctx, in.ID, guest))
		})

	guestRoute(a, on("POST /tables/{id}/play-on", "playOn",
		"Play on against bots from a step of a finished game, with the secrets dealt anew").
		costs(CostCreate).created(),
		func(ctx context.Context, guest table.Guest, in *playOnInput) (tableJSON, error) {
			seat, level := game.Seat(in.Body.Seat), cmp.Or(in.Body.Bot, table.DefaultBot)
			return a.showTo(ctx, table.Caller{Guest: guest.ID})(a.History.PlayOn(ctx, in.ID, guest, in.Body.Seq, seat, level))
		})
}
