package api

import (
	"context"
	"encoding/json"

	"tablee/internal/table"
)

// OrdersRequest is a seat's standing orders, as they are given and read back.
type OrdersRequest struct {
	Orders map[string]any `json:"orders" doc:"In the game's Orders schema; {} orders nothing."`
}

// OrdersChangeRequest replaces a seat's standing orders.
type OrdersChangeRequest struct {
	OrdersRequest
	Replaces map[string]any `json:"replaces,omitempty" doc:"The orders as they were read. If they have changed since, nothing is set."`
}

func orderRoutes(a *API) {
	guestRoute(a, on("GET /tables/{id}/orders", "getOrders", "The caller's own standing orders"),
		func(ctx context.Context, _ table.Guest, in *AtSeat) (answer OrdersRequest, err error) {
			orders, err := a.Orders.Get(ctx, in.ID, in.caller(ctx, nil))
			if err == nil {
				err = json.Unmarshal(orders, &answer.Orders)
			}
			return answer, err
		})

	guestRoute(a, on("PUT /tables/{id}/orders", "setOrders", "Replace the caller's standing orders; nobody else is told"),
		func(ctx context.Context, _ table.Guest, in *forSeat[OrdersChangeRequest]) (OrdersRequest, error) {
			orders, err := json.Marshal(in.Body.Orders)
			var replaces json.RawMessage
			if err == nil && in.Body.Replaces != nil {
				replaces, err = json.Marshal(in.Body.Replaces) // with sorted keys, as the stored orders have
			}
			if err == nil {
				err = a.Orders.Set(ctx, in.ID, in.caller(ctx, nil), orders, replaces)
			}
			return in.Body.OrdersRequest, err
		})
}
