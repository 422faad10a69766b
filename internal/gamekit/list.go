package gamekit

import (
	"bytes"
	"fmt"
	"iter"
	"slices"
	"strconv"

	"tablee/internal/game"
)

// List is a list of enumerated values to be read from JSON. A plain slice of
// them would also accept a string, as base64, and so any byte as a value.
type List[T ~uint8] []T

// UnmarshalJSON reads a JSON list, and nothing else.
func (l *List[T]) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte(`"`)) {
		return fmt.Errorf("the text %s stands where a list should", game.Quote(string(data[1:len(data)-1])))
	}
	return game.Decode(data, (*[]T)(l))
}

// ListOf collects items into a list that is never nil, and so never null in JSON.
func ListOf[T any](items iter.Seq[T]) []T { return slices.AppendSeq([]T{}, items) }

// ListText builds a JSON list in one allocation, for the MarshalJSON of a set. Against json.Marshal of a slice, it saves a
// fifth of the time to encode a position and its views, in the game that uses it (see BenchmarkEncodeStep).
type ListText []byte

// AddID adds an id, which needs no escaping.
func (l *ListText) AddID(id string) { *l = append(append(append(l.next(), '"'), id...), '"') }

// AddNumber adds a number.
func (l *ListText) AddNumber(number int) { *l = strconv.AppendInt(l.next(), int64(number), 10) }

func (l ListText) next() []byte {
	if l == nil {
		return append(make([]byte, 0, 48), '[')
	}
	return append(l, ',')
}

// End completes the list.
func (l ListText) End() ([]byte, error) {
	if l == nil {
		return []byte("[]"), nil
	}
	return append(l, ']'), nil
}
