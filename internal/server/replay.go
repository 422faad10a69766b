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

func (s *Server) addReplayRoutes() {
	route(s, huma.Operation{
		OperationID: "getReplay", Method: http.MethodGet, Path: "/tables/{id}/replay", Middlewares: s.limited(creating),
		Summary: "Every step so far with its view: the caller's own, or any seat's once the game is over",
	}, func(ctx context.Context, in *AtSeat) (*reply[table.Replay], error) {
		return replyWith(s.Tables.Replay(ctx, in.ID, in.caller(ctx, nil)))
	})

	route(s, huma.Operation{
		OperationID: "replay", Method: http.MethodPost, Path: "/replays", MaxBodyBytes: record.MaxSize, BodyReadTimeout: time.Minute,
		Summary: "Turn a record into views that a board can show; stores nothing", SkipValidateBody: true, Middlewares: s.limited(creating),
	}, func(_ context.Context, in *struct{ RawBody []byte }) (*reply[table.Replay], error) {
		rec, err := record.Parse(in.RawBody)
		if err != nil {
			return nil, err
		}
		return replyWith(table.ReplayOf(s.Games, rec, game.Spectator))
	})
	schema := s.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[record.Record](), true, "")
	s.OpenAPI().Paths[prefix+"/replays"].Post.RequestBody.Content = map[string]*huma.MediaType{"application/json": {Schema: schema}}
}
