package api

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"reflect"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"
	lru "github.com/hashicorp/golang-lru/v2"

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

// encodings holds the latest updates that were encoded, so that everyone who is to be sent the same text shares the work:
// all the spectators of a table, or a player's answer and their socket.
type encodings = lru.Cache[encodingKey, encoding]

// maxEncodings is two views for each step of the largest group that the store commits.
const maxEncodings = 512

// encoding makes its updates the first time that it is called.
type encoding = func() ([]tableJSON, error)

type encodingKey struct {
	table    table.ID
	revision table.Revision
	audience table.Audience
	// The key is either for the table as it stands, whose clocks are read to the tenth of a second,
	// or for a short run of the steps that a watcher missed.
	clock       table.Uptime
	first, last record.Seq
}

func newEncodings() *encodings {
	cache, _ := lru.New[encodingKey, encoding](maxEncodings) // it refuses only a size below 1
	return cache
}

// LinksChanged is how a host says that [Environment.Link] now gives other addresses.
func (a *API) LinksChanged() { a.encoded.Purge() }

// shared returns the encodings of a key, which are made once for all who ask at about the same time.
func (a *API) shared(key encodingKey, encode encoding) ([]tableJSON, error) {
	once := sync.OnceValues(encode)
	if earlier, found, _ := a.encoded.PeekOrAdd(key, once); found {
		once = earlier
	}
	encoded, err := once()
	if err != nil {
		a.encoded.Remove(key)
	}
	return encoded, err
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
	encoded, err := a.shared(key, func() ([]tableJSON, error) {
		update, err := a.Tables.View(context.WithoutCancel(ctx), s, caller)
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
