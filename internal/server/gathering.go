package server

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"
	qr "github.com/piglig/go-qr"

	"tablee/internal/game"
	"tablee/internal/table"
)

// SeatRequest changes a seat of a waiting table.
type SeatRequest struct {
	Occupant string `json:"occupant" doc:"open or bot:LEVEL."`
}

// MessageRequest is a line of chat.
type MessageRequest struct {
	Text string `json:"text" doc:"Up to 500 characters."`
}

type picture struct {
	ContentType string `header:"Content-Type"`
	Body        []byte
}

func (s *Server) addGatheringRoutes() {
	route(s, huma.Operation{
		OperationID: "getLobby", Method: http.MethodGet, Path: "/lobby", Summary: "The public tables: those with an open seat, then those being played",
	}, func(ctx context.Context, _ *struct{}) (*reply[[]table.Summary], error) {
		return replyWith(s.Tables.Lobby(ctx, identityOf(ctx).guest.ID))
	})

	route(s, huma.Operation{
		OperationID: "getQR", Method: http.MethodGet, Path: "/tables/{id}/qr", Summary: "The invitation's QR code, in SVG",
	}, func(ctx context.Context, in *AtTable) (*picture, error) {
		if _, err := s.Tables.Get(ctx, in.ID, table.Caller{}); err != nil {
			return nil, err
		}
		svg, err := qrCode(s.Address.invitation(in.ID).URL)
		return &picture{ContentType: svgType, Body: svg}, err
	})

	guestRoute(s, huma.Operation{
		OperationID: "setSeat", Method: http.MethodPut, Path: "/tables/{id}/seats/{seat}", Middlewares: s.limited(arranging),
		Summary: "Free a seat of a waiting table, or give it to a bot",
	}, func(ctx context.Context, guest table.Guest, in *struct {
		AtTable
		Seat int `path:"seat" minimum:"0" maximum:"4"`
		Body SeatRequest
	}) (*reply[Table], error) {
		return s.replyTable(s.Tables.SetSeat(ctx, in.ID, guest, game.Seat(in.Seat), in.Body.Occupant))
	})

	route(s, huma.Operation{
		OperationID: "getCompany", Method: http.MethodGet, Path: "/tables/{id}/company",
		Summary: "Who is present, the chat that the caller may read, and any rematch",
	}, func(ctx context.Context, in *struct {
		AtTable
		After table.MessageID `query:"after" minimum:"0" doc:"Leave out the messages up to this id."`
	}) (*reply[table.Company], error) {
		return replyWith(s.Tables.Company(ctx, in.ID, identityOf(ctx).guest.ID, in.After))
	})

	guestRoute(s, huma.Operation{
		OperationID: "say", Method: http.MethodPost, Path: "/tables/{id}/chat", DefaultStatus: http.StatusCreated, Middlewares: s.limited(chatting),
		Summary: "Say something; during the game, players and spectators each have their own chat",
	}, func(ctx context.Context, guest table.Guest, in *seatInput[MessageRequest]) (*reply[table.Message], error) {
		return replyWith(s.Tables.Say(ctx, in.ID, guest, in.caller(ctx, nil).Seat, in.Body.Text))
	})
}

const svgType = "image/svg+xml"

func qrCode(text string) ([]byte, error) {
	code, err := qr.EncodeText(text, qr.Medium)
	if err != nil {
		return nil, err
	}
	const scale, margin = 1, 4
	return code.ToSVGBytes(qr.NewQrCodeImgConfig(scale, margin))
}
