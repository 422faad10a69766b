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
	"maps"
	"slices"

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
		line, tooLong, err := readLine(lines)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		if len(line) == 0 && !tooLong {
			continue
		}
		reply, err := answer(nil), error(game.Errorf("too-large", "a request is at most %d bytes long", MaxLine))
		if !tooLong {
			reply, err = s.handle(ctx, line)
		}
		if err := encoder.Encode(envelope(reply, err)); err != nil {
			return err
		}
	}
}

func readLine(lines *bufio.Reader) (line []byte, tooLong bool, err error) {
	line, tooLong, err = lines.ReadLine()
	for more := tooLong; more && err == nil; {
		_, more, err = lines.ReadLine()
	}
	if tooLong {
		return nil, true, nil // any error comes again with the next read
	}
	return bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff"))), false, err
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
	operation, ok := operations[r.Op]
	if !ok {
		return nil, game.Errorf("unknown-op", "there is no op %s", game.Quote(r.Op)).Among(slices.Sorted(maps.Keys(operations)))
	}
	if s.match.State == nil && r.Op != "new" && r.Op != "load" {
		return nil, game.Errorf("no-game", `there is no game yet: send "new" or "load" first`)
	}
	return operation(s, ctx, r)
}
