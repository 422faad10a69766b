package game

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
)

// Shaped is a type with its own MarshalJSON. Shape returns a value of a plain
// type that marshals the same way, for the API's schemas.
type Shaped interface {
	Shape() any
}

// Enumerated is a small integer that JSON shows as one of a fixed list of ids.
// The API's schemas list those ids.
type Enumerated interface {
	IDs() []string
}

// Decode reads one JSON value strictly: an unknown member or trailing text is
// an error, and errors speak of JSON rather than of Go.
func Decode(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		name := cmp.Or(strings.ReplaceAll(mismatch.Field, "Setup.", ""), "the value") // Setup is embedded
		return fmt.Errorf("%s holds a JSON %s where %s should be", name, mismatch.Value, jsonKind(mismatch.Type))
	}
	switch {
	case errors.Is(err, io.EOF):
		return errors.New("there is no JSON value")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the JSON is cut short")
	case err != nil:
		return err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return errors.New("there is text after the JSON value")
	}
	return nil
}

func jsonKind(t reflect.Type) string {
	if _, named := reflect.PointerTo(t).MethodByName("UnmarshalText"); named || t.Kind() == reflect.String {
		return "a string"
	}
	switch t.Kind() {
	case reflect.Pointer:
		return jsonKind(t.Elem())
	case reflect.Struct, reflect.Map:
		return "an object"
	case reflect.Slice, reflect.Array:
		return "a list"
	case reflect.Bool:
		return "true or false"
	default:
		return "an integer in range"
	}
}
