package server

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/record"
	"tablee/internal/table"
)

// ProposalRequest asks the other people at a table to agree to something.
type ProposalRequest struct {
	UndoRequest
	Topic record.Topic `json:"topic" enum:"take-back,take-back-turn,pause,abandon"`
}

// AnswerRequest answers a proposal.
type AnswerRequest struct {
	Seq    record.Seq `json:"seq" doc:"The proposal's."`
	Accept bool       `json:"accept"`
}

// addConductRoutes adds what players do to a game other than play it.
func (s *Server) addConductRoutes() {
	op := func(name, summary string) huma.Operation {
		return huma.Operation{OperationID: name, Method: http.MethodPost, Path: "/tables/{id}/" + name, Summary: summary, Middlewares: s.limited(arranging)}
	}
	guestRoute(s, op("propose", "Ask for a take-back, a pause or the end of the table; with nobody else to ask, it is done at once"),
		func(ctx context.Context, _ table.Guest, in *seatInput[ProposalRequest]) (*reply[Table], error) {
			return s.replyTable(s.Tables.Propose(ctx, in.ID, in.caller(ctx, in.Body.Seat), in.Body.Seq, in.Body.Topic))
		})
	guestRoute(s, op("answer", "Accept, decline or withdraw the open proposal"),
		func(ctx context.Context, _ table.Guest, in *seatInput[AnswerRequest]) (*reply[Table], error) {
			return s.replyTable(s.Tables.Answer(ctx, in.ID, in.caller(ctx, nil), in.Body.Seq, in.Body.Accept))
		})

	plain := func(op huma.Operation, act func(context.Context, table.ID, table.Caller) (table.Update, error)) {
		guestRoute(s, op, func(ctx context.Context, _ table.Guest, in *AtSeat) (*reply[Table], error) {
			return s.replyTable(act(ctx, in.ID, in.caller(ctx, nil)))
		})
	}
	plain(op("resume", "End a pause"), s.Tables.Resume)
	plain(op("resign", "Give the caller's seat to a bot for good"), s.Tables.Resign)
	plain(op("return", "Take back a seat that was lost by running out of time"), s.Tables.Return)
}
