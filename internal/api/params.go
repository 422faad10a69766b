package api

import (
	"context"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/game"
	"tablee/internal/table"
)

// The types that name what a route is about are exported only because huma reads embedded parameters by reflection.

// AtGame names a game.
type AtGame struct {
	Game game.ID `path:"game"`
}

// AtTable names a table.
type AtTable struct {
	ID table.ID `path:"id"`
}

// AtSeat names a table and, perhaps, a seat.
type AtSeat struct {
	AtTable
	Seat optional `query:"seat" minimum:"-1" maximum:"4" doc:"By default, the caller's lowest seat that is to act, or else their lowest."`
}

// caller prefers the body's seat to the query's.
func (at AtSeat) caller(ctx context.Context, inBody *int) table.Caller {
	caller := table.Caller{Guest: IdentityOf(ctx).Guest.ID}
	if inBody != nil {
		caller.Seat = new(game.Seat(*inBody))
	} else if at.Seat.set {
		caller.Seat = new(game.Seat(at.Seat.value))
	}
	return caller
}

// optional is a query parameter that can tell 0 from absent.
type optional struct {
	value int
	set   bool
}

func (optional) Schema(huma.Registry) *huma.Schema { return &huma.Schema{Type: huma.TypeInteger} }
func (o *optional) Receiver() reflect.Value        { return reflect.ValueOf(&o.value).Elem() }
func (o *optional) OnParamSet(set bool, _ any)     { o.set = set }

type (
	forGame[Body any] struct {
		AtGame
		Body Body
	}
	forSeat[Body any] struct {
		AtSeat
		Body Body
	}
	// done is the answer that says only that a request was carried out.
	done struct{}
	// download is an answer that is not JSON.
	download struct {
		ContentType string `header:"Content-Type"`
		Disposition string `header:"Content-Disposition"`
		Body        []byte
	}
)
