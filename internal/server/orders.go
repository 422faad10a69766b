package server

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/table"
)

// OrdersRequest is a seat's standing orders, as they are given and read back.
type OrdersRequest struct {
	Orders map[string]any `json:"orders" doc:"In the game's Orders schema; {} orders nothing."`
}

func (s *Server) addOrderRoutes() {
	guestRoute(s, huma.Operation{
		OperationID: "getOrders", Method: http.MethodGet, Path: "/tables/{id}/orders",
		Summary: "The caller's own standing orders",
	}, func(ctx context.Context, _ table.Guest, in *AtSeat) (*reply[OrdersRequest], error) {
		var body OrdersRequest
		orders, err := s.Tables.Orders(ctx, in.ID, in.caller(ctx, nil))
		if err == nil {
			err = json.Unmarshal(orders, &body.Orders)
		}
		return replyWith(body, err)
	})

	guestRoute(s, huma.Operation{
		OperationID: "setOrders", Method: http.MethodPut, Path: "/tables/{id}/orders",
		Summary: "Replace the caller's standing orders; nobody else is told",
	}, func(ctx context.Context, _ table.Guest, in *seatInput[OrdersRequest]) (*reply[OrdersRequest], error) {
		orders, err := json.Marshal(in.Body.Orders)
		if err == nil {
			err = s.Tables.SetOrders(ctx, in.ID, in.caller(ctx, nil), orders)
		}
		return replyWith(in.Body, err)
	})
}
