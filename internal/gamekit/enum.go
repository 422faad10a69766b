package gamekit

import (
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"tablee/internal/game"
)

// Enum gives stable ids to the values of a small integer type: a value is its
// index in the list. An empty id marks the value that means "none".
type Enum[T ~uint8] struct {
	Noun string
	List []string
}

// EnumOf numbers some ids from 1, so that 0 means "none".
func EnumOf[T ~uint8](noun string, ids []string) Enum[T] {
	return Enum[T]{Noun: noun, List: append([]string{""}, ids...)}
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

// Must returns the value of an id that the project's own data is known to hold.
func (e Enum[T]) Must(id string) T {
	value, ok := e.Find(id)
	if !ok {
		panic(fmt.Errorf("there is no %s %q", e.Noun, id))
	}
	return value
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
		return fmt.Errorf("there is no %s %s; valid choices: %s", e.Noun, game.Quote(string(text)), strings.Join(e.IDs(), ", "))
	}
	*into = value
	return nil
}
