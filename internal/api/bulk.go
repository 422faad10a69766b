package api

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"iter"
	"net/http"
	"reflect"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/game"
	"tablee/internal/jobs"
	"tablee/internal/record"
)

// bulkWork bounds the requests that go through a whole game, so that they take neither all the memory nor all the cores.
type bulkWork struct {
	// downloads and uploads are held for as long as a request lasts, however slow its client is.
	downloads, uploads *jobs.Pool
	// catchUps is held likewise by a socket that is far behind.
	catchUps *jobs.Pool
	// core is held while a part of an answer is made, and checker while a record or a study that was sent is checked.
	core, checker *jobs.Pool
	// scanner is held while all of a guest's games, or all of a league's, are gone through for one answer. It is a second core.
	scanner *jobs.Pool
}

const (
	// bulkWait is how long such a request waits for its turn before it is told to come back.
	bulkWait = 5 * time.Second
	// chunkSize is how much of a long answer is made at a time.
	chunkSize = 64 << 10
)

func newBulkWork() *bulkWork {
	return &bulkWork{
		downloads: jobs.NewPool(32), uploads: jobs.NewPool(6), catchUps: jobs.NewPool(32), core: jobs.NewPool(1), checker: jobs.NewPool(1),
		scanner: jobs.NewPool(1),
	}
}

// acquire takes one of a pool's workers, or refuses the request as busy.
func acquire(ctx context.Context, pool *jobs.Pool) error {
	waiting, cancel := context.WithTimeout(ctx, bulkWait)
	defer cancel()
	if pool.Acquire(waiting, jobs.Foreground) != nil {
		return game.Errorf("busy", "the server is sending or reading other long games or lists; ask again in a moment")
	}
	return nil
}

// hold is acquire until the request ends.
func hold(ctx context.Context, pool *jobs.Pool) error {
	err := acquire(ctx, pool)
	if err == nil {
		context.AfterFunc(ctx, func() { pool.Release(1) })
	}
	return err
}

// scan runs one read at a time of those whose cost grows with what is stored. Together they then take one core,
// and one of the database's connections.
func scan[Answer any](ctx context.Context, a *API, read func() (Answer, error)) (answer Answer, err error) {
	if err := acquire(ctx, a.bulk.scanner); err != nil {
		return answer, err
	}
	defer a.bulk.scanner.Release(1)
	return read()
}

// streamed is an answer of the type Document that is sent as it is made, and so never stands whole in memory.
type streamed[Document any] struct{ write func(io.Writer) }

func (streamed[Document]) Schema(r huma.Registry) *huma.Schema {
	return r.Schema(reflect.TypeFor[Document](), true, "")
}

func (s streamed[Document]) writeJSON(w io.Writer) { s.write(w) }

// marshalUpTo encodes an object that leaves out its last member, up to where that member's value begins.
func marshalUpTo(head any, member string) ([]byte, error) {
	text, err := json.Marshal(head)
	return append(bytes.TrimSuffix(text, []byte("}")), `,"`+member+`":`...), err
}

// stream answers with a document whose last member, which it leaves out, is a long list. With no member, the list is the answer.
func stream[Document, Item any](
	ctx context.Context, a *API, head Document, member string, items iter.Seq2[Item, error], err error,
) (streamed[Document], error) {
	var start, end = []byte("["), "]"
	if err == nil && member != "" {
		start, err = marshalUpTo(head, member)
		start, end = append(start, '['), "]}"
	}
	if err == nil {
		err = hold(ctx, a.bulk.downloads)
	}
	return streamed[Document]{func(w io.Writer) {
		if err := writeList(ctx, a.bulk.core, w, start, items, end); err != nil {
			_ = a.Problem(ctx, err)     // which logs it
			panic(http.ErrAbortHandler) // the status has gone, so only a broken connection can say that the answer is not whole
		}
	}}, err
}

func writeList[Item any](ctx context.Context, core *jobs.Pool, w io.Writer, start []byte, items iter.Seq2[Item, error], end string) error {
	next, stop := iter.Pull2(items)
	defer stop()
	chunk, first, more := bytes.NewBuffer(start), true, true
	fill := func() (err error) {
		if err = core.Acquire(ctx, jobs.Foreground); err != nil {
			return err
		}
		defer core.Release(1)
		for encoder := json.NewEncoder(chunk); err == nil && chunk.Len() < chunkSize; first = false {
			var item Item
			if item, err, more = next(); !more {
				chunk.WriteString(end + "\n")
				break
			}
			if !first {
				chunk.WriteByte(',')
			}
			if err == nil {
				err = encoder.Encode(item)
			}
		}
		return err
	}
	for more {
		if err := fill(); err != nil {
			return err
		}
		if _, err := chunk.WriteTo(w); err != nil {
			return nil //nolint:nilerr // the client has gone, which is no fault of the server's
		}
	}
	return nil
}

// Upload is a request whose body is a record or a study. It is left to their package, which reads it as people save it.
type Upload struct{ body io.Reader }

// Resolve implements [huma.Resolver].
func (u *Upload) Resolve(ctx huma.Context) []error {
	u.body = ctx.BodyReader()
	return nil
}

// withUpload receives a record or a study, and lets check go through it. One is checked at a time, since that may take a core for seconds.
func withUpload[File any](ctx context.Context, a *API, receive func() (File, error), check func(File) error) error {
	if err := hold(ctx, a.bulk.uploads); err != nil {
		return err
	}
	file, err := receive()
	if err == nil {
		err = acquire(ctx, a.bulk.checker)
	}
	if err != nil {
		return err
	}
	defer a.bulk.checker.Release(1)
	return check(file)
}

// withRecord is [withUpload] for a record.
func withRecord(ctx context.Context, a *API, in *Upload, use func(*record.File) error) error {
	return withUpload(ctx, a, func() (*record.File, error) { return record.Read(ctx, in.body) }, use)
}
