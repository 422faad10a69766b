package game

import (
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unsafe"
)

// Enumerated is a small integer that JSON shows as one of a fixed list of ids.
// The API's schemas list those ids.
type Enumerated interface {
	IDs() []string
}

// Enum gives stable ids to the values of a small integer type: a value is its
// index in the list. An empty id marks the value that means "none".
type Enum[T ~uint8] struct {
	Noun string
	List []string
}

// IDs lists the ids, without that of "none".
func (e Enum[T]) IDs() []string {
	return slices.DeleteFunc(slices.Clone(e.List), func(id string) bool { return id == "" })
}

// Find returns the value that has this id.
func (e Enum[T]) Find(id string) (T, bool) {
	i := slices.Index(e.List, id)
	return T(max(i, 0)), i >= 0 && id != ""
}

// Marshal serves as the type's MarshalText. A view has hundreds of ids, so the
// result is the id's own bytes rather than a copy, and must not be changed.
func (e Enum[T]) Marshal(value T) ([]byte, error) {
	id := e.List[value]
	return unsafe.Slice(unsafe.StringData(id), len(id)), nil
}

// Unmarshal serves as the type's UnmarshalText.
func (e Enum[T]) Unmarshal(text []byte, into *T) error {
	value, ok := e.Find(string(text))
	if !ok {
		return fmt.Errorf("there is no %s %s; valid choices: %s", e.Noun, Quote(string(text)), strings.Join(e.IDs(), ", "))
	}
	*into = value
	return nil
}

// List is a list of enumerated values to be read from JSON. A plain slice of
// them would also accept a string, as base64, and so any byte as a value.
type List[T ~uint8] []T

// UnmarshalJSON reads a JSON list, and nothing else.
func (l *List[T]) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte(`"`)) {
		return fmt.Errorf("the text %s stands where a list should", Quote(string(data[1:len(data)-1])))
	}
	return Decode(data, (*[]T)(l))
}

// Shaped is a type with its own MarshalJSON. Shape returns a value of a plain
// type that marshals the same way, for the API's schemas.
type Shaped interface {
	Shape() any
}

// ListOf collects items into a list that is never nil, and so never null in JSON.
func ListOf[T any](items iter.Seq[T]) []T { return slices.AppendSeq([]T{}, items) }
