package sim

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"

	"tablee/internal/game"
	"tablee/internal/gamekit"
)

// externalBot is a bot of another program, such as an earlier release, which is
// asked for its moves through the line protocol.
type externalBot struct {
	entrant  Entrant
	process  *exec.Cmd
	requests io.WriteCloser
	replies  *json.Decoder
}

func startExternal(ctx context.Context, entrant Entrant) (*externalBot, error) {
	b := &externalBot{entrant: entrant, process: exec.CommandContext(ctx, entrant.Program, "engine")}
	b.process.Stderr = os.Stderr
	requests, inErr := b.process.StdinPipe()
	replies, outErr := b.process.StdoutPipe()
	if err := errors.Join(inErr, outErr, b.process.Start()); err != nil {
		return nil, game.Errorf("bad-program", "the program %s does not start: %v", game.Quote(entrant.Program), err)
	}
	b.requests, b.replies = requests, json.NewDecoder(replies)
	return b, nil
}

func (b *externalBot) stop() {
	_ = b.requests.Close() // its moves are played: how it ends changes no result
	_ = b.process.Wait()
}

// choose shows the program a position in which all that the seat cannot know is dealt anew.
func (b *externalBot) choose(match game.Match, seat game.Seat, rng *gamekit.Rand) (plan game.Plan, err error) {
	known := match.State.Clone()
	known.Resample(seat, rng.Seed())
	if _, err := b.ask(map[string]any{"op": "load", "position": withoutDefaults(match.At(known))}); err != nil {
		return plan, err
	}
	text, err := b.ask(map[string]any{"op": "bot", "seat": seat, "bot": b.entrant.Asked, "seed": rng.IntN(1 << 30)})
	if err != nil {
		return plan, err
	}
	if plan, err = game.PlanOf(known, seat, text); err != nil {
		return plan, fmt.Errorf("%s plays %s: %w", b.entrant.Name, game.Quote(text), err)
	}
	return plan, nil
}

// withoutDefaults saves a match without the options that are at their default, which an earlier release may not know.
func withoutDefaults(match game.Match) game.Position {
	position := match.Position()
	position.Options = maps.Clone(position.Options)
	for _, option := range match.Game.Info.Options {
		if position.Options[option.ID] == option.Default {
			delete(position.Options, option.ID)
		}
	}
	return position
}

func (b *externalBot) ask(request map[string]any) (move string, err error) {
	var reply struct {
		OK    bool
		Move  string
		Error struct{ Message string }
	}
	if err = json.NewEncoder(b.requests).Encode(request); err == nil {
		err = b.replies.Decode(&reply)
	}
	if err == nil && !reply.OK {
		err = errors.New(reply.Error.Message)
	}
	if err != nil {
		return "", fmt.Errorf("%s fails at %q: %w", b.entrant.Name, request["op"], err)
	}
	return reply.Move, nil
}
