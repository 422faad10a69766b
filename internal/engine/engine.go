// Package engine is the line protocol of `tablee engine`: one JSON object a
// line in, and one out. docs/engine.md describes it.
package engine

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"

	"tablee/internal/game"
)

// MaxLine is the longest request, in bytes.
const MaxLine = 1 << 20

// request holds every operation's members. A pointer tells 0 from absent.
type request struct {
	Op       string           `json:"op"`
	Game     game.ID          `json:"game"`
	Players  *int             `json:"players"`
	Options  game.Options     `json:"options"`
	Content  game.Content     `json:"content"`
	Seed     *game.SeedNumber `json:"seed"`
	Seat     *int             `json:"seat"`
	Move     string           `json:"move"`
	Bot      string           `json:"bot"`
	Position *game.Position   `json:"position"`
}

// answer is a reply's members, beside "ok".
type answer map[string]any

type failure struct {
	Code    game.Code   `json:"code"`
	Message string      `json:"message"`
	Rule    game.RuleID `json:"rule,omitempty"`
	Choices []string    `json:"choices,omitempty"`
}

// Serve answers requests until the input ends. Blank lines are skipped. A
// request that fails changes nothing, and the next is read.
func Serve(ctx context.Context, games game.Library, in io.Reader, out io.Writer) error {
	s, lines, encoder := session{games: games}, bufio.NewReaderSize(in, MaxLine), json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for {
		line, err := readLine(lines)
		var reply answer
		switch {
		case errors.Is(err, errTooLong):
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case len(line) == 0:
			continue
		default:
			reply, err = s.handle(ctx, line)
		}
		if err := encoder.Encode(envelope(reply, err)); err != nil {
			return err
		}
	}
}

var errTooLong = game.Errorf("too-large", "a request is at most %d bytes long", MaxLine)

// readLine skips the whole of a line that is too long.
func readLine(lines *bufio.Reader) ([]byte, error) {
	line, tooLong, err := lines.ReadLine()
	for more := tooLong; more && err == nil; {
		_, more, err = lines.ReadLine()
	}
	if tooLong {
		return nil, errTooLong // any other error comes again with the next read
	}
	return bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))), err
}

func envelope(reply answer, err error) answer {
	if err == nil {
		reply["ok"] = true
		return reply
	}
	refusal, ok := errors.AsType[*game.Error](err)
	if !ok {
		refusal = game.Errorf("internal", "%v", err)
	}
	return answer{"ok": false, "error": failure{Code: refusal.Code, Message: refusal.Error(), Rule: refusal.Rule, Choices: refusal.Choices}}
}

func (s *session) handle(ctx context.Context, line []byte) (reply answer, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = game.Errorf("internal", "the engine met an internal error: %v", cause)
		}
	}()
	var r request
	if err := game.Decode(line, &r); err != nil {
		return nil, game.Errorf("malformed", "the request cannot be read: %v", err)
	}
	return s.run(ctx, r)
}
