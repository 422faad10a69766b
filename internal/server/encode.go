package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/table"
)

// encode gives an update as a [Table], whose text a socket or an answer may have made already.
func (s *Server) encode(update *table.Update) (table.Text, error) {
	return update.Encoded(func() (table.Text, error) { return textOf(new(s.table(*update))) })
}

// noView cannot stand in a player's text, whose quotes are escaped.
var noView = []byte(`,"view":null`)

// textOf neither copies nor reads through a view that is text already. It takes that out of the table.
func textOf(t *Table) (table.Text, error) {
	view, shared := t.View.(json.RawMessage)
	if shared {
		t.View = nil
	}
	text, err := json.Marshal(t)
	if !shared || err != nil {
		return table.Text{text}, err
	}
	before, after, found := bytes.Cut(text, noView)
	if !found {
		return table.Text{}, errors.New("a table's text has no place for its view")
	}
	return table.Text{text[:len(before)+len(noView)-len("null")], view, after}, nil
}

var rooms = sync.Pool{New: func() any { return new([]byte) }}

// joined lends a text in one piece, followed by an ending.
func joined(text table.Text, ending string, use func([]byte) error) error {
	room := rooms.Get().(*[]byte)
	defer rooms.Put(room)
	*room = (*room)[:0]
	for _, piece := range text {
		*room = append(*room, piece...)
	}
	*room = append(*room, ending...)
	return use(*room)
}

// jsonFormat is huma's, but for a table, whose text is shared too.
var jsonFormat = huma.Format{
	Unmarshal: huma.DefaultJSONFormat.Unmarshal,
	Marshal: func(w io.Writer, body any) error {
		t, ok := body.(Table)
		if !ok {
			return huma.DefaultJSONFormat.Marshal(w, body)
		}
		text, err := t.Encoded(func() (table.Text, error) { return textOf(&t) })
		if err != nil {
			return err
		}
		return joined(text, "\n", func(line []byte) error {
			_, err := w.Write(line)
			return err
		})
	},
}
