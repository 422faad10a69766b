package api

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"reflect"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/maypok86/otter/v2"

	"tablee/internal/record"
	"tablee/internal/table"
)

// Table is a table as the caller may see it.
type Table struct {
	table.Update
	Invitation Invitation `json:"invitation"`
}

// tableJSON is a [Table] that has been encoded.
type tableJSON struct{ text []byte }

func (tableJSON) Schema(r huma.Registry) *huma.Schema {
	return r.Schema(reflect.TypeFor[Table](), true, "")
}

func (t tableJSON) writeJSON(w io.Writer) { _, _ = w.Write(t.text) } // a client that has gone cannot be told

// encodings holds the updates that were encoded in the last moments, so that everyone who is to be sent the same text
// shares the work: all the spectators of a table, or a player's answer and their socket.
type encodings = otter.Cache[encodingKey, []tableJSON]

type encodingKey struct {
	table    table.ID
	revision table.Revision
	audience table.Audience
	// The key is either for the table as it stands, whose clocks are read to the tenth of a second,
	// or for a run of the steps that a watcher missed.
	clock       table.Uptime
	first, last record.Seq
}

func newEncodings() *encodings {
	return otter.Must(&otter.Options[encodingKey, []tableJSON]{
		MaximumWeight: 8 << 20, ExpiryCalculator: otter.ExpiryWriting[encodingKey, []tableJSON](time.Second),
		Weigher: func(_ encodingKey, updates []tableJSON) (size uint32) {
			for _, update := range updates {
				size += uint32(len(update.text))
			}
			return size
		},
	})
}

// shared returns the encodings of a key, which are made once for all who ask at about the same time.
func (a *API) shared(ctx context.Context, key encodingKey, encode func(context.Context) ([]tableJSON, error)) ([]tableJSON, error) {
	load := func(ctx context.Context, _ encodingKey) ([]tableJSON, error) {
		return encode(context.WithoutCancel(ctx))
	}
	return a.encoded.Get(ctx, key, otter.LoaderFunc[encodingKey, []tableJSON](load))
}

func (a *API) encode(update table.Update) (tableJSON, error) {
	var text bytes.Buffer
	err := json.NewEncoder(&text).Encode(&Table{Update: update, Invitation: a.invitation(update.ID)})
	return tableJSON{text.Bytes()}, err
}

// show encodes a snapshot for a caller.
func (a *API) show(ctx context.Context, s *table.Snapshot, caller table.Caller) (tableJSON, error) {
	audience, err := s.AudienceOf(caller)
	if err != nil {
		return tableJSON{}, err
	}
	key := encodingKey{table: s.ID, revision: s.Revision, audience: audience}
	if s.Progress.Clock.Running != 0 {
		key.clock = a.Tables.Uptime.Now() / table.Uptime(100*time.Millisecond)
	}
	encoded, err := a.shared(ctx, key, func(ctx context.Context) ([]tableJSON, error) {
		update, err := a.Tables.View(ctx, s, caller)
		if err != nil {
			return nil, err
		}
		text, err := a.encode(update)
		return []tableJSON{text}, err
	})
	if err != nil {
		return tableJSON{}, err
	}
	return encoded[0], nil
}

// showTo returns a function that shows a caller whatever snapshot a feature gives.
func (a *API) showTo(ctx context.Context, caller table.Caller) func(*table.Snapshot, error) (tableJSON, error) {
	return func(s *table.Snapshot, err error) (tableJSON, error) {
		if err != nil {
			return tableJSON{}, err
		}
		return a.show(ctx, s, caller)
	}
}
