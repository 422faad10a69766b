package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"tablee/internal/game"
)

func gamesCommand(library game.Library) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "games",
		Short: "List the games, their player counts and their options",
		Long:  "List the games, their player counts and their options. Each option's default comes first.",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if asJSON {
				return printJSON(cmd, library.Infos())
			}
			var text strings.Builder
			for _, info := range library.Infos() {
				fmt.Fprintf(&text, "%s: %d to %d players\n", info.ID, info.MinPlayers, info.MaxPlayers)
				for _, option := range info.Options {
					fmt.Fprintf(&text, "  %s: %s", option.ID, strings.Join(option.Values, ", "))
					if option.Players != nil {
						fmt.Fprintf(&text, " (players: %s)", strings.Trim(fmt.Sprint(option.Players), "[]"))
					}
					text.WriteByte('\n')
				}
			}
			return printText(cmd, text.String())
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}
