package kv

import (
	"fmt"
	"syscall/js"

	"tablee/internal/dberr"
	"tablee/internal/eventloop"
)

// Browser is the [Storage] over IndexedDB. It holds a DeviceStorage, of web/src/device/worker/storage.ts.
type Browser struct{ Storage js.Value }

// Range implements [Storage].
func (b Browser) Range(span Span) ([]Entry, error) {
	found, err := b.call("range", span.toJS())
	if err != nil {
		return nil, err
	}
	entries := make([]Entry, found.Length())
	for i := range entries {
		entry := found.Index(i)
		entries[i] = Entry{Key(entry.Index(0).String()), eventloop.BytesFromJS(entry.Index(1))}
	}
	return entries, nil
}

// Write implements [Storage].
func (b Browser) Write(batch Batch) error {
	made, err := b.call("write", map[string]any{
		"expect": listOf(batch.Expect), "delete": listOf(batch.Delete), "put": listOf(batch.Put), "routine": batch.Routine,
	})
	if err == nil && !made.Bool() {
		return dberr.ErrConflict
	}
	return err
}

func (b Browser) call(method string, argument any) (js.Value, error) {
	result, fulfilled := eventloop.Await(b.Storage.Call(method, argument))
	if fulfilled {
		return result, nil
	}
	cause := dberr.ErrRefused
	if result.Get("code").String() == "storage-full" {
		cause = dberr.ErrFull
	}
	return js.Undefined(), fmt.Errorf("%w: %s", cause, result.Get("message"))
}

func (s Span) toJS() any { return []any{string(s.First), string(s.Last)} }

func (e Entry) toJS() any {
	if e.Value == nil {
		return []any{string(e.Key), nil}
	}
	return []any{string(e.Key), eventloop.BytesToJS(e.Value)}
}

func listOf[T interface{ toJS() any }](items []T) []any {
	list := make([]any, len(items))
	for i, item := range items {
		list[i] = item.toJS()
	}
	return list
}
