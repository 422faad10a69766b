package server

import (
	"encoding/json"
	"net/http"
	"reflect"
	"strconv"

	"github.com/coder/websocket"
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
	var release func()
	if err == nil {
		release, err = s.hold(r, openSockets)
	}
	if err != nil {
		s.refuse(w, r, err)
		return
	}
	conn, err := websocket.Accept(lightReader{w}, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // admit has checked the origin
	if err != nil {
		release()
		return // Accept has answered
	}
	attends := r.URL.Query().Get("company") == "true"
	s.serveSocket(conn, identityOf(r.Context()), func(one *socket) error {
		watcher := table.Watcher{Caller: caller, Since: since, Send: func(update table.Update) error {
			text, err := s.encode(&update)
			if err != nil {
				return err
			}
			return joined(text, "", one.send)
		}}
		if attends {
			watcher.Attend = func(c table.Company) error {
				text, err := json.Marshal(Aside{Company: c})
				if err != nil {
					return err
				}
				return one.send(text)
			}
		}
		return s.Tables.Watch(one.ctx, id, watcher)
	}, release)
}

// checkLive refuses a bad request while it can still be told so in plain HTTP.
func (s *Server) checkLive(r *http.Request, id table.ID) (caller table.Caller, since *record.Seq, err error) {
	seat, err := queryNumber(r, "seat", int(game.Spectator), game.MaxSeats-1)
	if err == nil {
		err = s.spend(r, recalling)
	}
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
