package api

import (
	"context"
	"iter"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/history"
	"tablee/internal/record"
	"tablee/internal/table"
)

// AtSteps names some of a table's steps, as a seat saw them.
type AtSteps struct {
	AtSeat
	history.StepRange
}

type replayInput struct {
	AtSteps
	Open bool `query:"open" doc:"Show everything, once the game is over."`
}

func replayRoutes(a *API) {
	route(a, on("GET /tables/{id}/log", "getLog", "Every step so far, with its events as the caller is told them").
		costs(CostReadHistory).inBulk(),
		func(ctx context.Context, in *AtSteps) (streamed[[]table.LogEntry], error) {
			entries, err := a.History.Log(ctx, in.ID, in.caller(ctx, nil), in.StepRange)
			return stream(ctx, a, []table.LogEntry{}, "", entries, err)
		})

	route(a, on("GET /tables/{id}/record", "getRecord", "The whole record, once the game is over").costs(CostReadHistory).inBulk(),
		func(ctx context.Context, in *AtTable) (streamed[*record.Record], error) {
			head, steps, err := a.History.Record(ctx, in.ID)
			return stream(ctx, a, head, "steps", steps, err)
		})

	route(a, on("GET /tables/{id}/replay", "getReplay", "Each step with its view: the caller's own, or any seat's once the game is over").
		costs(CostReadHistory).inBulk(),
		func(ctx context.Context, in *replayInput) (streamed[history.Replay], error) {
			head, frames, err := a.History.Replay(ctx, in.ID, in.caller(ctx, nil), in.Open, in.StepRange)
			return stream(ctx, a, head, "frames", frames, err)
		})

	route(a, on("POST /replays", "replay", "Turn a record into views that a board can show; stores nothing").
		costs(CostCreate).inBulk().upTo(record.MaxSize),
		func(ctx context.Context, in *Upload) (streamed[history.Replay], error) {
			var head history.Replay
			var frames iter.Seq2[table.Frame, error]
			err := withRecord(ctx, a, in, func(file *record.File) (err error) {
				head, frames, err = a.History.ReplayFile(ctx, file)
				return err
			})
			return stream(ctx, a, head, "frames", frames, err)
		})

	guestRoute(a, on("POST /imports", "import", "Keep a record as a finished table, which counts in nobody's results").
		costs(CostImport).inBulk().upTo(record.MaxSize).created(),
		func(ctx context.Context, guest table.Guest, in *Upload) (tableJSON, error) {
			var id table.ID
			err := withRecord(ctx, a, in, func(file *record.File) (err error) {
				id, err = a.History.Import(ctx, guest.ID, file)
				return err
			})
			if err != nil {
				return tableJSON{}, err
			}
			return a.showTo(ctx, table.Caller{Guest: guest.ID})(a.Tables.Get(ctx, id))
		})
}

// describeRecords describes the bodies that are read or written as streams.
func describeRecords(a *API) {
	schemas := a.OpenAPI().Components.Schemas
	recordBody := &huma.RequestBody{Required: true, Description: "It may be compressed with gzip.", Content: map[string]*huma.MediaType{
		"application/json": {Schema: schemas.Schema(reflect.TypeFor[record.Record](), true, "")},
	}}
	a.OpenAPI().Paths[Prefix+"/replays"].Post.RequestBody, a.OpenAPI().Paths[Prefix+"/imports"].Post.RequestBody = recordBody, recordBody
	// The long lists are left out of the Go values, and are always in the answers.
	for name, list := range map[string]string{"Record": "steps", "Replay": "frames", "Company": "messages"} {
		schemas.Map()[name].Required = append(schemas.Map()[name].Required, list)
	}
}
