//go:build js

package main

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"net/url"
	"syscall/js"

	"tablee/internal/device"
	"tablee/internal/eventloop"
	"tablee/internal/table"
)

// streamID is the page's number for one of its streams.
type streamID int

// routes turns the worker's calls into the host's. With one thread and no preemption, it needs no lock.
type routes struct {
	host    *device.Host
	streams map[streamID]context.CancelFunc
}

func newRoutes(host *device.Host) *routes { return &routes{host, map[streamID]context.CancelFunc{}} }

// toJS gives the Module of module.ts. None of its functions may block, so each starts a goroutine.
func (r *routes) toJS() map[string]any {
	return map[string]any{
		"request": js.FuncOf(func(_ js.Value, args []js.Value) any {
			return eventloop.Promise(func() any { return r.request(args[0].String(), args[1].String(), eventloop.BytesFromJS(args[2])) })
		}),
		"watch": js.FuncOf(func(_ js.Value, args []js.Value) any {
			ctx, cancel := context.WithCancel(context.Background())
			r.streams[streamID(args[0].Int())] = cancel
			go r.watch(ctx, args[1].String(), args[2])
			return nil
		}),
		"unwatch": js.FuncOf(func(_ js.Value, args []js.Value) any {
			if id := streamID(args[0].Int()); r.streams[id] != nil {
				r.streams[id]()
				delete(r.streams, id)
			}
			return nil
		}),
		"refresh": js.FuncOf(func(_ js.Value, args []js.Value) any {
			go r.host.Refresh(context.Background(), table.ID(args[0].String()))
			return nil
		}),
	}
}

// request gives an Answer of protocol.ts.
func (r *routes) request(method, path string, body []byte) (answer map[string]any) {
	w := &response{status: http.StatusOK, header: http.Header{}}
	defer func() {
		if recover() != nil { // a long answer has failed half way, and the API has logged why
			w = &response{status: http.StatusInternalServerError}
		}
		answer = w.toJS()
	}()
	request, err := http.NewRequest(method, path, yieldingReader{bytes.NewReader(body)})
	if err != nil {
		w.status = http.StatusBadRequest
		return
	}
	request.ContentLength = int64(len(body))
	r.host.ServeHTTP(w, request)
	return
}

// watch calls tell with each StreamEvent of protocol.ts.
func (r *routes) watch(ctx context.Context, path string, tell js.Value) {
	defer tell.Invoke(map[string]any{"type": "close"})
	if address, err := url.Parse(path); err == nil {
		opened := func() { tell.Invoke(map[string]any{"type": "open"}) }
		_ = r.host.Watch(ctx, address, opened, func(message []byte) error { // the page then asks for the table, and is told why
			tell.Invoke(map[string]any{"type": "message", "text": string(message)})
			return nil
		})
	}
}

// yieldingReader lets other requests be answered while a large file is parsed.
type yieldingReader struct{ io.Reader }

func (r yieldingReader) Read(into []byte) (int, error) {
	const mostAtOnce = 16 << 10
	eventloop.Yield()
	return r.Reader.Read(into[:min(len(into), mostAtOnce)])
}

// response is an [http.ResponseWriter] that keeps what it is given.
type response struct {
	status int
	header http.Header
	body   bytes.Buffer
}

func (w *response) Header() http.Header    { return w.header }
func (w *response) WriteHeader(status int) { w.status = status }

func (w *response) Write(chunk []byte) (int, error) {
	eventloop.Yield()
	return w.body.Write(chunk)
}

func (w *response) toJS() map[string]any {
	headers := map[string]any{}
	for name := range w.header {
		headers[name] = w.header.Get(name)
	}
	return map[string]any{"status": w.status, "headers": headers, "body": eventloop.BytesToJS(w.body.Bytes())}
}
