package api

import (
	"context"

	"tablee/internal/chat"
	"tablee/internal/table"
)

type companyInput struct {
	AtTable
	After  chat.MessageID `query:"after" minimum:"0" doc:"Leave out the messages up to this id."`
	Before chat.MessageID `query:"before" minimum:"0" doc:"Give only the page of up to 50 messages that come before this id."`
}

func chatRoutes(a *API) {
	route(a, on("GET /tables/{id}/company", "getCompany", "Who is present, the chat that the caller may read, and any rematch").
		costs(CostReadHistory).inBulk(),
		func(ctx context.Context, in *companyInput) (streamed[chat.Company], error) {
			head, messages, err := a.Chat.Read(ctx, in.ID, IdentityOf(ctx).Guest.ID, in.After, in.Before)
			return stream(ctx, a, head, "messages", messages, err)
		})

	guestRoute(a, on("POST /tables/{id}/chat", "say", "Say something; during the game, players and spectators each have their own chat").
		costs(CostChat).created(),
		func(ctx context.Context, guest table.Guest, in *forSeat[chat.MessageRequest]) (chat.Message, error) {
			return a.Chat.Say(ctx, in.ID, guest, in.caller(ctx, nil).Seat, in.Body)
		})
}
