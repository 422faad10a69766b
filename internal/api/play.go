package api

import (
	"context"

	"tablee/internal/record"
	"tablee/internal/table"
)

// SeqAndSeat says at which step, and for which seat, something is asked.
type SeqAndSeat struct {
	Seq  record.Seq `json:"seq" doc:"The seq that the player saw."`
	Seat *int       `json:"seat,omitempty" minimum:"-1" maximum:"4"`
}

// UndoRequest asks to take a move back.
type UndoRequest struct{ SeqAndSeat }

// MoveRequest asks to play or preview a move.
type MoveRequest struct {
	SeqAndSeat
	Move string `json:"move" doc:"A move, or several joined by \"; \"."`
}

// ProposalRequest asks the other people at a table to agree to something.
type ProposalRequest struct {
	SeqAndSeat
	Topic record.Topic `json:"topic" enum:"take-back,take-back-turn,pause,abandon"`
}

// AnswerRequest answers a proposal.
type AnswerRequest struct {
	Seq    record.Seq `json:"seq" doc:"The proposal's."`
	Accept bool       `json:"accept"`
}

// apply applies a command to a table, and shows the caller what it led to.
func (a *API) apply(ctx context.Context, id table.ID, caller table.Caller, command table.Command) (tableJSON, error) {
	return a.showTo(ctx, caller)(a.Tables.Apply(ctx, id, command))
}

// playRoutes adds what players do during a game. Each route but the preview is one of package table's commands.
func playRoutes(a *API) {
	guestRoute(a, on("POST /tables/{id}/moves", "move", "Play a move; the answer comes once it is durable"),
		func(ctx context.Context, _ table.Guest, in *forSeat[MoveRequest]) (tableJSON, error) {
			caller := in.caller(ctx, in.Body.Seat)
			return a.apply(ctx, in.ID, caller, table.Move{Caller: caller, Seen: in.Body.Seq, Text: in.Body.Move})
		})

	guestRoute(a, on("POST /tables/{id}/preview", "preview", "What would follow moves that are not final; stores nothing"),
		func(ctx context.Context, _ table.Guest, in *forSeat[MoveRequest]) (tableJSON, error) {
			update, err := a.Tables.Preview(ctx, in.ID,
				table.Move{Caller: in.caller(ctx, in.Body.Seat), Seen: in.Body.Seq, Text: in.Body.Move})
			if err != nil {
				return tableJSON{}, err
			}
			return a.encode(update)
		})

	undo := func(e endpoint, wholeTurn bool) {
		guestRoute(a, e, func(ctx context.Context, _ table.Guest, in *forSeat[UndoRequest]) (tableJSON, error) {
			caller := in.caller(ctx, in.Body.Seat)
			return a.apply(ctx, in.ID, caller, table.Undo{Caller: caller, Seen: in.Body.Seq, WholeTurn: wholeTurn})
		})
	}
	undo(on("POST /tables/{id}/undo", "undo", "Take back the caller's last move, if nothing was revealed"), false)
	undo(on("POST /tables/{id}/restart", "restart", "Undo the caller's turn, as far back as the last thing revealed"), true)

	guestRoute(a, on("POST /tables/{id}/propose", "propose", "Ask for a take-back, a pause or the end of the table").costs(CostTableAction),
		func(ctx context.Context, _ table.Guest, in *forSeat[ProposalRequest]) (tableJSON, error) {
			caller := in.caller(ctx, in.Body.Seat)
			return a.apply(ctx, in.ID, caller, table.Propose{Caller: caller, Seen: in.Body.Seq, Topic: in.Body.Topic})
		})

	guestRoute(a, on("POST /tables/{id}/answer", "answer", "Accept, decline or withdraw the open proposal").costs(CostTableAction),
		func(ctx context.Context, _ table.Guest, in *forSeat[AnswerRequest]) (tableJSON, error) {
			caller := in.caller(ctx, nil)
			return a.apply(ctx, in.ID, caller, table.Answer{Caller: caller, Proposed: in.Body.Seq, Accept: in.Body.Accept})
		})

	plain := func(name, summary string, command func(table.Caller) table.Command) {
		guestRoute(a, on("POST /tables/{id}/"+name, name, summary).costs(CostTableAction),
			func(ctx context.Context, _ table.Guest, in *AtSeat) (tableJSON, error) {
				return a.apply(ctx, in.ID, in.caller(ctx, nil), command(in.caller(ctx, nil)))
			})
	}
	plain("resume", "End a pause", func(c table.Caller) table.Command { return table.Resume{Caller: c} })
	plain("resign", "Give the caller's seat to a bot for good", func(c table.Caller) table.Command { return table.Resign{Caller: c} })
	plain("return", "Take back a seat lost by running out of time", func(c table.Caller) table.Command { return table.Return{Caller: c} })
}
