package api

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"reflect"
	"strconv"
	"sync/atomic"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/chat"
	"tablee/internal/game"
	"tablee/internal/jobs"
	"tablee/internal/record"
	"tablee/internal/table"
)

// WatchPath is the route of a table's live updates. The host answers it, with [API.Watch], since it is a socket.
const WatchPath = Prefix + "/tables/{id}/live"

// Aside is a socket's message that is no step.
type Aside struct {
	Company chat.Company `json:"company"`
}

func describeWatch(a *API) {
	integer, schemas := &huma.Schema{Type: huma.TypeInteger}, a.OpenAPI().Components.Schemas
	message := &huma.Schema{OneOf: []*huma.Schema{tableJSON{}.Schema(schemas), schemas.Schema(reflect.TypeFor[Aside](), true, "")}}
	a.OpenAPI().AddOperation(&huma.Operation{
		OperationID: "live", Method: http.MethodGet, Path: WatchPath,
		Summary: "WebSocket: every update after a seq, in order, then each new one",
		Parameters: []*huma.Param{
			{Name: "id", In: "path", Required: true, Schema: &huma.Schema{Type: huma.TypeString}},
			{Name: "since", In: "query", Schema: integer, Description: "Without it, the first message is the table as it stands."},
			{Name: "company", In: "query", Schema: &huma.Schema{Type: huma.TypeBoolean},
				Description: "Count as present, and get the company."},
			{Name: "seat", In: "query", Schema: integer,
				Description: "By default, the caller's lowest seat that is to act, or else their lowest."},
		},
		Responses: map[string]*huma.Response{"101": {
			Description: "Each text message is the table after one step, with its events, or else the company if that was asked for.",
			Content:     map[string]*huma.MediaType{"application/json": {Schema: message}},
		}},
	})
}

// Watcher is a request for a table's live updates that has been found sound.
type Watcher struct {
	api     *API
	table   table.ID
	caller  table.Caller
	company bool
	// sent is the latest step that they have. If it is nil, they start with the table as it stands.
	sent *record.Seq

	started  bool
	presence *chat.Presence // once it has started, if company is set
}

// Watch checks a request for live updates, while it can still be refused as any other.
func (a *API) Watch(ctx context.Context, id table.ID, query url.Values) (*Watcher, error) {
	seat, err := queryNumber(query, "seat", int(game.Spectator), game.MaxSeats-1)
	if err != nil {
		return nil, err
	}
	w := &Watcher{api: a, table: id, caller: AtSeat{}.caller(ctx, seat), company: query.Get("company") == "true"}
	s, err := a.Tables.Get(asReader(ctx), id)
	if err == nil {
		_, err = s.SeatOf(w.caller)
	}
	if err == nil {
		w.sent, err = queryNumber(query, "since", 0, s.Seq)
	}
	return w, err
}

func queryNumber[Number ~int](query url.Values, name string, lowest, highest Number) (number *Number, err error) {
	if text := query.Get(name); text != "" {
		n, err := strconv.Atoi(text)
		if number = new(Number(n)); err != nil || *number < lowest || *number > highest {
			return nil, game.Errorf(codeMalformed, "%s must be an integer from %d to %d, not %s", name, lowest, highest, game.Quote(text))
		}
	}
	return number, nil
}

// Start sends each message in turn until ctx ends or sending fails, and then tells end why. It returns at once.
//
// A watcher has no goroutine while it waits, and nothing is queued for it: one that is slow reads what it missed from the store.
func (w *Watcher) Start(ctx context.Context, send func([]byte) error, end func(error)) {
	var wakes atomic.Int64 // those that serve has yet to answer; it runs for as long as there are any
	var remove func()
	serve := func() {
		for count := wakes.Load(); count > 0; count = wakes.Add(-count) {
			if err := w.update(ctx, send); err != nil {
				if remove(); w.presence != nil {
					w.presence.Leave()
				}
				end(err)
				return
			}
		}
	}
	wake := func() {
		if wakes.Add(1) == 1 {
			w.api.Go(serve)
		}
	}
	wakes.Store(1)
	remove = w.api.Tables.Watchers.Add(w.table, wake)
	context.AfterFunc(ctx, wake)
	w.api.Go(serve)
}

// update sends all that is new.
func (w *Watcher) update(ctx context.Context, send func([]byte) error) (err error) {
	defer table.Guard(&err)
	if ctx.Err() != nil {
		return ctx.Err()
	}
	latest := w.api.Tables.Cached
	if !w.started { // the table may have changed on another server before this one had a watcher to tell
		w.started, latest = true, w.api.Tables.Get
		if w.company {
			w.presence = w.api.Chat.Enter(w.table, w.caller.Guest)
		}
	}
	s, err := latest(ctx, w.table)
	if err == nil {
		err = w.catchUp(ctx, s, send)
	}
	if err == nil && w.presence != nil {
		err = sendCompany(w.presence, s, send)
	}
	return err
}

// Missed steps are read and encoded in runs, which a slow socket then holds in memory. So any socket may have a short run,
// and only a few at once a long one.
const shortRun, longRun record.Seq = 4, 32

func (w *Watcher) catchUp(ctx context.Context, s *table.Snapshot, send func([]byte) error) error {
	if w.sent != nil && *w.sent >= s.Seq {
		return nil
	}
	run := shortRun
	if w.sent != nil && s.Seq-*w.sent > longRun {
		if err := acquire(ctx, w.api.bulk.catchUps); err != nil {
			return err
		}
		defer w.api.bulk.catchUps.Release(1)
		run = longRun
	}
	for w.sent != nil && *w.sent+1 < s.Seq {
		missed, err := w.missed(ctx, s, *w.sent+1, min(*w.sent+run, s.Seq-1))
		for i := 0; err == nil && i < len(missed); i++ {
			err = send(missed[i].text)
			*w.sent++
		}
		if err != nil {
			return err
		}
	}
	latest, err := w.api.show(ctx, s, w.caller)
	if err != nil {
		return err
	}
	w.sent = new(s.Seq)
	return send(latest.text)
}

func (w *Watcher) missed(ctx context.Context, s *table.Snapshot, first, last record.Seq) ([]tableJSON, error) {
	a := w.api
	encode := func(ctx context.Context) ([]tableJSON, error) {
		updates, err := a.Tables.Missed(ctx, s, w.caller, first, last)
		encoded := make([]tableJSON, len(updates))
		for i := 0; err == nil && i < len(updates); i++ {
			encoded[i], err = a.encode(updates[i])
		}
		return encoded, err
	}
	if last-first >= shortRun { // going through a whole game waits its turn, as a replay does
		if err := a.bulk.core.Acquire(ctx, jobs.Foreground); err != nil {
			return nil, err
		}
		defer a.bulk.core.Release(1)
		return encode(ctx)
	}
	audience, err := s.AudienceOf(w.caller)
	if err != nil {
		return nil, err
	}
	key := encodingKey{table: s.ID, revision: s.Revision, audience: audience, first: first, last: last}
	return a.shared(key, func() ([]tableJSON, error) { return encode(context.WithoutCancel(ctx)) })
}

func sendCompany(presence *chat.Presence, s *table.Snapshot, send func([]byte) error) error {
	company, err := presence.Next(&s.Table)
	if company == nil {
		return err
	}
	text, err := json.Marshal(Aside{*company})
	if err != nil {
		return err
	}
	return send(text)
}
