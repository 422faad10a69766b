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

// Replay is a record as a spectator would have seen it, step by step.
type Replay struct {
	game.Setup
	Seats  []record.Player `json:"seats"`
	Frames []Frame         `json:"frames"`
	Result *game.Result    `json:"result,omitempty"`
	Broken string          `json:"broken,omitempty" doc:"Why the frames stop before the record does."`
}

// Frame is one step of a replay.
type Frame struct {
	table.LogEntry
	View any `json:"view"`
}

func (s *Server) addReplayRoute() {
	route(s, huma.Operation{
		OperationID: "replay", Method: http.MethodPost, Path: "/replays", MaxBodyBytes: record.MaxSize, BodyReadTimeout: time.Minute,
		Summary: "Turn a record into views that a board can show; stores nothing", SkipValidateBody: true,
	}, func(_ context.Context, in *struct{ RawBody []byte }) (*reply[Replay], error) {
		return replyWith(s.replay(in.RawBody))
	})
	schema := s.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[record.Record](), true, "")
	s.OpenAPI().Paths[prefix+"/replays"].Post.RequestBody.Content = map[string]*huma.MediaType{"application/json": {Schema: schema}}
}

// replay shows what it can of a record whose later positions are impossible,
// as those of a failed check are.
func (s *Server) replay(raw []byte) (Replay, error) {
	rec, err := record.Parse(raw)
	if err != nil {
		return Replay{}, err
	}
	replay := Replay{Setup: rec.Bare(), Seats: rec.Seats, Result: rec.Result}
	for i, step := range rec.Steps {
		match, err := s.Games.LoadWith(rec.Content, *step.Position)
		if err != nil && i == 0 {
			return Replay{}, err
		}
		if err != nil {
			replay.Broken = (&record.Difference{Step: step, Cause: err}).Error()
			break
		}
		entry := table.LogEntry{Heading: table.HeadingOf(step), Events: game.EventsFor(step.Events, game.Spectator)}
		replay.Frames = append(replay.Frames, Frame{LogEntry: entry, View: match.State.View(game.Spectator)})
	}
	return replay, nil
}
