package server

import (
	"io"

	"github.com/danielgtaylor/huma/v2"

	"tablee/internal/game"
)

func (t Table) encoded() ([]byte, error) {
	return t.Encoded(func() ([]byte, error) { return game.Marshal(t) })
}

// jsonFormat is huma's, but for a table, whose text its sockets may have made already.
var jsonFormat = huma.Format{
	Unmarshal: huma.DefaultJSONFormat.Unmarshal,
	Marshal: func(w io.Writer, body any) error {
		t, ok := body.(Table)
		if !ok {
			return huma.DefaultJSONFormat.Marshal(w, body)
		}
		text, err := t.encoded()
		if err == nil {
			_, err = w.Write(text)
		}
		if err == nil {
			_, err = io.WriteString(w, "\n")
		}
		return err
	},
}
