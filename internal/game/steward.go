package game

import "encoding/json"

// Steward is a game in which a player may leave standing orders, so that small
// decisions out of turn need not wait for them. Orders are private, and are no
// part of a position: a table keeps them, and plays what they say as ordinary moves.
type Steward interface {
	// OrdersShape gives a sample of the orders' type, for the API's schemas.
	OrdersShape() any
	// CheckOrders says what is wrong with orders, if anything. "{}" orders nothing.
	CheckOrders(orders json.RawMessage) error
	// MayBeOrdered gives the seats whose present decision orders could answer.
	// It depends only on what everyone can see.
	MayBeOrdered(s State) Seats
	// OrderedMove gives the legal move that checked orders make for one of those seats, if any.
	OrderedMove(s State, seat Seat, orders json.RawMessage) (Move, bool)
}
