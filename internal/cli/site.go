package cli

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tablee/internal/game"
	"tablee/internal/site"
	"tablee/web"
)

// playFlags decide how games are played, on a server and on its players' devices.
type playFlags struct {
	box      string
	botDelay time.Duration
	seed     uint64
}

func (p *playFlags) addTo(f *pflag.FlagSet) {
	f.StringVar(&p.box, "box", "", "the `FILE` of an exported box, for the tables of hosts who have none of their own")
	f.DurationVar(&p.botDelay, "bot-delay", 2500*time.Millisecond, "how long a bot waits after a person's move that can be undone")
	f.Uint64Var(&p.seed, "seed", 0, "make every deal follow from this `NUMBER`, for tests; anyone who knows it can work out the cards")
}

// offlineApp gives the embedded app, with the flags as its settings.
func (p *playFlags) offlineApp(cmd *cobra.Command, library game.Library) (app site.App, err error) {
	if p.botDelay < 0 {
		return app, badUsage("--bot-delay cannot be negative")
	}
	app = site.App{Client: web.Client(), Module: web.Module(), Settings: site.Settings{BotDelayMillis: p.botDelay.Milliseconds()}}
	if cmd.Flags().Changed("seed") {
		app.Settings.Seed = new(game.SeedNumber(p.seed))
	}
	app.Settings.Box, err = readBox(cmd, library, p.box)
	return app, err
}

func siteCommand(library game.Library) *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use:   "site DIR",
		Short: "Write the app that needs no server, as static files",
		Long: `Write the app that needs no server, as static files. Any plain file host can serve them,
under any path. Games then run in each player's browser, and are kept there.

A site that was written to DIR before is replaced. No other file there is changed.`,
		Example: "  tablee site public\n  tablee site public --box tablee-box.txt",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			app, err := flags.offlineApp(cmd, library)
			if err != nil {
				return err
			}
			files, err := app.Static()
			if err == nil {
				err = files.Write(args[0])
			}
			if err != nil {
				return err
			}
			return printText(cmd, fmt.Sprintf("Wrote %d files to %s. Publish that folder over HTTPS, so that the app can be installed.\n",
				len(files), args[0]))
		},
	}
	flags.addTo(cmd.Flags())
	return cmd
}
