// Package kv is the little that a device needs of its storage: ordered keys, and batches that are atomic and conditional.
// In a browser, that is IndexedDB.
package kv

import (
	"encoding/json"
	"errors"
	"fmt"

	"tablee/internal/dberr"
	"tablee/internal/eventloop"
)

// Key is ASCII text, so that Go and JavaScript sort it alike.
type Key string

// Span is the keys from First to Last, both included.
type Span struct{ First, Last Key }

// Only is the span of one key.
func Only(key Key) Span { return Span{key, key} }

// Under is the span of the keys that start with a prefix.
func Under(prefix Key) Span { return Span{prefix, prefix + "\x7f"} }

// Entry is a key with its value.
type Entry struct {
	Key   Key
	Value []byte
}

// Batch is changes that are made together or not at all. Its deletions come before its puts.
type Batch struct {
	// Expect holds the values that some keys must have. Nil means that the key is absent.
	Expect []Entry
	Delete []Span
	Put    []Entry
	// Routine is set on bookkeeping, whose loss takes nothing of the player's. It need not reach the disk, nor its failure be told.
	Routine bool
}

// Storage is safe for concurrent use, and by several processes. It fails with [dberr.ErrFull] or [dberr.ErrRefused].
type Storage interface {
	// Range returns a span's entries in order, as they all stood at one moment.
	Range(span Span) ([]Entry, error)
	// Write returns once a batch is durable, unless it is routine. It gives [dberr.ErrConflict] if an expectation is not met.
	Write(batch Batch) error
}

// Get returns a key's value, or nil if it is absent.
func Get(s Storage, key Key) ([]byte, error) {
	entries, err := s.Range(Only(key))
	if len(entries) == 0 {
		return nil, err
	}
	return entries[0].Value, err
}

// Read decodes a key's JSON. It gives [dberr.ErrNotFound] if the key is absent.
func Read[T any](s Storage, key Key) (value T, err error) {
	text, err := Get(s, key)
	if err == nil {
		err = decode(Entry{key, text}, &value)
	}
	return value, err
}

// ReadAll decodes the JSON of each key of a span. It leaves out a value that is damaged, so that one spoils no list.
func ReadAll[T any](s Storage, span Span) (values []T, err error) {
	entries, err := s.Range(span)
	for _, entry := range entries {
		if value := new(T); decode(entry, value) == nil {
			values = append(values, *value)
		}
	}
	return values, err
}

func decode(entry Entry, into any) error {
	if entry.Value == nil {
		return dberr.ErrNotFound
	}
	eventloop.Yield()
	if err := json.Unmarshal(entry.Value, into); err != nil {
		return fmt.Errorf("read %s: %w", entry.Key, err)
	}
	return nil
}

// Transaction gathers a batch, on condition that all that it has read stays the same.
type Transaction struct {
	storage Storage
	batch   Batch
	err     error
}

// Update stores what change does, unless that fails. It starts again if another write has changed what it read.
func Update(s Storage, change func(*Transaction) error) error {
	for {
		tx := &Transaction{storage: s}
		if err := errors.Join(change(tx), tx.err); err != nil || len(tx.batch.Put)+len(tx.batch.Delete) == 0 {
			return err
		}
		if err := s.Write(tx.batch); !errors.Is(err, dberr.ErrConflict) {
			return err
		}
	}
}

// Read is [Read] within a transaction. It does not see the transaction's own changes.
func (tx *Transaction) Read(key Key, into any) error {
	text, err := Get(tx.storage, key)
	if err != nil {
		return err
	}
	tx.batch.Expect = append(tx.batch.Expect, Entry{key, text})
	return decode(Entry{key, text}, into)
}

// Put stores a value as JSON.
func (tx *Transaction) Put(key Key, value any) {
	text, err := json.Marshal(value)
	tx.err = errors.Join(tx.err, err)
	tx.PutEntries(Entry{key, text})
}

// PutEntries stores values as they are.
func (tx *Transaction) PutEntries(entries ...Entry) { tx.batch.Put = append(tx.batch.Put, entries...) }

// MarkRoutine sets [Batch.Routine].
func (tx *Transaction) MarkRoutine() { tx.batch.Routine = true }

// Delete removes the keys of a span.
func (tx *Transaction) Delete(span Span) { tx.batch.Delete = append(tx.batch.Delete, span) }

// Put stores one value as JSON, whatever was there.
func Put(s Storage, key Key, value any) error {
	return Update(s, func(tx *Transaction) error {
		tx.Put(key, value)
		return nil
	})
}
