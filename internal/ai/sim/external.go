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
	v := &externalBot{entrant: entrant, process: exec.CommandContext(ctx, entrant.Program, "engine")}
	v.process.Stderr = os.Stderr
	requests, inErr := v.process.StdinPipe()
	replies, outErr := v.process.StdoutPipe()
	if err := errors.Join(inErr, outErr, v.process.Start()); err != nil {
		return nil, game.Errorf("bad-program", "the program %s does not start: %v", game.Quote(entrant.Program), err)
	}
	v.requests, v.replies = requests, json.NewDecoder(replies)
	return v, nil
}

func (v *externalBot) stop() {
	_ = v.requests.Close() // its moves are played: how it ends changes no result
	_ = v.process.Wait()
}

// choose shows the program a position in which all that the seat cannot know is dealt anew.
func (v *externalBot) choose(match game.Match, seat game.Seat, rng *gamekit.Rand) (plan game.Plan, err error) {
	known := match.State.Clone()
	known.Resample(seat, rng.Seed())
	if _, err := v.ask(map[string]any{"op": "load", "position": withoutDefaults(match.At(known))}); err != nil {
		return plan, err
	}
	text, err := v.ask(map[string]any{"op": "bot", "seat": seat, "bot": v.entrant.Asked, "seed": rng.IntN(1 << 30)})
	if err != nil {
		return plan, err
	}
	if plan, err = game.PlanOf(known, seat, text); err != nil {
		return plan, fmt.Errorf("%s plays %s: %w", v.entrant.Name, game.Quote(text), err)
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

func (v *externalBot) ask(request map[string]any) (move string, err error) {
	var reply struct {
		OK    bool
		Move  string
		Error struct{ Message string }
	}
	if err = json.NewEncoder(v.requests).Encode(request); err == nil {
		err = v.replies.Decode(&reply)
	}
	if err == nil && !reply.OK {
		err = errors.New(reply.Error.Message)
	}
	if err != nil {
		return "", fmt.Errorf("%s fails at %q: %w", v.entrant.Name, request["op"], err)
	}
	return reply.Move, nil
}
