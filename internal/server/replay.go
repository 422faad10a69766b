package server

import (
	"context"
	"net/http"
	"reflect"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/table"
)

type recordInput struct{ RawBody []byte }

func (s *Server) addReplayRoutes() {
	route(s, huma.Operation{
		OperationID: "getReplay", Method: http.MethodGet, Path: "/tables/{id}/replay", Middlewares: s.limited(creating),
		Summary: "Every step so far with its view: the caller's own, or any seat's once the game is over",
	}, func(ctx context.Context, in *struct {
		AtSeat
		Open bool `query:"open" doc:"Show everything, once the game is over."`
	}) (*reply[table.Replay], error) {
		if in.Open {
			return replyWith(s.Tables.OpenReplay(ctx, in.ID))
		}
		return replyWith(s.Tables.Replay(ctx, in.ID, in.caller(ctx, nil)))
	})

	replays := takingRecord(huma.Operation{
		OperationID: "replay", Path: "/replays", Summary: "Turn a record into views that a board can show; stores nothing", Middlewares: s.limited(creating),
	})
	route(s, replays, func(_ context.Context, in *recordInput) (*reply[table.Replay], error) {
		rec, err := record.Parse(in.RawBody)
		if err != nil {
			return nil, err
		}
		return replyWith(table.ReplayOf(s.Games, rec, game.Spectator))
	})

	imports := takingRecord(huma.Operation{
		OperationID: "import", Path: "/imports", DefaultStatus: http.StatusCreated, Middlewares: s.limited(importing),
		Summary: "Keep a record as a finished table, which counts in nobody's results",
	})
	guestRoute(s, imports, func(ctx context.Context, guest table.Guest, in *recordInput) (*reply[Table], error) {
		rec, err := record.Parse(in.RawBody)
		if err != nil {
			return nil, err
		}
		return s.replyTable(s.Tables.Import(ctx, guest, rec))
	})

	schema := s.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[record.Record](), true, "")
	for _, op := range []huma.Operation{replays, imports} {
		s.OpenAPI().Paths[prefix+op.Path].Post.RequestBody.Content = map[string]*huma.MediaType{"application/json": {Schema: schema}}
	}
}

// takingRecord leaves an operation's body to [record.Parse], which reads it as people save it.
func takingRecord(op huma.Operation) huma.Operation {
	op.Method, op.MaxBodyBytes, op.BodyReadTimeout, op.SkipValidateBody = http.MethodPost, record.MaxSize, time.Minute, true
	return op
}
