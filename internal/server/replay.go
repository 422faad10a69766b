package server

import (
	"context"
	"net/http"
	"reflect"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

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

	replays := s.takingRecord(huma.Operation{
		OperationID: "replay", Path: "/replays", Summary: "Turn a record into views that a board can show; stores nothing", Middlewares: s.limited(creating),
	})
	route(s, replays, func(ctx context.Context, in *recordInput) (*reply[table.Replay], error) {
		return replyWith(withRecord(ctx, s, in, func(rec *record.Record) (table.Replay, error) { return table.ReplayOf(s.Games, rec, game.Spectator) }))
	})

	imports := s.takingRecord(huma.Operation{
		OperationID: "import", Path: "/imports", DefaultStatus: http.StatusCreated, Middlewares: s.limited(importing),
		Summary: "Keep a record as a finished table, which counts in nobody's results",
	})
	guestRoute(s, imports, func(ctx context.Context, guest table.Guest, in *recordInput) (*reply[Table], error) {
		return s.replyTable(withRecord(ctx, s, in, func(rec *record.Record) (table.Update, error) { return s.Tables.Import(ctx, guest, rec) }))
	})

	schema := s.OpenAPI().Components.Schemas.Schema(reflect.TypeFor[record.Record](), true, "")
	for _, op := range []huma.Operation{replays, imports} {
		s.OpenAPI().Paths[prefix+op.Path].Post.RequestBody.Content = map[string]*huma.MediaType{"application/json": {Schema: schema}}
	}
}

// maxUploads is how many records the server holds at once, whoever sends them.
const maxUploads = 16

// takingRecord leaves an operation's body to [record.Parse], which reads it as people save it.
func (s *Server) takingRecord(op huma.Operation) huma.Operation {
	op.Method, op.MaxBodyBytes, op.BodyReadTimeout, op.SkipValidateBody = http.MethodPost, record.MaxSize, time.Minute, true
	op.Middlewares = append(op.Middlewares, func(ctx huma.Context, next func(huma.Context)) {
		r, _ := humago.Unwrap(ctx)
		release, err := s.hold(r, uploads)
		if err != nil {
			s.refuseOperation(ctx, err)
			return
		}
		defer release()
		if !s.uploading.TryAcquire(1) {
			s.refuseOperation(ctx, errBusyReading())
			return
		}
		defer s.uploading.Release(1)
		next(ctx)
	})
	return op
}

func errBusyReading() error {
	return game.Errorf(table.CodeBusy, "the server is reading other records; send this one again in a moment")
}

// withRecord reads one record at a time, since each may take a core for seconds and much memory.
func withRecord[Out any](ctx context.Context, s *Server, in *recordInput, use func(*record.Record) (Out, error)) (out Out, err error) {
	waiting, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if s.reading.Acquire(waiting, 1) != nil {
		return out, errBusyReading()
	}
	defer s.reading.Release(1)
	rec, err := record.Parse(in.RawBody)
	if err != nil {
		return out, err
	}
	return use(rec)
}
