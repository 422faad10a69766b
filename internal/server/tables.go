package server

import (
	"context"
	"net/http"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/table"
)

// Table is a table as the caller may see it.
type Table struct {
	table.Update
	Invitation Invitation `json:"invitation"`
}

// TableRequest asks for a new table.
type TableRequest struct {
	Game     game.ID        `json:"game"`
	Options  game.Options   `json:"options,omitempty"`
	Seats    []string       `json:"seats" doc:"One for each player: me, me:NAME, open or bot:LEVEL."`
	Content  []FileRequest  `json:"content,omitempty" doc:"An owner's rooms or cards."`
	Box      *bool          `json:"box,omitempty" doc:"False leaves out the host's box and the server's, as giving content does."`
	Position *game.Position `json:"position,omitempty" doc:"A saved position to start from, in place of a deal. It brings its own options and content."`
	Hints    bool           `json:"hints,omitempty" doc:"Let the players ask for hints, even if there are several people."`
	Public   bool           `json:"public,omitempty" doc:"List the table in the lobby."`
	Clock    *ClockRequest  `json:"clock,omitempty"`
}

// ClockRequest is a time control: seconds with an increment, or days.
type ClockRequest table.Pace

// FileRequest is one file of an owner's content.
type FileRequest struct {
	Name string `json:"name" maxLength:"255"`
	Text string `json:"text"`
}

// maxTableBody leaves room for the most content, however JSON escapes it, and for a position.
const maxTableBody = 512 << 10

func (r TableRequest) request() table.Request {
	asked := table.Request{Game: r.Game, Options: r.Options, Seats: r.Seats, Position: r.Position, Hints: r.Hints, Public: r.Public}
	if r.Clock != nil {
		asked.Pace = table.Pace(*r.Clock)
	}
	for _, file := range r.Content {
		asked.Content = append(asked.Content, game.File{Name: file.Name, Text: file.Text})
	}
	return asked
}

// UndoRequest asks to take a move back.
type UndoRequest struct {
	Seq  record.Seq `json:"seq" doc:"The seq that the player saw."`
	Seat *int       `json:"seat,omitempty" minimum:"-1" maximum:"4"`
}

// MoveRequest asks to play or preview a move.
type MoveRequest struct {
	UndoRequest
	Move string `json:"move" doc:"A move, or several joined by \"; \"."`
}

// optional is a query parameter that can tell 0 from absent.
type optional struct {
	value int
	set   bool
}

func (optional) Schema(huma.Registry) *huma.Schema { return &huma.Schema{Type: huma.TypeInteger} }
func (o *optional) Receiver() reflect.Value        { return reflect.ValueOf(&o.value).Elem() }
func (o *optional) OnParamSet(set bool, _ any)     { o.set = set }

// AtTable is the parameters that name a table.
type AtTable struct {
	ID table.ID `path:"id"`
}

// AtSeat is the parameters that name a table and, perhaps, a seat.
type AtSeat struct {
	AtTable
	Seat optional `query:"seat" minimum:"-1" maximum:"4" doc:"By default, the caller's lowest seat that is to act, or else their lowest."`
}

// caller prefers the body's seat to the query's.
func (at AtSeat) caller(ctx context.Context, inBody *int) table.Caller {
	caller := table.Caller{Guest: identityOf(ctx).guest.ID}
	if inBody != nil {
		caller.Seat = new(game.Seat(*inBody))
	} else if at.Seat.set {
		caller.Seat = new(game.Seat(at.Seat.value))
	}
	return caller
}

type seatInput[Body any] struct {
	AtSeat
	Body Body
}

func (s *Server) table(update table.Update) Table {
	return Table{Update: update, Invitation: s.Address.invitation(update.ID)}
}

func (s *Server) replyTable(update table.Update, err error) (*reply[Table], error) {
	return replyWith(s.table(update), err)
}

func (s *Server) addTableRoutes() {
	guestRoute(s, huma.Operation{
		OperationID: "createTable", Method: http.MethodPost, Path: "/tables", DefaultStatus: http.StatusCreated, MaxBodyBytes: maxTableBody,
		Summary: "Make a table; it starts when no seat is open", Middlewares: s.limited(creating),
	}, func(ctx context.Context, guest table.Guest, in *struct{ Body TableRequest }) (*reply[Table], error) {
		return s.replyTable(s.createTable(ctx, guest, in.Body))
	})

	guestRoute(s, huma.Operation{
		OperationID: "listTables", Method: http.MethodGet, Path: "/tables",
		Summary: "The caller's tables: up to 100, unfinished ones first",
	}, func(ctx context.Context, guest table.Guest, _ *struct{}) (*reply[[]table.Summary], error) {
		return replyWith(s.Tables.TablesOf(ctx, guest.ID))
	})

	guestRoute(s, huma.Operation{
		OperationID: "join", Method: http.MethodPost, Path: "/tables/{id}/join",
		Summary: "Take an open seat, unless the caller has one",
	}, func(ctx context.Context, guest table.Guest, in *AtTable) (*reply[Table], error) {
		return s.replyTable(s.Tables.Join(ctx, in.ID, guest))
	})

	route(s, huma.Operation{
		OperationID: "getTable", Method: http.MethodGet, Path: "/tables/{id}",
		Summary: "The table as the caller may see it; spectating needs no token",
	}, func(ctx context.Context, in *AtSeat) (*reply[Table], error) {
		return s.replyTable(s.Tables.Get(ctx, in.ID, in.caller(ctx, nil)))
	})

	guestRoute(s, huma.Operation{
		OperationID: "move", Method: http.MethodPost, Path: "/tables/{id}/moves",
		Summary: "Play a move; the answer comes once it is durable",
	}, func(ctx context.Context, _ table.Guest, in *seatInput[MoveRequest]) (*reply[Table], error) {
		return s.replyTable(s.Tables.Move(ctx, in.ID, in.caller(ctx, in.Body.Seat), in.Body.Seq, in.Body.Move))
	})

	guestRoute(s, huma.Operation{
		OperationID: "preview", Method: http.MethodPost, Path: "/tables/{id}/preview",
		Summary: "What would follow moves that are not final; stores nothing",
	}, func(ctx context.Context, _ table.Guest, in *seatInput[MoveRequest]) (*reply[Table], error) {
		return s.replyTable(s.Tables.Preview(ctx, in.ID, in.caller(ctx, in.Body.Seat), in.Body.Seq, in.Body.Move))
	})

	guestRoute(s, huma.Operation{
		OperationID: "undo", Method: http.MethodPost, Path: "/tables/{id}/undo",
		Summary: "Take back the caller's last move, if nothing was revealed",
	}, func(ctx context.Context, _ table.Guest, in *seatInput[UndoRequest]) (*reply[Table], error) {
		return s.replyTable(s.Tables.Undo(ctx, in.ID, in.caller(ctx, in.Body.Seat), in.Body.Seq))
	})

	guestRoute(s, huma.Operation{
		OperationID: "restart", Method: http.MethodPost, Path: "/tables/{id}/restart",
		Summary: "Undo the caller's turn, as far back as the last thing revealed",
	}, func(ctx context.Context, _ table.Guest, in *seatInput[UndoRequest]) (*reply[Table], error) {
		return s.replyTable(s.Tables.Restart(ctx, in.ID, in.caller(ctx, in.Body.Seat), in.Body.Seq))
	})

	route(s, huma.Operation{
		OperationID: "getLog", Method: http.MethodGet, Path: "/tables/{id}/log", Middlewares: s.limited(recalling),
		Summary: "Every step so far, with its events as the caller is told them",
	}, func(ctx context.Context, in *AtSeat) (*reply[[]table.LogEntry], error) {
		return replyWith(s.Tables.Story(ctx, in.ID, in.caller(ctx, nil)))
	})

	route(s, huma.Operation{
		OperationID: "getRecord", Method: http.MethodGet, Path: "/tables/{id}/record", Middlewares: s.limited(recalling),
		Summary: "The whole record, once the game is over",
	}, func(ctx context.Context, in *AtTable) (*reply[*record.Record], error) {
		return replyWith(s.Tables.Record(ctx, in.ID))
	})
}
