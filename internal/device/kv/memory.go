package kv

import (
	"bytes"
	"cmp"
	"slices"
	"sync"

	"tablee/internal/dberr"
)

// Memory is a [Storage] that keeps nothing for later. Its zero value is empty.
type Memory struct {
	mu      sync.Mutex
	entries []Entry // in order
}

// MemoryOf returns a storage that holds some values.
func MemoryOf(values map[Key][]byte) *Memory {
	m := new(Memory)
	for key, value := range values {
		m.entries = append(m.entries, Entry{key, value})
	}
	slices.SortFunc(m.entries, func(a, b Entry) int { return cmp.Compare(a.Key, b.Key) })
	return m
}

// bounds gives the part of the entries that a span covers.
func (m *Memory) bounds(span Span) (start, end int) {
	byKey := func(e Entry, key Key) int { return cmp.Compare(e.Key, key) }
	start, _ = slices.BinarySearchFunc(m.entries, span.First, byKey)
	end, found := slices.BinarySearchFunc(m.entries, span.Last, byKey)
	if found {
		end++
	}
	return start, max(start, end)
}

// Range implements [Storage].
func (m *Memory) Range(span Span) ([]Entry, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	start, end := m.bounds(span)
	return slices.Clone(m.entries[start:end]), nil
}

// Write implements [Storage].
func (m *Memory) Write(batch Batch) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	for _, expected := range batch.Expect {
		start, end := m.bounds(Only(expected.Key))
		if present := start < end; present != (expected.Value != nil) || present && !bytes.Equal(m.entries[start].Value, expected.Value) {
			return dberr.ErrConflict
		}
	}
	for _, span := range batch.Delete {
		start, end := m.bounds(span)
		m.entries = slices.Delete(m.entries, start, end)
	}
	for _, entry := range batch.Put {
		start, end := m.bounds(Only(entry.Key))
		m.entries = slices.Replace(m.entries, start, end, entry)
	}
	return nil
}
