package server

import (
	"context"
	"net/http"
	"net/url"
	"reflect"
	"strconv"
	"sync"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/table"
)

// Aside is a socket's message that is no step.
type Aside struct {
	Company table.Company `json:"company"`
}

func (s *Server) addLiveRoute() {
	const path = prefix + "/tables/{id}/live"
	s.mux.HandleFunc("GET "+path, s.live)

	integer := &huma.Schema{Type: huma.TypeInteger}
	schemas := s.OpenAPI().Components.Schemas
	message := &huma.Schema{OneOf: []*huma.Schema{schemas.Schema(reflect.TypeFor[Table](), true, ""), schemas.Schema(reflect.TypeFor[Aside](), true, "")}}
	s.OpenAPI().AddOperation(&huma.Operation{
		OperationID: "live", Method: http.MethodGet, Path: path,
		Summary: "WebSocket: every update after a seq, in order, then each new one",
		Parameters: []*huma.Param{
			{Name: "id", In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}},
			{Name: "since", In: "query", Schema: integer, Description: "Without it, the first message is the table as it stands."},
			{Name: "company", In: "query", Schema: &huma.Schema{Type: huma.TypeBoolean}, Description: "Count as present, and be sent the company too."},
			{Name: "seat", In: "query", Schema: integer, Description: "By default, the caller's lowest seat that is to act, or else their lowest."},
		},
		Responses: map[string]*huma.Response{"101": {
			Description: "Each text message is the table after one step, with that step's events, or else the company if that was asked for.",
			Content:     map[string]*huma.MediaType{"application/json": {Schema: message}},
		}},
	})
}

func (s *Server) live(w http.ResponseWriter, r *http.Request) {
	id := table.ID(r.PathValue("id"))
	caller, since, err := s.checkLive(r, id)
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	public, _ := url.Parse(s.Address.URL) // checked by ParseAddress
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{OriginPatterns: []string{public.Host}})
	if err != nil {
		return // Accept has answered
	}
	s.metrics.sockets.Inc()
	defer s.metrics.sockets.Dec()

	ctx, cancel := context.WithCancel(socket.CloseRead(r.Context()))
	var helpers sync.WaitGroup
	defer helpers.Wait()
	defer cancel()
	send := func(message any) error {
		sending, done := context.WithTimeout(ctx, patience)
		defer done()
		err := ctx.Err()
		if err == nil {
			err = wsjson.Write(sending, socket, message)
		}
		if err != nil {
			cancel()
		}
		return err
	}
	helpers.Go(func() { s.keepAlive(ctx, socket, cancel) })
	if r.URL.Query().Get("company") == "true" {
		helpers.Go(func() {
			defer cancel()
			// Whatever ends it ends the socket, which the client opens again.
			_ = s.Tables.Attend(ctx, id, caller.Guest, func(c table.Company) error { return send(Aside{Company: c}) })
		})
	}
	err = s.Tables.Watch(ctx, id, caller, since, func(update table.Update) error { return send(s.table(update)) })
	if ctx.Err() != nil {
		_ = socket.CloseNow() // the client has gone or was signed out, or the server is stopping
		return
	}
	_ = socket.Close(websocket.StatusInternalError, string(s.problem(ctx, err).Code))
}

// checkLive refuses a bad request while it can still be told so in plain HTTP.
func (s *Server) checkLive(r *http.Request, id table.ID) (caller table.Caller, since *record.Seq, err error) {
	seat, err := queryNumber(r, "seat", int(game.Spectator), game.MaxSeats-1)
	if err != nil {
		return caller, nil, err
	}
	caller = AtSeat{}.caller(r.Context(), seat)
	now, err := s.Tables.Get(r.Context(), id, caller)
	if err != nil {
		return caller, nil, err
	}
	seq, err := queryNumber(r, "since", 0, int(now.Seq))
	if seq != nil {
		since = new(record.Seq(*seq))
	}
	if err == nil && r.Header.Get("Upgrade") == "" {
		err = game.Errorf(codeMalformed, "this route is a WebSocket; open it as one")
	}
	return caller, since, err
}

func queryNumber(r *http.Request, name string, lowest, highest int) (number *int, err error) {
	if text := r.URL.Query().Get(name); text != "" {
		n, err := strconv.Atoi(text)
		if err != nil || n < lowest || n > highest {
			return nil, game.Errorf(codeMalformed, "%s must be an integer from %d to %d, not %s", name, lowest, highest, game.Quote(text))
		}
		number = &n
	}
	return number, nil
}
