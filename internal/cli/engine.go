package cli

import (
	"github.com/spf13/cobra"

	"tablee/internal/engine"
	"tablee/internal/game"
)

func engineCommand(library game.Library) *cobra.Command {
	return &cobra.Command{
		Use:   "engine",
		Short: "Drive the rules from any language, one JSON object a line",
		Long: `Read one JSON request a line from standard input, and write one reply a line.

  {"op": "new", "game": GAME, "players": 2, "options": {}, "seed": 1}
  {"op": "legal", "seat": 0}                      the seat's moves and plans
  {"op": "apply", "seat": 0, "move": MOVE}        several may be joined by "; "
  {"op": "view", "seat": 0}                       seat -1 is a spectator
  {"op": "save"}                                  the whole position
  {"op": "load", "position": POSITION}
  {"op": "resample", "seat": 0, "seed": 2}        deal anew what the seat cannot know
  {"op": "bot", "seat": 0, "bot": "expert:2000", "seed": 3}

A reply has "ok": true, or "ok": false and an "error" with a code and a message.
A failure changes nothing, and the engine goes on. See docs/engine.md.`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return engine.Serve(cmd.Context(), library, cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
}
