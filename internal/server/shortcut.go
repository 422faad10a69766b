package server

import (
	"bytes"
	"cmp"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"tablee/internal/game"
	"tablee/internal/record"
	"tablee/internal/table"
)

// maxPlainMove is the longest body that [Server.playPlainly] looks at.
const maxPlainMove = 512

// playPlainly answers a move that is written as clients write one, since huma's two readings of the
// body cost more than the rules do. Anything else goes on to huma, which alone words refusals of form.
// It skips the middlewares that follow it, so the route's guards must come before.
func (s *Server) playPlainly(ctx huma.Context, next func(huma.Context)) {
	r, _ := humago.Unwrap(ctx)
	if r.URL.RawQuery != "" || r.ContentLength <= 0 || r.ContentLength > maxPlainMove {
		next(ctx)
		return
	}
	_ = ctx.SetReadDeadline(time.Now().Add(ctx.Operation().BodyReadTimeout)) // as huma does, where the connection can
	body := make([]byte, r.ContentLength)
	read, failure := io.ReadFull(r.Body, body)
	asked, plain := plainMove(body)
	if !plain || failure != nil {
		next(&reread{humaContext: ctx, rest: body[:read], end: cmp.Or(failure, io.EOF)})
		return
	}
	var text table.Text
	err := recovered(func() error {
		update, err := s.Tables.Move(r.Context(), table.ID(r.PathValue("id")), AtSeat{}.caller(r.Context(), asked.Seat), asked.Seq, asked.Move)
		if err == nil {
			text, err = s.encode(&update)
		}
		return err
	})
	if err != nil {
		s.refuseOperation(ctx, err)
		return
	}
	_ = joined(text, "\n", func(line []byte) error { // a client that has gone cannot be told
		ctx.SetHeader("Content-Type", "application/json")
		ctx.SetHeader("Content-Length", strconv.Itoa(len(line)))
		ctx.SetStatus(http.StatusOK)
		_, err := ctx.BodyWriter().Write(line)
		return err
	})
}

type humaContext = huma.Context

// reread gives huma a body that has been read already, down to how the reading ended.
type reread struct {
	humaContext
	rest []byte
	end  error
}

// SetReadDeadline does nothing: one set after the body's end would stay, and break the connection's later requests.
func (*reread) SetReadDeadline(time.Time) error { return nil }

func (r *reread) BodyReader() io.Reader { return r }

func (r *reread) Read(into []byte) (int, error) {
	if len(r.rest) == 0 {
		return 0, r.end
	}
	n := copy(into, r.rest)
	r.rest = r.rest[n:]
	return n, nil
}

// plainMove reads a [MoveRequest] that has no space between its parts, no escape, and no member twice.
func plainMove(body []byte) (asked MoveRequest, plain bool) {
	var hasSeq, hasMove bool
	for lead := "{"; len(body) > 1; lead = "," {
		if body, plain = bytes.CutPrefix(body, []byte(lead)); !plain {
			return asked, false
		}
		var number int
		if rest, ok := bytes.CutPrefix(body, []byte(`"move":"`)); ok && !hasMove {
			asked.Move, body, hasMove = plainString(rest)
			plain = hasMove
		} else if rest, ok := bytes.CutPrefix(body, []byte(`"seq":`)); ok && !hasSeq {
			number, body, hasSeq = plainNumber(rest)
			asked.Seq, plain = record.Seq(number), hasSeq
		} else if rest, ok := bytes.CutPrefix(body, []byte(`"seat":`)); ok && asked.Seat == nil {
			number, body, plain = plainNumber(rest)
			asked.Seat, plain = new(number), plain && number < game.MaxSeats
		} else {
			plain = false
		}
		if !plain {
			return asked, false
		}
	}
	return asked, hasSeq && hasMove && string(body) == "}"
}

// plainString reads printable ASCII up to a closing quote.
func plainString(text []byte) (value string, rest []byte, plain bool) {
	before, rest, closed := bytes.Cut(text, []byte(`"`))
	return string(before), rest, closed && !bytes.ContainsFunc(before, func(r rune) bool { return r < ' ' || r > '~' || r == '\\' })
}

// plainNumber reads up to nine digits, with no leading zero.
func plainNumber(text []byte) (number int, rest []byte, plain bool) {
	rest = bytes.TrimLeft(text, "0123456789")
	digits := text[:len(text)-len(rest)]
	number, err := strconv.Atoi(string(digits))
	return number, rest, err == nil && len(digits) <= 9 && (digits[0] != '0' || len(digits) == 1)
}
